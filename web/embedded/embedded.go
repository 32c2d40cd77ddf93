// Package embedded carries the release site inside the twoup binary, once go generate has built it.
package embedded

import (
	"embed"
	"io/fs"
)

//go:generate go run ../../cmd/twoup build -o files/site

//go:embed all:files
var files embed.FS

// Site returns the embedded site, or false if this binary was built without one.
func Site() (fs.FS, bool) {
	site, err := fs.Sub(files, "files/site")
	if err != nil {
		return nil, false
	}
	_, err = fs.Stat(site, "index.html")
	return site, err == nil
}
