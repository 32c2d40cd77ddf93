package chase

import (
	"math"

	"twoup/game/view/paint"
	"twoup/game/view/scenery"
)

func (v *View) queueLand() {
	const reach = int(farM)/cellM + 1
	l, cam := &v.land, &v.cam
	l.frame++
	v.traceGuide()
	east0, north0 := int(math.Floor(cam.at.x/cellM)), int(math.Floor(cam.at.z/cellM))
	for north := north0 - reach; north <= north0+reach; north++ {
		for east := east0 - reach; east <= east0+reach; east++ {
			middle := cam.turn(vec{x: (float64(east)+0.5)*cellM - cam.at.x, z: (float64(north)+0.5)*cellM - cam.at.z})
			if cam.shows(middle, cellM) && middle.reach() < farM {
				v.queueCell(east, north)
			}
		}
	}
}

func (v *View) queueCell(east, north int) {
	c, opposite := v.corner(east, north), v.corner(east+1, north+1)
	sides := [2]*cell{v.corner(east, north+1), v.corner(east+1, north)}
	index := slot(east, north)
	biasM := groundBiasM + (underRoadBiasM-groundBiasM)*scenery.Ease(60, 20, (c.fromRoadM+opposite.fromRoadM)/2)
	for half, side := range sides {
		middle := c.seen.toward(opposite.seen, 0.5).toward(side.seen, 1.0/3)
		v.queue.add(middle.reach()+biasM, groundThing, index, half)
	}
	for i := range c.plants {
		p := &c.plants[i]
		if p.grown < 0.02 {
			continue
		}
		p.stand(c, sides, opposite)
		if p.seen = v.cam.see(p.at); p.seen.z > nearM && v.cam.shows(p.seen, 5) {
			v.queue.add(p.seen.reach(), plantThing, index, i)
		}
	}
}

// drawGround paints half of a cell, flat shaded.
func (v *View) drawGround(index, half int) {
	cells := v.land.cells
	a := &cells[index]
	b, c := &cells[slot(a.east, a.north+1)], &cells[slot(a.east+1, a.north+1)]
	if half == 1 {
		b, c = c, &cells[slot(a.east+1, a.north)]
	}
	ab, ac := b.at.plus(a.at, -1), c.at.plus(a.at, -1)
	normal := vec{ab.y*ac.z - ab.z*ac.y, ab.z*ac.x - ab.x*ac.z, ab.x*ac.y - ab.y*ac.x}
	normal = vec{}.plus(normal, 1/math.Sqrt(normal.x*normal.x+normal.y*normal.y+normal.z*normal.z))

	look, wild := &v.look, scenery.Ease(8, 30, (a.fromRoadM+b.fromRoadM+c.fromRoadM)/3)
	col := look.Grass.Mix(look.Field, wild*0.5)
	if a.crop != nil {
		col = col.Mix(*a.crop, 0.85*wild)
	}
	if normal.y < 0.86 {
		col = col.Mix(look.Rock.Mix(look.Cap, 0.25), scenery.Ease(0.86, 0.74, normal.y))
	}
	// The light comes from the right, as it does on the props.
	lit := v.cam.turn(normal)
	light := (0.55 + 0.45*lit.y + 0.65*lit.x - 0.12*lit.z) * a.shade[half] * (1 - 0.1*a.wood)
	if light > 1 {
		col, light = col.Mix(sunnyGrass, (light-1)*0.7), 1
	}
	v.face(a.seen, b.seen, c.seen, c.seen, look.Tint(col.Shade(light), v.haze(a.seen.toward(c.seen, 0.5).reach())))
}

// plant is a tree or a building.
type plant struct {
	prop     *scenery.Prop
	at, seen vec
	// east and north are its place in its cell, from 0 to 1.
	east, north float64
	// size scales the prop, and roomM is how far it must be from the road.
	size, roomM float64
	// A plant that turns out to be in the road's way shrinks out of it.
	wanted bool
	grown  float64
}

func (p *plant) grow(ease float64) {
	if p.wanted {
		p.grown += (1 - p.grown) * ease
	} else {
		p.grown -= p.grown * ease
	}
}

// stand sets the plant's foot on its half of the cell.
func (p *plant) stand(c *cell, sides [2]*cell, opposite *cell) {
	side, far, near := sides[0], p.north, p.east
	if p.east > p.north {
		side, far, near = sides[1], p.east, p.north
	}
	p.at.y = c.at.y + (side.at.y-c.at.y)*far + (opposite.at.y-side.at.y)*near - 0.1
}

// sow decides what grows on a cell.
func (l *land) sow(c *cell) {
	dice, biome := scenery.DiceAt(l.seed, rowCells+1, c.east<<20+c.north), c.biome
	c.wood = scenery.Ease(0.75-0.6*biome.Wooded, 0.95-0.6*biome.Wooded, l.noise(rowWoods, c.at, 70))
	if field := scenery.DiceAt(l.seed, rowFields, c.east>>2<<20+(c.north+c.east>>2)/3); len(biome.Crops) > 0 && field.Roll() < 0.4 {
		c.crop, c.wood = &biome.Crops[int(field.Roll()*float64(len(biome.Crops)))], 0
	}
	village := l.noise(rowVillages, c.at, 90) > 0.8
	for i := range c.plants {
		p := plant{east: dice.Roll(), north: dice.Roll(), size: dice.Between(0.7, 1.2), roomM: 8.5}
		switch luck := dice.Roll(); {
		case village && i == 0 && luck < 0.03:
			p.prop, p.size, p.roomM = biome.Landmark, 1, 22
		case village && i == 0 && luck < 0.3:
			p.prop, p.size, p.roomM = dice.Pick(biome.Houses), 0.9, 15
		case !village && c.crop == nil && luck < 0.07+c.wood*(0.15+0.55*biome.Wooded):
			p.prop = dice.Pick(biome.Trees)
		}
		p.at = vec{x: (float64(c.east) + p.east) * cellM, z: (float64(c.north) + p.north) * cellM}
		c.plants[i] = p
	}
}

// shadowward is the way that shadows fall, as seen.
var shadowward = vec{x: -1, z: -0.15}

func (v *View) drawPlant(p *plant) {
	reachM := p.seen.reach()
	size := p.size * p.grown * scenery.Ease(farM-cellM, farM-60, reachM)
	if opacity := 0.17 * scenery.Ease(120, 70, reachM); opacity > 0 {
		lengthM := size * p.prop.HeightM * 0.42
		v.disc(p.seen.plus(shadowward, 0.9*lengthM), vec{}.plus(shadowward, lengthM), vec{z: lengthM * 0.45}, paint.Ink.Alpha(opacity))
	}
	v.look.DrawProp(v.c, p.prop, v.cam.project(p.seen), size*v.cam.focalPx/p.seen.z, v.haze(reachM))
}
