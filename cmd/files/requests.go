//go:build js && wasm

package main

import (
	"encoding/json"

	"twoup/game/activity"
	"twoup/game/activity/fitfile"
)

// requests is all that the program does: bytes in, bytes out. A handler runs
// in its own goroutine, so a long one can sleep to let the page draw. Its
// error is shown to the player.
var requests = map[string]func(input []byte) ([]byte, error){
	"encode-fit": encodeFIT,
}

func encodeFIT(input []byte) ([]byte, error) {
	var recording activity.Recording
	if err := json.Unmarshal(input, &recording); err != nil {
		return nil, err
	}
	return fitfile.Encode(&recording)
}
