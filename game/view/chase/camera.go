package chase

import (
	"math"

	"twoup/game/view/paint"
)

// vec is in metres. In the world: east, up, north. From the camera: right, up, ahead.
type vec struct{ x, y, z float64 }

func (a vec) plus(b vec, k float64) vec { return vec{a.x + b.x*k, a.y + b.y*k, a.z + b.z*k} }

func (a vec) toward(b vec, t float64) vec {
	return vec{a.x + (b.x-a.x)*t, a.y + (b.y-a.y)*t, a.z + (b.z-a.z)*t}
}

// reach is the distance over the ground, of a point seen from the camera.
func (a vec) reach() float64 { return math.Sqrt(a.x*a.x + a.z*a.z) }

const (
	nearM = 0.6
	// The world ends at farM. From sinkM on it curves down, so that what comes
	// into range rises over the horizon and nothing pops up.
	sinkM, farM = 150.0, 265.0
	sunkM       = 55
)

// camera is always level: it looks up and down by sliding the picture, as an
// architect's lens does, so trees stay upright.
type camera struct {
	at       vec
	sin, cos float64
	focalPx  float64
	// centre is where straight ahead and level is on the screen.
	centre paint.Point
	// left and right are the screen's edges, as metres aside per metre ahead.
	left, right float64
	// The sky slides by panPx, at unitPx to the radian: the focal length at a standstill.
	panPx, unitPx float64

	speedMPS, offsetM, turnRad float64 // the bike's, eased
}

func (cam *camera) follow(v *View) {
	state, w, h := &v.ride.State, v.c.W, v.c.H
	cam.speedMPS += (state.SpeedMPS - cam.speedMPS) * v.ease(0.9)
	cam.offsetM += (state.Bike.OffsetM - cam.offsetM) * v.ease(0.25)
	cam.turnRad += (state.Bike.HeadingRad - cam.turnRad) * v.ease(0.5)
	rush := min(cam.speedMPS/16, 1.3)

	// footY is where the bike meets the road, clear of the HUD; slope is how steeply the camera looks down on it.
	footY, slope, asideM := min(0.76*h, h-122), 0.41, 0.75
	cam.focalPx = min(0.92*h, 0.62*w)
	if w < h {
		footY, slope, asideM, cam.focalPx = min(0.68*h, h-270), 0.52, 0.55, min(1.15*w, 0.62*h)
	}
	cam.unitPx = cam.focalPx
	if !v.s.ReducedMotion {
		cam.focalPx *= 1 - 0.07*rush - 0.06*v.effects.surge
	}
	backM := 4.3 + 1.2*rush + 0.6*float64(len(v.ride.Config.Seats)-1)
	here, ahead := v.road.course.At(v.atM), v.road.course.At(v.atM+9)
	slope -= 0.5 * min(max(ahead.Grade, -0.25), 0.25)

	// It looks a little into the bend, and from beside the bike's line, or the bike would be a sliver.
	bendRad := min(max(math.Remainder(ahead.HeadingRad-here.HeadingRad, 2*math.Pi), -0.5), 0.5)
	yawRad := here.HeadingRad + 0.6*bendRad + 0.35*cam.turnRad
	cam.sin, cam.cos = math.Sincos(yawRad)
	sin, cos := math.Sincos(here.HeadingRad)
	offsetM := cam.offsetM*0.92 + asideM
	cam.at = vec{
		here.EastM + offsetM*cos - backM*cam.sin,
		here.ElevationM + slope*backM,
		here.NorthM - offsetM*sin - backM*cam.cos,
	}
	cam.centre = paint.Pt(w/2+0.6*cam.focalPx*asideM/backM, footY-cam.focalPx*slope+v.effects.shake*h)
	cam.left, cam.right = -cam.centre.X/cam.focalPx, (w-cam.centre.X)/cam.focalPx
	cam.panPx = yawRad * cam.unitPx
}

