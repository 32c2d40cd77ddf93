//go:build js && wasm

package promise

import (
	"syscall/js"
	"time"
)

// EventTime is when an event happened, on the page's monotonic clock.
func EventTime(event js.Value) time.Duration {
	return time.Duration(event.Get("timeStamp").Float() * float64(time.Millisecond))
}

// After calls done once, after a delay.
func After(delay time.Duration, done func()) {
	var callback js.Func
	callback = js.FuncOf(func(js.Value, []js.Value) any {
		callback.Release()
		done()
		return nil
	})
	js.Global().Call("setTimeout", callback, delay.Milliseconds())
}
