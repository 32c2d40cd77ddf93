package site

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestParseICEServers(t *testing.T) {
	want := []ICEServer{
		{URLs: []string{"stun:a.example:3478"}},
		{URLs: []string{"turns:b.example:443?transport=tcp"}, Username: "me", Credential: "p@ss:word"},
	}
	for _, text := range []string{
		"stun:a.example:3478,turns:me:p@ss:word@b.example:443?transport=tcp",
		" stun://a.example:3478, turns://me:p@ss:word@b.example:443?transport=tcp,\n",
		`[{"urls":"stun:a.example:3478"},{"urls":["turns:b.example:443?transport=tcp"],"username":"me","credential":"p@ss:word"}]`,
	} {
		if got, err := ParseICEServers(text); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%s: got %v (%v)", text, got, err)
		}
	}
	for text, cause := range map[string]string{
		"a.example:3478": "not stun:HOST", "stun:": "not stun:HOST", "turn:b.example": "password", `[{}]`: "urls", `[{"urls":`: "JSON",
	} {
		if _, err := ParseICEServers(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want an error about %q", text, err, cause)
		}
	}
}

func FuzzParseICEServers(f *testing.F) {
	f.Add("stun:a,turn:u:p@b")
	f.Add(`[{"urls":"stun:a"}]`)
	f.Fuzz(func(t *testing.T, text string) {
		servers, err := ParseICEServers(text)
		if err != nil || len(servers) == 0 {
			return
		}
		encoded, _ := json.Marshal(servers)
		if again, err := ParseICEServers(string(encoded)); err != nil || len(again) != len(servers) {
			t.Errorf("%s does not read back: %v", encoded, err)
		}
	})
}
