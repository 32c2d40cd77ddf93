package netplay

import (
	"encoding/json"
	"errors"
	"slices"

	"twoup/game/course"
	"twoup/game/netplay/mirror"
	"twoup/game/play"
	"twoup/game/ride"
	"twoup/game/run"
	"twoup/game/wire"
)

const (
	maxTitle  = 80
	maxReason = 200
)

// packedOuting is an outing on its way to the partner. A run goes without its roads, which its seed gives.
type packedOuting struct {
	Outing play.Outing `json:"outing"`
	Run    *bareRun    `json:"run,omitempty"`
	// Road is the number that this road's states carry.
	Road uint8 `json:"road"`
	// Waiting says that the outing is paused only because the link was down.
	Waiting bool `json:"waiting,omitempty"`
}

// bareRun is read without the checks that a whole run must pass.
type bareRun run.Run

func pack(outing play.Outing) *packedOuting {
	packed := &packedOuting{Outing: outing}
	packed.Outing.Rider = play.Rider{Seat: outing.Rider.Seat, Pairing: outing.Rider.Pairing}
	if outing.Run != nil {
		bare := bareRun(*outing.Run)
		bare.Map.Edges = slices.Clone(bare.Map.Edges)
		for i := range bare.Map.Edges {
			bare.Map.Edges[i].Profile = course.Profile{}
		}
		packed.Outing.Run, packed.Run = nil, &bare
	}
	return packed
}

// unpack returns the outing as this device plays it: from the other seat, with its own rider's weight and FTP,
// which set what its trainer does and are not the partner's to choose.
func (packed *packedOuting) unpack(own ride.Seat) (play.Outing, error) {
	o := packed.Outing
	if o.Rider.Seat != 0 && o.Rider.Seat != 1 || o.Rider.Pairing == "" || len(o.Rider.Pairing) > maxID {
		return o, errors.New("it is not a shared one")
	}
	o.Rider, o.Run = play.Rider{Seat: 1 - o.Rider.Seat, Pairing: o.Rider.Pairing}, nil
	seat := func(seats []ride.Seat) error {
		if len(seats) != ride.MaxSeats {
			return errors.New("it is not on a tandem")
		}
		seats[o.Rider.Seat] = own
		seats[0], seats[1] = cleanSeat(seats[0]), cleanSeat(seats[1])
		return nil
	}
	if packed.Run != nil {
		err := seat(packed.Run.Settings.Seats)
		if err == nil {
			o.Run, err = packed.Run.whole()
		}
		if err != nil {
			return o, err
		}
	}
	if o.Ride != nil {
		if err := seat(o.Ride.Config.Seats); err != nil {
			return o, err
		}
		for i, rival := range o.Ride.Config.Rivals {
			o.Ride.Config.Rivals[i].Name = wire.CleanText(rival.Name, maxTitle)
		}
		o.Ride.Refit(o.Ride.Config)
		mirror.Tame(&o.Ride.State, o.Ride)
	}
	o.Title, o.Seed = wire.CleanText(o.Title, maxTitle), wire.CleanText(o.Seed, maxTitle)
	o.Progress.PauseReason = wire.CleanText(o.Progress.PauseReason, maxReason)
	return o, o.Validate()
}

// whole puts the roads back, and has the run check itself as it does one from a save.
func (bare *bareRun) whole() (*run.Run, error) {
	edges := run.New(bare.Settings).Map.Edges
	if len(edges) != len(bare.Map.Edges) {
		return nil, errors.New("its map is not the one that its seed gives")
	}
	for i := range edges {
		bare.Map.Edges[i].Profile = edges[i].Profile
	}
	text, err := json.Marshal(bare)
	if err != nil {
		return nil, err
	}
	whole := &run.Run{}
	return whole, json.Unmarshal(text, whole)
}
