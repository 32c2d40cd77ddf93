// Package chase draws a ride in perspective, from behind the bike.
//
// There is no depth buffer. Everything in view is queued with its distance,
// then projected and painted from far to near.
package chase

import (
	"twoup/game/level"
	"twoup/game/ride"
	"twoup/game/view/paint"
	"twoup/game/view/scene"
	"twoup/game/view/scenery"
)

// The rows of dice that place things.
const (
	rowCells = 400 + 2*iota
	rowHills
	rowKnolls
	rowWoods
	rowFields
	rowVillages
	rowStations
	rowVerge
	rowFence
	rowCrowd
	rowRidges
	rowDust = rowRidges + 10
)

// View remembers the camera and the land around the bike. The zero value is ready.
type View struct {
	c    *paint.Canvas
	s    *scene.Scene
	ride *ride.Ride
	look scenery.Look

	// atM is the bike's distance in this frame, and dtS the time since the last.
	atM, dtS, lastS float64

	cam     camera
	road    road
	land    land
	queue   queue
	bike    placing
	stances [ride.MaxSeats]scenery.Stance
	figure  figure
	items   []level.Item
	effects effects
}

// Draw paints the whole frame.
func (v *View) Draw(c *paint.Canvas, s *scene.Scene) {
	v.c, v.s = c, s
	v.dtS, v.lastS = min(max(s.TimeS-v.lastS, 0), 1), s.TimeS
	v.atM = s.Ride.State.DistanceM + s.Ride.State.SpeedMPS*s.AheadS
	if s.Ride != v.ride || s.Look != v.land.seed {
		v.begin()
	}
	v.look = scenery.LookAt(s, v.atM)
	v.effects.update(v)
	v.placeBike()
	v.cam.follow(v)

	v.queue.reset()
	v.queueLand()
	v.queueRoad()
	v.queueItems()
	v.queueGates()
	v.queueBikes()

	v.drawBackdrop()
	v.drawQueue()
	v.drawSpeed()
	v.look.DrawWeather(c, v.cam.panPx, 0.1)
}

// begin forgets the last road.
func (v *View) begin() {
	v.ride, v.dtS = v.s.Ride, 1 // a long step settles all that eases
	v.road.reset(v.ride.Course(), v.s.Look)
	v.land.reset(v.s.Look)
	v.effects = effects{seen: v.ride.State.Events.Count}
}

// ease is the share of the way to its target that something moves in this frame.
func (v *View) ease(lagS float64) float64 { return min(1, v.dtS/lagS) }

// haze is the depth for scenery.Look.Tint at a distance.
func (v *View) haze(distanceM float64) float64 {
	// At night the air is lighter than the land, so a little of it everywhere reads as moonlight.
	moonlight := 0.22 * v.look.Night
	return moonlight + (1-moonlight)*distanceM/(distanceM+260-110*v.look.Fog)
}
