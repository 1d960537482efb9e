package check

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
)

// fix replaces the findings whose remedy that is, and leaves every other byte.
func (s *scan) fix(ctx context.Context) error {
	t := s.target
	t.KeptByLink = len(fileio.LinkedElsewhere(t.Path)) > 0
	if t.isArchive {
		return s.fixArchive(ctx)
	}
	return t.Replace(ctx, func(w io.Writer) error {
		original, err := os.Open(t.Path)
		if err != nil {
			return err
		}
		defer original.Close()
		return s.eachText(ctx, t, func(x text) error {
			edited := newSplicer(w, codec.NewTranscoder(original, x.head, s.Charset, false))
			err := s.observe(ctx, t, x, func(line redact.Line) {
				hitsOf(x, line, func(h hit, f redact.Finding) {
					if h.remedy == Replace && s.isFinding(h) {
						edited.replace(line.Offset+int64(f.Start), f.End-f.Start, f.Alias)
					}
				})
			})
			return cmp.Or(err, edited.finish())
		})
	})
}

// fixArchive leaves out no member, since the archive may be the only copy.
func (s *scan) fixArchive(ctx context.Context) error {
	options := s.Bundles
	options.Binary, options.Exclude, options.Name = bundle.Keep, nil, s.target.name
	archive, err := bundle.Open(ctx, s.target.Path, options)
	if err != nil {
		return err
	}
	defer archive.Close()
	names := s.logNames.Clone()
	if err := archive.Learn(ctx, names); err != nil {
		return err
	}
	report, err := archive.Replace(ctx, names, false)
	if err == nil {
		s.target.Members = report.Files
	}
	return err
}

// splicer copies a text with some ranges replaced. Offsets count bytes of decoded text. It keeps its first error.
type splicer struct {
	in     io.Reader
	out    *bufio.Writer
	coder  *codec.Transcoder
	offset int64
	// pending is the end of what was written, if that may be half a character.
	pending []byte
	err     error
}

func newSplicer(w io.Writer, original *codec.Transcoder) *splicer {
	return &splicer{in: bufio.NewReader(original), out: bufio.NewWriter(w), coder: original}
}

func (s *splicer) replace(start int64, size int, with []byte) {
	s.copyN(s, start-s.offset)
	s.copyN(io.Discard, int64(size))
	s.Write(with)
}

func (s *splicer) copyN(w io.Writer, size int64) {
	if s.offset += size; s.err == nil {
		_, s.err = io.CopyN(w, s.in, size)
	}
}

// Write takes decoded text. A failure stays with the buffer until finish.
func (s *splicer) Write(text []byte) (int, error) {
	s.pending = append(s.pending, text...)
	last := max(0, len(s.pending)-1)
	for last > max(0, len(s.pending)-utf8.UTFMax) && !utf8.RuneStart(s.pending[last]) {
		last--
	}
	_, err := s.out.Write(s.coder.Restore(s.pending[:last]))
	s.pending = append(s.pending[:0], s.pending[last:]...)
	return len(text), err
}

func (s *splicer) finish() error {
	_, err := io.Copy(s, s.in)
	s.out.Write(s.coder.Restore(s.pending))
	return cmp.Or(s.err, err, s.out.Flush())
}
