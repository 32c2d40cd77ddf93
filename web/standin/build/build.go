// Package build stands in for go/build, with which the engine looks for its own source when it logs a caller.
package build

import "errors"

const FindOnly = 1

type (
	Context struct{}
	Package struct{ Dir string }
)

var Default Context

// Import fails, as the real one does in a browser.
func (Context) Import(_, _ string, _ int) (*Package, error) { return nil, errors.ErrUnsupported }
