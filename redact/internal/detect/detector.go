// Package detect finds the private values in a text.
//
// It works in two steps. Analysis looks at one atom and the byte on either side, and gives spans and cues. It is a
// pure function of those bytes, so its result is cached, and most atoms of a log cost one hash and one look-up. Then
// each cue is confirmed in the text around it.
//
// A function that takes t is pure in this way: it reads no text but t, and its spans are positions in t.
package detect

import (
	"unsafe"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/dfa"
	"github.com/logalias/logalias/rules"
)

// Detector finds spans for one goroutine. The zero value is ready, and reusing one keeps its cache warm.
type Detector struct {
	*Config
	task

	flat  codec.Flat
	text  []byte
	spans []Span
	memo  memo
	// done says, for each rule, up to where it has read ahead, so that no text is read twice.
	done []int32
	// budget is the number of bytes that cues may still read.
	budget int
	// csvHeader is the start of the last header line, which may have several keys of one rule.
	csvHeader int
	matchers  []*[3]dfa.Matcher

	// Buffers.
	edges        []uint32
	atoms        []scan.Atom
	fresh        []Span
	scratch, key []byte
	spare        harvest

	// inner reads what is decoded from this detector's text, depth layers below the input.
	inner *Detector
	depth int
	// decodes says that the atom at hand holds encoded text.
	decodes bool
	decoded []byte
	dumped  []dumpedByte
}

// task is what a Detector is asked to do with a text.
type task struct {
	pass pass
	// known holds the names to replace wherever they stand, and harvest collects new ones. At most one is set.
	known   *Names
	harvest *harvest
	// salt stands for the rules and names, and so for all that a cached result depends on.
	salt uint64
	// noted says that what the cues of the learning pass lead to is known already.
	noted bool
}

// Notes is what the learning pass found in a text by reading around its atoms. It spares Find that work.
type Notes []Span

// notedSalt keeps the atoms that are inert only with Notes apart from the others.
const notedSalt = 0x9e3779b97f4a7c15

// maxDepth is the number of layers of base64 and dumps that are decoded.
const maxDepth = 3

// Find returns the spans to replace in raw, in order and without overlaps. They are positions in d.Flat, and are valid
// until d is used again. Known may be nil, and so may notes, which must be of the same text and config.
func (d *Detector) Find(config *Config, known *Names, raw []byte, notes Notes) []Span {
	d.Config, d.task = config, task{pass: finding, salt: config.seed, noted: notes != nil}
	if d.noted {
		d.salt ^= notedSalt
	}
	if known != nil {
		known.mutex.RLock()
		defer known.mutex.RUnlock()
		d.known, d.salt = known, d.salt^known.version
	}
	return d.run(raw, notes)
}

// Learn adds the names that raw reveals to names. The notes are not nil, and are valid until d is used again.
func (d *Detector) Learn(config *Config, names *Names, raw []byte) (Notes, error) {
	d.startLearning(config, names)
	return d.run(raw, nil), names.absorb(d.harvest)
}

func (d *Detector) startLearning(config *Config, names *Names) {
	d.Config, d.task = config, task{pass: learning, harvest: &d.spare, salt: config.seed ^ names.identity}
}

// Flat returns the text of the last Find.
func (d *Detector) Flat() *codec.Flat { return &d.flat }

// Inner returns the detector for text that was decoded from d's.
func (d *Detector) Inner() *Detector {
	if d.inner == nil {
		d.inner = &Detector{depth: d.depth + 1}
	}
	return d.inner
}

// runInner returns the spans of decoded text.
func (d *Detector) runInner(decoded []byte) []Span {
	inner := d.Inner()
	inner.Config, inner.task, d.decodes = d.Config, d.task, true
	inner.noted = false
	if spans := inner.run(decoded, nil); d.pass == finding {
		return spans
	}
	return nil
}

// emit adds a span, as its rule's action and the kinds in force have it. It reports whether the span hides anything.
func (d *Detector) emit(start, end int, form Form, kind Kind, r *rule) bool {
	forced := r == d.hideRule
	switch {
	case form == Passed || form == covered:
	case r.Action == rules.Keep:
		form = kept
	case !d.covers[kind] && !forced && form > Domain && form <= ReverseIP:
		form = shield
	case !d.covers[kind] && !forced:
		form = covered
	case r.Action == rules.Replace:
		form = Fixed
	}
	d.spans = append(d.spans, Span{Start: int32(start), End: int32(end), Rule: r.index, Form: form, Kind: kind,
		forced: forced})
	return form != Passed && form != covered && form != kept && form != shield
}

// emitUnless adds a span that passes if its value already looks like an alias.
func (d *Detector) emitUnless(isAlias bool, start, end int, form Form, kind Kind, r *rule) bool {
	if isAlias {
		form = Passed
	}
	return d.emit(start, end, form, kind, r)
}

func (d *Detector) cover(start, end int) {
	d.spans = append(d.spans, Span{Start: int32(start), End: int32(end), Form: covered})
}

func (d *Detector) cue(form Form, r *rule, start, end int) {
	d.spans = append(d.spans, Span{Start: int32(start), End: int32(end), Rule: r.index, Form: form})
}

// in reports whether a list holds text, in any case.
func (d *Detector) in(list rules.List, text []byte) bool {
	if len(text) > maxName {
		return false
	}
	d.scratch = chars.AppendFold(d.scratch[:0], text)
	return has(list, d.scratch)
}

// inPath is in for a path, whichever way its separators lean.
func (d *Detector) inPath(list rules.List, path []byte) bool {
	d.scratch = d.scratch[:0]
	for _, b := range path[:min(len(path), maxName)] {
		d.scratch = append(d.scratch, loose[b])
	}
	return has(list, d.scratch)
}

// has looks up lower-case text without copying it, which is safe since a list keeps no argument.
func has(list rules.List, lower []byte) bool {
	return list.Has(unsafe.String(unsafe.SliceData(lower), len(lower)))
}
