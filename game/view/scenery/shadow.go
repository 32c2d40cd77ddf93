package scenery

import "twoup/game/view/paint"

// DrawShadow lays a prop's silhouette on the ground from its foot. A metre of
// its width covers across, and a metre of its height along.
func (p *Prop) DrawShadow(c *paint.Canvas, foot, across, along paint.Point, col paint.Color) {
	for i := range p.parts {
		if part := &p.parts[i]; part.role == body {
			c.Skewed(part.sprite, foot, across, paint.Pt(-along.X, -along.Y), col)
		}
	}
}
