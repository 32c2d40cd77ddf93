package side

import (
	"math"

	"twoup/game/ride"
	"twoup/game/view/paint"
	"twoup/game/view/scenery"
	"twoup/game/words"
)

// ghostBody makes all of a ghost but its legs as one shape, so that it is evenly translucent.
func ghostBody(backM float64) *paint.Sprite {
	return paint.NewSprite(paint.XYWH(-0.78-backM, -1.75, 1.74+backM, 1.76), func(p *paint.Pen) {
		line := func(a, b paint.Point, widthM float64) { p.Line(widthM, a.X, a.Y, b.X, b.Y) }
		for _, hub := range [...]paint.Point{back(scenery.RearHub, backM), scenery.FrontHub} {
			p.Ink(1)
			p.Circle(hub.X, hub.Y, scenery.WheelRadiusM)
			p.Ink(0.12)
			p.Circle(hub.X, hub.Y, scenery.WheelRadiusM-0.04)
		}
		p.Ink(1)
		tubes(backM, func(a, b paint.Point, girth float64) { line(a, b, 0.036*girth) })
		line(headTop, handlebar[0], 0.03)
		for i := 1; i < len(handlebar); i++ {
			line(handlebar[i-1], handlebar[i], 0.028)
		}
		for seatM := 0.0; seatM <= backM; seatM += scenery.TandemGapM {
			pose := scenery.PoseAt(0, scenery.Stance{}, seatM > 0)
			hip, shoulder, head := back(pose.Hip, seatM), back(pose.Shoulder, seatM), back(pose.Head, seatM)
			line(back(seatTop, seatM), hip, 0.026)
			line(hip, hip.Toward(shoulder, 0.5), 0.19)
			line(hip.Toward(shoulder, 0.45), hip.Toward(shoulder, 0.88), 0.22)
			line(shoulder, head, 0.08)
			line(shoulder, back(pose.Elbow, seatM), 0.085)
			line(back(pose.Elbow, seatM), back(pose.Hand, seatM), 0.06)
			p.Ellipse(head.X+0.01, head.Y, 0.088, 0.105)
			p.Ellipse(head.X-0.01, head.Y-0.06, 0.135, 0.072)
		}
	})
}

var ghostBodies = [ride.MaxSeats]*paint.Sprite{ghostBody(0), ghostBody(scenery.TandemGapM)}

// ghost returns where a ghost is, and whether it is in sight.
func (v *View) ghost(i int) (atM, lane float64, seen bool) {
	at := &v.s.Ride.State.Rivals[i]
	atM = at.DistanceM + at.SpeedMPS*v.motion.aheadS
	return atM, 0.16 + 0.4*scenery.Wrap(float64(i)*0.618), atM > v.track.behindM(1.5) && atM < v.track.riderM+sightM
}

func (v *View) drawGhosts() {
	c, t, config := v.c, &v.track, &v.s.Ride.Config
	// By day a blue ghost would be lost against the sky, so it is white in a violet aura.
	col := paint.Hex(0xf2fdff).Mix(scenery.GhostLight, v.look.Night)
	aura := paint.Hex(0x4a4ae0).Alpha(0.38).Mix(paint.Hex(0x2fb5ff).Alpha(0.24), v.look.Night)
	for i := range config.Rivals {
		atM, lane, seen := v.ghost(i)
		if !seen {
			continue
		}
		s := t.at(atM)
		if s.away < 0.6 {
			v.drawTrail(atM, lane, v.s.Ride.State.Rivals[i].SpeedMPS, scenery.Ease(0.6, 0.3, s.away))
		}
		saved := v.mount(&s, lane)
		c.Fade(1 - 0.5*s.away)
		c.Glow(paint.Pt(0.1-v.setBackM()/2, -0.85), 1.3+v.setBackM()/2, 1.2, aura)
		// A ghost rides one gear, so its distance gives its cranks.
		crankRad := atM*0.85 + float64(i)
		for seat := range config.Seats {
			pose, seatM := scenery.PoseAt(crankRad, scenery.Stance{}, seat > 0), float64(seat)*scenery.TandemGapM
			for side, leg := range pose.Legs {
				limb := col.Alpha(0.62 - 0.3*float64(side))
				c.Capsule(back(pose.Hip, seatM), back(leg.Knee, seatM), 0.085, 0.05, limb.Alpha(0.5), limb)
				c.Capsule(back(leg.Knee, seatM), back(leg.Ankle.Toward(leg.Pedal, 0.6), seatM), 0.05, 0.028, limb, limb)
			}
		}
		c.Stamp(ghostBodies[len(config.Seats)-1], paint.Point{}, 1, 1, 0, col.Alpha(0.8), scenery.GhostLight.Alpha(0.5))
		c.Pop(saved)
	}
}

