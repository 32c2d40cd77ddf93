//go:build js && wasm

package page

import "syscall/js"

// SafeArea measures how far a notch or a home bar moves the panel in from each edge.
type SafeArea struct {
	widthPx, heightPx float64
	insets            [4]float64
}

// Insets returns the top, right, bottom and left ones, in CSS pixels. They are
// measured only when the page has another size.
func (a *SafeArea) Insets(widthPx, heightPx float64) [4]float64 {
	const plainPaddingPx = 8 // as in the style sheet
	if widthPx == a.widthPx && heightPx == a.heightPx {
		return a.insets
	}
	a.widthPx, a.heightPx = widthPx, heightPx
	window := js.Global()
	style := window.Call("getComputedStyle", window.Get("document").Call("querySelector", "#panel .screen"))
	for i, side := range [...]string{"paddingTop", "paddingRight", "paddingBottom", "paddingLeft"} {
		a.insets[i] = max(0, window.Call("parseFloat", style.Get(side)).Float()-plainPaddingPx)
	}
	return a.insets
}
