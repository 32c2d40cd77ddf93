// Package standin makes the game's download a quarter smaller, by linking Ebitengine against small stand-ins
// for packages that it imports and that a game in a browser has next to no use for.
//
// Only import lines change, in a copy of the engine. If a later engine wants more of a package than
// its stand-in has, the site stops compiling. Each folder here is one stand-in.
package standin

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Engine is the module whose imports are replaced.
const Engine = "github.com/hajimehoshi/ebiten/v2"

var replaced = []string{
	"archive/zip", "encoding/gob", "go/build", "go/printer", "log/slog", "text/template", Engine + "/internal/png",
}

// unused are the engine's largest folders, which the game never imports.
var unused = []string{"examples", "exp", "misc", "text"}

// Copy returns a folder under cache that holds the engine at source, with its imports replaced.
func Copy(source, cache string) (string, error) {
	key := sha256.Sum256(fmt.Append(nil, source, replaced, unused))
	dir := filepath.Join(cache, fmt.Sprintf("engine-%x", key[:6]))
	if _, err := os.Stat(dir); err == nil {
		return dir, nil
	}
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return "", err
	}
	partial, err := os.MkdirTemp(cache, "partial-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(partial)
	if err := copyReplacing(os.DirFS(source), partial); err != nil {
		return "", err
	}
	// Another build may have made the same copy meanwhile.
	if err := os.Rename(partial, dir); err != nil && !os.IsExist(err) {
		return "", err
	}
	return dir, nil
}

func copyReplacing(source fs.FS, dir string) error {
	return fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case slices.Contains(unused, name):
			return fs.SkipDir
		case entry.IsDir():
			return os.MkdirAll(filepath.Join(dir, name), 0o755)
		}
		data, err := fs.ReadFile(source, name)
		if err != nil {
			return err
		}
		if strings.HasSuffix(name, ".go") {
			for _, path := range replaced {
				data = bytes.Replace(data, importLine(path), importLine("twoup/web/standin/"+filepath.Base(path)), 1)
			}
		}
		return os.WriteFile(filepath.Join(dir, name), data, 0o644)
	})
}

func importLine(path string) []byte { return []byte("\n\t\"" + path + "\"\n") }
