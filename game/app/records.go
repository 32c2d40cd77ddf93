package app

import (
	"cmp"

	"twoup/game/markup"
	"twoup/game/panel"
	"twoup/game/play"
	"twoup/game/records"
	"twoup/game/run"
	"twoup/game/save"
)

// browserKey lacks save.KeyPrefix, so that no backup carries it to another browser.
const browserKey = "twoup-browser"

// honours is the rider's records, and what the session has added to them.
type honours struct {
	book records.Book
	news records.News
}

func (a *App) recordsDocument() save.Document[records.Book] {
	return save.Document[records.Book]{Store: a.platform.Store, Format: save.Format{Name: "records"}}
}

func (a *App) installRecords() {
	h := &a.honours
	if err := a.recordsDocument().Load(&h.book); err != nil {
		a.notifyError(err)
	}
	a.onStart("daily-run", func(markup.Event) { a.startSeeded(records.Daily(a.now.Wall, a.seats())) })
	a.addTo(slotMenuLinks, panel.RecordsButton)
	a.addScreen("records", func() *markup.Node {
		return panel.Records{
			Book: &h.book, Levels: &a.levels.progress, Routes: a.ghosts.shelf.Routes(), Units: a.profile.Units, Now: a.now.Wall,
		}.Node()
	})
	a.hooks.end = append(a.hooks.end, a.enterResult)
	a.hooks.summary = append(a.hooks.summary, func(screen *panel.Summary) {
		laurels := panel.Laurels{Book: &h.book, News: h.news, Units: a.profile.Units}
		if laurels.Own, laurels.Rival = a.sharing.own, a.linkRival(); a.ghosts.ridden != nil && a.ghosts.ridden.Route {
			laurels.Ghost, laurels.GhostBefore = a.ghosts.ridden, a.ghosts.before
		}
		if records.DailyDate(a.session.Run) != "" && a.session.Run.Result.Place > 0 {
			laurels.Streak = h.book.Streak(a.now.Wall)
		}
		screen.Sections = append(screen.Sections, laurels.Node())
	})
}

// startSeeded starts a run that others ride too.
func (a *App) startSeeded(settings run.Settings) {
	outing := play.NewRun(settings)
	if records.DailyDate(outing.Run) != "" {
		outing.Title = "Daily run"
	}
	a.start(outing)
}

func (a *App) enterResult() {
	result := records.Result{
		Outing: &a.session.Outing, Recording: a.session.Recording(),
		Helped: a.helped(), BeatGhost: a.ghosts.beaten(), BeatLink: a.beatLink(),
	}
	// Where storage fails, saving the records says so.
	browser, _ := a.platform.Store.Get(browserKey)
	browser = cmp.Or(browser, records.NewBrowser(a.now.Wall))
	_ = a.platform.Store.Set(browserKey, browser)
	a.changeRecords(func(book *records.Book) { a.honours.news = book.Add(result, &a.levels.progress, browser, a.now.Wall) })
}

// changeRecords first takes in what another tab has added.
func (a *App) changeRecords(change func(*records.Book)) {
	book := &a.honours.book
	mergeStored(a.recordsDocument(), book)
	change(book)
	if err := a.recordsDocument().Save(book); err != nil {
		a.notifyError(err)
	}
}
