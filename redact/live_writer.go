package redact

import (
	"bytes"
	"io"
	"io/fs"
	"sync"
)

// Writer returns a writer for a logger. Each line that is complete has been rewritten and written to w when Write
// returns, so none is lost if the program exits. Close writes the rest, and doesn't close w. What a line opens, such as
// a private key or a table, holds for the next. The writer is safe for concurrent use, and keeps its first error.
func (l *Live) Writer(w io.Writer) io.WriteCloser {
	lw := &liveWriter{live: l, out: w}
	lw.lines = lineBuffer{sizes: l.job.sizes, rewrite: lw.rewrite}
	return lw
}

type liveWriter struct {
	live *Live
	out  io.Writer

	mutex sync.Mutex
	lines lineBuffer
	err   error
}

// recordContext is how much of the lines before is read again with a write that ends its line, as a logger's does.
const recordContext = 256

func (w *liveWriter) Write(p []byte) (int, error) {
	// This comes after the lock is released, since the notice may be logged to w.
	defer w.live.job.noticeForgetting()
	w.mutex.Lock()
	defer w.mutex.Unlock()
	context := w.lines.context
	if bytes.HasSuffix(p, []byte("\n")) && len(p) < context/4 {
		context = recordContext
	}
	for rest := p; len(rest) > 0 && w.err == nil; {
		piece := rest[:min(len(rest), w.lines.chunk)]
		w.lines.text, rest = append(w.lines.text, piece...), rest[len(piece):]
		w.err = w.lines.flush(false, context)
	}
	if w.err != nil {
		return 0, w.err
	}
	return len(p), nil
}

func (w *liveWriter) Close() error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.err == fs.ErrClosed {
		return nil
	}
	err := w.err
	if err == nil {
		err = w.lines.flush(true, 0)
	}
	w.err = fs.ErrClosed
	return err
}

func (w *liveWriter) rewrite(c chunk) error {
	return w.live.withWorker(func(worker *worker) error {
		if err := worker.learnAndRender(&w.live.job, c); err != nil {
			return err
		}
		w.live.count(worker, c)
		return writeAll(w.out, worker.out)
	})
}
