package rooms

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/google/go-cmp/cmp"
)

const waitLimit = 30 * time.Second

// startServer returns a server that believes X-Forwarded-For, and its ws:// origin.
func startServer(t testing.TB, limits Limits) (*Server, string) {
	s := New(Options{Limits: limits, BehindProxy: true})
	listener := httptest.NewServer(s)
	t.Cleanup(listener.Close)
	t.Cleanup(s.Close)
	return s, "ws" + strings.TrimPrefix(listener.URL, "http")
}

var counter atomic.Int64

// newCode returns a room code that no other test uses.
func newCode() string {
	const alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
	n, code := counter.Add(1), "TWUP-"
	for range 4 {
		code, n = code+string(alphabet[n%32]), n/32
	}
	return code
}

// newAddress returns a client address, from the range kept for documentation, in a /64 of its own. It only ever goes in a header.
func newAddress() string { return fmt.Sprintf("2001:db8:%x::1", counter.Add(1)) }

func newToken() string { return rand.Text() }

type socket struct {
	t    testing.TB
	conn *websocket.Conn
}

func dial(t testing.TB, url, address string) socket {
	t.Helper()
	header := http.Header{"X-Forwarded-For": {address}, "Cf-Connecting-Ip": {address}}
	conn, _, err := websocket.Dial(t.Context(), url, &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // Dial owns the body.
	if err != nil {
		t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	t.Cleanup(func() { _ = conn.CloseNow() })
	return socket{t, conn}
}

func (s socket) write(kind websocket.MessageType, data []byte) {
	s.t.Helper()
	if err := s.conn.Write(s.t.Context(), kind, data); err != nil {
		s.t.Fatal(err)
	}
}

func (s socket) say(text string)   { s.t.Helper(); s.write(websocket.MessageText, []byte(text)) }
func (s socket) send(data ...byte) { s.t.Helper(); s.write(websocket.MessageBinary, data) }

func (s socket) read() (websocket.MessageType, []byte, error) {
	ctx, cancel := context.WithTimeout(s.t.Context(), waitLimit)
	defer cancel()
	return s.conn.Read(ctx)
}

// hears checks that the next frame is this JSON.
func (s socket) hears(text string) {
	s.t.Helper()
	kind, data, err := s.read()
	var got, want any
	if err != nil || kind != websocket.MessageText || json.Unmarshal(data, &got) != nil ||
		json.Unmarshal([]byte(text), &want) != nil || !cmp.Equal(got, want) {
		s.t.Fatalf("got %.200q (%v), want %.200s", data, err, text)
	}
}

// gets checks that the next frame is these bytes.
func (s socket) gets(want ...byte) {
	s.t.Helper()
	if kind, got, err := s.read(); err != nil || kind != websocket.MessageBinary || string(got) != string(want) {
		s.t.Fatalf("got %.40q (%v), want %.40q", got, err, want)
	}
}

// isClosed checks that the next thing to arrive is this close code.
func (s socket) isClosed(want websocket.StatusCode) {
	s.t.Helper()
	if _, data, err := s.read(); websocket.CloseStatus(err) != want {
		s.t.Fatalf("got %.80q (%v), want close code %d", data, err, want)
	}
}

// heardNothing shows that nothing was waiting, by being answered first.
func (s socket) heardNothing() {
	s.t.Helper()
	s.say(`{"type":"ping"}`)
	s.hears(`{"type":"pong"}`)
}

// A table is one room on a relay, as seen from one client address.
type table struct {
	t                     testing.TB
	relay, code, address  string
	captainKey, stokerKey string
}

func newTable(t testing.TB, relay string) table {
	return table{t, relay, newCode(), newAddress(), newToken(), newToken()}
}

func (r table) join(seat, token string) socket {
	r.t.Helper()
	return dial(r.t, fmt.Sprintf("%s?room=%s&seat=%s&token=%s", r.relay, r.code, seat, token), r.address)
}

func (r table) open() socket {
	r.t.Helper()
	captain := r.join("captain", r.captainKey)
	captain.hears(`{"type":"welcome","seat":"captain","present":[]}`)
	return captain
}

func (r table) pair() (captain, stoker socket) {
	r.t.Helper()
	captain, stoker = r.open(), r.join("stoker", r.stokerKey)
	stoker.hears(`{"type":"welcome","seat":"stoker","present":["captain"]}`)
	captain.hears(`{"type":"joined","seat":"stoker"}`)
	return captain, stoker
}
