package play

import (
	"twoup/game/ride"
	"twoup/game/run"
)

// CountdownS is how long autoplay waits before it takes a choice.
const CountdownS = 8

// countdown times the choice that is on the screen.
type countdown struct {
	leftSteps int
	stopped   bool
}

func (s *Session) restartCountdown() {
	s.countdown = countdown{leftSteps: CountdownS * ride.StepsPerSecond}
}

// StopCountdown leaves the choice on the screen to the rider. Autoplay goes on
// with the next one.
func (s *Session) StopCountdown() { s.stopped = true }

// CountdownLeftS is the time until the recommended option is taken, if it will be.
func (s *Session) CountdownLeftS() (seconds float64, running bool) {
	choosing := s.Run != nil && s.Run.Phase != run.PhaseRide && !s.Progress.Paused && !s.Progress.Over
	// In the middle of a workout's effort there is no breath to choose with.
	running = choosing && !s.stopped && (s.Autoplay || s.Run.Training != nil && !s.Run.Training.Resting())
	return float64(s.leftSteps) * ride.StepS, running
}

func (s *Session) stepCountdown() {
	if _, running := s.CountdownLeftS(); !running {
		return
	}
	if s.leftSteps--; s.leftSteps <= 0 {
		s.restartCountdown()
		// The recommended option is always allowed.
		_ = s.Do(Command{Kind: Choose, Arg: s.Run.Recommended(), Auto: true})
	}
}
