package batch

import (
	"context"
	"errors"
	"io"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/internal/mask"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
)

// Part is a text of the batch, the name of a file in a bundle, or a file that can't be cleaned.
type Part struct {
	// File is the original path, with any secret in it masked. It is empty if the batch is a single text.
	File   string
	IsName bool
	// Rewrite writes the part with aliases. It is nil for a file that isn't rewritten, and then Member says why.
	Rewrite func(w io.Writer, observe func(redact.Line)) error
	Member  bundle.Member
}

// LearnAll opens the items just as a rewrite does, and makes the first pass.
func (b *Batch) LearnAll(ctx context.Context) error {
	if it := b.Items[0]; len(b.Items) == 1 && !it.Info.IsDir() {
		switch isText, err := b.holdWhole(it); {
		case err != nil:
			return err
		case isText:
		case it.HasOwnPath():
			b.Open(ctx, b.Items)
		default:
			it.Err = b.Hold(ctx, it, it.whole.Reader())
		}
	} else {
		b.Open(ctx, b.Live())
	}
	err := b.Learn(ctx, 2)
	return errors.Join(append(b.Failures(), err)...)
}

// holdWhole makes an item that stands alone readable many times.
func (b *Batch) holdWhole(it *Item) (isText bool, err error) {
	if it.whole, err = it.Whole(); err != nil {
		return false, err
	}
	head, _, err := fileio.Peek(it.whole.Reader())
	return b.TakesAsText(head), it.Named(err)
}

// isHeldText reports whether the item is a text by itself, whose passes are made one by one.
func (it *Item) isHeldText() bool { return it.whole != nil && it.Bundle == nil }

func (b *Batch) heldInput(it *Item, observe func(redact.Line)) redact.Input {
	return redact.Input{Reader: it.whole.Reader(), Name: b.here.RuleName(it.Path), Observe: observe}
}

// Walk visits the parts of the items that have been learned, in order.
func (b *Batch) Walk(ctx context.Context, visit func(Part) error) (err error) {
	for _, it := range b.Live() {
		if it.isHeldText() {
			err = it.Named(visit(Part{Rewrite: func(w io.Writer, observe func(redact.Line)) error {
				_, err := b.redactor.Apply(ctx, w, b.heldInput(it, observe))
				return err
			}}))
		} else {
			err = it.Bundle.Walk(ctx, func(m bundle.Member) error { return b.visitMember(ctx, it, m, visit) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *Batch) visitMember(ctx context.Context, it *Item, m bundle.Member, visit func(Part) error) error {
	inner := it.InnerPath(m)
	shown := inner
	if len(b.Items) > 1 || inner == "" && !b.IsRewritten(m) {
		shown = m.Name
	}
	shown = mask.Name(b.redactor, shown)
	part := func(text io.Reader, isName bool) Part {
		p := Part{File: shown, IsName: isName, Member: m}
		if text != nil {
			p.Rewrite = func(w io.Writer, observe func(redact.Line)) error {
				return b.ApplyInside(ctx, w, it, inner, text, observe)
			}
		}
		return p
	}
	if !b.IsRewritten(m) {
		return visit(part(nil, false))
	}
	if inner != "" {
		if err := visit(part(AsSegments(inner), true)); err != nil {
			return err
		}
	}
	return visit(part(m.Reader, false))
}

// rewriteWhole is rewriteAlone for an item that is read to its end before anything is written.
func (r *Rewriter) rewriteWhole(ctx context.Context, w io.Writer, it *Item) error {
	if isText, err := r.holdWhole(it); err != nil {
		return err
	} else if !isText {
		return r.rewriteHeld(ctx, w, it, it.whole.Reader())
	}
	// Windows doesn't replace a file that is open.
	defer it.whole.Close()
	head, _, _ := fileio.Peek(it.whole.Reader())
	return r.rewriteText(it, head, it.whole.Reader(), func(in redact.Input) (*redact.Summary, error) {
		if err := r.learnAndSurvey(ctx); err != nil || it.Err != nil {
			return nil, errors.Join(err, it.Err)
		}
		return r.redactor.Apply(ctx, w, in)
	})
}

func (r *Rewriter) learnAndSurvey(ctx context.Context) error {
	if err := r.Learn(ctx, 2); err != nil || r.Survey == nil || len(r.Live()) == 0 {
		return err
	}
	return r.Survey(ctx)
}
