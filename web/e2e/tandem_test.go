//go:build e2e

package e2e

import (
	"fmt"
	"math"
	"testing"

	"github.com/chromedp/cdproto/deviceorientation"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
)

// withHeldClock stops the page's clock from the game's first frame, except when pass(ms) moves it.
// The inputs are the browser's own, and a test of rhythm and balance goes the same on any machine.
func withHeldClock() tabOption {
	return withScript(`{
		let heldMS = 0;
		const now = performance.now.bind(performance);
		performance.now = () => heldMS || now();
		Object.defineProperty(Event.prototype, 'timeStamp', {get: () => performance.now()});
		addEventListener('twoup-ready', () => { heldMS = now(); });
		window.pass = (ms) => { heldMS += ms; testSkip(0); return twoup.state(); };
	}`)
}

// passUntil lets up to ten seconds pass until a condition on the snapshot s holds.
func (p *tab) passUntil(condition string) {
	p.t.Helper()
	if !eval[bool](p, `(() => { for (let i = 0; i < 200; i++) { const s = pass(50); if (`+condition+`) return true; } return false; })()`) {
		p.t.Fatalf("never came to %s\nstate: %s", condition, eval[string](p, `JSON.stringify(twoup.state()) + document.body.innerText`))
	}
}

// rideToTheLine pedals on every third glance at the road, and after each tells steer which side the bike should go to.
func (p *tab) rideToTheLine(pedal func(right bool), steer func(side float64)) {
	p.t.Helper()
	for glance := 0; ; glance++ {
		bike := eval[*struct{ OffsetM, HeadingRad, SpeedMPS float64 }](p,
			`(r => r && {OffsetM: r.offset_m, HeadingRad: r.heading_rad, SpeedMPS: r.speed_mps})(pass(115).ride)`)
		if bike == nil {
			break
		}
		if glance%3 == 0 {
			pedal(glance%6 == 0)
		}
		steer(-bike.OffsetM - math.Sin(bike.HeadingRad)*bike.SpeedMPS)
	}
	p.passUntil(`!document.querySelector('.thumb-guard')`)
}

func TestTandemByKeyboard(t *testing.T) {
	p := openGame(t, "", withHeldClock())
	for presses := 0; presses < 20 && !eval[bool](p, `document.activeElement.dataset.action == 'tandem-solo'`); presses++ {
		p.press("Tab")
	}
	p.press("Enter")
	p.passUntil(`s.ride.view == 'chase' && s.ride.elapsed_s > 0`)

	held := ""
	p.rideToTheLine(func(right bool) { p.press(map[bool]string{false: "ArrowUp", true: "ArrowDown"}[right]) }, func(sideM float64) {
		want := ""
		if math.Abs(sideM) > 0.25 {
			want = map[bool]string{false: "KeyA", true: "KeyD"}[sideM > 0]
		}
		if held != "" && want != held {
			p.keyUp(held)
		}
		if want != "" && want != held {
			p.keyDown(want)
		}
		held = want
	})
	p.keyUp("KeyA")
	p.keyUp("KeyD")
	p.waitText("A new best!")
	p.waitFor(`document.activeElement.textContent == 'Next: Bakery Dash'`)

	p.press("Enter")
	p.passUntil(`s.ride.elapsed_s > 0`)
	for _, pedal := range []string{"ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight"} {
		p.press(pedal)
		p.run(`pass(350)`)
	}
	p.keyDown("KeyD")
	p.passUntil(`s.ride.fallen && s.ride.lean_rad > 1.35`)
	p.keyUp("KeyD")
	p.waitFor(`pass(1800).ride.fallen`)
	p.waitFor(`(r => !r.fallen && r.speed_mps == 0 && Math.abs(r.lean_rad) < 0.2 && r.offset_m == 0)(pass(250).ride)`)
	p.press("ArrowLeft")
	p.passUntil(`s.ride.speed_mps > 0 && s.ride.strokes.solo == 7`)
}

// tilt holds the phone at some angles, and waits until the page has heard of it.
func (p *tab) tilt(betaDeg, gammaDeg float64) {
	p.t.Helper()
	p.run(`window.tiltHeard ??= (addEventListener('deviceorientation', (e) => { tiltHeard = e; }), {})`)
	tabCall(p, deviceorientation.SetDeviceOrientationOverride, deviceorientation.SetDeviceOrientationOverrideParams{Beta: betaDeg, Gamma: gammaDeg})
	p.waitFor(fmt.Sprintf(`tiltHeard.beta !== null && Math.abs(tiltHeard.beta - %v) + Math.abs(tiltHeard.gamma - %v) < 0.5`, betaDeg, gammaDeg))
}

