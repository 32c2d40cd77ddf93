package activity

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"math"
)

// Samples is a stretch of a recording, in time order. As text it is base64 of
// fixed-width little-endian rows: a third of the size of JSON objects, and
// quick enough to read hours of riding between two frames.
type Samples []Sample

const sampleBytes = 34

// MarshalText implements encoding.TextMarshaler.
func (s Samples) MarshalText() ([]byte, error) {
	le := binary.LittleEndian
	rows := make([]byte, 0, len(s)*sampleBytes)
	for _, x := range s {
		rows = le.AppendUint32(rows, uint32(x.AtS))
		for _, v := range [...]int16{x.PowerW, x.CadenceRPM, x.HeartRateBPM} {
			rows = le.AppendUint16(rows, uint16(v))
		}
		for _, v := range [...]float32{x.SpeedMPS, x.DistanceM, x.ElevationM, x.Grade} {
			rows = le.AppendUint32(rows, math.Float32bits(v))
		}
		rows = le.AppendUint32(rows, uint32(x.LatE7))
		rows = le.AppendUint32(rows, uint32(x.LonE7))
	}
	return base64.StdEncoding.AppendEncode(nil, rows), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Samples) UnmarshalText(text []byte) error {
	rows, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	if len(rows)%sampleBytes != 0 {
		return errors.New("the last sample is cut short")
	}
	samples := make(Samples, 0, len(rows)/sampleBytes)
	var lastS int32
	for ; len(rows) > 0; rows = rows[sampleBytes:] {
		x := readSample(rows)
		if x.AtS <= lastS {
			return errors.New("the samples' times do not rise")
		}
		if !finite(float64(x.SpeedMPS + x.DistanceM + x.ElevationM + x.Grade)) {
			return errors.New("a sample holds something that is not a number")
		}
		lastS = x.AtS
		samples = append(samples, x)
	}
	*s = samples
	return nil
}

func readSample(row []byte) Sample {
	le := binary.LittleEndian
	return Sample{
		AtS:          int32(le.Uint32(row)),
		PowerW:       int16(le.Uint16(row[4:])),
		CadenceRPM:   int16(le.Uint16(row[6:])),
		HeartRateBPM: int16(le.Uint16(row[8:])),
		SpeedMPS:     math.Float32frombits(le.Uint32(row[10:])),
		DistanceM:    math.Float32frombits(le.Uint32(row[14:])),
		ElevationM:   math.Float32frombits(le.Uint32(row[18:])),
		Grade:        math.Float32frombits(le.Uint32(row[22:])),
		LatE7:        int32(le.Uint32(row[26:])),
		LonE7:        int32(le.Uint32(row[30:])),
	}
}

// Spans splits the samples at each pause, into stretches of unbroken riding.
func (s Samples) Spans() []Samples {
	var spans []Samples
	from := 0
	for i := range s {
		if i+1 == len(s) || s[i+1].AtS != s[i].AtS+1 {
			spans = append(spans, s[from:i+1])
			from = i + 1
		}
	}
	return spans
}

func finite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }
