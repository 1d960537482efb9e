// Package queue works on tasks in parallel and uses their results in order.
package queue

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
)

// Task is a piece of work whose result has a place in an order. Any of its functions may be nil.
type Task struct {
	// Work may run beside that of other tasks.
	Work func() error
	// Commit runs after Work, in the order in which the tasks were added, on the goroutine that added them.
	Commit func() error
	// Release runs last, also after a failure.
	Release func()
	// Size is the room that the task takes in its queue until it is committed. It counts as at least 1.
	Size int

	done chan error
}

// Queue works on tasks in parallel and commits them in order. It is used from one goroutine.
type Queue struct {
	// waiting holds the tasks that are not yet committed, and room is what they leave free.
	waiting []*Task
	room    int

	mutex     sync.Mutex
	unstarted []*Task
	idleJobs  int
}

// New returns a queue that runs jobs tasks at once, and holds tasks whose sizes add up to room.
func New(jobs, room int) *Queue { return &Queue{idleJobs: jobs, room: room} }

// Add has t worked on as soon as a job is free, and commits earlier tasks if the queue is full.
func (q *Queue) Add(t Task) error {
	q.mutex.Lock()
	if q.unstarted = append(q.unstarted, q.hold(t)); q.idleJobs > 0 {
		q.idleJobs--
		go q.work()
	}
	q.mutex.Unlock()
	for q.room < 0 {
		if err := q.pop(true); err != nil {
			return err
		}
	}
	return nil
}

func (q *Queue) hold(t Task) *Task {
	t.done, t.Size = make(chan error, 1), max(1, t.Size)
	q.waiting, q.room = append(q.waiting, &t), q.room-t.Size
	return &t
}

// work is one job. It ends when no task is left to start.
func (q *Queue) work() {
	for t := q.next(); t != nil; t = q.next() {
		t.done <- Guarded(t.Work)
	}
}

func (q *Queue) next() (t *Task) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if len(q.unstarted) == 0 {
		q.idleJobs++
		return nil
	}
	t, q.unstarted[0], q.unstarted = q.unstarted[0], nil, q.unstarted[1:]
	return t
}

// RunAlone commits all earlier tasks, and then does t on the calling goroutine.
func (q *Queue) RunAlone(t Task) error {
	err := q.Finish()
	if err == nil {
		err = Guarded(t.Work)
	}
	if q.hold(t).done <- err; err != nil {
		return err
	}
	return q.Finish()
}

// Finish commits all tasks, up to the first that fails.
func (q *Queue) Finish() error {
	for len(q.waiting) > 0 {
		if err := q.pop(true); err != nil {
			return err
		}
	}
	return nil
}

// Abandon releases the tasks that a failure left behind. It waits for those that are at work, and starts no other.
func (q *Queue) Abandon() {
	q.mutex.Lock()
	for _, t := range q.unstarted {
		close(t.done)
	}
	q.unstarted = nil
	q.mutex.Unlock()
	for len(q.waiting) > 0 {
		q.pop(false)
	}
}

func (q *Queue) pop(commit bool) error {
	t := q.waiting[0]
	q.waiting[0], q.waiting, q.room = nil, q.waiting[1:], q.room+t.Size
	if t.Release != nil {
		defer t.Release()
	}
	if err := <-t.done; err != nil || !commit {
		return err
	}
	return Guarded(t.Commit)
}

// Guarded turns a panic into an error, so that a bug neither ends a batch nor leaves an output half made.
func Guarded(f func() error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case runtime.Error:
			err = fmt.Errorf("internal error, please report it: %w\n%s", cause, debug.Stack())
		default:
			// Any other value might quote the input.
			err = fmt.Errorf("internal error: panic with a %T", cause)
		}
	}()
	if f == nil {
		return nil
	}
	return f()
}
