//go:build e2e

package e2e

import "fmt"

// hurrySetup defines testSkip(ms), which moves the page's clock on and has the game's timer Worker tick at once.
const hurrySetup = `{
	const now = performance.now.bind(performance);
	let skippedMS = 0, timer;
	performance.now = () => now() + skippedMS;
	window.Worker = class extends Worker { constructor(...args) { super(...args); timer = this; } };
	window.testSkip = (ms) => {
		skippedMS += ms;
		timer.dispatchEvent(new MessageEvent('message'));
	};
}`

// hurryUntil rides on, five seconds at a time and as fast as the machine can, until a condition on s holds.
// It is for the simulated rider: sensor readings expire in each skip, and later events carry the unskipped time.
func (p *tab) hurryUntil(condition string) {
	p.t.Helper()
	p.waitFor(fmt.Sprintf(`{
		for (let i = 0; i < 40; i++, s = twoup.state()) {
			if (%s) return true;
			testSkip(5000);
		}
	}`, condition))
}
