package redact

import (
	"context"
	"io"
	"slices"
	"time"

	"github.com/logalias/logalias/internal/queue"
)

// behindWindow rewrites a stream, and learns ahead of what it writes. The two take turns at fixed places, so that the
// output doesn't depend on timing.
func (j *job) behindWindow() error {
	chunks, err := j.chunker(j.in.Reader)
	if err != nil {
		return err
	}
	j.notebook, chunks.isEven = new(notebook), true
	var held []chunk
	var free [][]byte
	size, early := 0, -1
	learning, rewriting := j.learning(), j.rewriting()
	learning.take = func(*worker) (chunk, bool, error) {
		var buffer []byte
		if len(free) > 0 {
			buffer, free = free[len(free)-1], free[:len(free)-1]
		}
		c, err := chunks.next(buffer)
		held, size = append(held, c), size+len(c.own())
		return c, !chunks.done() && size < j.sizes.window+j.sizes.batch, err
	}
	rewriting.take = func(*worker) (chunk, bool, error) {
		c := held[0]
		held, free, size = held[1:], append(free, c.Text), size-len(c.own())
		return c, len(held) > 0 && (chunks.done() || size-len(held[0].own()) >= j.sizes.window), nil
	}
	for !chunks.done() {
		if err := learning.run(j.ctx, &j.workers, j.jobs); err != nil {
			return err
		}
		if early < 0 {
			early = j.names.Len()
		}
		if err := rewriting.run(j.ctx, &j.workers, j.jobs); err != nil {
			return err
		}
	}
	j.summary.Late = int64(j.names.Len() - early)
	return nil
}

// followDelay is how long a followed line waits for the lines after it, which may say what it holds. It waits up to
// twice that.
const followDelay = 100 * time.Millisecond

// arrival is the result of one read.
type arrival struct {
	text []byte
	err  error
}

// follow rewrites the lines of a stream soon after they come.
func (j *job) follow() error {
	arrivals, stop := make(chan arrival), make(chan struct{})
	defer close(stop)
	text, err := j.open(j.in.Reader, len("\xff\xfe"))
	if err != nil {
		return err
	}
	go deliver(text, arrivals, stop)
	f := follower{job: j, early: -1}
	f.lines = lineBuffer{sizes: j.sizes, rewrite: f.rewrite}
	j.names.Bound(j.sizes.liveNames)
	defer func() { j.summary.Forgotten = int64(j.names.Forgotten()) }()
	for {
		select {
		case <-j.ctx.Done():
			return context.Cause(j.ctx)
		case <-f.due:
			err = f.flushDue()
		case a := <-arrivals:
			f.lines.text, f.fresh = append(f.lines.text, a.text...), f.fresh+len(a.text)
			switch {
			case a.err == io.EOF:
				err = f.lines.flush(true, j.sizes.context)
				j.summary.Late = int64(j.names.Len() - f.early)
				return err
			case a.err != nil:
				return a.err
			case len(f.lines.text)-f.lines.start >= j.sizes.chunk+j.sizes.context:
				err = f.lines.flushBut(j.sizes.context, false, j.sizes.context)
				f.wait()
			case f.due == nil:
				f.wait()
			}
		}
		if err != nil {
			return err
		}
	}
}

// deliver reads until an error, or until stop is closed. A read that is under way then still ends by itself.
func deliver(text io.Reader, arrivals chan<- arrival, stop <-chan struct{}) {
	buffer := make([]byte, 64<<10)
	for a := (arrival{}); a.err == nil; {
		a = arrival{}
		a.err = queue.Guarded(func() error {
			n, err := text.Read(buffer)
			a.text = slices.Clone(buffer[:n])
			return err
		})
		select {
		case arrivals <- a:
		case <-stop:
			return
		}
	}
}

// follower writes the lines of a stream when they are due.
type follower struct {
	*job
	lines lineBuffer
	due   <-chan time.Time
	// fresh counts the bytes that have come since the wait began.
	fresh int
	// early is the number of names that were known when output began, or -1.
	early int
}

func (f *follower) wait() { f.due, f.fresh = time.After(followDelay), 0 }

// flushDue writes the whole lines that have waited long enough.
func (f *follower) flushDue() error {
	fresh := f.fresh
	if f.due = nil; fresh > 0 {
		f.wait()
	}
	return f.lines.flushBut(fresh, false, f.sizes.context)
}

func (f *follower) rewrite(linked chunk) error {
	live := stage{
		take: func(*worker) (chunk, bool, error) { return linked, false, nil },
		work: func(w *worker, c chunk) error { return w.learnAndRender(f.job, c) }, finish: f.write,
	}
	if err := live.run(f.ctx, &f.workers, 1); err != nil {
		return err
	}
	if f.noticeForgetting(); f.early < 0 {
		f.early = f.names.Len()
	}
	return nil
}
