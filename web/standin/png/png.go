// Package png stands in for the engine's PNG encoder, which only dumps textures for debugging.
package png

import (
	"errors"
	"image"
	"io"
)

func Encode(io.Writer, image.Image) error { return errors.ErrUnsupported }
