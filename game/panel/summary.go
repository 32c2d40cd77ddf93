package panel

import (
	"fmt"
	"strconv"

	"twoup/game/markup"
	"twoup/game/play"
	"twoup/game/ride"
	"twoup/game/units"
)

const (
	iconDownload = "M12 4v11M7.5 10.5L12 15l4.5-4.5M4 15v5h16v-5"
	// IconTrophy stands for a victory, and for records.
	IconTrophy = "M7 4h10v5a5 5 0 01-10 0zM7 6H3.5c0 3.5 1.5 5 4 5.2M17 6h3.5c0 3.5-1.5 5-4 5.2M12 14v4M8 20.5h8L15 18H9z"

	fieldSize = ride.MaxRivals + 1
)

// Summary is the screen after any outing. A mode may change any of its fields.
type Summary struct {
	// Emblem stands beside the Headline and its Detail.
	Emblem           *markup.Node
	Headline, Detail string
	// Triumph lights the heading up.
	Triumph bool
	// Actions are buttons before the standard ones. If there are any, one of
	// them should be Primary. Extras come after.
	Actions, Extras []*markup.Node
	// Sections go above the report, which is left out if nil.
	Sections []*markup.Node
	Report   *Report

	// Address is the result as a link, once that has been asked for.
	Address string
	Warning string
	// Encoding is set while the FIT file is being made.
	Encoding bool
	system   units.System
}

// NewSummary is the summary of an outing that is over.
func NewSummary(outing *play.Outing, report *Report, system units.System) Summary {
	s := Summary{Emblem: Icon(IconFlag), Headline: outing.Title, Detail: Standing(outing), Report: report, system: system}
	if outing.Run == nil {
		return s
	}
	result := outing.Run.Result
	switch {
	case result.Won():
		s.Emblem, s.Headline, s.Triumph = Icon(IconTrophy), "Victory", true
		s.Detail += fmt.Sprintf(" · you beat LE FANTÔME by %s, in %s", gapText(result.MarginS), units.Clock(result.TimeS))
	case result.Place > 0:
		s.Emblem, s.Headline = say("b", strconv.Itoa(result.Place)), s.Detail
		s.Detail = fmt.Sprintf("Finished in %s, %s behind the first of LE FANTÔME", units.Clock(result.TimeS), gapText(-result.MarginS))
	default:
		s.Headline = "Run ended"
	}
	s.Detail += fmt.Sprintf(" · %s · seed %s", outing.Run.Settings.Difficulty, outing.Seed)
	return s
}

// gapText writes a time between two riders.
func gapText(seconds float64) string {
	if seconds < 60 {
		return units.Number(seconds, 1) + " s"
	}
	return units.Clock(seconds)
}

// Standing says in a few words how an outing ended, or how far it has got.
func Standing(outing *play.Outing) string {
	switch r := outing.Run; {
	case r != nil && r.Result.Place > 0:
		return fmt.Sprintf("%s of %d", placeText(r.Result.Place), fieldSize)
	case r != nil:
		return fmt.Sprintf("Floor %d of %d", r.Floor(), r.Settings.Floors)
	case outing.Ride.State.TimedOut:
		return "Out of time"
	case outing.Ride.State.Finished:
		return "Finished in " + units.Clock(outing.Ride.State.FinishS)
	}
	return ""
}

// placeText writes a place in a field of up to twenty.
func placeText(place int) string {
	if place >= 1 && place <= 3 {
		return [...]string{"1st", "2nd", "3rd"}[place-1]
	}
	return strconv.Itoa(place) + "th"
}

// Node is the whole screen.
func (s Summary) Node() *markup.Node {
	var download, source, report *markup.Node
	if s.Report != nil {
		download, source, report = s.Report.fitButton("", s.Encoding), s.Report.source(), s.Report.node(s.system)
	}
	menu := Button("menu", "", "Menu")
	switch {
	case len(s.Actions) > 0:
	case download != nil:
		Primary(download)
	default:
		Primary(menu)
	}
	return el("section.sheet.summary",
		el("header", el("div.emblem", s.Emblem).Attr("aria-hidden", "true"), el("div", say("h1", s.Headline), when(s.Detail != "", say("p", s.Detail)))),
		el("div.sheet-body", Callout(s.Warning)).Add(s.Sections...).Add(source, report).Attr("tabindex", "0"),
		el("footer", when(s.Address != "", say("p.address", s.Address)), Row(s.Actions...).Add(download).Add(s.Extras...).Add(menu)),
	).Class("wide", report != nil).Class("triumph", s.Triumph).Attr("aria-label", "Summary")
}
