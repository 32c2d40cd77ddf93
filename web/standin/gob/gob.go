// Package gob stands in for encoding/gob, which the engine speaks only as a guest of another desktop program.
package gob

import (
	"errors"
	"io"
)

type (
	Encoder struct{}
	Decoder struct{}
)

func NewEncoder(io.Writer) *Encoder { return nil }
func NewDecoder(io.Reader) *Decoder { return nil }

func (*Encoder) Encode(any) error { return errors.ErrUnsupported }
func (*Decoder) Decode(any) error { return errors.ErrUnsupported }
