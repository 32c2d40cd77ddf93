package chase

import (
	"math"

	"twoup/game/course"
	"twoup/game/ride"
	"twoup/game/view/paint"
	"twoup/game/view/scenery"
)

// effects are what events leave behind for a moment.
type effects struct {
	seen int
	// jolt and burst fall from 1 to 0 after a knock and a pickup.
	jolt, burst float64
	// surge eases to 1 under a boost or the Tailwind; shake is the camera's, in screen heights.
	surge, shake float64
}

func (e *effects) update(v *View) {
	state := &v.ride.State
	e.jolt, e.burst = max(0, e.jolt-v.dtS/0.45), max(0, e.burst-v.dtS/0.5)
	for event, ok := state.Events.Next(&e.seen); ok; event, ok = state.Events.Next(&e.seen) {
		if event.Kind == ride.HitObstacle || event.Kind == ride.Crashed {
			e.jolt = 1
		}
		if event.Kind == ride.TookPickup {
			e.burst = 1
		}
	}
	surge := 0.0
	if (state.BoostS > 0 || state.TailwindOn) && !v.s.Still {
		surge = 1
	}
	e.surge += (surge - e.surge) * v.ease(0.35)
	e.shake = 0
	if !v.s.ReducedMotion {
		e.shake = 0.014*e.jolt*e.jolt*math.Sin(v.s.TimeS*55) + 0.002*state.Bike.Grass()*math.Sin(v.atM*5)
	}
}

// drawDust throws up what the surface has to give, behind the rear wheel.
func (v *View) drawDust() {
	const puffs, stepM = 12, 0.22
	f, state := &v.figure, &v.ride.State
	wheel := f.origin.plus(f.forward, -0.6-scenery.TandemGapM*float64(len(v.ride.Config.Seats)-1))
	col, amount := scenery.PavingOf(state.Surface).Spray, scenery.Ease(1, 7, state.SpeedMPS)
	clods := state.Surface == course.Mud || state.Surface == course.Gravel
	switch {
	case state.Bike.Grass() > 0:
		col, clods = v.look.Grass.Shade(0.7), true
	case state.Surface == course.Asphalt:
		amount = 0
	}
	col = v.look.Tint(col, 0)
	// Dust is dragged along by the bike, so it falls behind at a fraction of its speed.
	travel := v.atM * 0.4 / stepM
	for i := 0; i < puffs && amount > 0; i++ {
		dice, age := scenery.DiceAt(0, rowDust, int(travel)-i), (float64(i)+scenery.Wrap(travel))/puffs
		at := wheel.plus(f.forward, -age*puffs*stepM*0.7).plus(f.level, age*dice.Between(-0.5, 0.5))
		sizeM, opacity := 0.07+0.3*age, 0.5*(1-age)*min(1, 6*age)
		at.y += age * dice.Between(0.1, 0.4)
		if clods && i&1 == int(travel)&1 {
			at.y += 2 * age * (1 - age)
			sizeM, opacity = dice.Between(0.012, 0.028), min(1, 3*(1-age))
			v.rod(at, at, sizeM, col.Alpha(opacity*amount))
		} else if at.z > nearM {
			px := 1.6 * sizeM * v.cam.focalPx / at.z
			v.c.Glow(v.cam.project(at), px, px*0.8, col.Alpha(opacity*amount))
		}
	}
	if thrown := v.bike.thrown; thrown > 0 && thrown < 1 {
		for i := range 8 {
			dice := scenery.DiceAt(0, rowDust, -i)
			at := f.origin.plus(f.up, 0.8).plus(vec{dice.Between(-1.2, 1.2), dice.Between(0.1, 0.7), dice.Between(-1, 1)}, thrown)
			v.rod(at, at, 0.15+0.35*thrown, col.Alpha(0.6*(1-thrown)))
		}
	}
}

// drawBurst scatters sparks from a pickup just taken.
func (v *View) drawBurst() {
	left := v.effects.burst
	if left == 0 {
		return
	}
	const sparks = 12
	centre, out := v.figure.origin.plus(vec{y: 1}, 0.9), 1-left*left
	for i := range sparks {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sparks)
		way := vec{x: cos, y: sin}
		v.rod(centre.plus(way, 0.4+0.9*out), centre.plus(way, 0.4+0.9*out+0.3*left), 0.03*left, gold.Alpha(min(1, 2*left)))
	}
}

// drawSpeed streaks the edges of the picture, at high speed and under a boost.
func (v *View) drawSpeed() {
	amount := max(v.effects.surge, 0.55*scenery.Ease(12, 18, v.cam.speedMPS))
	if amount < 0.02 || v.s.ReducedMotion || v.s.Still {
		return
	}
	const streaks = 18
	centre, reach := v.cam.centre, math.Hypot(v.c.W, v.c.H)/2
	for i := range streaks {
		phase := v.s.TimeS*2.2 + float64(i)*0.618
		dice, t := scenery.DiceAt(uint64(i), rowDust+1, int(phase)), scenery.Wrap(phase)
		sin, cos := math.Sincos(dice.Between(-0.5, 0.75) + math.Pi*float64(i&1)*0.92)
		near, far := reach*(0.4+0.6*t*t), reach*(0.5+0.8*t*t)
		v.c.Capsule(paint.Pt(centre.X+cos*near, centre.Y+sin*near), paint.Pt(centre.X+cos*far, centre.Y+sin*far),
			0.6, reach/380, paint.Color{}, paint.White.Alpha(amount*2*t*(1-t)))
	}
}

func (v *View) drawHeadlight() {
	night, f := scenery.Ease(0.3, 0.9, v.look.Night), &v.figure
	near, far := f.origin.plus(f.forward, 0.2), f.origin.plus(f.forward, 26)
	if night == 0 || far.z < nearM || v.bike.thrown > 0 {
		return
	}
	a, b := v.cam.project(near), v.cam.project(far)
	v.c.Glow(a.Toward(b, 0.55), 3.6*v.cam.focalPx/(near.z+5), math.Abs(a.Y-b.Y)*0.56, paint.Hex(0xffe2a8).Alpha(0.42*night).Additive())
}

func (v *View) drawTailLight() {
	shine := scenery.Ease(0.3, 0.9, v.look.Night)
	if v.ride.State.Braking {
		shine = 1
	}
	at := v.figure.at(behind(paint.Pt(-0.3, -0.8), len(v.ride.Config.Seats)-1), 0)
	if shine > 0 && at.z > nearM {
		px, red := v.cam.focalPx/at.z, paint.Hex(0xff3b30).Alpha(shine)
		v.c.Glow(v.cam.project(at), 0.25*px, 0.25*px, red.Additive())
		v.c.Circle(v.cam.project(at), 0.028*px, red.Mix(paint.White.Alpha(shine), 0.5))
	}
}
