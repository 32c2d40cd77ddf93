//go:build js && wasm

package store

import (
	"syscall/js"

	"twoup/bridge/promise"
)

// Lock implements save.Database. Where the page has no Web Locks, because it
// is insecure or storage is blocked, every lock is granted.
func (*Database) Lock(name string, done func(release func())) {
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		done(func() {})
		return
	}
	answered := false
	hold := js.FuncOf(func(_ js.Value, args []js.Value) any {
		answered = true
		if args[0].IsNull() {
			done(nil)
			return nil
		}
		// The lock is held until the promise that is returned here settles.
		start := js.FuncOf(func(_ js.Value, settlers []js.Value) any {
			done(func() { settlers[0].Invoke() })
			return nil
		})
		defer start.Release()
		return js.Global().Get("Promise").New(start)
	})
	promise.Then(locks.Call("request", name, map[string]any{"ifAvailable": true}, hold), func(js.Value, error) {
		hold.Release()
		if !answered {
			done(func() {})
		}
	})
}

// Locked implements save.Database.
func (*Database) Locked(done func(names []string)) {
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		done(nil)
		return
	}
	promise.Then(locks.Call("query"), func(state js.Value, err error) {
		var names []string
		if err == nil {
			for i := range state.Get("held").Length() {
				names = append(names, state.Get("held").Index(i).Get("name").String())
			}
		}
		done(names)
	})
}
