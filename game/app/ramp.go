package app

import (
	"strconv"

	"twoup/game/markup"
	"twoup/game/panel"
	"twoup/game/play"
	"twoup/game/words"
)

// installRampTest sets the FTP as soon as a ramp test has shown it, so that it does not wait on the cool-down.
func (a *App) installRampTest() {
	var shownW float64
	var ticksBefore int
	a.hooks.begin = append(a.hooks.begin, func() { shownW, ticksBefore = 0, a.session.Rider.RampTicks })
	a.hooks.settled = append(a.hooks.settled, func() {
		if a.session == nil || shownW > 0 {
			return
		}
		ftpW, shown := a.session.RampFTPW()
		// A test that was cut off and never ridden on does not say where the rider would have cracked. Its summary only offers the result.
		if shownW = ftpW; !shown || a.session.Rider.RampTicks == ticksBefore {
			return
		}
		if a.setFTP(strconv.Itoa(int(ftpW))) && a.playing() {
			a.notify(words.F("The test is over. Your FTP is now %.0f W.", ftpW))
		}
	})
	a.on("set-ftp", func(e markup.Event) { a.setFTP(e.Value) })
	a.hooks.summary = append(a.hooks.summary, func(summary *panel.Summary) {
		if s := a.session; s.Workout != nil && s.Workout.RampTest {
			summary.ShowRampTest(shownW, s.Seats()[s.Rider.Seat].FTPW, a.profile.FTPW)
		}
	})
}

func (a *App) setFTP(watts string) bool {
	if err := a.profile.Field(play.FieldFTP).Set(watts); err != nil {
		a.notifyError(words.Errorf("your FTP was not changed to %s W: %w", watts, err))
		return false
	}
	a.saveProfile()
	return true
}
