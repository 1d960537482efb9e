package cli

import (
	"cmp"
	"context"
	"io"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/logalias/logalias/internal/queue"
	"github.com/logalias/logalias/redact/bundle"
)

// smallInput is the size up to which a file is too small to keep several cores busy.
const smallInput = 1 << 20

// item is one path from the command line, and what became of it.
type item struct {
	// source's info is nil if the path wasn't found.
	source
	// resolved is what realPath has found.
	resolved string
	// bundle is nil for a text that is rewritten by itself.
	bundle *bundle.Bundle
	// alias stands for the base name of a bundle that has one.
	alias string
	files []bundle.File
	err   error
}

// batch is the inputs of one run. They are learned as one, so a name that any of them reveals is hidden in all, and
// an input that fails doesn't stop the others.
type batch struct {
	*engine
	con      *console
	bundles  bundle.Options
	items    []*item
	progress *progress
}

func newBatch(con *console, paths []string, bundles bundle.Options) (*batch, error) {
	b := &batch{con: con, bundles: bundles, progress: &progress{con: con}}
	b.bundles.Progress = b.progress.advance
	if len(paths) < 2 {
		sources, err := findSources(con, paths)
		if err != nil {
			return nil, err
		}
		b.items = []*item{{source: sources[0]}}
		return b, nil
	}
	if first := slices.Index(paths, stdinPath); first >= 0 && slices.Contains(paths[first+1:], stdinPath) {
		return nil, errStdinTwice
	}
	for _, path := range paths {
		it := &item{source: source{path: path}}
		if sources, err := findSources(con, []string{path}); err != nil {
			it.err = err
		} else {
			it.source = sources[0]
		}
		b.items = append(b.items, it)
	}
	return b, nil
}

func (b *batch) close() {
	for _, it := range b.items {
		if it.bundle != nil {
			it.bundle.Close()
		}
	}
}

func (b *batch) cores() int { return cmp.Or(b.jobs, runtime.GOMAXPROCS(0)) }

// live returns the items that haven't failed.
func (b *batch) live() []*item {
	return slices.DeleteFunc(slices.Clone(b.items), func(it *item) bool { return it.err != nil })
}

// sources returns the inputs that were found.
func (b *batch) sources() (found []source) {
	for _, it := range b.items {
		if it.info != nil {
			found = append(found, it.source)
		}
	}
	return found
}

func (b *batch) failures() (errs []error) {
	for _, it := range b.items {
		if it.err != nil {
			errs = append(errs, withFlagHint(it.err))
		}
	}
	return errs
}

// open makes bundles of items. Streams come last: reading one takes time, in which the files may grow.
func (b *batch) open(ctx context.Context, items []*item) {
	large := 0
	for _, it := range items {
		if !it.isSmall() {
			large++
		}
	}
	b.bundles.Jobs = b.jobs
	if large > 1 {
		// Bundles that run side by side share the cores, or memory would grow with the square of their number.
		b.bundles.Jobs = min(b.cores(), max(2, b.cores()/large))
	}
	for _, it := range items {
		if it.hasOwnPath() {
			it.bundle, it.err = bundle.Open(ctx, it.path, b.optionsFor(it))
		}
	}
	for _, it := range items {
		if !it.hasOwnPath() {
			var file *os.File
			if file, it.err = it.open(b.con); it.err == nil {
				it.err = b.hold(ctx, it, file)
				if file != b.con.in {
					file.Close()
				}
			}
		}
	}
}

// hold makes a bundle of what a stream gives.
func (b *batch) hold(ctx context.Context, it *item, stream io.Reader) (err error) {
	it.bundle, err = bundle.Read(ctx, stream, it.String(), b.optionsFor(it))
	return err
}

func (b *batch) optionsFor(it *item) bundle.Options {
	options := b.bundles
	options.Name = b.rules.ruleName(it.path)
	return options
}

// hasOwnPath reports whether the source is a file or directory that can be opened again and again.
func (s source) hasOwnPath() bool { return s.path != stdinPath && !s.isStream() }

func (s source) isSmall() bool { return s.info.Mode().IsRegular() && s.info.Size() <= smallInput }

// learn makes the first of so many passes over the open bundles.
func (b *batch) learn(ctx context.Context, passes int64) error {
	var size int64
	for _, it := range b.items {
		if it.bundle != nil {
			size += it.bundle.Size()
		}
	}
	b.progress.start(size, passes)
	return b.each(ctx, func(it *item) error { return it.bundle.Learn(ctx, b.Redactor) })
}

// each works on the open bundles in parallel. An error is the item's own; only an interrupt is returned.
func (b *batch) each(ctx context.Context, work func(*item) error) error {
	todo := make(chan *item, len(b.items))
	for _, it := range b.live() {
		if it.bundle != nil {
			todo <- it
		}
	}
	close(todo)
	var workers errgroup.Group
	for range b.cores() {
		workers.Go(func() error {
			for it := range todo {
				if it.err = queue.Guarded(func() error { return work(it) }); ctx.Err() != nil {
					break
				}
			}
			return ctx.Err()
		})
	}
	return workers.Wait()
}

// name gives each bundle that has a path the alias of its base name.
func (b *batch) name(ctx context.Context) error {
	named := slices.DeleteFunc(slices.Clone(b.items), func(it *item) bool {
		return it.bundle == nil || it.path == stdinPath
	})
	bundles := make([]*bundle.Bundle, len(named))
	for i, it := range named {
		bundles[i] = it.bundle
	}
	aliases, err := bundle.Names(ctx, b.Redactor, bundles...)
	for i, alias := range aliases {
		named[i].alias = alias
	}
	return err
}
