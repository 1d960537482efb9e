package batch

import (
	"context"
	"io"
	"sync"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
)

// Rewriter is one run of the rewrite.
type Rewriter struct {
	*Batch
	// Force overwrites an output that exists. Follow writes the lines of a stream as they come.
	Force, Follow bool
	// Nameless spares the inputs their aliases, if neither an output nor a report needs them.
	Nameless bool
	// ToTerminal refuses to write anything but text to a stream.
	ToTerminal bool
	// Observe, if set, sees each line in which something is replaced, whatever the input and the output. Calls for
	// different inputs may overlap.
	Observe func(redact.Line)
	// BeforeReplace, if set, is called once Observe has seen a file, which is replaced in place only if it succeeds.
	BeforeReplace func() error
	// Survey, if set, is called between the passes, before anything is written. It may Walk, Use and Learn again.
	Survey func(context.Context) error
	// WatchStream, if set, wraps a stream that is held to learn its names.
	WatchStream func(io.Reader) io.Reader
	Warn        func(format string, args ...any)

	// replacing says that the output takes the place of the only copy.
	replacing bool
	mutex     sync.Mutex
	// Total sums up the items that are done.
	Total       redact.Summary
	mergedApart int64
}

// record notes what became of an item.
func (r *Rewriter) record(it *Item, report *bundle.Report, err error) error {
	if err != nil {
		return err
	}
	it.Files = report.Files
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.Total.Add(&report.Summary)
	return nil
}

// thenSave calls BeforeReplace unless a step has failed.
func (r *Rewriter) thenSave(err error) error {
	if err != nil || r.BeforeReplace == nil {
		return err
	}
	return r.BeforeReplace()
}

// observeAhead shows Observe the bundles that are about to be replaced, in a pass that writes nothing else.
func (r *Rewriter) observeAhead(ctx context.Context) error {
	if r.BeforeReplace == nil {
		return nil
	}
	return r.thenSave(r.Each(ctx, func(it *Item) error {
		return it.Bundle.Walk(ctx, func(m bundle.Member) error {
			if !r.IsRewritten(m) {
				return nil
			}
			inner := it.InnerPath(m)
			if inner != "" {
				if err := r.ApplyInside(ctx, io.Discard, it, inner, AsSegments(inner), r.Observe); err != nil {
					return err
				}
			}
			return r.ApplyInside(ctx, io.Discard, it, inner, m.Reader, r.Observe)
		})
	}))
}