// touch puts a thumb on each of some buttons, or with none lifts or cancels them all.
func (p *tab) touch(kind input.DispatchTouchEventType, actions ...string) {
	p.t.Helper()
	points := []*input.TouchPoint{}
	for i, action := range actions {
		x, y := p.centreOf(actionSelector(action))
		points = append(points, &input.TouchPoint{X: x, Y: y, ID: new(float64(i))})
	}
	tabCall(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	p.waitFor(fmt.Sprintf(`document.querySelectorAll('[data-held]').length == %d`, len(actions)))
}

func (p *tab) tapPedals(strokes int) {
	p.t.Helper()
	for i := range strokes {
		p.touch(input.DispatchTouchEventTypeTouchStart, [...]string{"pedal-left", "pedal-right"}[i%2])
		p.touch(input.DispatchTouchEventTypeTouchEnd)
		p.run(`pass(350)`)
	}
}

func TestTandemByTiltAndThumbs(t *testing.T) {
	p := openGame(t, "", asPhone(), withHeldClock(), withPermissions("accelerometer", "gyroscope"))
	p.click("tandem-solo")
	p.waitScreen("ride")
	p.tilt(40, 6)
	p.passUntil(`s.ride.elapsed_s > 0`)
	p.tapPedals(6)
	p.waitFor(`s.ride.strokes.solo == 6 && s.ride.speed_mps > 2 && s.ride.steer == 0 && !document.querySelector('[data-action=steer-left]')`)
	p.tilt(40, 40)
	p.passUntil(`s.ride.steer > 0.2 && s.ride.lean_rad > 0.05`)
	p.tilt(40, -30)
	p.passUntil(`s.ride.steer < -0.2 && s.ride.lean_rad < -0.05`)

	// On its side, a phone rolls about its other axis, and each way round the other way.
	for _, turn := range []struct {
		kind           emulation.ScreenOrientationType
		angleDeg, sign int64
	}{{"landscapePrimary", 90, 1}, {"landscapeSecondary", 270, -1}} {
		tabCall(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 844, Height: 390, DeviceScaleFactor: 1, Mobile: true,
			ScreenOrientation: &emulation.ScreenOrientation{Type: turn.kind, Angle: turn.angleDeg}})
		p.waitFor(fmt.Sprintf(`screen.orientation.angle == %d`, turn.angleDeg))
		sign := float64(turn.sign)
		p.tilt(2, -40*sign)
		p.waitFor(`pass(1200).ride.steer == 0`)
		p.tilt(30*sign, -40*sign)
		p.passUntil(`s.ride.steer > 0.2`)
	}
	p.tilt(2, 40)

	p.tapPedals(4)
	p.touch(input.DispatchTouchEventTypeTouchStart, "pedal-left", "pedal-right")
	p.passUntil(`s.ride.speed_mps == 0`)
	p.touch(input.DispatchTouchEventTypeTouchCancel)
	p.tapPedals(4)
	p.waitFor(`s.ride.speed_mps > 0.5 && scrollY == 0 && visualViewport.scale == 1 && getSelection().isCollapsed`)
}

func TestTandemFallsBackToButtonsWhenTiltIsRefused(t *testing.T) {
	p := openGame(t, "", asPhone(), withHeldClock(), withScript(`DeviceOrientationEvent.requestPermission = async () => {
		window.askedInTap = navigator.userActivation.isActive && window.event?.type == 'click';
		return 'denied';
	}`))
	p.click("tandem-solo")
	p.waitFor(`window.askedInTap`)
	p.passUntil(`document.body.innerText.includes('refused access to the motion sensor')`)
	p.touch(input.DispatchTouchEventTypeTouchStart, "steer-left")
	p.passUntil(`s.ride.steer < -0.3`)
	p.touch(input.DispatchTouchEventTypeTouchCancel)
	p.passUntil(`s.ride.steer == 0`)

	// Readings that come after all are used, even from the bare accelerometer.
	p.run(`window.gravity = (x) => dispatchEvent(new DeviceMotionEvent('devicemotion', {accelerationIncludingGravity: {x, y: 6, z: 6}}))`)
	p.passUntil(`gravity(0) && s.ride.elapsed_s > 1 && !document.querySelector('[data-action=steer-left]')`)
	p.passUntil(`gravity(-5) && s.ride.steer > 0.2`)
}
