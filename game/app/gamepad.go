package app

import (
	"time"

	"twoup/game/control"
	"twoup/game/markup"
	"twoup/game/play"
)

func (a *App) installGamepad() {
	a.platform.Controls.Panel.OnGamepad(func(pad control.Pad, at time.Duration) {
		pressed, forMenus := a.controls.hands.Gamepad(pad, at)
		if pressed|forMenus == 0 {
			return
		}
		a.Touched()
		a.controls.usesPad = true
		switch {
		case pressed.Has(control.Start) && a.playing() && a.session.Progress.Paused:
			a.screens.opened = nil
			a.Act(markup.Event{Action: "continue"})
		case pressed.Has(control.Start) && a.playing():
			a.Act(markup.Event{Action: "pause"})
		case a.screen() == screenRide:
			a.padInRide(pressed)
		default:
			a.padInMenu(forMenus)
		}
	})
}

func (a *App) padInRide(pressed control.PadSet) {
	bumpersFree := a.session.Rider.Drive != play.Taps
	switch {
	case pressed.Has(control.North):
		a.switchView()
	case pressed.Has(control.West):
		a.controls.hands.Recentre(a.now.Mono)
	case pressed.Has(control.South) && a.session.Ride.Config.Tailwind:
		a.do(play.ToggleTailwind, "")
	case pressed.Has(control.East):
		a.nextFastForward()
	case pressed.Has(control.DPadUp), pressed.Has(control.RightBumper) && bumpersFree:
		a.padHarder(1)
	case pressed.Has(control.DPadDown), pressed.Has(control.LeftBumper) && bumpersFree:
		a.padHarder(-1)
	}
}

// padHarder changes the simulated rider's effort, or else the trainer's gear.
func (a *App) padHarder(steps int) {
	if !a.changeEffort(steps > 0) {
		a.shift(steps)
	}
}

func (a *App) padInMenu(pressed control.PadSet) {
	page, controls := a.platform.Page, a.platform.Controls.Panel
	switch {
	case pressed.Has(control.South) && !controls.Activate(), pressed.Has(control.DPadDown):
		page.MoveFocus(0, 1)
	case pressed.Has(control.DPadUp):
		page.MoveFocus(0, -1)
	case pressed.Has(control.DPadLeft) && !controls.Adjust(-1):
		page.MoveFocus(-1, 0)
	case pressed.Has(control.DPadRight) && !controls.Adjust(1):
		page.MoveFocus(1, 0)
	case pressed.Has(control.East) && a.screen() == screenSummary:
		a.Act(markup.Event{Action: "menu"})
	case pressed.Has(control.East):
		a.Key(markup.Key{Code: "Escape", Text: "Escape", Down: true, At: a.now.Mono})
	}
}
