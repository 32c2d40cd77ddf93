//go:build js && wasm

package page

import (
	"math"
	"syscall/js"
)

const controls = "#panel :is(button, input, select, summary, a[href], [tabindex='0']):not(:disabled)"

// MoveFocus moves the focus to the nearest control in a direction, for arrow
// keys and gamepads: right is +1 in x, and down is +1 in y.
func (p *Page) MoveFocus(x, y int) {
	active, all := p.document.Get("activeElement"), p.document.Call("querySelectorAll", controls)
	onControl := active.Truthy() && active.Call("matches", controls).Bool()
	var best js.Value
	bestCost := math.Inf(1)
	for i := range all.Length() {
		control := all.Index(i)
		to := boxOf(control)
		if control.Equal(active) || to.right == to.left {
			continue
		}
		cost := float64(i)
		if onControl {
			cost = boxOf(active).costTo(to, x, y)
		}
		if cost < bestCost {
			best, bestCost = control, cost
		}
	}
	if best.Truthy() {
		best.Call("focus", map[string]any{"focusVisible": true})
	}
}

type box struct{ left, top, right, bottom float64 }

func boxOf(element js.Value) box {
	r := element.Call("getBoundingClientRect")
	return box{r.Get("left").Float(), r.Get("top").Float(), r.Get("right").Float(), r.Get("bottom").Float()}
}

// costTo is the distance to a box in a direction, where being off to one side
// counts heavily. It is infinite for a box that does not lie that way.
func (b box) costTo(to box, x, y int) float64 {
	if y != 0 {
		b, to, x = box{b.top, b.left, b.bottom, b.right}, box{to.top, to.left, to.bottom, to.right}, y
	}
	ahead := to.left - b.right
	if x < 0 {
		ahead = b.left - to.right
	}
	const overlapPx = 8
	if ahead < -overlapPx {
		return math.Inf(1)
	}
	aside := max(0, to.top-b.bottom, b.top-to.bottom)
	return ahead + 3*aside + math.Abs(to.top-b.top)/20
}
