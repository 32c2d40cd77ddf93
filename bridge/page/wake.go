//go:build js && wasm

package page

import (
	"syscall/js"

	"twoup/bridge/promise"
)

type wakeLock struct {
	wantsAwake bool
	sentinel   js.Value
}

// KeepAwake asks the browser to keep the screen on, or lets it sleep again.
func (p *Page) KeepAwake(on bool) {
	if on == p.wantsAwake {
		return
	}
	p.wantsAwake = on
	p.requestWakeLock()
}

// requestWakeLock also runs when the tab is shown again, since hiding it
// releases the lock. A refusal is no reason to stop a ride.
func (p *Page) requestWakeLock() {
	p.holdWakeLock(js.Undefined())
	api := p.window.Get("navigator").Get("wakeLock")
	if !p.wantsAwake || !api.Truthy() || p.document.Get("hidden").Bool() {
		return
	}
	promise.Then(api.Call("request", "screen"), func(sentinel js.Value, _ error) {
		p.holdWakeLock(sentinel)
		if !p.wantsAwake {
			p.holdWakeLock(js.Undefined())
		}
	})
}

func (p *Page) holdWakeLock(sentinel js.Value) {
	if p.sentinel.Truthy() {
		p.sentinel.Call("release")
	}
	p.sentinel = sentinel
}
