package run

import (
	"strconv"

	"twoup/game/run/gear"
)

func (r *Run) deal() {
	r.Phase, r.Hand = PhaseReward, r.Kit.Deal(&r.Loot, len(r.Settings.Seats))
}

func (r *Run) rewardOptions() []Option {
	var options []Option
	a := r.appraiser()
	for _, id := range r.Hand {
		item := gear.Find(id)
		o := option(Take, id, item.Name)
		o.Item = item
		o.SavesS, o.worth = a.appraise(item)
		options = append(options, o)
	}
	if r.Kit.Copies(gear.Reroll) > 0 {
		options = append(options, option(Reroll, "", "Reroll"))
	}
	if r.HeadStart > 1 {
		options = append(options, option(TakeRest, "", "Pick the rest for me"))
	}
	return options
}

func (r *Run) take(item *gear.Item) {
	r.gain(item, "Took")
	r.Hand = nil
	if r.HeadStart = max(0, r.HeadStart-1); r.HeadStart > 0 {
		r.deal()
	} else {
		r.enter()
	}
}

func (r *Run) takeRest() {
	picks := r.HeadStart
	for r.HeadStart > 0 {
		r.options = nil
		for _, o := range r.Options() {
			if o.Recommended {
				r.take(o.Item)
			}
		}
	}
	r.News = nil
	r.tell(true, "", "Took "+strconv.Itoa(picks)+" cards as a head start")
}

// gain adds an item to the kit, and tells where it went.
func (r *Run) gain(item *gear.Item, did string) {
	text, spent := did+" "+item.Name, r.Kit.Spent(item)
	r.yardstick().Gain(&r.Kit, item)
	switch copies := r.Kit.Copies(item.ID); {
	case spent:
		text = item.Name + " comes once a run: " + strconv.Itoa(item.PriceGold/2) + " gold instead"
	case item.Slot != "" && r.Kit.In(item.Slot) != item:
		text += ": in your bag, as " + r.Kit.In(item.Slot).Name + " is faster"
	case item.Levels() && copies > 1:
		text += ": now level " + strconv.Itoa(copies)
	case item.Slot != "":
		text += ": on the bike"
	}
	r.tell(true, item.ID, text)
}
