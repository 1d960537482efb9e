package bundle

import (
	"context"
	"io"
	"path"

	"github.com/logalias/logalias/internal/queue"
)

// Member is a file that [Bundle.Walk] comes to.
type Member struct {
	// Name is the bundle's path and the original path inside it, in which a nested archive stands as a directory:
	// "in/case.tgz/logs.zip/app.log". For a bundle that is a single file, it is that file's path.
	Name string
	// Reader gives the text, uncompressed, until the visit returns. It is nil if there is no text to give.
	Reader io.Reader
	// Reason is set if cleaning would leave the member out by default. A SecretFile or SpecialFile may still have
	// a Reader.
	Reason Reason
	// Format names what a binary file is, if that is known.
	Format string
}

// Walk visits the files at every depth, one at a time and in order. It passes over directories and links. An error
// from visit ends the walk, and is wrapped in the one returned.
func (b *Bundle) Walk(ctx context.Context, visit func(Member) error) error {
	w := walker{b.newPass(ctx, nil), visit}
	w.jobs = 1
	return w.run(w.walk)
}

type walker struct {
	*pass
	visit func(Member) error
}

func (w walker) walk(c *content, at place) error {
	if err := w.content(c, at); err != nil {
		return err
	}
	if stray := c.stray(); stray != nil {
		return w.visit(Member{Name: path.Join(w.fullPath(at), afterTheEnd), Reader: stray, Reason: SpecialFile})
	}
	return nil
}

func (w walker) content(c *content, at place) error {
	if c.archive != nil {
		return w.each(c, at, func(m *member, at place) (queue.Task, error) {
			return queue.Task{Work: func() error { return w.member(m, at) }}, nil
		})
	}
	found := Member{Name: w.fullPath(at), Reason: w.contentReason(c, at), Format: string(c.format)}
	if !c.binary && found.Reason != Excluded {
		if found.Reader = c.reader; w.bundle.options.Salvage {
			found.Reader = w.text(c)
		}
	}
	return w.visit(found)
}

func (w walker) member(m *member, at place) error {
	if m.kind != regularFile && m.trouble == "" {
		return nil
	}
	reason := w.headerReason(m, at)
	if reason == "" {
		err := w.open(m, at, w.walk)
		if reason = w.reasonFor(err); reason == "" {
			return err
		}
	}
	return w.visit(Member{Name: w.fullPath(at), Reason: reason})
}
