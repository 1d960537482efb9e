package cli

import (
	"slices"

	"github.com/logalias/logalias/internal/batch"
	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/redact/bundle"
)

// inputs is a batch with the engine that reads it and the console that shows its progress.
type inputs struct {
	*batch.Batch
	// engine is nil until start.
	*engine
	con      *console
	progress *progress
}

func newInputs(con *console, bundles bundle.Options) *inputs {
	bar := &progress{con: con}
	bundles.Progress = bar.advance
	return &inputs{Batch: &batch.Batch{Bundles: bundles, Starting: bar.start}, con: con, progress: bar}
}

// findInputs fails for an only path that isn't found. One of several is an item that has failed.
func findInputs(con *console, paths []string, bundles bundle.Options) (*inputs, error) {
	b := newInputs(con, bundles)
	if len(paths) < 2 {
		sources, err := findSources(con, paths)
		if err != nil {
			return nil, err
		}
		b.Items = []*batch.Item{{Source: sources[0]}}
		return b, nil
	}
	first := slices.Index(paths, fileio.StdinPath)
	if first >= 0 && slices.Contains(paths[first+1:], fileio.StdinPath) {
		return nil, errStdinTwice
	}
	for _, path := range paths {
		it := &batch.Item{Source: fileio.Source{Path: path}}
		if sources, err := findSources(con, []string{path}); err != nil {
			it.Err = err
		} else {
			it.Source = sources[0]
		}
		b.Items = append(b.Items, it)
	}
	return b, nil
}

func (b *inputs) start(flags *engineFlags, keys *keyFlags, paths []string) (err error) {
	if b.engine, err = flags.start(b.con, keys, paths); err == nil {
		b.Use(b.Redactor, b.rules.Place, b.jobs)
	}
	return err
}
