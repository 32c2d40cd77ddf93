package app

import "twoup/game/view/scene"

func (a *App) installHandsFree() {
	a.hooks.tick = append(a.hooks.tick, func() {
		if a.session != nil {
			a.session.KeepPaused = len(a.screens.opened) > 0
		}
	})
	a.hooks.scene = append(a.hooks.scene, func(f *scene.Scene) {
		if a.session == nil {
			return
		}
		f.HUD.PowerEstimated = a.session.Reading().Estimated
		if !a.session.AwaitsPedals() {
			return
		}
		f.Still, f.AheadS, f.HUD.Banner = true, 0, "Pedal to start"
		if !a.session.Reading().HasPower {
			f.HUD.Banner = "Waiting for your trainer"
		}
	})
}
