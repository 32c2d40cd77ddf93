package run

import (
	"math"

	"twoup/game/bike"
	"twoup/game/course"
	"twoup/game/random"
	"twoup/game/ride"
)

// These are fitted to the bots' medians; docs/run.md has the comparison.
const (
	cruiseEffort = 0.8
	bossEffort   = 1.1
	// gainPerFloor is a floor's cards and gold, as the power that they are worth.
	gainPerFloor = 1.085
	// momentum is real time over steady-speed time: speed carries into climbs.
	momentum = 0.97
)

// EstimateS is the riding time that a run is expected to take. The seed plays
// no part in it.
func EstimateS(settings Settings) float64 {
	settings = settings.tidy()
	return estimatesS(settings, settings.Floors)
}

// FloorsForTime is the length of run that is expected to come closest to a time.
func FloorsForTime(settings Settings, durationS float64) int {
	settings = settings.tidy()
	low, high := MinFloors, MaxFloors
	for high-low > 1 {
		if middle := (low + high) / 2; estimatesS(settings, middle) < durationS {
			low = middle
		} else {
			high = middle
		}
	}
	if math.Abs(estimatesS(settings, low)-durationS) <= math.Abs(estimatesS(settings, high)-durationS) {
		return low
	}
	return high
}

func estimatesS(settings Settings, floors int) float64 {
	stream := random.New("typical", "roads")
	powerW, setup := ride.SummedFTPW(settings.Seats), ride.BikeFor(settings.Seats)
	for range DefaultFloors - floors {
		powerW *= gainPerFloor
	}
	// One long road stands for them all, so that the estimate is smooth.
	typical := course.Generate(&stream, course.Shape{LengthM: BossLengthM, TopGrade: settings.Difficulty.tuning().topGrade, Climbing: 0.7})
	totalS := 0.0
	for range floors {
		totalS += steadyS(typical, setup, cruiseEffort*powerW) * meanRoadM / BossLengthM
		powerW *= gainPerFloor
	}
	return momentum * (totalS + steadyS(typical, setup, bossEffort*powerW))
}

// steadyS is the time over a road at the steady speed of each segment.
func steadyS(profile course.Profile, setup bike.Setup, powerW float64) float64 {
	totalS := 0.0
	for _, s := range profile.Segments {
		totalS += s.LengthM / max(0.1, setup.SteadySpeedMPS(powerW, bike.Road{Grade: s.Grade, Crr: s.Surface.Crr()}))
	}
	return totalS
}
