// Package zip stands in for archive/zip, into which the engine dumps textures for debugging.
package zip

import (
	"errors"
	"io"
)

type Writer struct{}

func NewWriter(io.Writer) *Writer { return nil }

func (*Writer) Create(string) (io.Writer, error) { return nil, errors.ErrUnsupported }
func (*Writer) Close() error                     { return nil }
