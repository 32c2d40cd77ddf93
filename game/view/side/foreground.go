package side

import (
	"twoup/game/view/paint"
	"twoup/game/view/scenery"
)

// drawForeground draws the near verge's grass, and two dark banks that frame the picture.
func (v *View) drawForeground() {
	const spacingM, reachM = 0.9, 16
	c, t := v.c, &v.track
	for i, last := t.cells(spacingM, reachM, 0.5); i >= last; i-- {
		dice := v.dice(rowTufts, i)
		atM := (float64(i) + dice.Roll()) * spacingM
		s, down := t.at(atM), dice.Roll()
		at := t.across(&s, 1.08)
		scale := s.scale * dice.Between(0.08, 0.15) * scenery.Ease(reachM, reachM/2, atM-t.riderM)
		col := v.look.Tint(v.look.Grass, s.depth()).Shade(0.92)
		c.Sprite(scenery.Tuft, at, scale, col)
		if down < 0.5 {
			at.Y += (0.16 + 0.5*down) * s.scale
			c.Sprite(flowers, at, 1.6*scale, v.look.Tint(v.look.Cap.Mix(paint.White, 0.4), s.depth()).Alpha(0.8))
		}
	}

	v.drawBank(0, 0.21, 0.13, v.shadowed(0.52))
	v.drawBank(1, 0.27, 0.2, v.shadowed(0.84))
}

var flowers = paint.NewSprite(paint.XYWH(-1.1, -0.4, 2.2, 0.8), func(p *paint.Pen) {
	for i := range 6 {
		dice := scenery.DiceAt(3, 0, i)
		p.Circle(float64(i)*0.36-0.9, dice.Between(-0.3, 0.3), dice.Between(0.045, 0.085))
	}
})

// weeds are the shapes that grow on the banks, each one unit tall.
var weeds = [...]*paint.Sprite{
	scenery.Tuft,
	scenery.Tuft,
	paint.NewSprite(paint.XYWH(-0.6, -1.3, 1.2, 1.4), func(p *paint.Pen) { // seed heads
		for i, tip := range [...]paint.Point{{X: -0.45, Y: -0.8}, {X: -0.1, Y: -1.15}, {X: 0.22, Y: -0.7}, {X: 0.45, Y: -1}} {
			p.Line(0.03, 0.04*float64(i), 0.1, tip.X*0.45, tip.Y*0.55, tip.X, tip.Y)
			p.Circle(tip.X, tip.Y, 0.08)
		}
	}),
	paint.NewSprite(paint.XYWH(-1.3, -0.8, 2.6, 1.3), func(p *paint.Pen) { // a low shrub
		for _, x := range [...]float64{-0.9, -0.5, 0, 0.45, 0.9} {
			p.Ellipse(x, -0.15+0.3*x*x, 0.38, 0.6-0.4*x*x)
		}
	}),
}

// drawBank draws a bank that lies below the road by drop units, follows its slope, and slides by perM.
func (v *View) drawBank(index int, perM, drop float64, col paint.Color) {
	const step = 0.1
	c, t, left := v.c, &v.track, v.worldM*perM
	line := v.line[:0]
	for i := floor(left/step) - 1; float64(i-2)*step < left+c.W/v.unit; i++ {
		x := (float64(i)*step - left) * v.unit
		roadY, slope := t.edgeAt(x)
		y := roadY + t.widthM*t.pxPerM + v.unit*(drop-0.08*v.noise(rowBank+index, float64(i)*step/0.7))
		line = append(line, paint.Pt(x, y))
		if dice := v.dice(rowBank+2+index, i); dice.Roll() < 0.6 {
			size := v.unit * perM * dice.Between(0.09, 0.19)
			c.Stamp(weeds[int(dice.Roll()*float64(len(weeds)))], paint.Pt(x, y+0.005*v.unit), size, size, 0.7*slope, col, col)
		}
	}
	v.line = line
	c.Ridge(line, c.H, col, col.Shade(0.8))
}
