package ride

// Goal is what an elite challenge measures.
type Goal string

// The goals. Power targets are shares of FTP; the time limit is in seconds.
const (
	AveragePower Goal = "average-power"
	PeakPower    Goal = "peak-power"
	NeverStop    Goal = "never-stop"
	TimeLimit    Goal = "time-limit"
)

// Challenge is a condition that a ride is judged on. The zero value is none.
type Challenge struct {
	Name   string  `json:"name"`
	Goal   Goal    `json:"goal"`
	Target float64 `json:"target,omitempty"`
}

// ChallengeState is the evidence. It holds real watts, as shares of FTP, and
// grows only with ride time, so upgrades do not help and a pause costs nothing.
type ChallengeState struct {
	EffortSum  float64 `json:"effort_sum"` // over all steps
	PeakEffort float64 `json:"peak_effort"`
	Rolling    bool    `json:"rolling,omitempty"`
	Stopped    bool    `json:"stopped,omitempty"`
}

// Standing is how a challenge is going.
type Standing struct {
	// Value and Target are in watts for the power goals and in seconds for the
	// time limit.
	Value, Target float64
	// Met is whether the challenge would be won by finishing now.
	Met bool
	// Settled is whether nothing can change Met any more.
	Settled bool
}

// Standing judges a ride's state, during the ride or after it.
func (c Challenge) Standing(seats []Seat, s *State) Standing {
	// Holding the target exactly must not be lost to rounding in a long sum.
	const slack = 1e-9
	ftpW := SummedFTPW(seats)
	switch c.Goal {
	case AveragePower:
		mean := s.Challenge.EffortSum / float64(max(1, s.Tick))
		return Standing{mean * ftpW, c.Target * ftpW, mean >= c.Target-slack, s.Finished}
	case PeakPower:
		met := s.Challenge.PeakEffort >= c.Target-slack
		return Standing{s.Challenge.PeakEffort * ftpW, c.Target * ftpW, met, met || s.Finished}
	case NeverStop:
		return Standing{Met: !s.Challenge.Stopped, Settled: s.Challenge.Stopped || s.Finished}
	case TimeLimit:
		timeS := s.ElapsedS()
		if s.Finished {
			timeS = s.FinishS
		}
		return Standing{timeS, c.Target, timeS < c.Target, timeS >= c.Target || s.Finished}
	}
	return Standing{}
}

func (r *Ride) stepChallenge() {
	if r.Config.Challenge.Goal == "" {
		return
	}
	const rollingMPS, stoppedMPS = 1, 0.05
	s, c := &r.State, &r.State.Challenge
	effort := s.PowerW / SummedFTPW(r.Config.Seats)
	c.EffortSum += effort
	c.PeakEffort = max(c.PeakEffort, effort)
	// The standing start is not a stop.
	c.Rolling = c.Rolling || s.SpeedMPS >= rollingMPS
	c.Stopped = c.Stopped || c.Rolling && s.SpeedMPS < stoppedMPS
}
