package site

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
)

type point struct{ x, y float64 }

// The icon is a tandem before a setting sun, in a unit square. It stays inside the circle that a launcher's mask spares.
var (
	rearHub, frontHub     = point{0.255, 0.60}, point{0.745, 0.60}
	rearCrank, frontCrank = point{0.42, 0.61}, point{0.58, 0.61}
	rearSeat              = point{0.365, 0.44}
	headTube              = point{0.69, 0.44}
	tubes                 = [][2]point{
		{rearHub, rearCrank}, {rearHub, rearSeat}, {rearCrank, frontCrank}, {frontCrank, headTube}, {rearSeat, headTube},
		{rearCrank, {0.352, 0.40}}, {frontCrank, {0.512, 0.40}}, {frontHub, {0.672, 0.385}},
		{{0.322, 0.392}, {0.388, 0.392}}, {{0.482, 0.392}, {0.548, 0.392}}, {{0.672, 0.385}, {0.735, 0.375}},
	}
)

const (
	wheelRadius = 0.108
	tubeRadius  = 0.0135
	groundY     = 0.72
)

type shade [3]float64

func (s shade) towards(to shade, share float64) shade {
	share = min(1, max(0, share))
	for i := range s {
		s[i] += (to[i] - s[i]) * share
	}
	return s
}

func drawIcon(sizePx int) ([]byte, error) {
	img := image.NewRGBA(image.Rect(0, 0, sizePx, sizePx))
	size := float64(sizePx)
	// cover turns a distance from a shape's edge into that shape's share of a pixel.
	cover := func(distance float64) float64 { return 0.5 - distance*size }
	for y := range sizePx {
		for x := range sizePx {
			p := point{(float64(x) + 0.5) / size, (float64(y) + 0.5) / size}
			s := shade{226, 84, 92}.towards(shade{255, 170, 84}, p.y/groundY)
			s = s.towards(shade{255, 232, 170}, cover(p.distance(point{0.5, 0.52})-0.31))
			s = s.towards(shade{20, 23, 43}, cover(min(groundY-p.y, distanceToTandem(p))))
			img.SetRGBA(x, y, color.RGBA{uint8(s[0]), uint8(s[1]), uint8(s[2]), 255})
		}
	}
	var out bytes.Buffer
	err := png.Encode(&out, img)
	return out.Bytes(), err
}

func distanceToTandem(p point) float64 {
	d := min(math.Abs(p.distance(rearHub)-wheelRadius), math.Abs(p.distance(frontHub)-wheelRadius))
	for _, tube := range tubes {
		a, b := tube[0], tube[1]
		dx, dy := b.x-a.x, b.y-a.y
		along := min(1, max(0, ((p.x-a.x)*dx+(p.y-a.y)*dy)/(dx*dx+dy*dy)))
		d = min(d, p.distance(point{a.x + along*dx, a.y + along*dy}))
	}
	return d - tubeRadius
}

func (p point) distance(q point) float64 {
	dx, dy := p.x-q.x, p.y-q.y
	return math.Sqrt(dx*dx + dy*dy)
}
