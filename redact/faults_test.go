package redact

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

var errBroken = errors.New("broken")

func smallChunks(t *testing.T) *Redactor {
	r := newRedactor(t, Options{Key: testKey, Jobs: 3})
	r.sizes = sizes{chunk: 100, line: 400, context: 200, window: 300, batch: 100}
	return r
}

// changingFile is a file whose second reading differs from its first.
type changingFile struct {
	io.Reader
	second io.Reader
}

func (f *changingFile) Seek(_ int64, whence int) (int64, error) {
	if whence == io.SeekStart {
		f.Reader = f.second
	}
	return 0, nil
}

func failingAt(log string, offset int) io.Reader {
	return io.MultiReader(strings.NewReader(log[:offset]), iotest.ErrReader(errBroken))
}

func TestAFailingReaderLetsNoUnscannedByteOut(t *testing.T) {
	r, log := smallChunks(t), newPlanter(1).log(8)
	asFile, asPipe := rewriteText(t, r, log), rewrite(t, r, Input{Reader: iotest.HalfReader(strings.NewReader(log))})
	for offset := range len(log) {
		for way, c := range map[string]struct {
			in    Input
			whole string
			err   error
		}{
			"pipe":       {Input{Reader: failingAt(log, offset)}, asPipe, errBroken},
			"first pass": {Input{Reader: &changingFile{failingAt(log, offset), nil}}, "", errBroken},
			"second pass": {Input{Reader: &changingFile{strings.NewReader(log), failingAt(log, offset)}}, asFile,
				errBroken},
			"shrunk file": {Input{Reader: &changingFile{strings.NewReader(log), strings.NewReader(log[:offset])}},
				asFile, ErrShrank},
		} {
			var out strings.Builder
			if _, err := r.Rewrite(t.Context(), &out, c.in); !errors.Is(err, c.err) ||
				!strings.HasPrefix(c.whole, out.String()) {
				t.Fatalf("%s, failing at %d: %v after\n%s", way, offset, err, &out)
			}
		}
	}
}

func TestAFileThatGrowsIsCutWhereItWasLearned(t *testing.T) {
	r, log := smallChunks(t), newPlanter(1).log(8)
	grown := &changingFile{strings.NewReader(log), strings.NewReader(log + "quillfen left\n")}
	if got := rewrite(t, r, Input{Reader: grown}); got != rewriteText(t, r, log) {
		t.Errorf("got\n%s", got)
	}
}

// fullWriter takes room bytes. It then fails, or if err is nil, writes short without a word.
type fullWriter struct {
	strings.Builder
	room int
	err  error
}

func (w *fullWriter) Write(p []byte) (int, error) {
	n, _ := w.Builder.Write(p[:min(len(p), w.room-w.Len())])
	if n < len(p) {
		return n, w.err
	}
	return n, nil
}

func TestAFailingWriterIsReported(t *testing.T) {
	r, log := smallChunks(t), newPlanter(1).log(8)
	whole := rewriteText(t, r, log)
	for room := range len(whole) {
		for given, want := range map[error]error{errBroken: errBroken, nil: io.ErrShortWrite} {
			w := &fullWriter{room: room, err: given}
			if _, err := r.Rewrite(t.Context(), w, Input{Reader: strings.NewReader(log)}); !errors.Is(err, want) ||
				w.String() != whole[:room] {
				t.Fatalf("with room for %d: %v after\n%s", room, err, w)
			}
		}
	}
}

func TestAPanicInAWorkerIsAnErrorAndEndsTheOutput(t *testing.T) {
	const chunks = 20
	for broken := range chunks {
		taken, finished := 0, 0
		err := stage{
			take: func(*worker) (chunk, bool, error) {
				taken++
				return chunk{key: uint64(taken - 1)}, taken < chunks, nil
			},
			work: func(_ *worker, c chunk) error {
				if c.key == uint64(broken) {
					panic("a secret")
				}
				return nil
			},
			finish: func(*worker, chunk) error {
				finished++
				return nil
			},
		}.run(t.Context(), new(pool), 4)
		if err == nil || strings.Contains(err.Error(), "a secret") || finished != broken {
			t.Fatalf("a panic in chunk %d: %v, after %d were finished", broken, err, finished)
		}
	}
}

func TestCancellation(t *testing.T) {
	for _, follow := range []bool{false, true} {
		ctx, cancel := context.WithCancel(t.Context())
		in := Input{Reader: endless{}, Follow: follow, Observe: func(Line) { cancel() }}
		if _, err := smallChunks(t).Rewrite(ctx, io.Discard, in); !errors.Is(err, context.Canceled) {
			t.Errorf("with Follow %v: %v", follow, err)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, "cd /home/mira\n"), nil }
