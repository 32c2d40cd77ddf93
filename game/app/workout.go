package app

import (
	"math"
	"strconv"

	"twoup/game/markup"
	"twoup/game/panel"
	"twoup/game/play"
	"twoup/game/ride"
	"twoup/game/run"
	"twoup/game/units"
	"twoup/game/view/scene"
	"twoup/game/words"
)

// coach is the rider's side of the workout being ridden.
type coach struct {
	app *App
	hud scene.Workout
	// nextIndex and nextIntensity are what hud.Next was written for, and titleLeg what title was.
	nextIndex     int
	nextIntensity float64
	title         string
	titleLeg      int
	// rampFTPW is what a ramp test has shown, or 0.
	rampFTPW float64
}

// WorkoutSnapshot is the workout being ridden. TargetW is nil where the interval has none.
type WorkoutSnapshot struct {
	ElapsedS  float64  `json:"elapsed_s"`
	DurationS float64  `json:"duration_s"`
	Interval  int      `json:"interval"`
	TargetW   *float64 `json:"target_w"`
	Intensity float64  `json:"intensity"`
}

func (a *App) installWorkout() {
	c := &coach{app: a}
	a.hooks.begin = append(a.hooks.begin, c.begin)
	a.on("intensity-up", func(markup.Event) { a.changeEffort(true) })
	a.on("intensity-down", func(markup.Event) { a.changeEffort(false) })
	a.on("skip-interval", func(markup.Event) { c.skip() })
	a.on("release-target", func(markup.Event) { c.release() })
	a.on("set-ftp", func(e markup.Event) { c.setFTP(e.Value) })
	a.addTo(slotRideDock, func() *markup.Node {
		return markup.If(a.inWorkout(), panel.WorkoutButtons(a.holdsTarget(), a.hub.Relieved()))
	})
	a.addTo(slotRideOver, c.cue)
	a.addTo(slotPauseLinks, func() *markup.Node { return markup.If(a.inWorkout(), panel.SkipButton()) })
	a.hooks.key = append(a.hooks.key, c.key)
	a.hooks.settled = append(a.hooks.settled, c.watchRamp)
	a.hooks.scene = append(a.hooks.scene, c.show)
	a.hooks.summary = append(a.hooks.summary, func(summary *panel.Summary) {
		if s := a.session; s.Workout != nil && s.Workout.RampTest {
			summary.ShowRampTest(c.rampFTPW, s.Seats()[s.Rider.Seat].FTPW, a.profile.FTPW)
		}
	})
	a.hooks.snapshot = append(a.hooks.snapshot, func(snapshot *Snapshot) {
		if s := a.session; a.inWorkout() {
			index, _ := s.Workout.StepAt(s.WorkoutS())
			snapshot.Workout = &WorkoutSnapshot{s.WorkoutS(), s.Workout.DurationS(), index, known(s.TargetW(), s.TargetW() > 0), s.Intensity()}
		}
	})
}

func (a *App) inWorkout() bool { return a.playing() && a.session.Workout != nil }

// holdsTarget reports whether a trainer is keeping the rider at a workout's watts.
func (a *App) holdsTarget() bool {
	return a.inWorkout() && a.session.Rider.Drive == play.Trainer && a.hub.CanERG() && a.session.TargetW() > 0
}

func (c *coach) begin() {
	*c = coach{app: c.app, titleLeg: -1}
	if c.app.hub.Released() {
		c.app.hub.ToggleRelease()
	}
	if w := c.app.session.Workout; w != nil {
		for _, step := range w.Steps {
			c.hud.Bars = append(c.hud.Bars, scene.Bar(step))
		}
	}
}

func (c *coach) skip() {
	if a := c.app; a.inWorkout() {
		command := a.session.SkipInterval()
		a.do(command.Kind, command.Arg)
	}
}

func (c *coach) release() {
	if c.app.holdsTarget() {
		c.app.hub.ToggleRelease()
	}
}

