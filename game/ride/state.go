package ride

import "twoup/game/course"

// SeatInput is what one rider does during a step.
type SeatInput struct {
	PowerW     float64 // real watts, before any upgrade
	CadenceRPM float64
}

// Input is all that reaches the bike from outside during a step. Trainers,
// the simulated rider, bots and a remote partner differ only in how they fill it.
type Input struct {
	Seats    [MaxSeats]SeatInput
	Tailwind bool // whether the Tailwind is switched on
}

// SeatState is one rider's part in the ride.
type SeatState struct {
	PowerW     float64 `json:"power_w"`
	CadenceRPM float64 `json:"cadence_rpm"`
	CrankRad   float64 `json:"crank_rad"`
	WorkJ      float64 `json:"work_j"`
}

// State is everything that changes during a ride. It is a plain value, so a
// copy is a snapshot.
type State struct {
	Tick      int            `json:"tick"`
	DistanceM float64        `json:"distance_m"`
	SpeedMPS  float64        `json:"speed_mps"`
	Grade     float64        `json:"grade"`
	Surface   course.Surface `json:"surface"`
	AscentM   float64        `json:"ascent_m"`

	Seats [MaxSeats]SeatState `json:"seats"`
	// PowerW is the bike's real watts; BoostedW is that after every upgrade.
	PowerW   float64 `json:"power_w"`
	BoostedW float64 `json:"boosted_w"`
	// Draft is the share of air drag being saved, up to bike.FullDraft.
	Draft float64 `json:"draft"`

	TailwindOn bool `json:"tailwind_on"`
	// TailwindLeft is the gauge, from 1 down to 0.
	TailwindLeft float64 `json:"tailwind_left"`

	// Rivals matches Config.Rivals by index.
	Rivals [MaxRivals]RivalState `json:"rivals"`
	Place  int                   `json:"place"`

	Finished bool `json:"finished"`
	// FinishS is when the line was crossed, to a fraction of a step.
	FinishS float64 `json:"finish_s"`

	Events Events `json:"events"`
}

// ElapsedS is the time ridden, which leaves pauses out.
func (s *State) ElapsedS() float64 { return float64(s.Tick) / StepsPerSecond }
