//go:build e2e

package e2e

import "testing"

func TestAPhoneShowsTheWholeMenuWithoutScrolling(t *testing.T) {
	const outOfSight = `[...document.querySelectorAll('.menu [data-action]')].filter((control) => {
		const box = control.getBoundingClientRect();
		return !control.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 4));
	}).map((control) => control.dataset.action)`
	p := openGame(t, "", asPhone())
	for _, size := range []screenSize{phoneUpright, phoneSideways} {
		p.resize(size)
		if hidden := eval[[]string](p, outOfSight); len(hidden) > 0 {
			t.Errorf("at %v, out of sight: %v", size, hidden)
		}
	}
}
