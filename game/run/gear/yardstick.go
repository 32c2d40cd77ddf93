package gear

import (
	"cmp"
	"slices"

	"twoup/game/bike"
	"twoup/game/course"
	"twoup/game/ride"
)

// Yardstick estimates the time that a kit takes over one road, from the steady
// speed on each segment. It is a thousand times cheaper than riding, and close
// enough to compare two kits.
type Yardstick struct {
	seats     []ride.Seat
	powerW    float64
	stretches []stretch
}

type stretch struct {
	course.Segment
	done float64 // the share of the road behind its middle
	// tailwind is the share of it that lies in the slowest quarter of the road.
	tailwind float64
}

// NewYardstick measures kits on a road ridden at a share of FTP.
func NewYardstick(profile course.Profile, seats []ride.Seat, effort float64) Yardstick {
	y := Yardstick{seats: seats, powerW: effort * ride.SummedFTPW(seats)}
	lengthM, atM := profile.LengthM(), 0.0
	for _, segment := range profile.Segments {
		y.stretches = append(y.stretches, stretch{Segment: segment, done: (atM + segment.LengthM/2) / lengthM})
		atM += segment.LengthM
	}
	slices.SortStableFunc(y.stretches, func(a, b stretch) int {
		return cmp.Compare(b.Grade+b.Surface.Crr(), a.Grade+a.Surface.Crr())
	})
	gaugeM := lengthM / 4
	for i := range y.stretches {
		s := &y.stretches[i]
		s.tailwind = max(0, min(1, gaugeM/s.LengthM))
		gaugeM -= s.LengthM
	}
	return y
}

// habits is the share of a race for which a typical rider meets each condition
// that the road cannot tell.
var habits = map[ride.Condition]float64{
	ride.Spinning: 0.55, ride.Grinding: 0.15, ride.Steady: 0.8, ride.Sprinting: 0.06, ride.Easing: 0.03,
	ride.Drafting: 0.25, ride.Chasing: 0.6, ride.Leading: 0.4, ride.Matched: 0.9,
}

// TimeS is the estimate for a kit.
func (y Yardstick) TimeS(kit *Kit) float64 {
	var config ride.Config
	kit.Fit(&config)
	always, totalS := len(config.Effects), 0.0
	effects := config.Effects
	for _, s := range y.stretches {
		if !config.Tailwind {
			s.tailwind = 0
		}
		effects = s.addPerks(effects[:always], config.Perks)
		modifiers := bike.Stack(effects)
		road := bike.Road{Grade: s.Grade, Crr: s.Surface.Crr()}
		powerW := y.powerW * modifiers.PowerMult * (1 + s.tailwind)
		totalS += s.LengthM / max(0.1, ride.BikeFor(y.seats).With(modifiers).SteadySpeedMPS(powerW, road))
	}
	return totalS
}

// addPerks appends each perk's effect, scaled by how much of the stretch it is
// likely to be on for.
func (s stretch) addPerks(effects []bike.Effect, perks []ride.Perk) []bike.Effect {
	on := 0.0
	for _, perk := range perks {
		share := habits[perk.When]
		if holds, _ := perk.When.OnRoad(s.Grade, s.Surface, s.done); holds {
			share = 1
		} else if perk.When == ride.InTailwind {
			share = s.tailwind
		} else if perk.When != ride.InFlow {
			share += (1 - share) * perk.LingerS / 100
		}
		on += share
		effects = append(effects, scaled(perk.Effect, share, ""))
	}
	for _, perk := range perks {
		if perk.When == ride.InFlow {
			effects = append(effects, scaled(perk.Effect, max(0, min(1, (on-1.5)/2)), ""))
		}
	}
	return effects
}

// Gain adds an item to a kit. Equipment goes on the bike where that is faster
// than what is there, and always into an empty slot.
func (y Yardstick) Gain(kit *Kit, item *Item) {
	kit.Add(item)
	if item.Slot == "" {
		return
	}
	swapped := kit.Clone()
	swapped.Equip(item)
	if kit.In(item.Slot) == nil || y.TimeS(&swapped) < y.TimeS(kit) {
		*kit = swapped
	}
}

// TimeWithS is the estimate for a kit once it has gained an item.
func (y Yardstick) TimeWithS(kit *Kit, item *Item) float64 {
	with := kit.Clone()
	y.Gain(&with, item)
	return y.TimeS(&with)
}
