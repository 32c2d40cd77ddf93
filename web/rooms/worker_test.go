//go:build e2e

package rooms

import (
	"fmt"
	"testing"

	"twoup/web/nodetest"
)

func TestWorkerRelayConforms(t *testing.T) {
	conform(t, func(t *testing.T, limits Limits) string {
		return nodetest.Serve(t, "worker.mjs",
			fmt.Sprint("JOINS_PER_MINUTE=", limits.JoinsPerMinute),
			fmt.Sprint("ROOMS_PER_ADDRESS=", limits.RoomsPerAddress),
			fmt.Sprint("IDLE_ROOM_SECONDS=", limits.IdleRoom.Seconds()))
	})
}
