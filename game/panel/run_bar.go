package panel

import (
	"slices"
	"strconv"

	"twoup/game/bike"
	"twoup/game/markup"
	"twoup/game/ride"
	"twoup/game/run"
	"twoup/game/run/gear"
	"twoup/game/units"
)

// RunView builds the screens of a run.
type RunView struct {
	Run   *run.Run
	Units units.System
	// OpenChip names the chip whose breakdown a tap has opened.
	OpenChip string
}

// frame lays a screen under the stats bar. Tools are further buttons for the bar.
func (v RunView) frame(body *markup.Node, tools ...*markup.Node) *markup.Node {
	r := v.Run
	bar := el("header.run-bar",
		el("p.run-floor", say("small", "Floor "), say("b", strconv.Itoa(r.Floor())), say("small", " of "+strconv.Itoa(r.Settings.Floors))),
		goldTag(r.Kit.Gold, ""),
		v.chips(),
		el("div.run-tools", tools...).Add(
			RoundButton("open", "equipment", iconBag, "Equipment (E)"),
			RoundButton("pause", "", IconPause, "Pause (Esc)"),
		),
	)
	return el("div.run", bar, body).Class("at-"+string(r.Phase), true)
}

func goldTag(gold int, sign string) *markup.Node {
	return el("span.gold", Icon(pictures["coin"]), markup.Text(sign+strconv.Itoa(gold)), say("span.unseen", " gold"))
}

// modifier is one of the four things that upgrades change.
type modifier struct {
	name, picture, stacking string
	change                  func(bike.Modifiers) float64
}

var modifiers = [...]modifier{
	{"Power", "bolt", "These multiply. Your real watts are recorded unchanged.", func(m bike.Modifiers) float64 { return m.PowerMult - 1 }},
	{"Drag", "aero", "These add up, to −99% at most.", func(m bike.Modifiers) float64 { return -m.DragReduction }},
	{"Weight", "feather", "These multiply, and count for bike and rider.", func(m bike.Modifiers) float64 { return m.WeightMult - 1 }},
	{"Rolling", "tires", "These multiply the resistance of every surface.", func(m bike.Modifiers) float64 { return m.CrrMult - 1 }},
}

// chips shows each modifier that is off its baseline, the perks, and the pace
// for the boss. Each opens a breakdown.
func (v RunView) chips() *markup.Node {
	var config ride.Config
	v.Run.Kit.Fit(&config)
	chips := el("div.run-chips")
	for _, m := range modifiers {
		if lines := m.sources(config.Effects); len(lines) > 0 {
			chips.Add(v.chip(m.name, m.picture, gear.Change(m.change(bike.Stack(config.Effects))), m.stacking, lines...))
		}
	}
	var perks []*markup.Node
	for _, perk := range config.Perks {
		perks = append(perks, sourceLine(perk.Effect.Source, gear.DescribePerk(perk)))
	}
	if len(perks) > 0 {
		chips.Add(v.chip("Perks", "spark", strconv.Itoa(len(perks)), "", perks...))
	}
	ownS, ghostS := v.Run.BossTimesS()
	return chips.Add(v.chip("Boss", "ghost", units.Clock(ownS), "Estimates for the boss course. Riding above FTP, and in a draft, gains more.",
		sourceLine("You, at FTP", units.Clock(ownS)), sourceLine("The best ghost", units.Clock(ghostS))))
}

// sources lists what goes into a modifier, with copies of a card on one line.
func (m modifier) sources(effects []bike.Effect) (lines []*markup.Node) {
	for len(effects) > 0 {
		copies := slices.IndexFunc(effects, func(e bike.Effect) bool { return e != effects[0] })
		if copies < 0 {
			copies = len(effects)
		}
		if change := m.change(bike.Stack(effects[:copies])); change != 0 {
			lines = append(lines, sourceLine(timesOver(effects[0].Source, copies), gear.Change(change)))
		}
		effects = effects[copies:]
	}
	return lines
}

func timesOver(name string, copies int) string {
	if copies > 1 {
		return name + " ×" + strconv.Itoa(copies)
	}
	return name
}

func sourceLine(source, value string) *markup.Node {
	return el("div", say("dt", source), say("dd", value))
}

func (v RunView) chip(name, picture, value, note string, lines ...*markup.Node) *markup.Node {
	button := el("button", Icon(pictures[picture]), say("small", name+" "), say("b", value)).
		Attr("type", "button").Attr("aria-expanded", strconv.FormatBool(v.OpenChip == name)).Act("show-breakdown", name)
	return el("div.run-chip", button, el("div.breakdown", say("h2", name), el("dl", lines...), Hint(note))).Key(name)
}

// news tells what the last ride or choice led to.
func (v RunView) news() *markup.Node {
	list := el("div.run-news").Attr("role", "status")
	for i, news := range v.Run.News {
		icon := IconClose
		if item := gear.Find(news.Item); item != nil {
			icon = pictures[item.Icon]
		} else if news.Good {
			icon = pictures["coin"]
		}
		list.Add(el("p", Icon(icon), markup.Text(news.Text)).Class("good", news.Good).Key(strconv.Itoa(v.Run.Turn*8 + i)))
	}
	return list
}

// choice makes an element the button of an option. The recommended one takes
// the focus, so that Enter plays a whole run.
func choice(button *markup.Node, o *run.Option) *markup.Node {
	return button.Attr("type", "button").Act("choose", o.ID).Flag("disabled", !o.Allowed).
		Flag("data-recommended", o.Recommended).Flag("data-autofocus", o.Recommended)
}

// choiceButton is an option as an ordinary button.
func choiceButton(o *run.Option, content ...*markup.Node) *markup.Node {
	return choice(el("button.button", content...), o).Class("primary", o.Recommended)
}

func advice(o *run.Option) *markup.Node {
	return when(o.Recommended, say("span.advice", "Recommended"))
}

// TailwindButton is the switch for the Tailwind, ringed by what is left of its gauge.
func TailwindButton(on bool, left float64) *markup.Node {
	percent := units.Percent(left, 0)
	return Pressed(RoundButton("tailwind", "", pictures["wind"], "Tailwind, "+percent+" left (T)"), on && left > 0).
		Class("tailwind", true).Attr("--left-share", percent).Flag("disabled", left <= 0)
}

// EquipmentButton opens the equipment panel from the pause screen.
func EquipmentButton() *markup.Node { return IconButton("open", "equipment", iconBag, "Equipment") }
