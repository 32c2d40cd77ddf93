package wire

// Ranges of the numbers in a ride's messages.
const (
	maxPlaceM   = 1e7
	maxAngleRad = 1e6 // heading and crank may wind up without wrapping
	maxLeanRad  = 3.2
	maxSpeedMPS = 100
	maxPowerW   = 3000
	maxRatePerM = 255 // cadence and heart rate
)

// Pedal is one stroke by the stoker. It is reliable.
type Pedal struct {
	Down bool
	// MadeMS is when the stroke was made, on the captain's clock.
	MadeMS uint32
}

func (m *Pedal) code(c *coder) {
	c.begin(typePedal)
	c.flags(&m.Down)
	c.uint32(&m.MadeMS)
}

// State is the bike at one instant, sent by the captain twenty times a second. It may be lost or overtaken.
type State struct {
	XM, YM, ZM      float64
	HeadingRad      float64
	LeanRad         float64
	LeanRateRadPS   float64
	SpeedMPS        float64
	CrankRad        float64
	DistanceM       float64
	Fallen, Braking bool
	// AtMS is the instant, on the captain's clock.
	AtMS uint32
	// Detail is the rest of the ride, as a difference from a state that the stoker is known to hold.
	Detail []byte
}

func (m *State) code(c *coder) {
	c.begin(typeState)
	c.float32(&m.XM, -maxPlaceM, maxPlaceM)
	c.float32(&m.YM, -maxPlaceM, maxPlaceM)
	c.float32(&m.ZM, -maxPlaceM, maxPlaceM)
	c.float32(&m.HeadingRad, -maxAngleRad, maxAngleRad)
	c.float32(&m.LeanRad, -maxLeanRad, maxLeanRad)
	c.float32(&m.LeanRateRadPS, -100, 100)
	c.float32(&m.SpeedMPS, 0, maxSpeedMPS)
	c.float32(&m.CrankRad, -maxAngleRad, maxAngleRad)
	c.float32(&m.DistanceM, -maxPlaceM, maxPlaceM)
	c.flags(&m.Fallen, &m.Braking)
	c.uint32(&m.AtMS)
	c.rest(&m.Detail)
}

// The kinds of Event.
const (
	EventCountdown uint8 = iota + 1
	EventStart
	EventCrash
	EventReset
)

// Event marks a turning point of the ride. It is reliable.
type Event struct {
	Kind uint8
	// AtMS is when it happened, on the captain's clock.
	AtMS uint32
}

func (m *Event) code(c *coder) {
	c.begin(typeEvent)
	c.uint8(&m.Kind)
	c.uint32(&m.AtMS)
}

// Lean is what a stoker or a handlebar is doing now. It may be lost or overtaken.
type Lean struct {
	// Lean runs from -1, left, to +1, right.
	Lean float64
	// Number counts up and wraps, so that a message that was overtaken can be dropped.
	Number  uint16
	Braking bool
	// The rider's own readings; zero where unknown.
	PowerW, CadenceRPM, HeartRateBPM float64
	// Seen names the newest state detail that the stoker holds.
	Seen uint16
}

func (m *Lean) code(c *coder) {
	c.begin(typeLean)
	c.float32(&m.Lean, -1, 1)
	c.uint16(&m.Number)
	c.flags(&m.Braking)
	c.float32(&m.PowerW, 0, maxPowerW)
	c.float32(&m.CadenceRPM, 0, maxRatePerM)
	c.float32(&m.HeartRateBPM, 0, maxRatePerM)
	c.uint16(&m.Seen)
}

// Note is JSON for everything that is said seldom: the lobby, votes, pauses, a whole outing. It is reliable.
type Note struct{ JSON []byte }

func (m *Note) code(c *coder) {
	c.begin(typeNote)
	c.rest(&m.JSON)
}
