package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/logalias/logalias/internal/aliasmap"
	"github.com/logalias/logalias/redact/bundle"
)

const (
	// mapSaveInterval is how often the map of a live pipe is brought up to date.
	mapSaveInterval = time.Second
	// collisionsNamed is the most aliases that the warning about collisions lists.
	collisionsNamed = 5
)

// keepingMap runs the rewrite, and adds what it replaced to the file that --map names, if any.
func (r *rewriter) keepingMap(ctx context.Context, rewrite func() error) error {
	path := r.options.mapFile
	if path == "" {
		return rewrite()
	}
	if err := r.checkMapPlace(path); err != nil {
		return err
	}
	recorder, err := aliasmap.NewRecorder(path, r.key.ID(), r.rules.Set)
	if err != nil {
		return err
	}
	r.recorder, r.observe = recorder, recorder.Observe
	// Output that got out before an interrupt, a failure or a closed pipe needs its way back too.
	saving, stop := context.WithCancel(ctx)
	var saver sync.WaitGroup
	live := r.options.follow || r.con.out.isTerminal
	saver.Go(func() { keepSaved(saving, recorder, live) })
	err = rewrite()
	stop()
	saver.Wait()
	if failure := recorder.Save(); failure != nil {
		if isClosedPipe(err) {
			return failure
		}
		return errors.Join(err, failure)
	}
	if aliases := recorder.Collisions(); len(aliases) > 0 {
		r.con.warn("%s in %s, where one alias stands for several values, which reveal will mark as ambiguous: %s",
			counted(int64(len(aliases)), "collision"), path,
			strings.Join(aliases[:min(len(aliases), collisionsNamed)], ", "))
	}
	return err
}

// keepSaved saves when ctx ends, even if the rewrite is blocked on its input, and now and then for a live pipe. A
// failure is met again, and reported, by the last save.
func keepSaved(ctx context.Context, recorder *aliasmap.Recorder, live bool) {
	for wait := mapSaveInterval; ctx.Err() == nil; {
		var due <-chan time.Time
		if live {
			due = time.After(wait)
		}
		select {
		case <-ctx.Done():
		case <-due:
		}
		start := time.Now()
		recorder.Save()
		wait = max(mapSaveInterval, 10*time.Since(start))
	}
}

// thenSaveMap saves the map unless a step has failed. A file is replaced in place only when its way back is on disk.
func (r *rewriter) thenSaveMap(err error) error {
	if err != nil || r.recorder == nil {
		return err
	}
	return r.recorder.Save()
}

// mapAhead maps the bundles that are about to be replaced, in a pass that writes nothing else.
func (r *rewriter) mapAhead(ctx context.Context) error {
	if r.recorder == nil {
		return nil
	}
	return r.thenSaveMap(r.each(ctx, func(it *item) error {
		return it.bundle.Walk(ctx, func(m bundle.Member) error {
			if !r.isRewritten(m) {
				return nil
			}
			inner := it.innerPath(m)
			if inner != "" {
				if err := r.applyInside(ctx, io.Discard, it, inner, asSegments(inner), r.observe); err != nil {
					return err
				}
			}
			return r.applyInside(ctx, io.Discard, it, inner, m.Reader, r.observe)
		})
	}))
}

// checkMapPlace keeps the map out of everything that is about to be shared.
func (r *rewriter) checkMapPlace(path string) error {
	existing, _ := os.Stat(path)
	stdout, _ := r.con.out.Stat()
	switch output := r.options.output; {
	case path == stdinPath:
		return usageError("--map needs a file, since the map is private")
	case os.SameFile(existing, stdout), output != "" && isAtOrBelow(path, output):
		return fmt.Errorf("the map %s is, or is inside, the output, and would be shared with it", path)
	}
	return r.checkOutsideInputs("map", path)
}

// isAtOrBelow reports whether path is top or lies inside it, by whatever links. Neither needs to exist.
func isAtOrBelow(path, top string) bool {
	return holds(top, futurePath(path)) || slices.Contains(ancestors(futurePath(path)), futurePath(top))
}

// futurePath is the real path that a file will have once it is made.
func futurePath(path string) string {
	dir, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), string(filepath.Separator)))
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return realPath(resolved)
	}
	if name == "" {
		return realPath(path)
	}
	return filepath.Join(futurePath(cmp.Or(dir, ".")), name)
}
