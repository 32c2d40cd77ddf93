//go:build e2e

package e2e

import "twoup/web/e2e/bluetooth"

// sharedAdapter is the browser's one Bluetooth adapter, so tests that use it cannot run in parallel.
var sharedAdapter *bluetooth.Adapter

func (p *tab) bluetooth() *bluetooth.Adapter {
	p.t.Helper()
	if sharedAdapter == nil {
		root, err := sharedChromium()
		p.check(err)
		sharedAdapter = bluetooth.Emulate(root, p.t)
	}
	sharedAdapter.Serve(p.t)
	return sharedAdapter
}

// pairTrainer pairs a new emulated trainer from the menu, with its rider holding watts at 90 rpm.
func (p *tab) pairTrainer(watts int) *bluetooth.Device {
	p.t.Helper()
	bike := p.bluetooth().Trainer("Emulated trainer")
	bike.Pedal(watts, 90)
	bike.Pair(p.ctx, func() { p.click("connect-trainer") })
	p.waitFor(`s.trainer.status === 'live' && s.trainer.controlling`)
	return bike
}