func (c *coach) key(key markup.Key) bool {
	if !c.app.inWorkout() || !key.Down || key.Repeat || len(c.app.screens.opened) > 0 {
		return false
	}
	switch letter(key) {
	case "n":
		c.skip()
	case "r":
		c.release()
	default:
		return false
	}
	return true
}

func (c *coach) cue() *markup.Node {
	if !c.app.inWorkout() {
		return nil
	}
	s := c.app.session
	return panel.Cue(s.Workout.CueAt(s.WorkoutS()))
}

func (c *coach) show(f *scene.Scene) {
	a := c.app
	if !a.inWorkout() {
		return
	}
	s, w := a.session, a.session.Workout
	atS, totalS := s.WorkoutS(), w.DurationS()
	index, leftS := w.StepAt(atS)
	c.hud.TargetW, c.hud.IntervalLeftS, c.hud.TotalLeftS, c.hud.Done = s.TargetW(), leftS, totalS-atS, atS/totalS
	if c.nextIndex != index+1 || c.nextIntensity != s.Intensity() {
		c.nextIndex, c.nextIntensity = index+1, s.Intensity()
		c.hud.Next = describeInterval(w.Steps[index+1:], s.Intensity()*s.Seats()[s.Rider.Seat].FTPW)
	}
	c.hud.Intensity, c.hud.ElapsedS = s.Intensity(), s.Totals().ElapsedS
	f.HUD.Workout, f.Day = &c.hud, morning+(menuDay-morning)*c.hud.Done
	if s.Run != nil {
		f.HUD.Title = c.legTitle(s.Run)
		if s.Run.Racing() || s.Run.Result.Place > 0 {
			f.Day = max(f.Day, s.Run.Progress(s.Ride.State.PlanS()/ride.PlanS(s.Ride.Config.Plan)))
		}
	}
	if a.hub.Relieved() && !s.AwaitsPedals() {
		f.HUD.Banner = words.T("Target lifted. Spin up to bring it back")
		if a.hub.Released() {
			f.HUD.Banner = words.T("Target lifted. Press R to bring it back")
		}
	}
}

func (c *coach) legTitle(r *run.Run) string {
	if t := r.Training; t.Leg != c.titleLeg {
		switch c.titleLeg = t.Leg; {
		case t.Resting():
			c.title = words.T("Recovery")
		case r.Racing():
			c.title = words.T(r.Map.Nodes[r.To].Name())
		default:
			c.title = words.F("Effort %d of %d: hold the target for a card", r.To, len(r.Map.Edges))
		}
	}
	return c.title
}

// describeInterval words the first of the intervals, for a rider whose 100% is fullW.
func describeInterval(intervals []ride.Interval, fullW float64) string {
	if len(intervals) == 0 {
		return ""
	}
	next := intervals[0]
	clock, fromW, toW := units.Clock(math.Round(next.DurationS)), next.From*fullW, next.To*fullW
	switch {
	case next.Free():
		return words.F("%s as you like", clock)
	case next.From == next.To:
		return words.F("%s at %.0f W", clock, fromW)
	}
	return words.F("%s at %.0f–%.0f W", clock, fromW, toW)
}

// watchRamp sets the FTP as soon as a ramp test has shown it, so that it does not wait on the cool-down.
func (c *coach) watchRamp() {
	if c.app.session == nil || c.rampFTPW > 0 {
		return
	}
	if ftpW, shown := c.app.session.RampFTPW(); shown {
		c.rampFTPW = ftpW
		if c.setFTP(strconv.Itoa(int(ftpW))) && c.app.playing() {
			c.app.notify(words.F("The test is over. Your FTP is now %.0f W.", ftpW))
		}
	}
}

func (c *coach) setFTP(watts string) bool {
	a := c.app
	if err := a.profile.Field(play.FieldFTP).Set(watts); err != nil {
		a.notifyError(words.Errorf("your FTP was not changed to %s W: %w", watts, err))
		return false
	}
	a.saveProfile()
	return true
}
