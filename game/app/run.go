package app

import (
	"twoup/game/markup"
	"twoup/game/panel"
	"twoup/game/play"
	"twoup/game/run"
	"twoup/game/view/scene"
)

func (a *App) installRun() {
	for _, phase := range []run.Phase{run.PhaseMap, run.PhaseReward, run.PhaseShop, run.PhaseEvent, run.PhaseElite} {
		a.addScreen(string(phase), func() *markup.Node {
			row := panel.Row()
			for _, option := range a.session.Run.Options() {
				row.Add(panel.Button("choose", option.ID, option.Label).Flag("disabled", !option.Allowed).Flag("data-recommended", option.Recommended))
			}
			return panel.Sheet(string(phase), row)
		})
	}
	a.on("choose", func(e markup.Event) { a.do(play.Choose, e.Value) })
	a.addTo(slotEverywhere, func() *markup.Node {
		if a.session == nil {
			return nil
		}
		leftS, running := a.session.CountdownLeftS()
		return markup.If(running, panel.Countdown(leftS))
	})
	a.hooks.scene = append(a.hooks.scene, a.showRun)
}

func (a *App) showRun(f *scene.Scene) {
	if a.session == nil || a.session.Run == nil {
		return
	}
	roadDone := 0.0
	if r := a.session.Ride; r != nil {
		roadDone = r.State.DistanceM / r.Course().LengthM()
	}
	f.Day = a.session.Run.Progress(roadDone)
}
