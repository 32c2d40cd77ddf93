//go:build e2e

package e2e

import (
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp"
)

// pickFile gives a file to the file input with a data-action.
func (p *tab) pickFile(action, name string, data []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), name)
	p.check(os.WriteFile(path, data, 0o644))
	p.do(chromedp.SetUploadFiles(chromedp.CSS(actionSelector(action)), []string{path}))
}
