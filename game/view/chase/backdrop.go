package chase

import (
	"math"

	"twoup/game/view/paint"
	"twoup/game/view/scenery"
)

// drawBackdrop paints the sky and the far hills, which turn with the camera but never come closer.
func (v *View) drawBackdrop() {
	c, cam, look := v.c, &v.cam, &v.look
	horizonY := cam.centre.Y
	look.DrawSky(c, horizonY*1.08, horizonY+0.045*cam.focalPx, cam.panPx)
	look.DrawSkyline(c, v.s.OdometerM+v.atM, horizonY+0.04*cam.focalPx, 0.8*cam.unitPx, cam.panPx)
	const pieces = 48
	var line [pieces + 2]paint.Point
	stepPx := c.W / pieces
	for layer, ridge := range ridges {
		for i := range line {
			// The corners keep to fixed bearings, or the outline would crawl as the camera turns.
			worldPx := (math.Floor(cam.panPx/stepPx) + float64(i)) * stepPx
			height := scenery.Noise(v.s.Look, rowRidges+2*layer, 3*worldPx/cam.unitPx) + 0.2*scenery.Noise(v.s.Look, rowRidges+2*layer+1, 9*worldPx/cam.unitPx)
			if layer == 0 {
				height *= 1 - look.Sea
			}
			line[i] = paint.Pt(worldPx-cam.panPx, horizonY+cam.focalPx*(ridge.foot-ridge.height*height))
		}
		col := look.Field.Mix(look.Wood, 0.4)
		if layer == 0 {
			col = col.Mix(seaBlue, look.Sea)
		}
		bottomY := horizonY + cam.focalPx*(ridge.foot+0.09)
		c.Ridge(line[:], bottomY, look.Tint(col, ridge.depth), look.Tint(col, ridge.depth).Mix(look.Mist, 0.4))
	}
	last := &ridges[len(ridges)-1]
	topY := horizonY + cam.focalPx*(last.foot+0.09) - 1
	c.Gradient(paint.XYWH(0, topY, c.W, max(0, c.H-topY)), look.Tint(look.Field.Mix(look.Wood, 0.4), last.depth).Mix(look.Mist, 0.4), look.Tint(look.Grass, 0))
}

// ridges are measured in focal lengths below the horizon, from the furthest.
var ridges = [...]struct{ foot, height, depth float64 }{{0.025, 0.06, 0.62}, {0.1, 0.07, 0.52}}

var seaBlue = paint.Hex(0x1590c8)
