package batch

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/logalias/logalias/internal/queue"
)

// ToStream writes the inputs one after the other. A stream can't mark a gap, so any failure ends the run.
func (r *Rewriter) ToStream(ctx context.Context, out io.Writer) error {
	if len(r.Items) == 1 {
		if isBundle, err := r.isBundle(r.Items[0].Source); err != nil {
			return err
		} else if !isBundle {
			return r.rewriteAlone(ctx, out, r.Items[0])
		}
	}
	r.Open(ctx, slices.DeleteFunc(r.Live(), func(it *Item) bool { return it.IsStream() && r.Follow }))
	r.Each(ctx, func(it *Item) error {
		if plain, err := it.Bundle.IsPlain(); plain || err != nil {
			return it.Named(err)
		}
		return r.checkPackedOutput(it)
	})
	if len(r.Failures()) == 0 {
		if err := r.learnAndName(ctx); err != nil {
			return err
		}
	}
	if failed := r.Failures(); len(failed) > 0 {
		return errors.Join(failed...)
	}
	return r.writeInOrder(ctx, out)
}

// checkPackedOutput refuses to write an archive where it would be of no use.
func (r *Rewriter) checkPackedOutput(it *Item) error {
	switch {
	case len(r.Items) > 1:
		return fmt.Errorf("%s isn't plain text, so it can't be joined with other inputs; use -o DIRECTORY", it)
	case r.ToTerminal:
		return fmt.Errorf("%s isn't plain text, so it isn't written to a terminal; use -o, or redirect the output", it)
	}
	return nil
}

// writeInOrder rewrites small files side by side, into memory, and the others straight to out.
func (r *Rewriter) writeInOrder(ctx context.Context, out io.Writer) error {
	q := queue.New(r.cores(), 8*r.cores())
	defer q.Abandon()
	for _, it := range r.Items {
		write := func(w io.Writer) error {
			if it.Bundle == nil {
				return r.rewriteAlone(ctx, w, it)
			}
			report, err := it.Bundle.Apply(ctx, r.redactor, w)
			return r.record(it, report, err)
		}
		var err error
		if len(r.Items) > 1 && it.isSmall() {
			text := bytes.NewBuffer(make([]byte, 0, it.Info.Size()*5/4))
			err = q.Add(queue.Task{Work: func() error { return write(text) }, Commit: func() error {
				_, err := text.WriteTo(out)
				return err
			}})
		} else {
			err = q.RunAlone(queue.Task{Work: func() error { return write(out) }})
		}
		if err != nil {
			return err
		}
	}
	return q.Finish()
}
