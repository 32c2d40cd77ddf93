//go:build js && wasm

// Package input reads thumbs and gamepads, and shakes them. Ebitengine's input is not
// used: it samples once a frame, and so loses quick taps and their times.
package input

import (
	"strconv"
	"syscall/js"
	"time"

	"twoup/bridge/promise"
)

// Panel is the page's control.Panel.
type Panel struct{}

func document() js.Value { return js.Global().Get("document") }

// Touch reports whether the main pointer is a finger.
func (Panel) Touch() bool {
	return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// OnHold marks a held element with data-held, since :active follows only one finger.
func (Panel) OnHold(handle func(finger, action string, at time.Duration)) {
	held := map[string]js.Value{}
	fingerOf := func(e js.Value) string { return "pointer " + strconv.Itoa(e.Get("pointerId").Int()) }
	release := func(finger string, e js.Value) {
		if element, ok := held[finger]; ok {
			delete(held, finger)
			element.Call("removeAttribute", "data-held")
			handle(finger, "", promise.EventTime(e))
		}
	}
	promise.Listen(document(), "pointerdown", func(e js.Value) {
		if element := holdable(e); element.Truthy() {
			release(fingerOf(e), e)
			held[fingerOf(e)] = element
			element.Call("setAttribute", "data-held", "")
			handle(fingerOf(e), element.Get("dataset").Get("action").String(), promise.EventTime(e))
		}
	})
	for _, event := range []string{"pointerup", "pointercancel"} {
		promise.Listen(js.Global(), event, func(e js.Value) { release(fingerOf(e), e) })
	}
	promise.Listen(js.Global(), "blur", func(e js.Value) {
		for finger := range held {
			release(finger, e)
		}
	})
	// CSS cannot stop a long press's menu, nor iOS zooming on two quick taps or two thumbs.
	for _, event := range []string{"contextmenu", "mousedown", "touchend", "gesturestart"} {
		promise.Listen(document(), event, func(e js.Value) {
			if holdable(e).Truthy() && e.Get("cancelable").Truthy() {
				e.Call("preventDefault")
			}
		})
	}
}

func holdable(e js.Value) js.Value {
	if target := e.Get("target"); target.Get("closest").Truthy() {
		return target.Call("closest", "[data-hold]")
	}
	return js.Null()
}

// Activate clicks the focused control. A list moves on to its next entry.
func (Panel) Activate() bool {
	control := document().Call("querySelector", "#panel :focus:is(button, input, select, summary, a[href])")
	switch {
	case control.IsNull():
		return false
	case control.Call("matches", "select").Bool():
		choose(control, (control.Get("selectedIndex").Int()+1)%max(1, control.Get("length").Int()))
	default:
		control.Call("click")
	}
	return true
}

// Adjust steps a slider, a number or a list as the arrow keys would.
func (Panel) Adjust(steps int) bool {
	control := document().Call("querySelector", "#panel :focus:is(select, [type=range], [type=number], [inputmode=decimal], [inputmode=numeric])")
	switch {
	case control.IsNull():
		return false
	case control.Call("matches", "select").Bool():
		choose(control, max(0, min(control.Get("length").Int()-1, control.Get("selectedIndex").Int()+steps)))
	case control.Get("type").String() == "text":
		number, _ := strconv.ParseFloat(control.Get("value").String(), 64) // a blank counts as 0
		control.Set("value", int(number)+steps)
		changed(control)
	default:
		control.Call("stepUp", steps)
		changed(control)
	}
	return true
}

func choose(list js.Value, index int) {
	list.Set("selectedIndex", index)
	changed(list)
}

func changed(control js.Value) {
	control.Call("dispatchEvent", js.Global().Get("Event").New("change", map[string]any{"bubbles": true}))
}
