package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"sync"
	"time"

	"github.com/andybalholm/brotli"
)

// Compression says how hard to work on the .br and .gz twins.
type Compression struct{ brotli, gzip int }

var (
	// Quick takes about a second.
	Quick = Compression{brotli: 2, gzip: gzip.BestSpeed}
	// Smallest takes about a minute, and makes the download a third smaller.
	Smallest = Compression{brotli: brotli.BestCompression, gzip: gzip.BestCompression}
)

// keepUnused is how long a compressed file stays in the cache after the last build that needed it.
const keepUnused = 24 * time.Hour

// addTwins gives every compressible file a .br and a .gz twin, reusing those in the cache folder.
func (f Files) addTwins(ctx context.Context, effort Compression, cache string) error {
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return err
	}
	var (
		group sync.WaitGroup
		mu    sync.Mutex
		errs  []error
	)
	twins := Files{}
	for name, data := range f {
		if ext := path.Ext(name); ext == ".png" || ext == ".woff2" {
			continue
		}
		for ext, level := range map[string]int{".br": effort.brotli, ".gz": effort.gzip} {
			group.Go(func() {
				twin, err := compressCached(ctx, cache, data, ext, level)
				mu.Lock()
				defer mu.Unlock()
				twins[name+ext], errs = twin, append(errs, err)
			})
		}
	}
	group.Wait()
	if err := ctx.Err(); err != nil {
		return err
	}
	maps.Copy(f, twins)
	pruneCache(cache)
	return errors.Join(errs...)
}

func compressCached(ctx context.Context, cache string, data []byte, ext string, level int) ([]byte, error) {
	name := filepath.Join(cache, fmt.Sprintf("%s-%d%s", digest(data), level, ext))
	if twin, err := os.ReadFile(name); err == nil {
		return twin, os.Chtimes(name, time.Time{}, time.Now())
	}
	twin, err := compress(ctx, data, ext, level)
	if err != nil {
		return nil, err
	}
	return twin, replaceFile(name, twin)
}

func compress(ctx context.Context, data []byte, ext string, level int) (twin []byte, err error) {
	var out bytes.Buffer
	var w io.WriteCloser
	if ext == ".br" {
		// The widest window that browsers accept covers most of the game, which repeats itself over megabytes.
		w = brotli.NewWriterOptions(&out, brotli.WriterOptions{Quality: level, LGWin: 24})
	} else if w, err = gzip.NewWriterLevel(&out, level); err != nil {
		return nil, err
	}
	// Small writes let Ctrl-C through.
	for rest := bytes.NewBuffer(data); rest.Len() > 0; {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if _, err := w.Write(rest.Next(1 << 18)); err != nil {
			return nil, err
		}
	}
	err = w.Close()
	return out.Bytes(), err
}

// pruneCache ignores errors: another build may be pruning too, and a leftover only takes space.
func pruneCache(cache string) {
	entries, _ := os.ReadDir(cache)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keepUnused {
			os.Remove(filepath.Join(cache, entry.Name()))
		}
	}
}
