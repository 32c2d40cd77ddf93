package chase

import (
	"math"

	"twoup/game/view/paint"
	"twoup/game/view/scenery"
)

// figure collects a bike and its riders as rounded limbs, to be painted far to near.
type figure struct {
	// The bike's own axes, as seen: forward, up and right from the ground under the captain's cranks.
	origin, forward, up, right vec
	// level is right, without the lean.
	level vec
	solo  bool
	limbs []limb
}

type limb struct {
	a, b             vec
	radiusA, radiusB float64
	color            paint.Color
	// round limbs are shaded on the side away from the light.
	round bool
	depth float64
}

func (f *figure) begin(v *View, b *placing, seats int) {
	sin, cos := math.Sincos(b.headingRad)
	leanSin, leanCos := math.Sincos(b.leanRad)
	f.forward, f.level = v.cam.turn(vec{sin, b.grade, cos}), v.cam.turn(vec{cos, 0, -sin})
	upright := v.cam.turn(vec{-sin * b.grade, 1, -cos * b.grade})
	f.up, f.right = vec{}.plus(upright, leanCos).plus(f.level, leanSin), vec{}.plus(f.level, leanCos).plus(upright, -leanSin)
	// The bike's place is its middle.
	f.origin = v.cam.see(b.at).plus(f.forward, scenery.TandemGapM*float64(seats-1)/2)
	f.solo, f.limbs = seats == 1, f.limbs[:0]
}

// at lifts a point of the side view, asideM to the right of the frame.
func (f *figure) at(p paint.Point, asideM float64) vec {
	return vec{
		f.origin.x + f.forward.x*p.X - f.up.x*p.Y + f.right.x*asideM,
		f.origin.y + f.forward.y*p.X - f.up.y*p.Y + f.right.y*asideM,
		f.origin.z + f.forward.z*p.X - f.up.z*p.Y + f.right.z*asideM,
	}
}

func (f *figure) add(a, b vec, radiusA, radiusB float64, col paint.Color, round bool) {
	// The camera is above and behind, so what is higher is nearer.
	depth := (a.z + b.z) - 0.45*(a.y+b.y)
	f.limbs = append(f.limbs, limb{a, b, radiusA, radiusB, col, round, depth})
}

func (f *figure) tube(a, b vec, radiusM float64, col paint.Color) {
	f.add(a, b, radiusM, radiusM, col, false)
}

// over adds a limb that is painted straight after the last one, as a marking on it.
func (f *figure) over(a, b vec, radiusA, radiusB float64, col paint.Color, round bool) {
	f.limbs = append(f.limbs, limb{a, b, radiusA, radiusB, col, round, f.limbs[len(f.limbs)-1].depth})
}

func (f *figure) draw(v *View) {
	var room [160]uint8
	order := room[:len(f.limbs)]
	for i := range order { // an insertion sort, which keeps equals in order
		k := i
		for ; k > 0 && f.limbs[order[k-1]].depth < f.limbs[i].depth; k-- {
			order[k] = order[k-1]
		}
		order[k] = uint8(i)
	}
	cam := &v.cam
	for _, i := range order {
		l := &f.limbs[i]
		if l.a.z < nearM || l.b.z < nearM {
			continue
		}
		a, b := cam.project(l.a), cam.project(l.b)
		ra, rb := l.radiusA*cam.focalPx/l.a.z, l.radiusB*cam.focalPx/l.b.z
		if l.round {
			shade := l.color.Lit(shadeLight)
			v.c.Capsule(a, b, ra, rb, shade, shade)
			a, b = paint.Pt(a.X+0.2*ra, a.Y-0.12*ra), paint.Pt(b.X+0.2*rb, b.Y-0.12*rb)
			ra, rb = 0.77*ra, 0.77*rb
		}
		v.c.Capsule(a, b, ra, rb, l.color, l.color)
	}
}

var shadeLight = paint.Hex(0xc2b8d0)

// castShadow lays the shadows of the wheels and the riders on the road.
func (f *figure) castShadow(v *View) {
	backM := scenery.TandemGapM * float64(len(v.ride.Config.Seats)-1) / 2
	middle, ink := f.origin.plus(f.forward, 0.08-backM), paint.Ink.Alpha(0.2)
	leanM := f.up.x*f.level.x + f.up.z*f.level.z
	v.disc(middle, vec{}.plus(f.level, 0.13), vec{}.plus(f.forward, 0.92+backM), ink)
	v.disc(middle.plus(f.level, 0.75*leanM-0.36), vec{}.plus(f.level, 0.42+0.3*math.Abs(leanM)), vec{}.plus(f.forward, 0.5+backM), ink)
}