// see turns a place in the world into one seen from the camera.
func (cam *camera) see(p vec) vec {
	east, north := p.x-cam.at.x, p.z-cam.at.z
	seen := vec{east*cam.cos - north*cam.sin, p.y - cam.at.y, east*cam.sin + north*cam.cos}
	if squared := east*east + north*north; squared > sinkM*sinkM {
		past := (math.Sqrt(squared) - sinkM) / (farM - sinkM)
		seen.y -= sunkM * past * past
	}
	return seen
}

// turn does the same for a direction.
func (cam *camera) turn(d vec) vec {
	return vec{d.x*cam.cos - d.z*cam.sin, d.y, d.x*cam.sin + d.z*cam.cos}
}

// shows reports whether anything within radiusM of a seen point can be on the screen.
func (cam *camera) shows(p vec, radiusM float64) bool {
	z := p.z + radiusM
	return z > nearM && p.x+radiusM > cam.left*z && p.x-radiusM < cam.right*z
}

// project returns a seen point's place on the screen. It must lie beyond nearM.
func (cam *camera) project(p vec) paint.Point {
	scale := cam.focalPx / p.z
	return paint.Point{X: cam.centre.X + p.x*scale, Y: cam.centre.Y - p.y*scale}
}

// face fills a flat shape whose corners run clockwise when it is seen from the
// front. One seen from behind is left out, and one that reaches behind the camera is cut.
func (v *View) face(a, b, c, d vec, col paint.Color) {
	cam := &v.cam
	if a.z >= nearM && b.z >= nearM && c.z >= nearM && d.z >= nearM {
		v.front(cam.project(a), cam.project(b), cam.project(c), cam.project(d), &col)
		return
	}
	var cut [8]paint.Point
	n, corners := 0, [4]vec{a, b, c, d}
	for i, p := range &corners {
		if p.z >= nearM {
			cut[n] = cam.project(p)
			n++
		}
		if q := corners[(i+1)&3]; p.z >= nearM != (q.z >= nearM) {
			cut[n] = cam.project(p.toward(q, (nearM-p.z)/(q.z-p.z)))
			n++
		}
	}
	for i := 2; i < n; i++ {
		v.front(cut[0], cut[i-1], cut[i], cut[i], &col)
	}
}

func (v *View) front(a, b, c, d paint.Point, col *paint.Color) {
	if (c.X-a.X)*(d.Y-b.Y) > (c.Y-a.Y)*(d.X-b.X) {
		v.c.Facet(a, b, c, d, *col, *col)
	}
}

// rod draws a round bar between two seen points.
func (v *View) rod(a, b vec, radiusM float64, col paint.Color) {
	if cam := &v.cam; a.z >= nearM && b.z >= nearM {
		v.c.Capsule(cam.project(a), cam.project(b), radiusM*cam.focalPx/a.z, radiusM*cam.focalPx/b.z, col, col)
	}
}

// disc draws the ellipse centre + a·cos t + b·sin t, small enough for its perspective not to matter.
func (v *View) disc(centre, a, b vec, col paint.Color) {
	cam := &v.cam
	if centre.z-math.Abs(a.z)-math.Abs(b.z) < nearM {
		return
	}
	a0, a1 := cam.project(centre.plus(a, -1)), cam.project(centre.plus(a, 1))
	b0, b1 := cam.project(centre.plus(b, -1)), cam.project(centre.plus(b, 1))
	middle := paint.Pt((a0.X+a1.X+b0.X+b1.X)/4, (a0.Y+a1.Y+b0.Y+b1.Y)/4)
	v.c.Oval(middle, paint.Pt((a1.X-a0.X)/2, (a1.Y-a0.Y)/2), paint.Pt((b1.X-b0.X)/2, (b1.Y-b0.Y)/2), 0, col)
}

// shadow lays a round shadow on level ground.
func (v *View) shadow(centre vec, radiusM, opacity float64) {
	v.disc(centre, vec{x: radiusM}, vec{z: radiusM}, paint.Ink.Alpha(opacity))
}
