//go:build e2e

package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const recommended = `[data-action="choose"][data-recommended]`

// openShortRun takes the head start of the shortest run, and waits on its map.
func openShortRun(t *testing.T, options ...tabOption) *tab {
	t.Helper()
	p := openGame(t, "seed=whole", options...)
	startShortRun(p)
	p.clickOn(`[data-value="take-rest"]`)
	p.waitScreen("map")
	return p
}

func TestAWholeRunFromMenuToSummary(t *testing.T) {
	p := openShortRun(t)
	seen := map[string]int{}
	for {
		p.hurryUntil(`s.screen !== 'ride'`)
		s := p.state()
		if seen[s.Screen]++; s.Screen == "summary" {
			break
		}
		if s.Screen == "shop" && seen["shop"] == 1 {
			p.reload()
			p.click("resume")
			p.waitFor(fmt.Sprintf(`s.screen === 'shop' && s.run.floor === %d && s.run.gold === %d`, s.Run.Floor, s.Run.Gold))
		}
		// The mouse and the keyboard take turns: the recommended option has the focus.
		if p.centreOf(recommended); s.Run.Floor%2 == 0 {
			p.clickOn(recommended)
		} else {
			p.press("Enter")
		}
		p.waitFor(fmt.Sprintf(`s.screen !== %q || s.run.floor !== %d`, s.Screen, s.Run.Floor))
	}
	if run := p.state().Run; seen["map"] != 5 || seen["reward"] != 4 || seen["shop"] == 0 || run.Floor != 4 || run.Place == nil {
		t.Fatalf("saw %v, and ended as %+v", seen, run)
	}
	p.waitText("of 11")
	p.waitText("Elevation")
	p.click("menu")
	p.waitFor(`s.screen === 'menu' && s.run === null`)
}

const breakdowns = `[...document.querySelectorAll('.breakdown')].filter((b) => b.checkVisibility())`

// waitBreakdown waits until one chip's breakdown is the only one open, and all of it is on the page.
func (p *tab) waitBreakdown(name string) {
	p.t.Helper()
	p.waitForUpTo(10*time.Second, fmt.Sprintf(`{
		const [only, other] = %s, box = only.getBoundingClientRect();
		return !other && only.querySelector('h2').textContent === %q && box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
	}`, breakdowns, name))
}

func TestRunMapByMouseAndKeyboard(t *testing.T) {
	p := openShortRun(t, withSize(1280, 720))
	x, y := p.centreOf(`[data-value="Perks"]`)
	p.do(chromedp.MouseEvent("mouseMoved", x, y))
	p.waitBreakdown("Perks")
	p.do(chromedp.MouseEvent("mouseMoved", 5, 300))

	p.run(`document.querySelector('[data-action="open"]').focus()`)
	p.press("ArrowLeft")
	p.waitBreakdown("Perks")
	p.press("KeyE")
	p.waitScreen("equipment")
	p.press("Escape")
	p.clickOn(`[data-action="choose-node"]`)
	p.waitFor(`s.screen === 'ride' || s.screen === 'elite'`)
}

func TestRunMapByTouch(t *testing.T) {
	p := openShortRun(t, asPhone())
	for _, name := range []string{"Boss", "Perks"} {
		p.clickOn(`[data-value="` + name + `"]`)
		p.waitBreakdown(name)
	}
	p.do(chromedp.TapXY(195, 800))
	p.waitFor(breakdowns + `.length === 0`)
	p.clickOn(`[data-action="choose-node"]`)
	p.waitFor(`s.screen === 'ride' || s.screen === 'elite'`)
}
