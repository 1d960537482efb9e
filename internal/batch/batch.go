// Package batch rewrites the inputs of one run: texts, directories and archives, to a stream, to files or in place.
package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/internal/formats"
	"github.com/logalias/logalias/internal/queue"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
)

// smallInput is the size up to which a file is too small to keep several cores busy.
const smallInput = 1 << 20

// Item is one path from the command line, and what became of it.
type Item struct {
	// Source's Info is nil if the path wasn't found.
	fileio.Source
	// resolved is what realPath has found.
	resolved string
	// Bundle is nil for a text that is rewritten by itself.
	Bundle *bundle.Bundle
	// whole is set for an item that stands alone and is read several times.
	whole *fileio.Whole
	// Alias stands for the base name of a bundle that has one.
	Alias string
	Files []bundle.File
	Err   error
	// observe stands in for that of the bundles' options while the item is cleaned by itself.
	observe func(redact.Line)
}

// Batch is the inputs of one run. They are learned as one, so a name that any of them reveals is hidden in all, and
// an input that fails doesn't stop the others.
type Batch struct {
	Items   []*Item
	Bundles bundle.Options
	// Starting, if set, is told the size of the bundles before the first of so many passes over them.
	Starting func(size, passes int64)
	// Separate, if set, keeps the items of a rewrite apart. It is given an item's base name, and a text that depends on
	// nothing but that name and the item's content. Calls may overlap.
	Separate func(name, identity string) (Own, error)

	// namesake is the number in the alias of the only item, if an item that is cleaned apart from it has its name.
	namesake int
	redactor *redact.Redactor
	here     fileio.Place
	jobs     int
}

// Use gives the batch what it needs to read its items. With 0 jobs, it takes all cores.
func (b *Batch) Use(redactor *redact.Redactor, here fileio.Place, jobs int) {
	b.redactor, b.here, b.jobs = redactor, here, jobs
}

// Close frees what the open bundles hold.
func (b *Batch) Close() {
	for _, it := range b.Items {
		if it.Bundle != nil {
			it.Bundle.Close()
		}
		if it.whole != nil {
			it.whole.Close()
		}
	}
}

func (b *Batch) cores() int { return cmp.Or(b.jobs, runtime.GOMAXPROCS(0)) }

// Live returns the items that haven't failed.
func (b *Batch) Live() []*Item {
	return slices.DeleteFunc(slices.Clone(b.Items), func(it *Item) bool { return it.Err != nil })
}

// sources returns the inputs that were found.
func (b *Batch) sources() (found []fileio.Source) {
	for _, it := range b.Items {
		if it.Info != nil {
			found = append(found, it.Source)
		}
	}
	return found
}

// Failures returns the errors of the items that have failed.
func (b *Batch) Failures() (errs []error) {
	for _, it := range b.Items {
		if it.Err != nil {
			errs = append(errs, WithPolicyHint(it.Err))
		}
	}
	return errs
}

// Open makes bundles of items. Streams come last: reading one takes time, in which the files may grow.
func (b *Batch) Open(ctx context.Context, items []*Item) {
	large := 0
	for _, it := range items {
		if !it.isSmall() {
			large++
		}
	}
	b.Bundles.Jobs = b.jobs
	if large > 1 {
		// Bundles that run side by side share the cores, or memory would grow with the square of their number.
		b.Bundles.Jobs = min(b.cores(), max(2, b.cores()/large))
	}
	for _, it := range items {
		if it.HasOwnPath() {
			it.Bundle, it.Err = bundle.Open(ctx, it.Path, b.optionsFor(it))
		}
	}
	for _, it := range items {
		if !it.HasOwnPath() {
			var file *os.File
			if file, it.Err = it.Open(); it.Err == nil {
				it.Err = b.Hold(ctx, it, file)
				it.Release(file)
			}
		}
	}
}

// Hold makes a bundle of what a stream gives.
func (b *Batch) Hold(ctx context.Context, it *Item, stream io.Reader) (err error) {
	it.Bundle, err = bundle.Read(ctx, stream, it.String(), b.optionsFor(it))
	return err
}

func (b *Batch) optionsFor(it *Item) bundle.Options {
	options := b.Bundles
	options.Name = b.here.RuleName(it.Path)
	if b.Separate != nil {
		options.Observe = func(line redact.Line) {
			if it.observe != nil {
				it.observe(line)
			}
		}
	}
	return options
}

func (it *Item) isSmall() bool { return it.Info.Mode().IsRegular() && it.Info.Size() <= smallInput }

// Learn makes the first of so many passes over the open bundles.
func (b *Batch) Learn(ctx context.Context, passes int64) error {
	if it := b.Items[0]; it.Err == nil && it.isHeldText() {
		it.Err = it.Named(b.redactor.Learn(ctx, b.heldInput(it, nil)))
		return ctx.Err()
	}
	b.announce(passes)
	return b.Each(ctx, func(it *Item) error { return it.Bundle.Learn(ctx, b.redactor) })
}

func (b *Batch) announce(passes int64) {
	var size int64
	for _, it := range b.Items {
		if it.Bundle != nil {
			size += it.Bundle.Size()
		}
	}
	if b.Starting != nil {
		b.Starting(size, passes)
	}
}

// Each works on the open bundles in parallel. An error is the item's own; only an interrupt is returned.
func (b *Batch) Each(ctx context.Context, work func(*Item) error) error {
	todo := make(chan *Item, len(b.Items))
	for _, it := range b.Live() {
		if it.Bundle != nil {
			todo <- it
		}
	}
	close(todo)
	var workers errgroup.Group
	for range b.cores() {
		workers.Go(func() error {
			for it := range todo {
				if it.Err = queue.Guarded(func() error { return work(it) }); ctx.Err() != nil {
					break
				}
			}
			return ctx.Err()
		})
	}
	return workers.Wait()
}

// name gives each bundle that has a path the alias of its base name.
func (b *Batch) name(ctx context.Context) error {
	named := slices.DeleteFunc(slices.Clone(b.Items), func(it *Item) bool {
		return it.Bundle == nil || it.Path == fileio.StdinPath
	})
	bundles := make([]*bundle.Bundle, len(named))
	for i, it := range named {
		bundles[i] = it.Bundle
	}
	aliases, err := bundle.Names(ctx, b.redactor, bundles...)
	for i, alias := range aliases {
		named[i].Alias = numbered(alias, b.namesake)
	}
	return err
}

// WithPolicyHint names the flag that gets past a binary or damaged input.
func WithPolicyHint(err error) error {
	var hint string
	switch {
	case errors.Is(err, bundle.ErrBinary) && strings.Contains(err.Error(), "("+string(formats.Journal)+")"):
		hint = "; --journals turns it into text"
	case errors.Is(err, bundle.ErrBinary):
		hint = "; --binary keep copies it as it is"
	case errors.Is(err, bundle.ErrDamaged):
		hint = "; --salvage cleans what can be read of a cut file, and leaves out a corrupt member"
	}
	if hint == "" || strings.Contains(err.Error(), hint) {
		return err
	}
	return fmt.Errorf("%w%s", err, hint)
}
