//go:build e2e

package e2e

// gameState is the public snapshot, written out again here so that renaming a field in the game fails a test.
type gameState struct {
	Screen  string `json:"screen"`
	Trainer struct {
		Status      string `json:"status"`
		Controlling bool   `json:"controlling"`
	} `json:"trainer"`
	Ride *struct {
		ElapsedS     float64        `json:"elapsed_s"`
		DistanceM    float64        `json:"distance_m"`
		SpeedMPS     float64        `json:"speed_mps"`
		Grade        float64        `json:"grade"`
		Surface      string         `json:"surface"`
		PowerW       *float64       `json:"power_w"`
		CadenceRPM   *float64       `json:"cadence_rpm"`
		HeartRateBPM *float64       `json:"heart_rate_bpm"`
		Steer        float64        `json:"steer"`
		LeanRad      float64        `json:"lean_rad"`
		Fallen       bool           `json:"fallen"`
		View         string         `json:"view"`
		Strokes      map[string]int `json:"strokes"`
	} `json:"ride"`
	Run *struct {
		Floor  int  `json:"floor"`
		Floors int  `json:"floors"`
		Gold   int  `json:"gold"`
		Place  *int `json:"place"`
	} `json:"run"`
	Link *struct {
		Room      string  `json:"room"`
		Role      string  `json:"role"`
		Transport string  `json:"transport"`
		RTTMS     float64 `json:"rtt_ms"`
	} `json:"link"`
}

func (p *tab) state() gameState {
	p.t.Helper()
	return eval[gameState](p, `twoup.state()`)
}
