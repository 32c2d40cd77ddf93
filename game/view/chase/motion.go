package chase

import (
	"math"

	"twoup/game/ride"
	"twoup/game/view/scene"
	"twoup/game/view/scenery"
)

// A finished ride stands on the line, but its picture rolls on, slowing to
// coolDownMPS in about rollOutS. Riders who won have their arms up for cheerS.
const (
	rollOutS    = 1.8
	coolDownMPS = 3
	cheerS      = 5
)

// motion is how far the bike has come between two steps of the ride, and how its riders sit.
type motion struct {
	atM, speedMPS float64
	// aheadS is how far ghosts are moved on from their last step, and overS the time since the finish.
	aheadS, overS float64
	// riders is two in any level: a player alone there has a stoker who follows their feet.
	riders   int
	crankRad [ride.MaxSeats]float64
	stances  [ride.MaxSeats]scenery.Stance
}

func (m *motion) advance(s *scene.Scene, dtS float64) {
	state, seats := &s.Ride.State, s.Ride.Config.Seats
	m.atM, m.speedMPS, m.aheadS, m.riders = state.DistanceM+state.SpeedMPS*s.AheadS, state.SpeedMPS, s.AheadS, len(seats)
	if s.Ride.Config.Level != nil {
		m.riders = ride.MaxSeats
	}
	for i := range m.riders {
		own := min(i, len(seats)-1)
		seat := &state.Seats[own]
		m.crankRad[i] = seat.CrankRad + seat.CadenceRPM*(2*math.Pi/60)*s.AheadS + math.Pi*float64(i-own)
		if state.Finished {
			m.stances[i].Follow(0, 0, 0, dtS)
		} else {
			m.stances[i].Follow(state.Grade, state.SpeedMPS, seat.PowerW/seats[own].FTPW, dtS)
		}
	}
	if state.Finished {
		m.rollOut(s, dtS)
	}
}

func (m *motion) rollOut(s *scene.Scene, dtS float64) {
	state, endMPS := &s.Ride.State, float64(coolDownMPS)
	if state.TimedOut {
		endMPS = 0
	}
	if !s.Still {
		m.overS += min(dtS, 0.25)
	}
	left, spareMPS := math.Exp(-m.overS/rollOutS), state.SpeedMPS-endMPS
	m.atM, m.speedMPS, m.aheadS = state.DistanceM+endMPS*m.overS+spareMPS*rollOutS*(1-left), endMPS+spareMPS*left, m.overS
	cheer := 0.0
	if state.Place == 1 && !state.TimedOut {
		cheer = scenery.Ease(0, 0.5, m.overS) * scenery.Ease(cheerS, cheerS-0.6, m.overS)
	}
	for i := range m.riders {
		m.crankRad[i] += 1.7 * endMPS * m.overS
		m.stances[i].Cheer = cheer
	}
}
