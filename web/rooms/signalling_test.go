package rooms

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// offerPayload has the fields that peerjs 1.5.5 sends.
const offerPayload = `{"sdp":{"sdp":"v=0\r\n","type":"offer"},"type":"data","connectionId":"dc_1","label":"dc_1","reliable":true,"serialization":"raw"}`

func offer(dst string) string {
	return fmt.Sprintf(`{"type":"OFFER","payload":%s,"dst":%q}`, offerPayload, dst)
}

func offered(src, dst string) string {
	return fmt.Sprintf(`{"type":"OFFER","payload":%s,"src":%q,"dst":%q}`, offerPayload, src, dst)
}

func dialBroker(t *testing.T, origin, id, token string) socket {
	t.Helper()
	return dial(t, fmt.Sprintf("%s/peerjs?key=peerjs&id=%s&token=%s&version=1.5.5", origin, id, token), "192.0.2.1")
}

func register(t *testing.T, origin, id, token string) socket {
	t.Helper()
	peer := dialBroker(t, origin, id, token)
	peer.hears(`{"type":"OPEN"}`)
	return peer
}

// settle returns once the broker has dealt with all that the peer called id has sent, and shows that nothing was waiting for it.
func settle(peer socket, id string) {
	peer.t.Helper()
	peer.say(offer(id))
	peer.hears(offered(id, id))
}

func TestTheBrokerNamesTheSenderAndDropsWhatIsMalformed(t *testing.T) {
	_, origin := startServer(t, DefaultLimits())
	a, b := register(t, origin, "a", "1"), register(t, origin, "b", "2")
	for _, dropped := range []string{
		`{`, `{"type":"HEARTBEAT"}`, `{"type":"OPEN","dst":"b"}`, `{"type":"CHAT","dst":"b"}`, `{"type":"OFFER","dst":"b"}`,
		`{"type":"OFFER","payload":{"type":"data","connectionId":"dc_1"},"dst":"b"}`,
		`{"type":"CANDIDATE","payload":{"candidate":{}},"dst":"b"}`,
	} {
		a.say(dropped)
	}
	a.say(`{"type":"OFFER","payload":` + offerPayload + `,"dst":"b","src":"forged","extra":1}`)
	b.hears(offered("a", "b"))
	b.say(`{"type":"LEAVE","dst":"a"}`)
	a.hears(`{"type":"LEAVE","src":"b","dst":"a"}`)
}

func TestAnIDBelongsToItsToken(t *testing.T) {
	_, origin := startServer(t, DefaultLimits())
	old := register(t, origin, "TWUP-A3X7", "mine")
	dialBroker(t, origin, "TWUP-A3X7", "yours").hears(`{"type":"ID-TAKEN","payload":{"msg":"That id is in use"}}`)
	again := register(t, origin, "TWUP-A3X7", "mine")
	old.isClosed(4004)
	settle(again, "TWUP-A3X7")
}

func TestTheBrokerExplainsARefusal(t *testing.T) {
	_, origin := startServer(t, Limits{Rooms: 10, RoomsPerAddress: 1, JoinsPerMinute: 60, IdleRoom: time.Hour})
	for _, id := range []string{"a", "b", "c"} {
		register(t, origin, id, "1")
	}
	for query, cause := range map[string]string{
		"key=peerjs&id=d&token=1":                           "Too many peers",
		"key=other&id=d&token=1":                            "key",
		"key=peerjs&id=d":                                   "token",
		"key=peerjs&id=%3Cb%3E&token=1":                     "valid id",
		"key=peerjs&token=1&id=" + strings.Repeat("a", 129): "valid id",
	} {
		_, got, err := dial(t, origin+"/peerjs?"+query, "192.0.2.1").read()
		if err != nil || !strings.Contains(string(got), `"ERROR"`) || !strings.Contains(string(got), cause) {
			t.Errorf("%s: got %s (%v), want an ERROR about %q", query, got, err, cause)
		}
	}
}

func TestAnOfferWaitsForItsPeerAndThenExpires(t *testing.T) {
	s, origin := startServer(t, DefaultLimits())
	a := register(t, origin, "a", "1")
	for _, dst := range []string{"late", "never", "never"} {
		a.say(offer(dst))
	}
	settle(a, "a")
	register(t, origin, "late", "2").hears(offered("a", "late"))
	s.sweepAfter(6 * time.Second)
	a.hears(`{"type":"EXPIRE","src":"never","dst":"a"}`)
	settle(a, "a")
}

func TestWhatWaitsForAbsentPeersIsBounded(t *testing.T) {
	var p peer
	for range 10_000 {
		p.hold(signal{Dst: "absent", Payload: make([]byte, 1000)})
	}
	if len(p.held) == 0 || len(p.held)*1000 > 64<<10 {
		t.Errorf("%d kB are held", len(p.held))
	}
}

func TestOnlyHeartbeatsKeepAPeer(t *testing.T) {
	s, origin := startServer(t, DefaultLimits())
	quiet, beating := register(t, origin, "quiet", "1"), register(t, origin, "beating", "2")
	beforeBeat := time.Now()
	beating.say(`{"type":"HEARTBEAT"}`)
	settle(beating, "beating")
	settle(quiet, "quiet")
	s.sweep(beforeBeat.Add(90 * time.Second))
	quiet.isClosed(4006)
	settle(beating, "beating")
}

func TestALargeSignalIsRefused(t *testing.T) {
	_, origin := startServer(t, DefaultLimits())
	a := register(t, origin, "a", "1")
	a.say(strings.Repeat(" ", 32<<10+1))
	a.isClosed(websocket.StatusMessageTooBig)
}
