package redact

import (
	"context"
	"strings"
	"sync"

	"github.com/logalias/logalias/internal/queue"
	"github.com/logalias/logalias/internal/text/scan"
)

// RewriteString is [Redactor.Rewrite] for a text in memory. For many small ones, a [Live] is much faster.
func (r *Redactor) RewriteString(text string) (string, error) {
	var out strings.Builder
	in := Input{Reader: strings.NewReader(text), IsUTF8: true}
	if _, err := r.Rewrite(context.Background(), &out, in); err != nil {
		return "", err
	}
	return out.String(), nil
}

// LiveOptions configure a [Live].
type LiveOptions struct {
	// Observe is as in [Input]. The fields of a record come as a line of JSON. It must not use the Live.
	Observe func(Line)
	// Forgetting, if set, is called once, when the memory for names is full for the first time. It may log.
	Forgetting func()
}

// Live rewrites a program's own log, a record at a time, and is safe for concurrent use. It remembers the names that
// records reveal and hides them in later ones. So that it can last for months, it forgets those that it saw longest ago
// once they take 32 MiB, but never one from the rules or [Redactor.LearnName].
type Live struct {
	// redactor has only the names with which the Live began.
	redactor *Redactor
	// mutex guards the job's summary and observer. The rest of it doesn't change.
	mutex sync.Mutex
	job   job
	// sheets holds idle *sheets.
	sheets sync.Pool
}

// NewLive returns a live log that starts with r's names, and learns apart from it.
func (r *Redactor) NewLive(options LiveOptions) *Live {
	l := &Live{redactor: r.Clone(), job: job{engine: r.engine, config: r.baseConfig(), names: r.names.Clone(),
		maker: r.maker, seed: scan.NewSeed(), isLive: true,
		in: Input{Observe: options.Observe, Forgetting: options.Forgetting}}}
	l.job.names.Bound(r.sizes.liveNames)
	l.sheets.New = func() any { return new(sheets) }
	return l
}

// Summary returns the counts so far.
func (l *Live) Summary() *Summary {
	summary := Summary{Forgotten: int64(l.job.names.Forgotten())}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	summary.Add(&l.job.summary)
	return &summary
}

// RewriteString rewrites a record that is a text, of any number of lines.
func (l *Live) RewriteString(text string) (string, error) {
	record := [1]Field{{Value: text}}
	if err := l.RewriteFields(record[:]); err != nil {
		return "", err
	}
	return record[0].Value, nil
}

// withWorker turns a panic into an error, since a fault in the rewrite of a log must not end its program.
func (l *Live) withWorker(work func(*worker) error) error {
	w := l.job.workers.get()
	if err := queue.Guarded(func() error { return work(w) }); err != nil {
		return err // the worker may be in any state
	}
	l.job.workers.put(w)
	return nil
}

// count adds what a worker has just rendered to the summary, and shows it to the observer.
func (l *Live) count(w *worker, c chunk) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.job.summary.Bytes += int64(len(c.own()))
	l.job.observer = observer{findings: l.job.observer.findings}
	l.job.count(w, c)
}
