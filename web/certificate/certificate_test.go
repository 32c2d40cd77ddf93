package certificate

import (
	"crypto/x509"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestACertificateIsKeptUntilItNoLongerServes(t *testing.T) {
	dir, now := filepath.Join(t.TempDir(), "new"), time.Now()
	keep := func(at time.Time, hosts ...string) *x509.Certificate {
		t.Helper()
		cert, err := Keep(dir, hosts, at)
		if err != nil {
			t.Fatal(err)
		}
		roots := x509.NewCertPool()
		roots.AddCert(cert.Leaf)
		for _, host := range append(hosts, "localhost") {
			if _, err := cert.Leaf.Verify(x509.VerifyOptions{Roots: roots, DNSName: host, CurrentTime: at}); err != nil {
				t.Error(err)
			}
		}
		return cert.Leaf
	}
	home := keep(now, "192.168.1.20")
	if !keep(now.AddDate(1, 0, 0), "192.168.1.20").Equal(home) {
		t.Error("a restart changed the certificate")
	}
	away := keep(now, "bike.example")
	if !keep(now, "192.168.1.20").Equal(away) {
		t.Error("coming home changed the certificate again")
	}
	if keep(now.AddDate(3, 0, 0)).Equal(away) {
		t.Error("an expired certificate was kept")
	}
}

func TestAnUnreadableFileIsReportedAndLeftAlone(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, "self-signed.pem")
	if err := os.WriteFile(name, []byte("damaged"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := Keep(dir, nil, time.Now())
	if data, _ := os.ReadFile(name); err == nil || !strings.Contains(err.Error(), name) || string(data) != "damaged" {
		t.Errorf("got %v, and the file holds %q", err, data)
	}
}
