package app

import (
	"twoup/game/markup"
	"twoup/game/panel"
	"twoup/game/play"
	"twoup/game/ride"
)

// windy is the road being ridden, where the riders own the Tailwind, or nil.
func (s *runScreens) windy() *ride.Ride {
	if session := s.app.session; session != nil && session.OnRoad() && session.Ride.Config.Tailwind {
		return session.Ride
	}
	return nil
}

func (s *runScreens) tailwindButton() *markup.Node {
	if road := s.windy(); road != nil {
		return panel.TailwindButton(s.app.session.Progress.Tailwind, road.State.TailwindLeft)
	}
	return nil
}

// toggleTailwind reports whether there is a Tailwind to switch.
func (s *runScreens) toggleTailwind() bool {
	if s.steered = s.windy(); s.steered != nil {
		s.app.do(play.ToggleTailwind, "")
	}
	return s.steered != nil
}

// adviseTailwind works the Tailwind for a rider on autoplay, until they touch it
// themselves. On a tandem only the captain's device does, or the two would fight.
func (s *runScreens) adviseTailwind() {
	road, session := s.windy(), s.app.session
	if road == nil || road == s.steered || !session.Autoplay || session.Rider.Seat != 0 || session.Progress.Paused {
		return
	}
	if since := road.State.Tick - s.advisedTick; since >= 0 && since < ride.StepsPerSecond {
		return
	}
	s.advisedTick = road.State.Tick
	if road.TailwindPays() != session.Progress.Tailwind {
		s.app.do(play.ToggleTailwind, "")
	}
}
