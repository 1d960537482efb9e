package redact

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"sync/atomic"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/detect"
	"github.com/logalias/logalias/redact/internal/names"
)

// job is the work on one input.
type job struct {
	*engine
	ctx    context.Context
	in     Input
	config *detect.Config
	names  *names.Store
	// seed tells this job's entries in the workers' caches from earlier ones.
	seed uint64
	// maker makes the aliases. It isn't the engine's, since Redactors with different keys can share one.
	maker alias.Maker
	// notebook is nil if no pass follows or has gone before.
	notebook *notebook

	// coder belongs to the pass that is under way.
	coder    *codec.Transcoder
	out      io.Writer
	observer observer
	summary  Summary
	// isLive says that the places of the replacements are needed, even without an observer.
	isLive bool
	// hasForgotten is set when Input.Forgetting is called.
	hasForgotten atomic.Bool
}

func (r *Redactor) newJob(ctx context.Context, store *names.Store, w io.Writer, in Input) (*job, error) {
	if in.Reader == nil {
		return nil, errors.New("the input has no reader")
	}
	config, err := r.configFor(in.Name, in.SourceCode)
	return &job{engine: r.engine, ctx: ctx, in: in, config: config, names: store, maker: r.maker, seed: scan.NewSeed(), out: w}, err
}

func (j *job) result(err error) (*Summary, error) {
	if err != nil {
		return nil, err
	}
	summary := j.summary
	return &summary, nil
}

// countingReader adds what it reads to a total.
type countingReader struct {
	io.Reader
	total *int64
}

func (c countingReader) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	*c.total += int64(n)
	return n, err
}

// open tells the encoding of source from its first bytes, of which it waits for at least atLeast, and returns its text.
func (j *job) open(source io.Reader, atLeast int) (io.Reader, error) {
	j.summary.Bytes = 0
	head := chunker{source: countingReader{source, &j.summary.Bytes}}
	size := codec.SniffSize
	if known, ok := source.(interface{ Len() int }); ok {
		size = min(size, known.Len()+1) // a bundle's thousands of names are each an input
	}
	start, err := head.fill(make([]byte, 0, size), atLeast)
	var text io.Reader = bytes.NewReader(start)
	if !head.ended {
		text = io.MultiReader(text, head.source)
	}
	charset := j.charset
	if j.in.IsUTF8 {
		charset = codec.Charset{}
	}
	j.coder = codec.NewTranscoder(text, start, charset, j.in.Follow)
	return j.coder, err
}

func (j *job) chunker(source io.Reader) (*chunker, error) {
	text, err := j.open(source, codec.SniffSize)
	links := chain{key: j.config.Seed, countsLines: j.isTracing}
	return &chunker{sizes: j.sizes, source: text, chain: links}, err
}

// pass runs work and finish on each chunk of source.
func (j *job) pass(source io.Reader, s stage) error {
	chunks, err := j.chunker(source)
	if err != nil {
		return err
	}
	s.take = func(w *worker) (chunk, bool, error) {
		c, err := chunks.next(w.buffer)
		w.buffer = c.Text
		return c, !chunks.done(), err
	}
	return s.run(j.ctx, &j.workers, j.jobs)
}

func (j *job) learning() stage {
	return stage{work: func(w *worker, c chunk) error {
		w.detector.Load(j.config, c.Chunk)
		notes, err := w.detector.Learn(j.names, j.locator(c))
		j.notebook.keep(c.key, notes, c.After.Take())
		return err
	}}
}

// locator returns what tells the lines of a chunk, if the places of evidence are to be noted.
func (j *job) locator(c chunk) detect.Locator {
	if !j.isTracing {
		return nil
	}
	return &lineCounter{job: j, text: c.Text, at: c.Start, lines: c.lines}
}

func (j *job) rewriting() stage {
	return stage{
		work: func(w *worker, c chunk) error {
			page := j.notebook.take(c.key)
			if page != nil {
				c.After.Give(page.open)
			}
			if w.detector.Load(j.config, c.Chunk); page == nil {
				w.render(j, c, w.detector.Resolve(j.names, w.detector.Read()))
			} else {
				w.notes = page.notes.AppendTo(w.notes[:0])
				w.render(j, c, w.detector.Resolve(j.names, w.notes))
			}
			return nil
		},
		finish: j.write,
	}
}

func (j *job) write(w *worker, c chunk) error {
	j.count(w, c)
	return writeAll(j.out, j.coder.Restore(w.aligned(j, c)))
}

// count adds what a worker has just rendered to the summary, and shows it to the observer.
func (j *job) count(w *worker, c chunk) {
	j.summary.Passed += w.passed
	for kind := range j.summary.kinds {
		j.summary.kinds[kind].occurrences += w.occurrences[kind]
	}
	for _, value := range w.distinct {
		if j.summary.kinds[value.kind].see(value.hash); value.space != roomy {
			j.summary.spaces[value.space].see(value.hash)
		}
	}
	if j.in.Observe != nil {
		j.observer.report(j, c.own(), w.out, w.replaced)
	}
}

// noticeForgetting calls Input.Forgetting if the first names have been forgotten since it last looked.
func (j *job) noticeForgetting() {
	if j.in.Forgetting != nil && !j.hasForgotten.Load() && j.names.Forgotten() > 0 && !j.hasForgotten.Swap(true) {
		j.in.Forgetting()
	}
}

func writeAll(w io.Writer, out []byte) error {
	if len(out) == 0 {
		return nil
	}
	n, err := w.Write(out)
	if err == nil && n < len(out) {
		return io.ErrShortWrite
	}
	return err
}

type statter interface{ Stat() (fs.FileInfo, error) }

// seekable returns the input as something that can be read twice, and its position, if it is that.
func (j *job) seekable() (file io.ReadSeeker, start int64, ok bool) {
	if file, ok = j.in.Reader.(io.ReadSeeker); !ok {
		return nil, 0, false
	}
	// A device may let one seek, and yet not give the same bytes again.
	if named, isFile := file.(statter); isFile {
		if info, err := named.Stat(); err != nil || !info.Mode().IsRegular() {
			return nil, 0, false
		}
	}
	start, err := file.Seek(0, io.SeekCurrent)
	return file, start, err == nil
}

// twice learns from all of a file, and then rewrites as much as it learned from.
func (j *job) twice(file io.ReadSeeker, start int64) error {
	j.notebook = new(notebook)
	if err := j.pass(file, j.learning()); err != nil {
		return err
	}
	size := j.summary.Bytes
	if _, err := file.Seek(start, io.SeekStart); err != nil {
		return err
	}
	return j.pass(&exactReader{file, size}, j.rewriting())
}

// exactReader gives a number of bytes, and fails if there are fewer: a last line cut short could show half a secret.
type exactReader struct {
	io.Reader
	left int64
}

func (e *exactReader) Read(p []byte) (int, error) {
	if e.left == 0 {
		return 0, io.EOF
	}
	n, err := e.Reader.Read(p[:min(int64(len(p)), e.left)])
	if e.left -= int64(n); err == io.EOF && e.left > 0 {
		return n, ErrShrank
	}
	return n, err
}
