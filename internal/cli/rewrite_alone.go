package cli

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
	"github.com/logalias/logalias/rules"
)

// isBundle reports whether the source is a directory, or a file that is opened as a bundle even if it is the only one.
func (r *rewriter) isBundle(s source) (is bool, err error) {
	if !s.hasOwnPath() || s.info.IsDir() {
		return s.info.IsDir(), nil
	}
	err = s.read(r.con, func(file *os.File) error {
		head, _, err := peek(io.NewSectionReader(file, 0, headSize))
		is = !r.takesAsText(head)
		return err
	})
	return is, err
}

// takesAsText gives an input that stands alone the benefit of the doubt: a serial console's log may look binary.
func (b *batch) takesAsText(head []byte) bool {
	content := bundle.Sniff(head)
	return content == bundle.Text ||
		content == bundle.Binary && bundle.BinaryFormat(head) == "" && b.bundles.Binary != bundle.Fail
}

// rewriteAlone writes an item that teaches no other its names, and so may be streamed.
func (r *rewriter) rewriteAlone(ctx context.Context, w io.Writer, it *item) error {
	follow := it.isStream() && r.options.follow
	file, err := it.open(r.con)
	if err != nil {
		return err
	}
	if file != r.con.in {
		defer file.Close()
	}
	var head []byte
	var text io.Reader
	switch {
	case follow:
		head, text, err = peekAtOnce(file)
	case it.isStream() && r.con.err.isTerminal:
		head, text, err = peek(&hintingReader{Reader: file, con: r.con})
	default:
		head, text, err = peek(file)
	}
	if err != nil {
		return it.named(err)
	}
	if !r.takesAsText(head) {
		return r.rewriteHeld(ctx, w, it, text)
	}
	if bundle.Sniff(head) == bundle.Binary {
		r.con.warn("%s looks binary; it is rewritten as text, so whatever is encoded in it stays", it)
	}
	in := r.input(it.path, text)
	in.Follow, in.Observe = follow, r.observe
	summary, err := r.Rewrite(ctx, w, in)
	if err != nil {
		return it.named(err)
	}
	return r.record(it, reportOf(summary), nil)
}

// peekAtOnce is [peek] for a live stream: it waits for no more than the first write.
func peekAtOnce(stream io.Reader) (head []byte, whole io.Reader, err error) {
	head = make([]byte, headSize)
	n, err := stream.Read(head)
	if head = head[:n]; err == io.EOF {
		return head, bytes.NewReader(head), nil
	}
	return head, io.MultiReader(bytes.NewReader(head), stream), err
}

// rewriteHeld cleans a stream that has turned out to be an archive. It is held to its end, and then read twice.
func (r *rewriter) rewriteHeld(ctx context.Context, w io.Writer, it *item, stream io.Reader) error {
	if err := r.checkPackedOutput(it); err != nil {
		return err
	}
	r.bundles.Jobs = r.jobs
	if err := r.hold(ctx, it, stream); err != nil {
		return err
	}
	if err := errors.Join(r.learnAndName(ctx), it.err); err != nil {
		return err
	}
	report, err := it.bundle.Apply(ctx, r.Redactor, w)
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
