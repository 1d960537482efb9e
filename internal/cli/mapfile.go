package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/logalias/logalias/internal/aliasmap"
	"github.com/logalias/logalias/internal/fileio"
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
	if r.options.apart {
		if err := r.separate(); err != nil {
			return err
		}
	}
	if path == "" || r.options.apart {
		return rewrite()
	}
	if err := r.checkMapPlace(path); err != nil {
		return err
	}
	recorder, err := aliasmap.NewRecorder(path, r.key.ID(), r.rules.Set)
	if err != nil {
		return err
	}
	r.Observe, r.BeforeReplace = recorder.Observe, recorder.Save
	// Until the questions of --ask are answered, nothing is written.
	var answered atomic.Bool
	if survey := r.Survey; survey != nil {
		r.Survey = func(ctx context.Context) error {
			err := survey(ctx)
			answered.Store(err == nil)
			return err
		}
	}
	save := func() error {
		if r.Survey != nil && !answered.Load() {
			return nil
		}
		return recorder.Save()
	}
	// Output that got out before an interrupt, a failure or a closed pipe needs its way back too.
	saving, stop := context.WithCancel(ctx)
	var saver sync.WaitGroup
	live := r.options.follow || r.con.out.isTerminal
	saver.Go(func() { keepSaved(saving, save, live) })
	err = rewrite()
	stop()
	saver.Wait()
	if failure := save(); failure != nil {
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
func keepSaved(ctx context.Context, save func() error, live bool) {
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
		save()
		wait = max(mapSaveInterval, 10*time.Since(start))
	}
}

// checkMapPlace keeps the map out of everything that is about to be shared.
func (r *rewriter) checkMapPlace(path string) error {
	existing, _ := os.Stat(path)
	stdout, _ := r.con.out.Stat()
	switch output := r.options.output; {
	case path == fileio.StdinPath:
		return usageError("--map needs a file, since the map is private")
	case os.SameFile(existing, stdout), output != "" && fileio.IsAtOrBelow(path, output):
		return fmt.Errorf("the map %s is, or is inside, the output, and would be shared with it", path)
	}
	return r.CheckOutsideInputs("map", path)
}
