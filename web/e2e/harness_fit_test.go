//go:build e2e

package e2e

import (
	"encoding/json"
	"testing"

	"twoup/web/nodetest"
)

// garminMessages is a FIT file as Garmin's decoder reads it: messages["recordMesgs"][0]["power"].
type garminMessages map[string][]map[string]any

// decodeWithGarmin fails the test unless Garmin's decoder finds the file whole.
func decodeWithGarmin(t testing.TB, file []byte) garminMessages {
	t.Helper()
	var messages garminMessages
	if err := json.Unmarshal(nodetest.Run(t, "fit.mjs", file), &messages); err != nil {
		t.Fatal(err)
	}
	return messages
}
