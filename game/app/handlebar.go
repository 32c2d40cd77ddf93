package app

import (
	"strconv"

	"twoup/game/markup"
	"twoup/game/netplay"
	"twoup/game/panel"
	"twoup/game/ride"
	"twoup/game/view/scene"
)

const screenHandlebar = "handlebar"

// grip is the phone's side of being a handlebar.
type grip struct {
	// centred is set once the way the phone is held has been taken as straight on.
	centred bool
}

func (t *together) installHandlebar() {
	a := t.app
	a.hooks.page = append(a.hooks.page, func(page *markup.Node) { t.shown = page })
	a.addScreen(screenHandlebar, func() *markup.Node {
		return panel.Handlebar{Party: t.party, Tilting: a.steersBySensor(), AskTilt: t.awaitsTilt()}.Node()
	})
	t.inRoom("press-handlebar", func(e markup.Event) {
		for _, b := range t.party.Dashboard().Buttons {
			if panel.HandlebarValue(b) == e.Value {
				t.party.Press(b)
			}
		}
	})
	a.hooks.scene = append(a.hooks.scene, func(f *scene.Scene) { f.Still = f.Still || a.screen() == screenHandlebar })
}

// steerScreen sends this phone's tilt and arrow buttons to the game on the other screen.
func (t *together) steerScreen() {
	hands, now, shown := &t.app.controls.hands, t.app.now.Mono, t.party.Dashboard()
	if shown.Steers && (!t.centred || shown.Countdown) {
		hands.Recentre(now)
	}
	t.centred = shown.Steers
	var seat ride.SeatInput
	hands.Fill(&seat, now, 0, shown.SpeedMPS)
	t.party.Steer(seat.Steer)
}

func (t *together) Steer(steer float64) { t.app.controls.hands.Remote(steer, t.Now()) }

func (t *together) Press(b netplay.Button) {
	t.app.Touched()
	t.app.Act(markup.Event{Action: b.Action, Value: b.Value})
}

func (t *together) Dashboard() netplay.Dashboard {
	a := t.app
	if a.screens.shownScreen != a.screen() || a.session != nil && a.session.Revision != a.screens.shownRevision {
		a.render()
	}
	d := panel.NewDashboard(t.shown, a.session, a.profile.Units)
	if a.canShift() {
		d.Gear = strconv.Itoa(a.hub.Gear())
	}
	if d.Steers = a.steering(); d.Steers {
		state := &a.session.Ride.State
		d.SpeedMPS, d.Countdown = float64(int(state.SpeedMPS)), state.CountdownS() > 1
	}
	return d
}
