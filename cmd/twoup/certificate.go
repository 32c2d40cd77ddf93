package main

import (
	"context"
	"crypto/sha256"
	"crypto/tls"
	"flag"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"twoup/web/certificate"
)

func makeCertificate(_ context.Context, args []string, stdout, stderr io.Writer) error {
	flags := newFlags("certificate", stderr)
	dir := dataDirFlag(flags)
	var publicURL string
	publicURLFlag(flags, &publicURL)
	if err := parseFlagsAndEnvironment(flags, args); err != nil {
		return err
	}
	cert, err := selfSigned(*dir, publicURL)
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, "Self-signed certificate, SHA-256 %X\n", sha256.Sum256(cert.Leaf.Raw))
	return nil
}

func dataDirFlag(flags *flag.FlagSet) *string {
	return flags.String("data-dir", "", "keep the self-signed certificate in `DIR` (default: twoup in the user's configuration folder)")
}

// selfSigned returns the kept certificate, valid for the hosts of urls.
func selfSigned(dir string, urls ...string) (tls.Certificate, error) {
	if dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return tls.Certificate{}, fmt.Errorf("nowhere to keep a certificate (%w): give -data-dir", err)
		}
		dir = filepath.Join(config, "twoup")
	}
	var hosts []string
	for _, text := range urls {
		if u, err := url.Parse(text); err == nil && u.Hostname() != "" {
			hosts = append(hosts, u.Hostname())
		}
	}
	return certificate.Keep(dir, hosts, time.Now())
}
