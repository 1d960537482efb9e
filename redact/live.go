package redact

import (
	"context"
	"strings"
	"sync"

	"github.com/logalias/logalias/internal/queue"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/detect"
)

// RewriteString is [Redactor.Rewrite] for a text in memory. For many small ones, a [Live] is much faster.
func (r *Redactor) RewriteString(text string) (string, error) {
	var out strings.Builder
	if _, err := r.Rewrite(context.Background(), &out, Input{Reader: strings.NewReader(text), IsUTF8: true}); err != nil {
		return "", err
	}
	return out.String(), nil
}

// LiveOptions configure a [Live].
type LiveOptions struct {
	// Observe is as in [Input]. The fields of a record come as one line of JSON. It must not use the Live.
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
	// records holds idle *recordBuffers.
	records sync.Pool
}

// NewLive returns a live log that starts with r's names, and learns apart from it.
func (r *Redactor) NewLive(options LiveOptions) *Live {
	l := &Live{redactor: r.Clone(), job: job{engine: r.engine, config: r.baseConfig(), names: r.names.Clone(),
		maker: r.maker, seed: scan.NewSeed(), in: Input{Observe: options.Observe, Forgetting: options.Forgetting}}}
	l.job.names.Bound(r.sizes.liveNames)
	l.records.New = func() any { return new(recordBuffers) }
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

// RewriteFields rewrites the keys and values of a record in place. A name that any field reveals is hidden in all.
// After an error the fields may hold anything, and must be dropped.
func (l *Live) RewriteFields(record []Field) error {
	b := l.records.Get().(*recordBuffers)
	if err := b.load(record); err != nil {
		return err
	}
	err := l.withWorker(func(w *worker) error { return l.rewrite(w, b, record) })
	if cap(b.text) <= maxKeptBuffer {
		l.records.Put(b)
	}
	l.job.noticeForgetting()
	return err
}

// maxKeptBuffer keeps one huge record from holding its memory for good.
const maxKeptBuffer = 1 << 20

// withWorker turns a panic into an error, since a fault in the rewrite of a log must not end its program.
func (l *Live) withWorker(work func(*worker) error) error {
	w := l.job.workers.get()
	if err := queue.Guarded(func() error { return work(w) }); err != nil {
		return err // the worker may be in any state
	}
	l.job.workers.put(w)
	return nil
}

// recordBuffers holds a record as the texts that the engine reads: each free text, and the other fields as JSON. They
// are read apart, so that nothing that one leaves open can reach into the next.
type recordBuffers struct {
	text  []byte
	notes detect.Notes
	parts []recordPart
}

// recordPart says where one text and its notes lie in their buffers.
type recordPart struct {
	// field is the index of a free text, or -1 for the JSON.
	field                int
	start, end           int
	notesStart, notesEnd int
}

func (b *recordBuffers) load(record []Field) (err error) {
	b.text, b.notes, b.parts = b.text[:0], b.notes[:0], b.parts[:0]
	hasKeys := false
	for i := range record {
		if f := &record[i]; !f.isFreeText() {
			hasKeys = true
		} else if start := len(b.text); f.Value != "" {
			b.text = append(b.text, f.Value...)
			b.parts = append(b.parts, recordPart{field: i, start: start, end: len(b.text)})
		}
	}
	if start := len(b.text); hasKeys {
		b.text, err = appendFields(b.text, record, Group, 0)
		b.parts = append(b.parts, recordPart{field: -1, start: start, end: len(b.text)})
	}
	return err
}

func (b *recordBuffers) chunk(part *recordPart) chunk {
	return chunk{Chunk: detect.Whole(b.text[part.start:part.end:part.end])}
}

// rewrite learns from all parts of a record, and then rewrites them. It starts with the last, which is still loaded.
func (l *Live) rewrite(w *worker, b *recordBuffers, record []Field) error {
	j := &l.job
	for i := range b.parts {
		part := &b.parts[i]
		w.detector.Load(j.config, b.chunk(part).Chunk)
		notes, err := w.detector.Learn(j.names, nil)
		if err != nil {
			return err
		}
		part.notesStart, b.notes = len(b.notes), append(b.notes, notes...)
		part.notesEnd = len(b.notes)
	}
	for i := len(b.parts) - 1; i >= 0; i-- {
		part := &b.parts[i]
		c := b.chunk(part)
		if i < len(b.parts)-1 {
			w.detector.Load(j.config, c.Chunk)
		}
		w.renderLive(j, c, b.notes[part.notesStart:part.notesEnd])
		l.count(w, c)
		switch {
		case string(w.out) == string(c.Text):
		case part.field >= 0:
			record[part.field].Value = string(w.out)
		default:
			r := fieldReader{rest: w.out}
			if r.fields(record, Group, true); r.broken || len(r.rest) > 0 {
				return errLostShape
			}
		}
	}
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
