package play

import (
	"math"

	"twoup/game/ride"
	"twoup/game/workout"
)

const (
	// A rider has cracked after this long below this share of the target.
	crackedShare = 0.8
	crackedAfter = 8 * ride.StepsPerSecond
	// Less of the ramp than this says nothing about a rider.
	leastRampTicks = 150 * ride.StepsPerSecond
)

func (o *Outing) lastRampStep() int { return len(o.Ride.Config.Plan) - 2 }

func (o *Outing) onRamp() bool {
	return o.Workout != nil && o.Workout.RampTest && o.Run == nil && o.Ride.Interval() > 0 && o.Ride.Interval() <= o.lastRampStep()
}

// watchRamp goes to the cool-down once the rider has cracked. Stopping dead
// counts faster than fading, so that it comes before the automatic pause.
func (s *Session) watchRamp() {
	if !s.onRamp() {
		return
	}
	s.Rider.RampTicks++
	switch {
	case s.reading.PowerW >= crackedShare*s.TargetW():
		s.failing = 0
	case s.pedalling():
		s.failing++
	default:
		s.failing += 4
	}
	if s.failing >= crackedAfter {
		s.failing = 0
		_ = s.Do(s.SkipInterval()) // skipping cannot fail
	}
}

// RampFTPW is the FTP that a ramp test on real power has shown, once the rider
// has come off the ramp or ended the ride on it.
func (s *Session) RampFTPW() (ftpW float64, shown bool) {
	if s.Rider.RampTicks < leastRampTicks || s.onRamp() && !s.Progress.Over || !s.Recording().RealPower {
		return 0, false
	}
	for _, best := range s.Recording().Samples.BestEfforts() {
		if best.DurationS == 60 {
			return math.Round(workout.RampFTPShare * float64(best.PowerW)), true
		}
	}
	return 0, false
}
