package side

import (
	"twoup/game/view/paint"
	"twoup/game/view/scenery"
)

// drawForeground draws the near verge's grass, and a dark bank that frames the picture.
func (v *View) drawForeground() {
	const spacingM, reachM = 0.9, 24
	c, t := v.c, &v.track
	for i, last := t.cells(spacingM, reachM, 0.5); i >= last; i-- {
		dice := v.dice(rowTufts, i)
		atM := (float64(i) + dice.Roll()) * spacingM
		s, down := t.at(atM), dice.Roll()
		at := t.across(&s, 1.08)
		scale := s.scale * dice.Between(0.08, 0.15) * scenery.Ease(reachM, reachM/2, atM-t.riderM)
		col := v.look.Tint(v.look.Grass, s.depth()).Shade(0.92)
		if i%2 == 0 {
			at.Y += (0.12 + 0.5*down) * t.pxPerM
			col = v.shadowed(0.35 + 0.15*down)
		}
		c.Sprite(scenery.Tuft, at, scale, col)
	}

	// The bank lies as far below the road as the frame allows, and follows its slope.
	const perM, step = 0.24, 0.09
	left, dark := v.worldM*perM, v.shadowed(0.72)
	line := v.line[:0]
	for i := floor(left/step) - 1; float64(i-2)*step < left+c.W/v.unit; i++ {
		x := (float64(i)*step - left) * v.unit
		column := min(max(x/t.columnPx, 0), columns-0.001)
		n := int(column)
		roadY := t.edgeY[n] + (t.edgeY[n+1]-t.edgeY[n])*(column-float64(n))
		y := roadY + t.widthM*t.pxPerM + v.unit*(0.17-0.07*v.noise(rowBank, float64(i)*step/0.6))
		line = append(line, paint.Pt(x, y))
		if dice := v.dice(rowBank+1, i); dice.Roll() < 0.55 {
			c.Sprite(scenery.Tuft, paint.Pt(x, y+0.006*v.unit), v.unit*dice.Between(0.025, 0.06), dark)
		}
	}
	v.line = line
	c.Ridge(line, c.H, dark, v.shadowed(0.88))
}