// drawTrail draws a ribbon of light along the road that a ghost has just ridden.
func (v *View) drawTrail(atM, lane, speedMPS, opacity float64) {
	const pieces = 6
	t, longM := &v.track, min(0.3*speedMPS, 3.5)
	atM -= v.setBackM()/2 + 0.3
	var lastTop, lastMiddle, lastBottom paint.Point
	var lastLight paint.Color
	for k := range pieces + 1 {
		left := 1 - float64(k)/pieces
		s := t.at(atM - longM*(1-left))
		middle := t.across(&s, lane)
		middle.Y -= s.scale * (1.05 + 0.1*(1-left)*math.Sin(v.look.TimeS*5+20*lane-float64(k)))
		top, bottom := paint.Pt(middle.X, middle.Y-0.13*s.scale), paint.Pt(middle.X, middle.Y+0.25*s.scale)
		light := scenery.GhostLight.Alpha(0.6 * opacity * left).Additive()
		if k > 0 {
			v.c.Quad(lastTop, top, middle, lastMiddle, paint.Color{}, paint.Color{}, light, lastLight)
			v.c.Quad(lastMiddle, middle, bottom, lastBottom, lastLight, light, paint.Color{}, paint.Color{})
		}
		lastTop, lastMiddle, lastBottom, lastLight = top, middle, bottom, light
	}
}

// drawNames labels the ghosts, nearest first, fading out any name that would cover another.
func (v *View) drawNames() {
	const mostNames = 3
	c, t, rivals := v.c, &v.track, v.s.Ride.Config.Rivals
	size := max(13, 0.026*v.unit)
	var done [ride.MaxRivals]bool
	var room [ride.MaxRivals]paint.Box
	taken := room[:0]
	for range rivals {
		next, gapM := 0, math.Inf(1)
		for i := range rivals {
			if atM, _, _ := v.ghost(i); !done[i] && math.Abs(atM-t.riderM) < gapM {
				next, gapM = i, math.Abs(atM-t.riderM)
			}
		}
		done[next] = true
		atM, lane, seen := v.ghost(next)
		if !seen {
			v.names[next] = 0
			continue
		}
		s, width := t.at(atM), paint.TextWidth(words.T(rivals[next].Name), size)+size
		box := paint.XYWH(min(s.X-width/2, c.W-width-4), t.across(&s, lane).Y-1.8*s.scale-1.6*size, width, 1.4*size)
		wanted := 1.0
		if len(taken) == mostNames {
			wanted = 0
		}
		for _, other := range taken {
			if box.X < other.Right() && other.X < box.Right() && math.Abs(box.Y-other.Y) < box.H {
				wanted = 0
			}
		}
		if wanted > 0 {
			taken = append(taken, box)
		}
		if v.names[next] += (wanted - v.names[next]) * min(1, 8*v.dtS); v.names[next] > 0.02 {
			c.RoundRect(box, box.H/2, paint.Ink.Alpha(0.6*v.names[next]))
			c.MovingText(words.T(rivals[next].Name), paint.Pt(box.Centre().X, box.Y+1.04*size), size, paint.Centre, scenery.GhostLight.Alpha(v.names[next]))
		}
	}
}
