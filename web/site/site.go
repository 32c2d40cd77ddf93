// Package site builds the static site from a checkout, and serves a built one.
//
// Everything under assets/ is named by its content, and index.html names every asset that it will ever load.
// So assets can be cached for ever, and a page cannot mix the files of two versions.
package site

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

const (
	indexName  = "index.html"
	configName = "config.json"
	workerName = "sw.js"
	assetsDir  = "assets"
)

var hashedName = regexp.MustCompile(`^assets/[\w-]+-[0-9a-f]{12}\.\w+(\.br|\.gz)?$`)

// Files is a whole site: contents by slash-separated path.
type Files map[string][]byte

// Read loads a built site.
func Read(site fs.FS) (Files, error) {
	files := Files{}
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(site, name)
		}
		return err
	})
	return files, err
}

// Write puts the site in dir. It removes the hashed assets of earlier builds, and nothing else.
func (f Files) Write(dir string) error {
	if err := os.MkdirAll(filepath.Join(dir, assetsDir), 0o755); err != nil {
		return err
	}
	// The folder may be live, so assets go in before the files that name them.
	for _, assets := range []bool{true, false} {
		for name, data := range f {
			if hashedName.MatchString(name) != assets {
				continue
			}
			if err := replaceFile(filepath.Join(dir, name), data); err != nil {
				return err
			}
		}
	}
	entries, err := os.ReadDir(filepath.Join(dir, assetsDir))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := path.Join(assetsDir, entry.Name())
		if _, current := f[name]; !current && hashedName.MatchString(name) {
			if err := os.Remove(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	return nil
}

// addAsset stores data under a name made from its content, and returns that name.
func (f Files) addAsset(name string, data []byte) string {
	ext := path.Ext(name)
	hashed := path.Join(assetsDir, strings.TrimSuffix(name, ext)+"-"+digest(data)+ext)
	f[hashed] = data
	return hashed
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}

// replaceFile writes a file so that no reader ever sees half of it.
func replaceFile(name string, data []byte) error {
	tmp, err := os.CreateTemp(filepath.Dir(name), ".partial-*")
	if err != nil {
		return err
	}
	defer os.Remove(tmp.Name())
	if _, err := tmp.Write(data); err != nil {
		tmp.Close()
		return err
	}
	if err := tmp.Close(); err != nil {
		return err
	}
	if err := os.Chmod(tmp.Name(), 0o644); err != nil {
		return err
	}
	return os.Rename(tmp.Name(), name)
}
