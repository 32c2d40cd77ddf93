package app

import (
	"twoup/game/markup"
	"twoup/game/panel"
	"twoup/game/trainer"
)

func (a *App) installDevices() {
	a.addScreen("devices", func() *markup.Node { return panel.Devices(a.hub.Devices(a.now.Mono), a.hub.Obstacle()) })
	a.addTo(slotMenuLinks, panel.DevicesButton)
	a.addTo(slotPauseLinks, panel.DevicesButton)
	a.on("connect-sensor", func(markup.Event) { a.hub.Pair(trainer.Sensor) })
	a.on("forget-device", func(e markup.Event) { a.hub.Forget(e.Value) })
	a.on("retry-device", func(e markup.Event) { a.hub.Retry(e.Value) })
	a.on("download-bluetooth-log", func(markup.Event) {
		a.platform.Files.Download("two-up-bluetooth-"+a.now.Wall.Format("2006-01-02-1504")+".txt", []byte(a.hub.TrafficLog()))
	})
	for metric, action := range panel.PickActions {
		a.on(action, func(e markup.Event) { a.hub.Pick(metric, e.Value) })
	}
	a.installGears()
	a.installHandsFree()
}

// menuDevices shows on the menu what is paired.
func (a *App) menuDevices(menu *panel.Menu) {
	menu.ShowDevices(a.hub.Status(a.now.Mono), a.hub.Reading(a.now.Mono), a.hub.Controlling())
}
