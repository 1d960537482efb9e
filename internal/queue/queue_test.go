package queue

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

var errFailed = errors.New("failed")

func succeed() error { return nil }
func fail() error    { return errFailed }
func crash() error   { panic("Xk29fjqLw0z") }

// journal notes commits and releases. It needs no lock, since they run on the test's goroutine.
type journal []string

func (j *journal) task(name string, work func() error) Task {
	return Task{
		Work:    work,
		Commit:  func() error { *j = append(*j, "commit "+name); return nil },
		Release: func() { *j = append(*j, "release "+name) },
	}
}

func (j *journal) expect(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(*j, want) {
		t.Errorf("got %q, want %q", *j, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestCommitsFollowTheOrderOfAdding(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var j journal
		q := New(2, 2)
		must(t, q.Add(j.task("slow", func() error { time.Sleep(time.Second); return nil })))
		must(t, q.Add(j.task("fast", succeed)))
		must(t, q.Finish())
		j.expect(t, "commit slow", "release slow", "commit fast", "release fast")
	})
}

func TestAsManyTasksRunAsThereAreJobs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const jobs, tasks = 3, 9
		q, start := New(jobs, tasks), time.Now()
		for range tasks {
			must(t, q.Add(Task{Work: func() error { time.Sleep(time.Second); return nil }}))
		}
		must(t, q.Finish())
		// The clock is synctest's, so the time is exact.
		if got, want := time.Since(start), tasks/jobs*time.Second; got != want {
			t.Errorf("the tasks took %v, want %v", got, want)
		}
	})
}

func TestAFullQueueCommitsItsOldestTask(t *testing.T) {
	var j journal
	q := New(2, 1)
	must(t, q.Add(j.task("a", nil)))
	j.expect(t)
	must(t, q.Add(j.task("b", nil)))
	j.expect(t, "commit a", "release a")
	must(t, q.Finish())
}

func TestALargeTaskTakesTheRoomOfSeveral(t *testing.T) {
	var j journal
	q, large := New(2, 4), j.task("large", nil)
	large.Size = 3
	for _, task := range []Task{j.task("a", nil), j.task("b", nil), j.task("c", nil), large} {
		must(t, q.Add(task))
	}
	j.expect(t, "commit a", "release a", "commit b", "release b")
	must(t, q.Finish())
}

func TestAFailureStopsCommitsButNoRelease(t *testing.T) {
	for name, spoil := range map[string]func(*Task){
		"work fails":    func(task *Task) { task.Work = fail },
		"work panics":   func(task *Task) { task.Work = crash },
		"commit fails":  func(task *Task) { task.Commit = fail },
		"commit panics": func(task *Task) { task.Commit = crash },
	} {
		t.Run(name, func(t *testing.T) {
			var j journal
			q, bad := New(2, 3), j.task("b", nil)
			spoil(&bad)
			for _, task := range []Task{j.task("a", nil), bad, j.task("c", nil)} {
				must(t, q.Add(task))
			}
			if q.Finish() == nil {
				t.Error("Finish reports no error")
			}
			q.Abandon()
			j.expect(t, "commit a", "release a", "release b", "release c")
		})
	}
}

func TestAbandonWaitsForWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var isDone atomic.Bool
		q := New(1, 1)
		must(t, q.Add(Task{Work: func() error { time.Sleep(time.Second); isDone.Store(true); return nil }}))
		synctest.Wait()
		if q.Abandon(); !isDone.Load() {
			t.Error("Abandon returned while a task was at work")
		}
	})
}

func TestAbandonStartsNoFurtherWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var j journal
		q := New(1, 2)
		must(t, q.Add(j.task("a", func() error { time.Sleep(time.Second); return nil })))
		must(t, q.Add(j.task("b", func() error { j = append(j, "work b"); return nil })))
		synctest.Wait()
		q.Abandon()
		j.expect(t, "release a", "release b")
	})
}

func TestRunAloneComesAfterEarlierCommits(t *testing.T) {
	var j journal
	q := New(2, 2)
	must(t, q.Add(j.task("a", nil)))
	must(t, q.RunAlone(j.task("b", func() error { j = append(j, "work b"); return nil })))
	j.expect(t, "commit a", "release a", "work b", "commit b", "release b")
}

func TestRunAloneDoesNoWorkAfterAFailure(t *testing.T) {
	var j journal
	q := New(2, 2)
	must(t, q.Add(j.task("a", fail)))
	if err := q.RunAlone(j.task("b", func() error { j = append(j, "work b"); return nil })); err != errFailed {
		t.Errorf("got %v, want %v", err, errFailed)
	}
	q.Abandon()
	j.expect(t, "release a", "release b")
}

func TestGuardedPassesAResultOn(t *testing.T) {
	must(t, Guarded(nil))
	must(t, Guarded(succeed))
	if err := Guarded(fail); err != errFailed {
		t.Errorf("got %v, want %v", err, errFailed)
	}
}

func TestGuardedReportsARuntimeErrorWithItsStack(t *testing.T) {
	var none []error
	err := Guarded(func() error { return none[0] })
	if _, ok := errors.AsType[runtime.Error](err); !ok || !strings.Contains(err.Error(), "queue_test.go") {
		t.Errorf("got %v, want a runtime error and its stack", err)
	}
}

func TestGuardedKeepsAPanicsValueToItself(t *testing.T) {
	const want = "internal error: panic with a string"
	if err := Guarded(crash); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
