package bot

import (
	"math"
	"testing"

	"twoup/game/effort"
	"twoup/game/ride"
	"twoup/game/run"
)

var solo = []ride.Seat{{MassKg: 75, FTPW: 200}}

// A few runs cannot pin a win rate, but they show when the balance has broken.
// docs/run.md has the full table.
func TestChoicesDecideTheRunAndTheEstimateHolds(t *testing.T) {
	study := Study{Runs: 20, Policy: Recommended, Settings: run.Settings{Seed: "bot", Floors: 6, Seats: solo}}
	advised, err := Simulate(t.Context(), study)
	if err != nil || advised.WinRate < 0.25 || advised.WinRate > 0.85 || math.Abs(advised.EstimateMinutes/advised.MedianMinutes-1) > 0.15 {
		t.Errorf("recommended: %+v, %v", advised, err)
	}
	study.Runs, study.Policy = 6, Random
	random, err := Simulate(t.Context(), study)
	if err != nil || random.WinRate > advised.WinRate/2 || random.MedianPlace < 3 {
		t.Errorf("random: %+v, %v", random, err)
	}
}

func TestTheSameSeedGivesTheSameRun(t *testing.T) {
	settings := run.Settings{Seed: "twice", Floors: 4, Seats: []ride.Seat{solo[0], {MassKg: 55, FTPW: 140}}}
	first, second := run.New(settings), run.New(settings)
	if play(first, Random) != nil || play(second, Random) != nil || first.Result != second.Result || first.RideS != second.RideS || first.Result.Place == 0 {
		t.Errorf("%+v, then %+v", first.Result, second.Result)
	}
}

func TestTheRiderCruisesAndRacesWithinTheReserve(t *testing.T) {
	config := run.New(run.Settings{Seats: solo}).RideConfig()
	meanW := func() (watts, seconds float64) {
		state := rideOut(config, []effort.Rider{effort.NewRider(200, "legs")})
		return state.Seats[0].WorkJ / state.FinishS, state.FinishS
	}
	if watts, _ := meanW(); math.Abs(watts-160) > 3 {
		t.Errorf("cruises at %.0f W, want 80%% of FTP", watts)
	}
	config.Rivals = []ride.Rival{{PowerW: 400, Bike: ride.BikeFor(solo)}}
	// Time to exhaustion is W′ / (P − CP), with a W′ of 20 kJ.
	if watts, seconds := meanW(); watts < 205 || watts > 1.01*(200+20_000/seconds) {
		t.Errorf("races at %.0f W for %.0f s", watts, seconds)
	}
}
