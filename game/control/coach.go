package control

import (
	"twoup/game/level"
	"twoup/game/ride"
)

// Means is what a player pedals or steers with.
type Means uint8

// The means. ByBody is a trainer for pedalling, and tilt or a gyro for steering.
const (
	ByKeys Means = iota
	ByThumbs
	ByGamepad
	ByBody
)

var (
	howToPedal = [...]string{
		ByKeys:    "Pedal: press the Up and Down arrows in turn",
		ByThumbs:  "Pedal: tap L and R in turn",
		ByGamepad: "Pedal: press the two bumpers in turn",
		ByBody:    "Pedal your trainer to move off",
	}
	howToSteer = [...]string{
		ByKeys:    "Steer with short taps of A and D",
		ByThumbs:  "Steer with short taps of the arrows",
		ByGamepad: "Steer gently with the left stick",
		ByBody:    "Tilt gently left and right to steer",
	}
)

// Coach words the prompts of a level for the controls in use.
type Coach struct{ Pedal, Steer Means }

// Prompt is what the player most needs to hear now, if anything. The tutorial explains
// each thing as it comes; other levels speak only at the start, or to a player who is stuck.
func (c Coach) Prompt(r *ride.Ride) string {
	s, tutorial := &r.State, r.Config.Level.ID == level.TutorialID
	riddenM := s.DistanceM - float64(r.Config.Level.From)*r.Config.Level.CheckpointM
	switch {
	case !tutorial && s.CountdownTicks > 0:
		return ""
	case riddenM < 1 && s.ElapsedS() > 2, tutorial && riddenM < 12:
		return howToPedal[c.Pedal]
	case !tutorial && r.Config.Level.Pair && riddenM < 60 && s.Crank.Streak < 4 && c.Pedal != ByBody:
		return "Pedal on your partner's beat, with the opposite foot"
	case !tutorial:
		return ""
	case s.Bike.Grass() > 0:
		return "Grass is slow. " + howToSteer[c.Steer]
	}
	return c.lesson(s)
}

func (c Coach) lesson(s *ride.State) string {
	switch atM := s.DistanceM; {
	case atM < 32 && c.Pedal != ByBody:
		return "An even beat is faster than mashing"
	case atM < 58:
		return howToSteer[c.Steer]
	case atM < 72:
		return "The pale strip in the middle is fastest"
	case atM < 100:
		return "A bend! " + howToSteer[c.Steer]
	case atM < 125:
		return "Each checkpoint puts time on the clock"
	case atM < 165:
		return "Ride through a pickup for a boost"
	default:
		return "Now race to the line!"
	}
}
