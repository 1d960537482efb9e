package redact

import (
	"slices"

	"github.com/logalias/logalias/redact/internal/detect"
)

// RewriteFields rewrites the keys and values of a record in place. A name that any field reveals is hidden in all.
// After an error the fields may hold anything, and must be dropped.
func (l *Live) RewriteFields(record []Field) error {
	var err [1]error
	l.rewriteRecords([][]Field{record}, err[:])
	return err[0]
}

// RewriteRecords is [Live.RewriteFields] for records that follow each other in one log, and returns the error of each.
// That is faster than one by one. Their free texts are read as the lines of a file would be, so a private
// key or a table may span records.
func (l *Live) RewriteRecords(records [][]Field) []error {
	errs := make([]error, len(records))
	l.rewriteRecords(records, errs)
	return errs
}

func (l *Live) rewriteRecords(records [][]Field, errs []error) {
	defer l.job.noticeForgetting()
	s := l.sheets.Get().(*sheets)
	for len(records) > 0 {
		count := s.load(records, errs, l.job.sizes.chunk)
		if err := l.withWorker(func(w *worker) error { return l.rewriteSheets(w, s, records, errs) }); err != nil {
			for i := range count {
				errs[i] = err
			}
		}
		records, errs = records[count:], errs[count:]
	}
	// One huge record must not hold its memory for good.
	if cap(s.free.text)+cap(s.keyed.text) <= 4*l.job.sizes.chunk {
		l.sheets.Put(s)
	}
}

// sheets holds records as the two texts that the engine reads: their free texts, and a line of JSON for the other
// fields of each. They are read apart, so that nothing that a free text leaves open can reach into the JSON.
type sheets struct {
	free, keyed sheet
	// notes are those on the free texts, which wait until the JSON has been learned from.
	notes detect.Notes
}

type sheet struct {
	text  []byte
	cells []cell
}

// cell says that text[start:end] of a sheet stands for a record, or for one field of it.
type cell struct{ record, field, start, end int }

// endLine readies the sheet for another cell, and returns where that starts.
func (s *sheet) endLine() int {
	if len(s.text) > 0 && s.text[len(s.text)-1] != '\n' {
		s.text = append(s.text, '\n')
	}
	return len(s.text)
}

// load takes records until it has about so many bytes, and returns their number.
func (s *sheets) load(records [][]Field, errs []error, size int) (count int) {
	s.free, s.keyed = sheet{s.free.text[:0], s.free.cells[:0]}, sheet{s.keyed.text[:0], s.keyed.cells[:0]}
	for ; count < len(records) && len(s.free.text)+len(s.keyed.text) < size; count++ {
		record := records[count]
		if slices.ContainsFunc(record, func(f Field) bool { return !f.isFreeText() }) {
			start := s.keyed.endLine()
			text, err := appendFields(s.keyed.text, record, Group, 0)
			if errs[count] = err; err != nil {
				continue
			}
			s.keyed.text, s.keyed.cells = text, append(s.keyed.cells, cell{record: count, start: start, end: len(text)})
		}
		for i := range record {
			if f := &record[i]; f.isFreeText() && f.Value != "" {
				start := s.free.endLine()
				s.free.text = append(s.free.text, f.Value...)
				s.free.cells = append(s.free.cells, cell{count, i, start, len(s.free.text)})
			}
		}
	}
	return count
}

// rewriteSheets learns from both sheets before it rewrites either.
func (l *Live) rewriteSheets(w *worker, s *sheets, records [][]Field, errs []error) error {
	j, free := &l.job, chunk{Chunk: detect.Whole(s.free.text)}
	if len(s.free.cells) > 0 {
		w.detector.Load(j.config, free.Chunk)
		notes, err := w.detector.Learn(j.names, nil)
		if err != nil {
			return err
		}
		s.notes = append(s.notes[:0], notes...)
	}
	if len(s.keyed.cells) > 0 {
		keyed := chunk{Chunk: detect.Whole(s.keyed.text)}
		if err := w.learnAndRender(j, keyed); err != nil {
			return err
		}
		l.count(w, keyed)
		s.keyed.eachChanged(w, func(c cell, text []byte) {
			r := fieldReader{rest: text}
			if r.fields(records[c.record], Group, true); r.broken || len(r.rest) > 0 {
				errs[c.record] = errLostShape
			}
		})
	}
	if len(s.free.cells) > 0 {
		if len(s.keyed.cells) > 0 {
			w.detector.Load(j.config, free.Chunk)
		}
		w.renderLive(j, free, s.notes)
		l.count(w, free)
		s.free.eachChanged(w, func(c cell, text []byte) { records[c.record][c.field].Value = string(text) })
	}
	return nil
}

// eachChanged visits the cells in which a worker has replaced something, with their new text. The alias of a value that
// spans several cells goes to the first.
func (s *sheet) eachChanged(w *worker, visit func(cell, []byte)) {
	// passed is the last replacement that starts before the offset that was asked for last.
	waiting, passed := w.replaced, replacement{}
	outOffset := func(offset int) int {
		for len(waiting) > 0 && int(waiting[0].start) < offset {
			passed, waiting = waiting[0], waiting[1:]
		}
		return int(passed.aliasEnd) + max(0, offset-int(passed.end))
	}
	previousEnd := 0
	for _, c := range s.cells {
		start := outOffset(c.start)
		// A value may start in the line end between two cells.
		if int(passed.end) > c.start && int(passed.start) >= previousEnd {
			start = int(passed.alias)
		}
		if end := outOffset(c.end); int(passed.end) > c.start {
			visit(c, w.out[start:end])
		}
		previousEnd = c.end
	}
}
