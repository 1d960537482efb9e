package batch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
	"github.com/logalias/logalias/rules"
)

// isBundle reports whether the source is a directory, or a file that is opened as a bundle even if it is the only one.
func (r *Rewriter) isBundle(s fileio.Source) (is bool, err error) {
	if !s.HasOwnPath() || s.Info.IsDir() {
		return s.Info.IsDir(), nil
	}
	if r.Separate != nil {
		return true, nil
	}
	err = s.Read(func(file *os.File) error {
		head, _, err := fileio.Peek(io.NewSectionReader(file, 0, fileio.HeadSize))
		is = !r.TakesAsText(head)
		return err
	})
	return is, err
}

// TakesAsText gives an input that stands alone the benefit of the doubt: a serial console's log may look binary.
func (b *Batch) TakesAsText(head []byte) bool {
	content := bundle.Sniff(head)
	return content == bundle.Text ||
		content == bundle.Binary && bundle.BinaryFormat(head) == "" && b.Bundles.Binary != bundle.Fail
}

// rewriteAlone writes an item that teaches no other its names, and so may be streamed.
func (r *Rewriter) rewriteAlone(ctx context.Context, w io.Writer, it *Item) error {
	if r.Survey != nil || it.IsProduced() {
		return r.rewriteWhole(ctx, w, it)
	}
	follow := it.IsStream() && r.Follow
	file, err := it.Open()
	if err != nil {
		return err
	}
	defer it.Release(file)
	var head []byte
	var text io.Reader
	switch {
	case follow:
		head, text, err = fileio.PeekAtOnce(file)
	case it.IsStream() && r.WatchStream != nil:
		head, text, err = fileio.Peek(r.WatchStream(file))
	default:
		head, text, err = fileio.Peek(file)
	}
	if err != nil {
		return it.Named(err)
	}
	if !r.TakesAsText(head) {
		return r.rewriteHeld(ctx, w, it, text)
	}
	return r.rewriteText(it, head, text, func(in redact.Input) (*redact.Summary, error) {
		in.Follow = follow
		return r.redactor.Rewrite(ctx, w, in)
	})
}

// rewriteText gives rewrite a text that starts with head, and watches for what in it is no text.
func (r *Rewriter) rewriteText(
	it *Item, head []byte, text io.Reader, rewrite func(redact.Input) (*redact.Summary, error),
) error {
	keeps, looksBinary := r.Bundles.Binary == bundle.Keep, bundle.Sniff(head) == bundle.Binary
	if looksBinary && r.replacing && !r.Force && !keeps {
		return fmt.Errorf("%s looks binary, and rewriting it as text may destroy it; write a copy, or use --force", it)
	} else if looksBinary {
		r.Warn("%s looks binary; it is rewritten as text, so whatever is encoded in it stays", it)
	}
	watched := &watchedText{source: text, refuses: !keeps}
	in := redact.Input{Reader: watched.reader(), Name: r.here.RuleName(it.Path), Observe: r.Observe}
	in.Forgetting = func() {
		r.Warn("the memory for names is full, so those seen longest ago are forgotten from now on. " +
			"Such a name is still hidden where its position shows it")
	}
	summary, err := rewrite(in)
	if err != nil {
		return it.Named(err)
	}
	if packed := watched.Packed(); packed != "" && !looksBinary {
		r.Warn("%s holds %s data inside its text; whatever is packed in that stays", it, packed)
	}
	return r.record(it, reportOf(summary), nil)
}

// rewriteHeld cleans a stream that has turned out to be an archive. It is held to its end, and then read twice.
func (r *Rewriter) rewriteHeld(ctx context.Context, w io.Writer, it *Item, stream io.Reader) error {
	if err := r.checkPackedOutput(it); err != nil {
		return err
	}
	r.Bundles.Jobs = r.jobs
	if err := r.Hold(ctx, it, stream); err != nil {
		return err
	}
	if err := errors.Join(r.learnAndName(ctx), it.Err); err != nil {
		return err
	}
	report, err := it.Bundle.Apply(ctx, r.redactor, w)
	return r.record(it, report, err)
}

func reportOf(summary *redact.Summary) *bundle.Report {
	report := &bundle.Report{Files: []bundle.File{{Bytes: summary.Bytes, Counts: countsOf(summary)}}}
	report.Summary.Add(summary)
	return report
}

func countsOf(summary *redact.Summary) map[rules.Kind]redact.Count {
	counts := map[rules.Kind]redact.Count{}
	for _, kind := range rules.Kinds() {
		if count := summary.Count(kind); count.Occurrences > 0 {
			counts[kind] = count
		}
	}
	return counts
}
