package redact

import (
	"context"
	"sync"

	"github.com/logalias/logalias/internal/queue"
	"github.com/logalias/logalias/redact/internal/detect"
)

// worker holds what one goroutine reuses from chunk to chunk.
type worker struct {
	renderer
	buffer []byte
	notes  detect.Notes
}

// pool keeps idle workers. Unlike a sync.Pool it doesn't drop them, with their warm caches, at each collection.
type pool struct {
	mutex sync.Mutex
	idle  []*worker
	cache detect.Shared
}

func (p *pool) get() *worker {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.idle) == 0 {
		w := new(worker)
		w.detector.Share(&p.cache)
		return w
	}
	w := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return w
}

func (p *pool) put(w *worker) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, w)
}

// stage is one pass over some chunks. Take and finish run one at a time and in order; work runs in parallel.
// Without finish, no worker waits for another.
type stage struct {
	// take returns the next chunk, and whether any follows it.
	take   func(*worker) (c chunk, more bool, err error)
	work   func(*worker, chunk) error
	finish func(*worker, chunk) error
}

// pipeline runs a stage. Each goroutine takes a chunk, works on it, and waits for its turn to finish it.
type pipeline struct {
	stage
	ctx     context.Context
	workers *pool
	running sync.WaitGroup

	taking sync.Mutex
	// spare is the number of goroutines that may still be started.
	taken, spare int
	drained      bool

	turn     sync.Cond
	finished int
	err      error
}

func (s stage) run(ctx context.Context, workers *pool, jobs int) error {
	p := &pipeline{stage: s, ctx: ctx, workers: workers, spare: jobs - 1, turn: sync.Cond{L: new(sync.Mutex)}}
	p.loop()
	p.running.Wait()
	return p.err
}

func (p *pipeline) loop() {
	w := p.workers.get()
	for {
		c, ticket, err := p.takeNext(w)
		if ticket < 0 {
			p.workers.put(w)
			return
		}
		if err == nil {
			err = queue.Guarded(func() error { return p.work(w, c) })
		}
		// The next chunk must not wait in vain. It isn't written, since its turn comes after the error.
		if err != nil {
			c.After.Give(detect.Open{})
		}
		if !p.finishInTurn(w, c, ticket, err) {
			return // the worker may be in any state
		}
	}
}

// takeNext returns a chunk and its place in the order, which is negative if there are no more.
func (p *pipeline) takeNext(w *worker) (c chunk, ticket int, err error) {
	p.taking.Lock()
	defer p.taking.Unlock()
	if p.drained {
		return chunk{}, -1, nil
	}
	more := false
	if err = context.Cause(p.ctx); err == nil {
		err = queue.Guarded(func() (err error) {
			c, more, err = p.take(w)
			return err
		})
	}
	if p.drained = !more || err != nil; !p.drained && p.spare > 0 {
		p.spare--
		p.running.Go(p.loop)
	}
	p.taken++
	return c, p.taken - 1, err
}

// finishInTurn reports whether all has gone well so far. After an error, no later chunk is finished.
func (p *pipeline) finishInTurn(w *worker, c chunk, ticket int, err error) bool {
	p.turn.L.Lock()
	defer p.turn.L.Unlock()
	for p.finish != nil && p.finished != ticket && p.err == nil {
		p.turn.Wait()
	}
	if p.err == nil && err == nil && p.finish != nil {
		err = queue.Guarded(func() error { return p.finish(w, c) })
	}
	if p.finished++; p.err == nil {
		p.err = err
	}
	p.turn.Broadcast()
	return p.err == nil
}
