// Package certificate keeps the self-signed certificate that gives a LAN the secure context which Bluetooth and tilt need.
package certificate

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	// lifetime is within the 825 days that Apple's systems accept.
	lifetime    = 800 * 24 * time.Hour
	renewBefore = 30 * 24 * time.Hour
)

// Keep returns the certificate in dir, so that a browser told to trust it once need not be told again.
// It makes a new one only if there is none, it is about to expire, or it lacks one of hosts.
func Keep(dir string, hosts []string, now time.Time) (tls.Certificate, error) {
	// One file for key and certificate, so that they cannot disagree.
	name := filepath.Join(dir, "self-signed.pem")
	hosts = append([]string{"localhost", "127.0.0.1", "::1"}, hosts...)
	kept, err := tls.LoadX509KeyPair(name, name)
	switch {
	case err == nil:
		missing := func(host string) bool { return kept.Leaf.VerifyHostname(host) != nil }
		if now.Add(renewBefore).Before(kept.Leaf.NotAfter) && !slices.ContainsFunc(hosts, missing) {
			return kept, nil
		}
		// A laptop that moves between two networks then needs no third certificate.
		hosts = append(hosts, kept.Leaf.DNSNames...)
		for _, ip := range kept.Leaf.IPAddresses {
			hosts = append(hosts, ip.String())
		}
	case !errors.Is(err, fs.ErrNotExist):
		return tls.Certificate{}, fmt.Errorf("cannot read %s (delete it to get a new certificate): %w", name, err)
	}
	data, err := create(hosts, now)
	if err != nil {
		return tls.Certificate{}, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return tls.Certificate{}, err
	}
	if err := os.WriteFile(name, data, 0o600); err != nil {
		return tls.Certificate{}, err
	}
	return tls.X509KeyPair(data, data)
}

func create(hosts []string, now time.Time) ([]byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		Subject:               pkix.Name{CommonName: "Two-Up (self-signed)"},
		NotBefore:             now.Add(-24 * time.Hour), // A phone's clock may be behind.
		NotAfter:              now.Add(lifetime),
		KeyUsage:              x509.KeyUsageDigitalSignature,
		ExtKeyUsage:           []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		BasicConstraintsValid: true,
	}
	for _, host := range slices.Compact(slices.Sorted(slices.Values(hosts))) {
		if ip := net.ParseIP(host); ip != nil {
			template.IPAddresses = append(template.IPAddresses, ip)
		} else {
			template.DNSNames = append(template.DNSNames, host)
		}
	}
	certDER, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	keyDER, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return nil, err
	}
	return append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certDER}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyDER})...), nil
}
