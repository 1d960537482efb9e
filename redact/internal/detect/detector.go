// Package detect wires the layers of the engine together, and makes them fast.
//
// [Detector.Read] finds all that a chunk shows by itself, and [Detector.Resolve] adds what depends on the names of the
// whole input. Both look at one atom and the byte on either side, which gives spans and cues. That is a pure function of
// those bytes, so its result is cached, and most atoms of a log cost one hash and one look-up. Each cue is then
// confirmed in the text around it. No result depends on a cache.
package detect

import (
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/names"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/redact/internal/value"
)

// Reach is the context that a chunk needs on either side.
const Reach = record.Reach

// Chunk is a piece of the input, Text[Start:End], with the text around it.
type Chunk struct {
	Text       []byte
	Start, End int
	// IsTorn says that End lies within a line.
	IsTorn bool
	// Before is what the chunk before leaves open, and After gets what this one does. Either may be nil.
	Before, After *Handover
}

// Whole returns the chunk that is all of a text.
func Whole(text []byte) Chunk { return Chunk{Text: text, End: len(text)} }

// Detector finds spans for one goroutine. The zero value is ready, and reusing one keeps its caches warm.
type Detector struct {
	workbench
	reader   reader
	learner  learner
	resolver resolver
}

// workbench holds the chunk, and the tools that every step uses. The steps share nothing else.
type workbench struct {
	config *Config
	chunk  Chunk
	flat   codec.Flat
	page   record.Page
	// own is the chunk's own part of the flat text.
	own record.Range

	matcher match.Matcher
	found   value.Found
	atoms   atoms
	// cache serves both passes, each under a seed of its own.
	cache cache

	// inner reads what is decoded from this detector's text, depth layers below the input.
	inner *Detector
	depth int
}

// maxDepth is the number of layers of base64 and dumps that are decoded.
const maxDepth = 3

// Load makes a chunk the one that d works on.
func (d *Detector) Load(config *Config, c Chunk) {
	d.flat.Reset(c.Text)
	d.config, d.chunk = config, c
	d.page = record.Page{Flat: &d.flat, Words: config.Words, IsSource: config.IsSource}
	d.own = record.Range{Start: d.flat.FlatOf(c.Start), End: d.flat.FlatOf(c.End)}
	d.matcher.Use(config.Rules)
	d.found.Settings, d.found.Matcher = &config.Settings, &d.matcher
	d.found.Spans, d.found.Spared = d.found.Spans[:0], d.found.Spared[:0]
	d.matcher.Cues, d.matcher.Candidates = d.matcher.Cues[:0], d.matcher.Candidates[:0]
}

// Flat returns the text of the chunk, in which spans are positions.
func (d *Detector) Flat() *codec.Flat { return &d.flat }

// Notes are the spans that a chunk has whatever names are known, in order.
type Notes []span.Span

// Read returns the notes on the chunk, which are valid until d is used again.
func (d *Detector) Read() Notes { return withoutLessons(d.reader.read(&d.workbench)) }

// Learn is Read, and adds the evidence that the chunk gives to a store. Where may be nil; else it turns a place in the
// chunk's text into a file and a line, which the store notes.
func (d *Detector) Learn(store *names.Store, where Locator) (Notes, error) {
	notes := d.learner.learn(d, store, where)
	return notes, store.Absorb(&d.learner.harvest)
}

// Resolve returns the spans to replace in the chunk, in order and without overlaps. They are valid until d is used
// again. The store may be nil.
func (d *Detector) Resolve(store *names.Store, notes Notes) []span.Span {
	x := &d.resolver
	version := x.known.Open(&d.found, store) ^ x.listed.Open(&d.found, d.config.Listed)
	defer x.known.Close()
	defer x.listed.Close()
	return x.resolve(&d.workbench, version, notes)
}

// Find does all the work on a whole text, but for learning from it.
func (d *Detector) Find(config *Config, store *names.Store, text []byte) []span.Span {
	d.Load(config, Whole(text))
	return d.Resolve(store, d.Read())
}

// Inner returns the detector for text that was decoded from d's.
func (d *workbench) Inner() *Detector {
	if d.inner == nil {
		d.inner = &Detector{workbench: workbench{depth: d.depth + 1}}
	}
	return d.inner
}

// atoms lists the atoms of a text, a block at a time.
type atoms struct {
	edges []uint32
	list  []scan.Atom
}

// atomBlock is the amount of text whose atoms are listed at once, small enough to stay in the fastest cache.
const atomBlock = 4 << 10

// each calls visit with the atoms of text[from:to] that a cache doesn't know to be without effect. Either end is moved
// outwards to the end of an atom.
func (a *atoms) each(text []byte, from, to int, c *cache, visit func([]scan.Atom)) {
	for from = scan.AtomByte.SkipBack(text, from); from < to; {
		stop := scan.AtomByte.Skip(text, min(from+atomBlock, to))
		if stop-from > 2*atomBlock {
			// One huge atom would need a list of positions as long as itself.
			start := scan.AtomByte.SkipBack(text, min(from+atomBlock, to))
			a.edges = append(scan.Atoms(text, from, start-1, a.edges), uint32(start), uint32(stop))
		} else {
			a.edges = scan.Atoms(text, from, stop, a.edges)
		}
		a.list = c.sift(text, a.edges, a.list)
		visit(a.list)
		from = stop + 1
	}
}
