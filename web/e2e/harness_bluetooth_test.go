//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"twoup/web/e2e/bluetooth"
)

// adapters holds each running test's Bluetooth adapter. The browser has only
// one, so tests that use it cannot run in parallel.
var adapters = map[testing.TB]*bluetooth.Adapter{}

func (p *tab) bluetooth() *bluetooth.Adapter {
	p.t.Helper()
	if adapters[p.t] == nil {
		root, err := sharedChromium()
		p.check(err)
		adapters[p.t] = bluetooth.Emulate(root, p.t)
	}
	return adapters[p.t]
}

// pairTrainer pairs a new emulated trainer from the menu, with its rider holding watts at 90 rpm.
func (p *tab) pairTrainer(watts int) *bluetooth.Device {
	p.t.Helper()
	bike := p.bluetooth().Trainer(fmt.Sprintf("Trainer %p", p))
	bike.Pedal(watts, 90)
	bike.Pair(p.ctx, func() { p.click("connect-trainer") })
	p.waitFor(`s.trainer.status === 'live' && s.trainer.controlling`)
	return bike
}
