package panel

import (
	"math"
	"strconv"

	"twoup/game/markup"
	"twoup/game/run"
	"twoup/game/run/gear"
	"twoup/game/units"
)

// Reward is the screen of run.PhaseReward.
func (v RunView) Reward() *markup.Node {
	r := v.Run
	heading := el("div.run-heading", say("h1", "Choose a reward"), v.news())
	if r.HeadStart > 0 {
		picks := run.DefaultFloors - r.Settings.Floors
		heading = el("div.run-heading",
			say("h1", "Head start: card "+strconv.Itoa(picks-r.HeadStart+1)+" of "+strconv.Itoa(picks)),
			say("p", "A short run gets a card for each floor that it skips."),
		)
	}
	// A new key deals the cards again, and gives the focus to the best of them.
	hand, extras := el("div.hand").Key(strconv.FormatUint(uint64(r.Loot), 36)), el("div.run-extras")
	options := r.Options()
	for i := range options {
		switch o := &options[i]; o.Verb {
		case run.Take:
			hand.Add(rewardCard(o, &r.Kit))
		case run.Reroll:
			extras.Add(choiceButton(o, Icon(pictures["dice"]), say("span", "Reroll ("+strconv.Itoa(r.Kit.Copies(gear.Reroll))+" left)")))
		default:
			extras.Add(choiceButton(o, Icon(iconForward), say("span", o.Label)))
		}
	}
	return v.frame(el("div.run-reward", heading, hand, extras))
}

func rewardCard(o *run.Option, kit *gear.Kit) *markup.Node {
	return choice(el("button.prize."+rarityClass(o.Item),
		advice(o),
		say("span.prize-kind", string(o.Item.Rarity)+" "+itemKind(o.Item)+" "),
		emblem(o.Item.Icon),
		say("b.prize-name", o.Item.Name+" "),
		offerLines(o, kit),
		bossSaving(o.SavesS, " on the boss course"),
	), o)
}

func rarityClass(item *gear.Item) string { return "is-" + string(item.Rarity) }

func itemKind(item *gear.Item) string {
	switch {
	case item.Slot != "":
		return string(item.Slot)
	case item.When != "":
		return "perk"
	case item.Gold > 0:
		return "gold"
	case item.Use != "":
		return "item"
	}
	return "upgrade"
}

func effectLines(item *gear.Item, level int) *markup.Node {
	lines := el("span.effects")
	for _, line := range item.Describe(level) {
		lines.Add(say("span", line+" "))
	}
	return lines
}

// offerLines says what an item would do once gained, and what becomes of it.
func offerLines(o *run.Option, kit *gear.Kit) *markup.Node {
	item, level, note := o.Item, kit.Copies(o.Item.ID)+1, ""
	switch fitted := kit.In(item.Slot); {
	case fitted != nil && fitted != item && o.SavesS > 0:
		note = "Replaces " + fitted.Name
	case fitted != nil && fitted != item:
		note = "A spare: " + fitted.Name + " is faster"
	case level > 1 && item.Levels():
		note = "Takes yours to level " + strconv.Itoa(level)
	case level > 1:
		note = "You have " + strconv.Itoa(level-1)
	}
	return effectLines(item, level).Add(when(note != "", say("small", note+" ")))
}

// bossSaving is an effect as a rider feels it, or nothing where it is too small to.
func bossSaving(savesS float64, where string) *markup.Node {
	if math.Abs(savesS) < 0.5 {
		return nil
	}
	seconds, way := units.Number(math.Abs(savesS), 0)+" s ", "faster"
	if savesS < 0 {
		way = "slower"
	}
	return el("span.saving."+way, say("b", seconds+way), when(where != "", say("small", where)))
}
