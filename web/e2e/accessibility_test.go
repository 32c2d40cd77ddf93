//go:build e2e

package e2e

import (
	"os"
	"testing"
)

const seriousViolations = `axe.run({resultTypes: ['violations'], rules: {'target-size': {enabled: true}}}).then(({violations}) => violations
	.filter(({impact}) => impact === 'serious' || impact === 'critical')
	.flatMap(({id, nodes}) => nodes.slice(0, 3).map((node) => id + ' at ' + node.html.slice(0, 160) + '\n' + node.failureSummary)))`

func TestAxeFindsNothingSeriousOnAnyScreen(t *testing.T) {
	axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	if err != nil {
		t.Fatal(err)
	}
	for _, tour := range tours {
		t.Run(tour.name, func(t *testing.T) {
			tour.take(t, func(p *tab, screen string) {
				for _, size := range []screenSize{laptop, phoneUpright} {
					p.resize(size)
					for _, violation := range eval[[]string](p, seriousViolations) {
						t.Errorf("%s at %v: %s", screen, size, violation)
					}
					for _, control := range eval[[]string](p, unreachedByArrows) {
						t.Errorf("%s at %v: the arrow keys never reach %s", screen, size, control)
					}
				}
			}, asPhone(), withScript(string(axe)))
		})
	}
}
