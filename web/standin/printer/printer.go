// Package printer stands in for go/printer, which the engine needs only to convert a shader that counts in texels.
package printer

import (
	"errors"
	"io"
)

func Fprint(io.Writer, any, any) error {
	return errors.New("the shader must start with //kage:unit pixels")
}
