// Package records remembers what a rider has done in all modes: totals, bests,
// daily runs and achievements.
package records

import (
	"errors"
	"maps"
	"strconv"
	"time"

	"twoup/game/activity"
	"twoup/game/level"
	"twoup/game/play"
)

// Book is stored. Merging a copy of it any number of times changes nothing, and
// ids that a later release has added are kept.
type Book struct {
	// Sums is by browser, so that an import counts no ride twice.
	Sums map[string]Sums `json:"sums"`
	// Bests is by the ID of a Kind, and Dailies by date.
	Bests   map[string]Best `json:"bests"`
	Dailies map[string]Best `json:"dailies"`
	// Earned is the Unix time of each achievement, by ID.
	Earned map[string]int64 `json:"earned"`
}

// Sums adds up outings. The real ones are those ridden on real power.
type Sums struct {
	Outings     int     `json:"outings"`
	Runs        int     `json:"runs"`
	Victories   int     `json:"victories"`
	DistanceM   float64 `json:"distance_m"`
	RealS       float64 `json:"real_s"`
	RealM       float64 `json:"real_m"`
	RealAscentM float64 `json:"real_ascent_m"`
}

func (s Sums) plus(t Sums) Sums {
	return Sums{
		s.Outings + t.Outings, s.Runs + t.Runs, s.Victories + t.Victories,
		s.DistanceM + t.DistanceM, s.RealS + t.RealS, s.RealM + t.RealM, s.RealAscentM + t.RealAscentM,
	}
}

// Result is an outing that is over.
type Result struct {
	*play.Outing
	Recording *activity.Recording
	// Helped is set for a level ridden with the assist or on a tuned bike.
	Helped bool
	// BeatGhost and BeatLink are set where the rider beat their own best, or a shared result.
	BeatGhost, BeatLink bool

	totals  activity.Totals
	efforts []activity.Effort
}

// News is what one outing has added to the book.
type News struct {
	// Broken lists the records that were bettered. Setting a first one is no news.
	Broken []Kind
	Earned []Achievement
}

// NewBrowser gives a browser the name under which its outings are summed.
func NewBrowser(now time.Time) string { return strconv.FormatInt(now.UnixMilli(), 36) }

// Validate says why a stored book makes no sense.
func (b *Book) Validate() error {
	for date := range b.Dailies {
		if _, err := time.Parse(time.DateOnly, date); err != nil {
			return errors.New("a daily run has no date")
		}
	}
	return nil
}

// Total sums the outings of every browser.
func (b *Book) Total() (total Sums) {
	for _, sums := range b.Sums {
		total = total.plus(sums)
	}
	return total
}

// Add enters an outing. levels must already hold its result.
func (b *Book) Add(r Result, levels *level.Progress, browser string, now time.Time) (news News) {
	// Shorter than this is a false start.
	const leastM = 100
	if r.totals, r.efforts = r.Recording.Totals(), r.Recording.Samples.BestEfforts(); r.totals.DistanceM < leastM {
		return news
	}
	put(&b.Sums, browser, b.Sums[browser].plus(r.sums()))
	news.Broken = b.addBests(&r)
	b.addDaily(&r)
	for _, achievement := range Achievements() {
		if b.Earned[achievement.ID] == 0 && achievement.met(b, levels, &r) {
			put(&b.Earned, achievement.ID, now.Unix())
			news.Earned = append(news.Earned, achievement)
		}
	}
	return news
}

func (r *Result) sums() Sums {
	sums := Sums{Outings: 1, DistanceM: r.totals.DistanceM}
	if r.place() > 0 {
		sums.Runs = 1
	}
	if r.place() == 1 {
		sums.Victories = 1
	}
	if r.Recording.RealPower {
		sums.RealS, sums.RealM, sums.RealAscentM = float64(r.totals.TimerS), r.totals.DistanceM, r.totals.AscentM
	}
	return sums
}

// place is the place in a boss race, or 0.
func (r *Result) place() int {
	if r.Run == nil {
		return 0
	}
	return r.Run.Result.Place
}

// Merge keeps the better of each entry.
func (b *Book) Merge(other *Book) {
	for browser, sums := range other.Sums {
		if sums.Outings > b.Sums[browser].Outings {
			put(&b.Sums, browser, sums)
		}
	}
	for id, best := range other.Bests {
		offer(&b.Bests, id, best)
	}
	for date, best := range other.Dailies {
		offer(&b.Dailies, date, best)
	}
	for id, atUnixS := range other.Earned {
		if own := b.Earned[id]; own == 0 || atUnixS < own {
			put(&b.Earned, id, atUnixS)
		}
	}
}

// Forget drops the bests set by the ride that began at a time, so that a power
// meter's bad day can be deleted with its ride.
func (b *Book) Forget(startUnixS int64) {
	maps.DeleteFunc(b.Bests, func(_ string, best Best) bool { return best.AtUnixS == startUnixS })
}

func put[V any](entries *map[string]V, key string, value V) {
	if *entries == nil {
		*entries = map[string]V{}
	}
	(*entries)[key] = value
}
