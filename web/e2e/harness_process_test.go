//go:build e2e

package e2e

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// commandOutput runs a command to its end, and returns what it printed.
func commandOutput(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, out, &stderr)
	}
	return strings.TrimSpace(string(out))
}

// needProgram skips where a program for a deployment test is not installed, except in CI.
func needProgram(t *testing.T, name string) string {
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") == "" {
		t.Skipf("%s is not installed", name)
	} else if err != nil {
		t.Fatal(err)
	}
	return path
}

// freeAddresses finds loopback ports for a program that cannot pick its own.
func freeAddresses(t *testing.T, n int) (addresses []string) {
	for range n {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		defer listener.Close()
		addresses = append(addresses, listener.Addr().String())
	}
	return addresses
}

// startUntilAnswering starts a server, waits until url answers, and returns a function that ends it with SIGTERM.
func startUntilAnswering(t *testing.T, cmd *exec.Cmd, url string) (stop func() error) {
	var output bytes.Buffer
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &output, &output, waitLimit
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	stop = sync.OnceValue(func() error {
		_ = cmd.Process.Signal(syscall.SIGTERM) // It may have ended by itself.
		return cmd.Wait()
	})
	t.Cleanup(func() {
		if err := stop(); t.Failed() {
			t.Logf("%s ended (%v) after printing:\n%.4000s", cmd, err, &output)
		}
	})
	eventually(t, waitLimit, func() string {
		response, err := http.Get(url)
		if err != nil {
			return err.Error()
		}
		defer response.Body.Close()
		return strings.TrimPrefix(response.Status, "200 OK")
	})
	return stop
}

// getRaw fetches url without decoding the body, trusting only the certificate in certPEM.
func getRaw(t *testing.T, url, acceptEncoding string, certPEM []byte) (int, http.Header, []byte) {
	t.Helper()
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(certPEM)
	transport := &http.Transport{DisableCompression: true, DisableKeepAlives: true, TLSClientConfig: &tls.Config{RootCAs: roots}}
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Accept-Encoding", acceptEncoding)
	response, err := transport.RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, response.Header, body
}
