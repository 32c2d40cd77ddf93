//go:build e2e

package e2e

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"sync"
	"testing"

	"twoup/web/nodetest"
	"twoup/web/rooms"
	"twoup/web/site"
)

var sharedSite = sync.OnceValues(func() (string, error) {
	if dir := os.Getenv("TWOUP_TEST_SITE"); dir != "" {
		return dir, nil
	}
	checkout, err := site.FindCheckout()
	if err != nil {
		return "", err
	}
	files, err := checkout.Build(context.Background(), site.Quick, io.Discard)
	if err != nil {
		return "", err
	}
	return checkout.WorkDir("e2e"), files.Write(checkout.WorkDir("e2e"))
})

// siteDir is the run's one built site. Its own config.json names public services, so serve it through site.Handler.
func siteDir(t testing.TB) string {
	t.Helper()
	dir, err := sharedSite()
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// A gameServer is the site with its own rooms, on a loopback port, as twoup serve would run it.
type gameServer struct {
	// URL ends in a slash.
	URL string
	// Stop takes the server off the network. The end of the test does so too.
	Stop func()
}

// serveGame starts a server. Each change edits its config.json, which otherwise points at the server itself.
func serveGame(t testing.TB, changes ...func(*site.Config)) gameServer {
	t.Helper()
	config := site.SelfHostedConfig()
	for _, change := range changes {
		change(&config)
	}
	return serveHandler(t, site.Handler(os.DirFS(siteDir(t)), config))
}

// serveHandler is serveGame for a test that changes how the files are served.
func serveHandler(t testing.TB, files http.Handler) gameServer {
	roomServer := rooms.New(rooms.Options{})
	mux := http.NewServeMux()
	mux.Handle("/", files)
	roomServer.Mount(mux)
	server := httptest.NewServer(mux)
	stop := func() {
		roomServer.Close()
		server.CloseClientConnections()
		server.Close()
	}
	t.Cleanup(stop)
	return gameServer{URL: server.URL + "/", Stop: stop}
}

// startWorkerRelay runs web/worker in Miniflare, and returns its relay_url.
func startWorkerRelay(t testing.TB) string { return nodetest.Serve(t, "worker.mjs") }

// startNPMBroker runs the real PeerJS server, and returns its signal_url.
func startNPMBroker(t testing.TB) string { return nodetest.Serve(t, "broker.mjs") }
