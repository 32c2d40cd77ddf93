package panel

import (
	"strconv"

	"twoup/game/level"
	"twoup/game/markup"
	"twoup/game/ride"
	"twoup/game/units"
)

// LevelResult is how an attempt at a level ended.
type LevelResult struct {
	Level level.Level
	Rules level.Rules
	State ride.State
	// Before is the record that stood when the attempt began.
	Before  level.Record
	NewBest bool
	// Tuned is set when the balance constants were changed.
	Tuned bool
	// Together leaves out the buttons, since what comes next is for the room to decide.
	Together bool
}

// Finished reports whether the line was crossed.
func (r *LevelResult) Finished() bool { return r.State.Finished && !r.State.TimedOut }

// TimeS is the time from the start line, with any failed attempts at a checkpoint.
func (r *LevelResult) TimeS() float64 {
	if !r.State.Finished {
		return r.Rules.CarriedS + r.State.ElapsedS()
	}
	return r.Rules.CarriedS + r.State.FinishS
}

// Counts reports whether the attempt may earn a medal or a record.
func (r *LevelResult) Counts() bool { return !r.Tuned && !r.Rules.Assist }

func (r *LevelResult) endless() bool { return r.Rules.ID == level.EndlessID }

// Node is the result, with the way on.
func (r *LevelResult) Node(system units.System) *markup.Node {
	won := level.NoMedal
	if r.Finished() && r.Counts() {
		won = r.Level.MedalFor(r.TimeS(), r.Rules.Pair)
	}
	tally := r.State.Crank.Tally()
	strokes := Stat("Wrong feet", strconv.Itoa(tally.WrongFoot))
	if r.Rules.Pair {
		strokes = Stat("Perfect", units.Percent(float64(tally.Perfect)/float64(max(1, tally.Total())), 0))
	}
	return el("section.level-result",
		el("div.verdict", medal(won), el("div", say("h2", r.headline(system)), Hint(r.remark(won, system)))),
		when(!r.Together, r.buttons()),
		Stats(Stat("Pickups", strconv.Itoa(r.State.Pickups)), Stat("Crashes", strconv.Itoa(r.State.Crashes)), when(tally.Total() > 0, strokes)),
	)
}

func (r *LevelResult) headline(system units.System) string {
	switch {
	case r.endless():
		return system.Distance(r.State.DistanceM)
	case r.Finished():
		return raceTime(r.TimeS())
	case r.State.TimedOut:
		return "Out of time"
	default:
		return "Stopped"
	}
}

func (r *LevelResult) remark(won level.Medal, system units.System) string {
	best := ""
	switch {
	case !r.Finished() && !r.endless():
		return system.Distance(r.Level.LengthM-r.State.DistanceM) + " from the finish. The pale strip and the pickups are where the speed is."
	case r.Rules.Assist:
		return "Finished with the assist, so there is no medal this time."
	case r.Tuned:
		return "Ridden on a tuned bike, so there is no medal or record."
	case r.NewBest:
		best = "A new best!"
	case r.endless():
		best = "Your best is " + system.Distance(r.Before.DistanceM) + "."
	default:
		best = "Your best is " + raceTime(r.Before.TimeS) + "."
	}
	switch {
	case r.endless():
		return best + " This road's seed is " + r.Level.Seed + "."
	case won < level.Gold:
		return best + " Beat " + units.Clock(r.Level.MedalS(won+1, r.Rules.Pair)) + " for " + (won + 1).String() + "."
	default:
		return best
	}
}

func (r *LevelResult) buttons() *markup.Node {
	again, list := Button("restart-level", "", "Ride again"), LevelsButton()
	next, hasNext := level.After(r.Level.ID)
	retry := r.Rules.Retry(r.State.Checkpoints, 0)
	assist := when(retry.NeedsAssist(), Button("retry-with-assist", "", "Retry with assist: more time, no falls"))
	switch {
	case r.Finished() && hasNext:
		return Row(Primary(IconButton("start-level", next.ID, IconPlay, "Next: "+next.Name)), again, list)
	case r.Finished():
		return Row(Primary(IconButton("start-level", level.EndlessID, IconPlay, "Next: Endless Road")), again, list)
	case !r.State.TimedOut || r.endless():
		return Row(Primary(again), list)
	case retry.From == 0:
		return Row(Primary(IconButton("retry-checkpoint", "", IconPlay, "Try again")), assist, list)
	default:
		return Row(Primary(IconButton("retry-checkpoint", "", IconPlay, "Retry from checkpoint "+strconv.Itoa(retry.From))),
			assist, Button("restart-level", "", "Restart"), list)
	}
}
