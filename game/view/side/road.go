package side

import (
	"math"

	"twoup/game/course"
	"twoup/game/view/paint"
	"twoup/game/view/scenery"
)

func (v *View) surfaceAt(distanceM float64) course.Surface {
	_, _, surface := v.track.road.Underfoot(distanceM)
	return surface
}

// drawRoad fills the ground from the far verge to the bottom of the frame.
func (v *View) drawRoad() {
	t := &v.track
	fromM := t.distanceAt(0)
	from, surface := t.at(fromM), v.surfaceAt(fromM)
	for i := 1; i <= columns; i++ {
		toM := t.distanceAt(float64(i) * t.columnPx)
		to, next := t.at(toM), v.surfaceAt(toM)
		if next != surface {
			seam := t.at(v.seamBetween(fromM, toM))
			v.drawStretch(&from, &seam, surface)
			from = seam
		}
		v.drawStretch(&from, &to, next)
		fromM, from, surface = toM, to, next
	}
	v.drawPaving()
}

// seamBetween finds where the surface changes.
func (v *View) seamBetween(fromM, toM float64) float64 {
	surface := v.surfaceAt(fromM)
	for range 10 {
		if middleM := (fromM + toM) / 2; v.surfaceAt(middleM) == surface {
			fromM = middleM
		} else {
			toM = middleM
		}
	}
	return toM
}

func (v *View) drawStretch(a, b *spot, surface course.Surface) {
	const shoulder = 0.07
	c, t, look := v.c, &v.track, &v.look
	depth, paving := a.depth(), scenery.PavingOf(surface)
	grass, edge := look.Tint(look.Grass, depth), look.Tint(paving.Edge, depth)
	base := look.Tint(paving.Base, depth)
	c.Slab(t.verge(a, 1), t.verge(b, 1), t.across(b, 0.1), t.across(a, 0.1), grass.Shade(1.1), grass)
	// Only the upper edge of a slab is smooth, so each runs on under the next.
	c.Slab(a.Point, b.Point, t.across(b, 0.3), t.across(a, 0.3), edge, edge)
	c.Slab(t.across(a, shoulder), t.across(b, shoulder), t.across(b, 1), t.across(a, 1), base.Shade(1.06), base.Shade(0.94))
	c.Slab(t.across(a, 1-shoulder), t.across(b, 1-shoulder), t.across(b, 1.2), t.across(a, 1.2), edge, edge)
	nearA, nearB := t.across(a, 1+shoulder/2), t.across(b, 1+shoulder/2)
	c.Slab(nearA, nearB, paint.Pt(b.X, max(c.H, nearB.Y)), paint.Pt(a.X, max(c.H, nearA.Y)), grass.Shade(0.92), v.shadowed(0.4))
}

// shadowed is the grass as it sinks into the shade at the bottom of the frame.
func (v *View) shadowed(share float64) paint.Color {
	return v.look.Tint(v.look.Grass, 0).Mix(v.look.Air.Mix(v.look.Zenith, 0.5).Shade(0.3), share)
}

// patchM is the length of road that one patch of texture covers.
const patchM = 1.5

// scatter makes a patch of count blobs, a unit wide and a unit across the road.
func scatter(count int, long, thick float64) *paint.Sprite {
	return paint.NewSprite(paint.XYWH(-0.8, 0, 1.6, 0.4), func(p *paint.Pen) {
		for i := range count {
			dice := scenery.DiceAt(1, count, i)
			size := dice.Between(0.4, 1)
			p.Ellipse(dice.Between(-0.5, 0.5), 0.04+0.32*(float64(i)+0.5)/float64(count), long*size, thick*size)
		}
	})
}

var (
	darkStones  = scatter(38, 0.017, 0.011)
	lightStones = scatter(31, 0.02, 0.012)
	ruts        = scatter(7, 0.3, 0.011)
	clods       = scatter(9, 0.03, 0.014)
	puddle      = paint.NewSprite(paint.XYWH(-0.5, 0, 1, 0.4), func(p *paint.Pen) {
		p.Ellipse(-0.08, 0.17, 0.36, 0.05)
		p.Ellipse(0.14, 0.23, 0.3, 0.05)
		p.Ellipse(-0.3, 0.29, 0.1, 0.016)
		p.Ink(0.55)
		p.Line(0.012, -0.25, 0.17, 0.05, 0.17)
		p.Line(0.012, 0.08, 0.235, 0.3, 0.235)
	})
)

// drawPaving adds what tells one surface from another: lines, stones, ruts and puddles.
func (v *View) drawPaving() {
	const reachM = 36
	c, t, look := v.c, &v.track, &v.look
	for i := floor((t.riderM + reachM) / patchM); i >= floor(t.behindM(patchM)/patchM); i-- {
		atM := float64(i) * patchM
		surface := v.surfaceAt(atM)
		if v.surfaceAt(atM-patchM/2) != v.surfaceAt(atM+patchM/2) {
			continue
		}
		s, paving, dice := t.at(atM), scenery.PavingOf(surface), v.dice(rowPaving, i)
		opacity := scenery.Ease(reachM, reachM/3, atM-t.riderM)
		mark := look.Tint(paving.Mark, s.depth()).Alpha(opacity)
		from, to := t.at(atM-patchM/3), t.at(atM+patchM/3)
		a, b := t.across(&from, 0.5), t.across(&to, 0.5)
		if surface == course.Asphalt {
			if i%2 == 0 {
				c.Capsule(a, b, 0.016*from.scale, 0.016*to.scale, mark, mark)
			}
			continue
		}
		// A squeezed patch would be a row of smears, so texture fades sooner than lines.
		opacity = scenery.Ease(0.06, 0.3, s.stretch/s.scale)
		if mark = look.Tint(paving.Mark, s.depth()).Alpha(opacity); opacity == 0 {
			continue
		}
		angle := math.Atan(s.slope)
		sin, cos := math.Sincos(angle)
		long, wide := math.Copysign(patchM*s.stretch, dice.Roll()-0.5), t.widthM*s.scale*cos/0.4
		at := paint.Pt(s.X+0.2*wide*sin, t.across(&s, 0.5).Y-0.2*wide*cos)
		first, second := ruts, clods
		other := look.Tint(paving.Edge, s.depth()).Alpha(opacity)
		switch {
		case surface == course.Gravel:
			first, second, other = darkStones, lightStones, look.Tint(paving.Spray, s.depth()).Alpha(opacity)
		case surface == course.Mud && dice.Roll() < 0.45:
			second, other = puddle, look.Sky.Mix(look.Mist, 0.25).Alpha(0.6*opacity)
		}
		c.Stamp(first, at, long, wide, angle, mark, mark)
		c.Stamp(second, at, long, wide, angle, other, other)
	}
}
