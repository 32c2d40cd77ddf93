package side

import (
	"math"

	"twoup/game/ride"
	"twoup/game/view/scene"
	"twoup/game/view/scenery"
)

// A finished ride stands on the line, but its picture rolls on and slows in about this time.
const rollOutS = 1.6

// motion is where the bike is between two steps of the ride, and how its riders sit.
type motion struct {
	ride *ride.Ride
	// timeS is the scene's time at the last frame, and overS the time since the finish.
	timeS, overS float64
	// aheadS is how far ghosts are moved on from their last step.
	aheadS              float64
	distanceM, speedMPS float64
	crankRad            [ride.MaxSeats]float64
	stances             [ride.MaxSeats]scenery.Stance
	// draft and tailwind fade their streaks in and out.
	draft, tailwind float64
}

// advance follows the scene, and returns the time since the last frame.
func (m *motion) advance(s *scene.Scene) float64 {
	dtS := min(max(s.TimeS-m.timeS, 0), 0.25)
	if m.ride != s.Ride {
		*m, dtS = motion{ride: s.Ride}, 0.25
	}
	state := &s.Ride.State
	m.timeS, m.aheadS, m.speedMPS = s.TimeS, s.AheadS, state.SpeedMPS
	if s.Still {
		m.aheadS, m.speedMPS = 0, 0
	}
	for i, seat := range s.Ride.Config.Seats {
		at := &state.Seats[i]
		m.crankRad[i] = at.CrankRad + at.CadenceRPM*(2*math.Pi/60)*m.aheadS
		switch {
		case state.Finished:
			m.stances[i].Follow(0, 0, 0, dtS)
			if state.Place == 1 && !state.TimedOut {
				m.stances[i].Cheer = scenery.Ease(0.1, 0.7, m.overS)
			}
		default:
			m.stances[i].Follow(state.Grade, state.SpeedMPS, at.PowerW/seat.FTPW, dtS)
		}
	}
	if state.Finished {
		m.overS += dtS
		left := math.Exp(-m.overS / rollOutS)
		m.aheadS, m.speedMPS = rollOutS*(1-left), state.SpeedMPS*left
	}
	m.distanceM = state.DistanceM + state.SpeedMPS*m.aheadS

	pushed := 0.0
	if state.TailwindOn || state.BoostS > 0 {
		pushed = 1
	}
	m.tailwind += (pushed - m.tailwind) * 4 * dtS
	m.draft += (state.Draft - m.draft) * 4 * dtS
	return dtS
}
