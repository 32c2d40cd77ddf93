package intake

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"twoup/game/library"
	"twoup/game/ride"
	"twoup/game/words"
	"twoup/game/workout"
)

const maxRepeats = 1000

// zoneShares is the middle of each of the seven power zones.
var zoneShares = [...]float64{0.48, 0.65, 0.83, 0.98, 1.13, 1.35, 1.7}

// zwo reads Zwift's workout format.
type zwo struct {
	workout workout.Workout
	// blockS is when the element being read begins, and endS when it ends.
	blockS, endS float64
}

func (z *zwo) open(e element, parent string) error {
	switch {
	case e.name == "textevent" || e.name == "textnotification":
		return z.addCue(e, parent)
	case parent != "workout":
		return nil
	}
	a := &attrs{element: e}
	steps := a.steps()
	if a.err != nil {
		return a.err
	}
	z.blockS = z.endS
	z.endS += ride.PlanS(steps)
	if cadenceRPM, has := a.first("Cadence", "CadenceHigh", "CadenceLow"); has && cadenceRPM > 0 && a.err == nil {
		z.workout.Cues = append(z.workout.Cues, workout.CadenceCue(z.blockS, cadenceRPM))
	}
	z.workout.Steps = append(z.workout.Steps, slices.DeleteFunc(steps, func(s ride.Interval) bool { return s.DurationS == 0 })...)
	return z.overLimit()
}

func (z *zwo) addCue(e element, parent string) error {
	a := &attrs{element: e}
	atS, _ := a.first("timeoffset")
	durationS, _ := a.first("duration")
	if parent != "workout" {
		atS += z.blockS
	}
	// A cue that cannot be read is no reason to lose the workout.
	if text, has := e.attr("message"); has && a.err == nil {
		z.cue(atS, cmp.Or(durationS, workout.CueS), text)
	}
	return z.overLimit()
}

func (z *zwo) cue(atS, durationS float64, text string) {
	z.workout.Cues = append(z.workout.Cues, workout.Cue{AtS: atS, DurationS: durationS, Text: line(text, maxTextRunes)})
}

func (z *zwo) overLimit() error {
	if len(z.workout.Steps) > workout.MaxSteps || len(z.workout.Cues) > workout.MaxCues {
		return z.workout.Validate()
	}
	return nil
}

func (z *zwo) shut(name, parent, text string) error {
	if parent != "workout_file" {
		return nil
	}
	switch value := strings.ToLower(strings.TrimSpace(text)); name {
	case "name", "n":
		z.workout.Name = text
	case "description":
		z.workout.Description = text
	case "ftpoverride":
		if ftpW, ok := number(text); ok && ftpW > 0 {
			z.workout.FixedFTPW = ftpW
		}
	case "sporttype":
		if strings.HasPrefix(value, "run") {
			return errors.New("it is a running workout, which cannot be ridden")
		}
	case "durationtype":
		if value == "distance" {
			return errors.New("its intervals are set by distance, and only workouts set by time can be ridden")
		}
	}
	return nil
}

func (z *zwo) content(title string) (library.Item, error) {
	sortCues(z.workout.Cues)
	return workoutContent(&z.workout, title)
}

func sortCues(cues []workout.Cue) {
	slices.SortStableFunc(cues, func(a, b workout.Cue) int { return cmp.Compare(a.AtS, b.AtS) })
}

// attrs reads one element's numbers, and keeps the first error.
type attrs struct {
	element
	err error
}

func (a *attrs) fail(format string, args ...any) {
	a.err = cmp.Or(a.err, words.Errorf(format, args...))
}

// first reads the first of the attributes that is there. "85%" is 0.85.
func (a *attrs) first(names ...string) (float64, bool) {
	for _, name := range names {
		if text, has := a.attr(name); has {
			digits, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
			value, ok := number(digits)
			if !ok || value < 0 {
				a.fail("%s=%.20q is not a number of zero or more", name, text)
			}
			if percent {
				value /= 100
			}
			return value, true
		}
	}
	return 0, false
}

func (a *attrs) duration(name string) float64 {
	durationS, has := a.first(name)
	if !has {
		a.fail("<%s> has no %s", line(a.name, maxNameRunes), name)
	}
	return durationS
}

// shares reads a power that may be given as one value, as a low and a high, or as a zone.
func (a *attrs) shares(one, low, high, zone string) (from, to float64) {
	from, _ = a.first(low, one, high)
	to, has := a.first(high, one, low)
	if zoneNumber, hasZone := a.first(zone); hasZone && !has && a.err == nil {
		from = zoneShares[int(max(1, min(float64(len(zoneShares)), zoneNumber)))-1]
		to = from
	}
	if max(from, to) > workout.MaxShare {
		a.fail("a power of %g is not a share of FTP: write 85%% as 0.85", max(from, to))
	}
	return from, to
}

// steady holds the one value if there is one, and otherwise the middle of a range.
func (a *attrs) steady(duration, one, low, high, zone string) ride.Interval {
	from, to := a.shares(one, low, high, zone)
	share := (from + to) / 2
	if exact, has := a.first(one); has {
		share = exact
	}
	return ride.Interval{DurationS: a.duration(duration), From: share, To: share}
}

func (a *attrs) steps() []ride.Interval {
	switch a.name {
	case "warmup", "ramp", "cooldown":
		from, to := a.shares("Power", "PowerLow", "PowerHigh", "Zone")
		if a.name == "cooldown" { // editors write it in either order
			from, to = max(from, to), min(from, to)
		}
		return []ride.Interval{{DurationS: a.duration("Duration"), From: from, To: to}}
	case "intervalst":
		repeats, has := a.first("Repeat")
		if !has {
			repeats = 1
		}
		if repeats > maxRepeats || repeats != math.Trunc(repeats) {
			a.fail("a block repeats %g times, and must repeat a whole number of times up to %d", repeats, maxRepeats)
		}
		pair := []ride.Interval{
			a.steady("OnDuration", "OnPower", "PowerOnLow", "PowerOnHigh", "PowerOnZone"),
			a.steady("OffDuration", "OffPower", "PowerOffLow", "PowerOffHigh", "PowerOffZone"),
		}
		if a.err != nil {
			return nil
		}
		return slices.Repeat(pair, int(repeats))
	case "freeride", "maxeffort":
		return []ride.Interval{{DurationS: a.duration("Duration")}}
	}
	// Any other element that takes time, such as SolidState, is ridden as SteadyState.
	if _, takesTime := a.attr("Duration"); takesTime || a.name == "steadystate" {
		return []ride.Interval{a.steady("Duration", "Power", "PowerLow", "PowerHigh", "Zone")}
	}
	return nil
}
