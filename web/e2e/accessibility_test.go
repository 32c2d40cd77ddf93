//go:build e2e

package e2e

import (
	"os"
	"strings"
	"testing"
)

const seriousViolations = `axe.run({resultTypes: ['violations'], rules: {'target-size': {enabled: true}}}).then(({violations}) => violations
	.filter(({impact}) => impact === 'serious' || impact === 'critical')
	.flatMap(({id, nodes}) => nodes.slice(0, 3).map((node) => id + ' at ' + node.html.slice(0, 160) + '\n' + node.failureSummary)))`

func TestEveryScreenPassesAxeAndWorksByArrows(t *testing.T) {
	axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	if err != nil {
		t.Fatal(err)
	}
	// A phone is the harder case: its buttons are smaller, and more of them are bare icons.
	options := []tabOption{asPhone(), withScript(string(axe))}
	for _, tour := range tours {
		t.Run(tour.name, func(t *testing.T) {
			t.Parallel()
			tour.take(t, func(p *tab, screen string) {
				p.resize(phoneUpright)
				for _, violation := range eval[[]string](p, seriousViolations) {
					t.Errorf("%s: %s", screen, violation)
				}
				for _, control := range eval[[]string](p, unreachedByArrows) {
					t.Errorf("%s: the arrow keys never reach %s", screen, control)
				}
			}, options...)
		})
	}
	t.Run("a planted fault is found", func(t *testing.T) {
		p := newTab(t, options...)
		p.navigate(serveGame(t).URL + "licences.txt")
		p.run(`document.body.replaceChildren(document.createElement('button'))`)
		if found := eval[[]string](p, seriousViolations); !strings.Contains(strings.Join(found, ""), "button-name") {
			t.Errorf("axe found only %q", found)
		}
	})
}
