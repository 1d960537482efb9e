package redact

import (
	"bytes"

	"github.com/dchest/siphash"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/align"
	"github.com/logalias/logalias/redact/internal/detect"
	"github.com/logalias/logalias/redact/internal/span"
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
	occurrences [span.KindCount]int64
	passed      int64

	scratch, realigned []byte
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
	kind                        span.Kind
}

// distinctValue is a value that the cache didn't hold, and so may be new.
type distinctValue struct {
	hash  uint64
	kind  span.Kind
	space aliasSpace
}

// learnAndRender does both passes on a chunk of a live stream, which can't wait for what comes after it.
func (r *renderer) learnAndRender(j *job, c chunk) error {
	r.detector.Load(j.config, c.Chunk)
	notes, err := r.detector.Learn(j.names, nil)
	if err != nil {
		return err
	}
	r.renderLive(j, c, notes)
	return nil
}

// renderLive writes the chunk that is loaded, and keeps the names in it from being forgotten.
func (r *renderer) renderLive(j *job, c chunk, notes detect.Notes) {
	spans := r.detector.Resolve(j.names, notes)
	if len(spans) > 0 {
		j.names.Touch(r.detector.Flat().Text, spans)
	}
	r.render(j, c, spans)
}

// render writes the chunk that the detector has found spans in.
func (r *renderer) render(j *job, c chunk, spans []span.Span) {
	if r.cache == nil {
		r.cache = make([]cachedAlias, aliasCacheSize)
	}
	r.maker, r.replaced, r.distinct, r.passed = j.maker, r.replaced[:0], r.distinct[:0], 0
	clear(r.occurrences[:])
	flat := r.detector.Flat()
	cursor, allowed := flat.Cursor(), allowance{on: j.in.HonourAllow && bytes.Contains(c.Text, allowMark)}
	out, copied := r.out[:0], c.Start
	for _, s := range spans {
		start, end := cursor.Raw(int(s.Start), int(s.End))
		if start >= c.End {
			break
		}
		switch {
		case end <= copied || allowed.covers(c.Text, start):
			continue
		case s.Form == span.Passed:
			r.passed++
			continue
		case start < copied:
			copied = min(end, c.End) // the chunk before has written this value's alias
			continue
		}
		out = append(out, c.Text[copied:start]...)
		mark := len(out)
		out = cursor.AppendRespelled(out, r.aliasOf(j, flat.Text, s))
		copied = min(end, c.End)
		r.occurrences[s.Kind]++
		if j.in.Observe != nil || j.isLive {
			r.replaced = append(r.replaced, replacement{int32(start - c.Start), int32(copied - c.Start), int32(mark),
				int32(len(out)), s.Rule, s.Kind})
		}
	}
	r.out = append(out, c.Text[copied:c.End]...)
}

// aligned returns what the last chunk gave, with the columns of its tables if the rules ask for that.
func (r *renderer) aligned(j *job, c chunk) []byte {
	if !j.rules.Readable() {
		return r.out
	}
	r.realigned = align.Append(r.realigned[:0], c.own(), r.out)
	return r.realigned
}

// aliasOf returns the alias of a span, which is valid until the next call.
func (r *renderer) aliasOf(j *job, text []byte, s span.Span) []byte {
	value := text[s.Start:s.End]
	hash := scan.Hash(j.seed+uint64(s.Form)<<8+uint64(s.Kind), value)
	slot := &r.cache[hash%aliasCacheSize]
	if slot.hash == hash {
		return slot.text[:slot.size]
	}
	r.scratch = spelling{j, &r.maker, &r.detector}.append(r.scratch[:0], text, s)
	made, size := r.scratch, len(r.scratch)
	// What the other forms give depends on more than the value.
	if size <= len(slot.text) && s.Form != span.Base64 && s.Form != span.Fixed {
		slot.hash, slot.size = hash, uint8(copy(slot.text[:], made))
	}
	if s.Form == span.Domain {
		value = value[:s.Arg]
	}
	r.scratch = chars.AppendFold(made, value)
	r.distinct = append(r.distinct, distinctValue{siphash.Hash(0, 0, r.scratch[size:]), s.Kind, spaceOf(s.Kind, made)})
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
