package redact

import (
	"bytes"

	"github.com/dchest/siphash"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/detect"
)

// renderer writes a chunk with aliases in the place of its spans.
type renderer struct {
	detector detect.Detector
	maker    alias.Maker
	cache    []cachedAlias

	// What the last chunk gave.
	out         []byte
	replaced    []replacement
	distinct    []distinctValue
	occurrences [detect.KindCount]int64
	passed      int64

	scratch []byte
}

// cachedAlias fills one cache line.
type cachedAlias struct {
	hash uint64
	size uint8
	text [55]byte
}

const aliasCacheSize = 1 << 11

// replacement says that out[alias:aliasEnd] stands for the chunk's bytes from start to end.
type replacement struct {
	start, end, alias, aliasEnd int32
	rule                        uint16
	kind                        detect.Kind
}

// distinctValue is a value that the cache didn't hold, and so may be new.
type distinctValue struct {
	hash uint64
	kind detect.Kind
}

func (r *renderer) render(j *job, c chunk) {
	if r.cache == nil {
		r.cache = make([]cachedAlias, aliasCacheSize)
	}
	r.maker, r.replaced, r.distinct, r.passed = j.maker, r.replaced[:0], r.distinct[:0], 0
	clear(r.occurrences[:])
	spans := r.detector.Find(j.config, j.names, c.text, j.notebook.take(c))
	flat := r.detector.Flat()
	cursor, allowed := flat.Cursor(), allowance{on: j.in.HonourAllow && bytes.Contains(c.text, allowMark)}
	out, copied := r.out[:0], c.start
	for _, s := range spans {
		start, end := cursor.Raw(int(s.Start), int(s.End))
		if start >= c.end {
			break
		}
		switch {
		case end <= copied || allowed.covers(c.text, start):
			continue
		case s.Form == detect.Passed:
			r.passed++
			continue
		case start < copied:
			copied = min(end, c.end) // the chunk before has written this value's alias
			continue
		}
		out = append(out, c.text[copied:start]...)
		mark := len(out)
		out = cursor.AppendRespelled(out, r.aliasOf(j, flat.Text, s))
		copied = min(end, c.end)
		r.occurrences[s.Kind]++
		if j.in.Observe != nil {
			r.replaced = append(r.replaced, replacement{int32(start - c.start), int32(copied - c.start), int32(mark),
				int32(len(out)), s.Rule, s.Kind})
		}
	}
	r.out = append(out, c.text[copied:c.end]...)
}

// aliasOf returns the alias of a span, which is valid until the next call.
func (r *renderer) aliasOf(j *job, text []byte, s detect.Span) []byte {
	value := text[s.Start:s.End]
	hash := scan.Hash(j.seed+uint64(s.Form)<<8+uint64(s.Kind), value)
	slot := &r.cache[hash%aliasCacheSize]
	if slot.hash == hash {
		return slot.text[:slot.size]
	}
	r.scratch = spelling{j, &r.maker, &r.detector}.append(r.scratch[:0], text, s)
	made, size := r.scratch, len(r.scratch)
	// What the other forms give depends on more than the value.
	if size <= len(slot.text) && s.Form != detect.Base64 && s.Form != detect.Fixed {
		slot.hash, slot.size = hash, uint8(copy(slot.text[:], made))
	}
	if s.Form == detect.Domain {
		value = value[:s.WordLength()]
	}
	r.scratch = chars.AppendFold(made, value)
	r.distinct = append(r.distinct, distinctValue{siphash.Hash(0, 0, r.scratch[size:]), s.Kind})
	return r.scratch[:size]
}

var allowMark = []byte("logalias:allow")

// allowance tells whether positions, taken in order, are on a line that asks to be left.
type allowance struct {
	on, allowed bool
	lineEnd     int
}

func (a *allowance) covers(text []byte, at int) bool {
	if a.on && at >= a.lineEnd {
		start := bytes.LastIndexAny(text[:at], "\r\n") + 1
		if a.lineEnd = at + bytes.IndexAny(text[at:], "\r\n"); a.lineEnd < at {
			a.lineEnd = len(text)
		}
		a.allowed = bytes.Contains(text[start:a.lineEnd], allowMark)
	}
	return a.allowed
}
