package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/logalias/logalias/internal/queue"
)

// toStdout writes the inputs one after the other. A stream can't mark a gap, so any failure ends the run.
func (r *rewriter) toStdout(ctx context.Context) error {
	if err := r.checkStdout(); err != nil {
		return err
	}
	out := r.con.out.File
	enlargePipe(out)
	r.options.follow = r.options.follow || r.con.out.isTerminal
	// The bar would be drawn into the text, here or in a pager.
	r.progress.hidden = !isRegular(out)
	if len(r.items) == 1 {
		if isBundle, err := r.isBundle(r.items[0].source); err != nil {
			return err
		} else if !isBundle {
			return r.rewriteAlone(ctx, out, r.items[0])
		}
	}
	r.open(ctx, slices.DeleteFunc(r.live(), func(it *item) bool { return it.isStream() && r.options.follow }))
	r.each(ctx, func(it *item) error {
		if plain, err := it.bundle.IsPlain(); plain || err != nil {
			return it.named(err)
		}
		return r.checkPackedOutput(it)
	})
	if len(r.failures()) == 0 {
		if err := r.learnAndName(ctx); err != nil {
			return err
		}
	}
	if failed := r.failures(); len(failed) > 0 {
		return errors.Join(failed...)
	}
	return r.writeInOrder(ctx, out)
}

func (r *rewriter) checkStdout() error {
	if failed := r.failures(); len(failed) > 0 {
		return errors.Join(failed...)
	}
	out, err := r.con.out.Stat()
	if err != nil {
		return err
	}
	for _, it := range r.items {
		if it.info.IsDir() {
			return usageError(it.String() + " is a directory, which needs -o or -i")
		}
		if err := it.checkIsNot(out); err != nil {
			return err
		}
	}
	return nil
}

// checkPackedOutput refuses to write an archive where it would be of no use.
func (r *rewriter) checkPackedOutput(it *item) error {
	switch {
	case len(r.items) > 1:
		return fmt.Errorf("%s isn't plain text, so it can't be joined with other inputs; use -o DIRECTORY", it)
	case r.options.toStdout() && r.con.out.isTerminal:
		return fmt.Errorf("%s isn't plain text, so it isn't written to a terminal; use -o, or redirect the output", it)
	}
	return nil
}

// writeInOrder rewrites small files side by side, into memory, and the others straight to out.
func (r *rewriter) writeInOrder(ctx context.Context, out io.Writer) error {
	q := queue.New(r.cores(), 8*r.cores())
	defer q.Abandon()
	for _, it := range r.items {
		write := func(w io.Writer) error {
			if it.bundle == nil {
				return r.rewriteAlone(ctx, w, it)
			}
			report, err := it.bundle.Apply(ctx, r.Redactor, w)
			return r.record(it, report, err)
		}
		var err error
		if len(r.items) > 1 && it.isSmall() {
			text := bytes.NewBuffer(make([]byte, 0, it.info.Size()*5/4))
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

func isRegular(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}
