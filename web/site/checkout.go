package site

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// programs are the wasm programs under cmd/: the game, and the two that it loads on demand.
var programs = []string{"game", "files", "link"}

// A Checkout is a copy of the source that a site can be built from.
type Checkout struct {
	// Root is the folder that holds go.mod.
	Root string
	// cache is shared by all checkouts of this user.
	cache string
}

// FindCheckout returns the checkout around the working directory. It fails if there is none, or no Go to build it with.
func FindCheckout() (Checkout, error) {
	dir, err := os.Getwd()
	if err != nil {
		return Checkout{}, err
	}
	for !exists(filepath.Join(dir, "web", "static", "loader.js")) || !exists(filepath.Join(dir, "go.mod")) {
		if dir == filepath.Dir(dir) {
			return Checkout{}, errors.New("this folder is not inside a Two-Up checkout")
		}
		dir = filepath.Dir(dir)
	}
	if _, err := exec.LookPath("go"); err != nil {
		return Checkout{}, errors.New("building the site needs Go, which is not on PATH")
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return Checkout{}, fmt.Errorf("no folder for the build cache: %w", err)
	}
	return Checkout{Root: dir, cache: filepath.Join(cache, "twoup")}, nil
}

// WorkDir names a folder, outside the source, that belongs to this checkout and is kept between builds.
func (c Checkout) WorkDir(name string) string {
	return filepath.Join(c.cache, digest([]byte(c.Root)), name)
}

// compile returns each wasm program by name. The go command links again only those that changed.
func (c Checkout) compile(ctx context.Context) (map[string][]byte, error) {
	out := c.WorkDir("wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out + string(filepath.Separator)}
	var names []string
	for _, name := range programs {
		if exists(filepath.Join(c.Root, "cmd", name)) {
			names = append(names, name)
			args = append(args, "./cmd/"+name)
		}
	}
	wasm := map[string][]byte{}
	if len(names) == 0 {
		return wasm, nil
	}
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = c.Root
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("compiling to WebAssembly: %w\n%s", err, output)
	}
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(out, name))
		if err != nil {
			return nil, err
		}
		wasm[name] = data
	}
	return wasm, nil
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}
