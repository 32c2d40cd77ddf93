//go:build e2e

package e2e

import "testing"

// tapSpeaker listens to all that the page sends to its speaker.
const tapSpeaker = `{
	const connect = AudioNode.prototype.connect;
	AudioNode.prototype.connect = function (to) {
		if (to instanceof AudioDestinationNode) connect.call(this, window.tap = new AnalyserNode(this.context, {fftSize: 16384}));
		return connect.call(this, to);
	};
	window.heardPeak = () => {
		const samples = new Float32Array(tap.fftSize);
		tap.getFloatTimeDomainData(samples);
		return Math.max(...samples.map(Math.abs));
	};
}`

func TestSoundStartsAtAGestureAndMuteIsRemembered(t *testing.T) {
	p := openGame(t, "seed=a", withScript(tapSpeaker))
	if eval[bool](p, `'tap' in window`) {
		t.Error("sound was started before any gesture")
	}
	p.click("free-ride")
	p.waitFor(`heardPeak() > 0.01 && heardPeak() < 0.3`)
	p.press("KeyM")
	p.waitFor(`tap.context.state === 'suspended'`)

	p.reload()
	p.click("tandem-solo")
	p.waitScreen("ride")
	if eval[bool](p, `'tap' in window`) {
		t.Error("sound was started although it was muted")
	}
	p.press("KeyM")
	p.waitFor(`heardPeak() > 0.01`)
}
