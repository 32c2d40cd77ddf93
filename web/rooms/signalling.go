package rooms

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"time"

	"github.com/coder/websocket"
)

const (
	signalKey        = "peerjs"
	heartbeatTimeout = 90 * time.Second
	// heldFor and heldBytes bound what one sender may have waiting for absent peers.
	heldFor   = 5 * time.Second
	heldBytes = 64 << 10
)

// validID is the PeerJS client's own rule.
var validID = regexp.MustCompile(`^[A-Za-z0-9]+(?:[ _-][A-Za-z0-9]+)*$`)

const maxIDBytes = 128

// A signal is a PeerJS frame.
type signal struct {
	Type    string          `json:"type"`
	Src     string          `json:"src,omitempty"`
	Dst     string          `json:"dst,omitempty"`
	Payload json.RawMessage `json:"payload,omitempty"`
}

type heldSignal struct {
	signal
	since time.Time
}

type peer struct {
	id, token     string
	client        *client
	lastHeartbeat time.Time
	// held is what this peer sent to ids that are not here yet. Keeping it with the sender bounds it.
	held []heldSignal
}

func serveRandomID(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Access-Control-Allow-Origin", "*")
	w.Header().Set("Cache-Control", "no-store")
	fmt.Fprint(w, rand.Text())
}

func (s *Server) serveSignalling(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	s.serve(w, r, signalFrameBytes, func(c *client) *session {
		p := &peer{id: query.Get("id"), token: query.Get("token"), client: c, lastHeartbeat: time.Now()}
		if !s.admitPeer(p, query.Get("key")) {
			return nil
		}
		from := s.addresses[c.address]
		from.peers++
		s.register(p)
		return &session{
			receive: func(_ websocket.MessageType, data []byte) { s.route(p, data) },
			left: func() {
				from.peers--
				if s.peers[p.id] == p {
					delete(s.peers, p.id)
				}
			},
		}
	})
}

// admitPeer reports whether p may register, and tells it why not, in the frames that a PeerJS client expects.
func (s *Server) admitPeer(p *peer, key string) bool {
	refuse := func(kind, message string, why ending) bool {
		p.client.sendJSON(map[string]any{"type": kind, "payload": map[string]string{"msg": message}})
		p.client.end(why)
		return false
	}
	limits, holder := s.options.Limits, s.peers[p.id]
	switch {
	case !s.attempt(p.client.address):
		return refuse("ERROR", "Too many attempts from this address; wait a minute", busy)
	case p.token == "" || len(p.id) > maxIDBytes || !validID.MatchString(p.id):
		return refuse("ERROR", "A valid id and a token are required", badRequest)
	case key != signalKey:
		return refuse("ERROR", "The key must be "+signalKey, badRequest)
	case holder != nil && !sameToken(holder.token, p.token):
		return refuse("ID-TAKEN", "That id is in use", taken)
	case holder == nil && (len(s.peers) >= limits.Rooms*len(seatNames) ||
		s.addresses[p.client.address].peers >= limits.RoomsPerAddress*len(seatNames)):
		return refuse("ERROR", "Too many peers", busy)
	}
	return true
}

// register makes p the holder of its id, and hands over what was waiting for it.
func (s *Server) register(p *peer) {
	if old := s.peers[p.id]; old != nil {
		old.client.end(replaced)
	}
	s.peers[p.id] = p
	p.client.sendJSON(signal{Type: "OPEN"})
	for _, sender := range s.peers {
		sender.held = slices.DeleteFunc(sender.held, func(h heldSignal) bool {
			if h.Dst == p.id {
				p.client.sendJSON(h.signal)
			}
			return h.Dst == p.id
		})
	}
}

func (s *Server) route(from *peer, data []byte) {
	var m signal
	if json.Unmarshal(data, &m) != nil {
		return
	}
	if m.Type == "HEARTBEAT" {
		from.lastHeartbeat = time.Now()
		return
	}
	if !m.wellFormed() {
		return
	}
	m.Src = from.id
	if to := s.peers[m.Dst]; to != nil {
		to.client.sendJSON(m)
	} else if m.Type != "LEAVE" && m.Type != "EXPIRE" {
		from.hold(m)
	}
}

// wellFormed asks what the public broker is reported to ask, so that a client which works here works there.
func (m signal) wellFormed() bool {
	if m.Dst == "" || len(m.Dst) > maxIDBytes {
		return false
	}
	switch m.Type {
	case "LEAVE", "EXPIRE":
		return true
	case "OFFER", "ANSWER", "CANDIDATE":
		var payload struct {
			SDP                json.RawMessage
			Type, ConnectionID string
		}
		return json.Unmarshal(m.Payload, &payload) == nil && payload.Type != "" && payload.ConnectionID != "" &&
			(m.Type != "OFFER" || payload.SDP != nil)
	}
	return false
}

func (p *peer) hold(m signal) {
	size := len(m.Payload)
	for _, h := range p.held {
		size += len(h.Payload) + maxIDBytes
	}
	if size <= heldBytes {
		p.held = append(p.held, heldSignal{m, time.Now()})
	}
}

func (s *Server) expireSignalling(now time.Time) {
	for _, p := range s.peers {
		if now.Sub(p.lastHeartbeat) > heartbeatTimeout {
			p.client.end(expired)
		}
		for len(p.held) > 0 && now.Sub(p.held[0].since) > heldFor {
			absent := p.held[0].Dst
			p.client.sendJSON(signal{Type: "EXPIRE", Src: absent, Dst: p.id})
			p.held = slices.DeleteFunc(p.held, func(h heldSignal) bool { return h.Dst == absent })
		}
	}
}
