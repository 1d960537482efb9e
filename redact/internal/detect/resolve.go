package detect

import (
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/names"
	"github.com/logalias/logalias/redact/internal/span"
)

// resolver settles a chunk's notes by the verdicts on their words, and finds the private words everywhere else.
type resolver struct {
	*workbench
	// known searches the names that were learned, and listed those that the user asked to hide or keep.
	known, listed names.Search
	version       uint64
	decoder       decoder

	spans, settled, fromAtom []span.Span
}

func (x *resolver) resolve(d *workbench, version uint64, notes Notes) []span.Span {
	x.workbench, x.version, x.spans = d, version, x.spans[:0]
	text := d.flat.Text
	x.cache.prepare(len(text), ^d.config.Seed^version)
	if !x.known.IsEmpty() || !x.listed.IsEmpty() {
		// A name or a secret of several words may lie across a cut.
		from, to := d.own.Start, d.own.End
		if d.chunk.IsTorn {
			to = len(text) - 1
		}
		if !chars.LineEnd[text[from-1]] {
			from = 1
		}
		d.atoms.each(text, from, to, &x.cache, x.visit)
		span.Sort(x.spans)
	}
	x.spans = span.Join(x.spans, x.settle(notes))
	return widen(text, span.Merge(x.spans))
}

// listedCue is the grade that tells the cues of the listed words from those of the known names.
const listedCue = span.Forced

// visit adds the known names in atoms.
func (x *resolver) visit(atoms []scan.Atom) {
	for _, atom := range atoms {
		found, isKnown := x.cache.get(atom.Hash)
		if !isKnown {
			t := x.flat.Text[atom.Start-1 : atom.End+1]
			x.listed.Atom(t, false)
			for i := range x.matcher.Cues {
				x.matcher.Cues[i].Grade = listedCue
			}
			x.known.Atom(t, x.config.IsSource)
			if found = x.takeUnspared(t); len(found) == 0 {
				x.cache.idle.Add(atom.Hash)
				continue
			}
			x.cache.put(atom.Hash, found)
		}
		hasCues := false
		for _, s := range found {
			switch s = s.Moved(int32(atom.Start) - 1); {
			case !s.Form.IsCue():
				x.spans = append(x.spans, s)
			case s.Grade == listedCue:
				x.listed.Confirm(x.flat.Text, s)
			default:
				x.known.Confirm(x.flat.Text, s)
			}
			hasCues = hasCues || s.Form.IsCue()
		}
		if hasCues && len(x.found.Spans) > 0 {
			x.addJoined(x.takeUnspared(x.flat.Text))
		}
	}
}

// addJoined adds spans, and makes one of the secrets that overlap. A text that repeats itself holds millions of those.
func (x *resolver) addJoined(spans []span.Span) {
	for _, s := range spans {
		if n := len(x.spans); n > 0 && s.Form == span.Secret && x.spans[n-1].Form == span.Secret &&
			s.Start < x.spans[n-1].End && s.End > x.spans[n-1].Start {
			last := &x.spans[n-1]
			last.Start, last.End = min(last.Start, s.Start), max(last.End, s.End)
		} else {
			x.spans = append(x.spans, s)
		}
	}
}

// takeUnspared is take without the words of t that are public after all.
func (x *resolver) takeUnspared(t []byte) []span.Span {
	if len(x.found.Spans)+len(x.matcher.Cues) == 0 {
		return nil
	}
	all := x.take(x.fromAtom)
	x.fromAtom = all[:0]
	for _, s := range all {
		if !x.known.Spares(t, s) {
			x.fromAtom = append(x.fromAtom, s)
		}
	}
	return x.fromAtom
}

// settle returns the notes without the words that are public after all, and with what encoded text holds.
func (x *resolver) settle(notes Notes) []span.Span {
	spans, secretEnd := x.settled[:0], int32(0)
	for _, s := range notes {
		switch {
		case s.Form.IsEncoded():
			if s.End > secretEnd { // or else all of it is replaced anyway
				spans = x.appendDecoded(spans, s)
			}
		case !x.known.Spares(x.flat.Text, s):
			if spans = append(spans, s); s.Form == span.Secret {
				secretEnd = max(secretEnd, s.End)
			}
		}
	}
	span.Sort(spans)
	x.settled = spans
	return spans
}

// appendDecoded appends the spans that hide what is private in encoded text. Dumps repeat certificates and the like.
func (x *resolver) appendDecoded(spans []span.Span, s span.Span) []span.Span {
	hash := scan.Hash(x.cache.seed+uint64(s.Rule)+1, x.flat.Text[s.Start:s.End])
	if found, isKnown := x.cache.get(hash); isKnown && s.Form != span.EncodedDump {
		for _, f := range found {
			spans = append(spans, f.Moved(s.Start))
		}
		return spans
	}
	first := len(spans)
	if inner := x.decoder.load(x.workbench, s); inner != nil {
		notes := inner.Read()
		inner.resolver.known.Share(&inner.found, &x.known)
		inner.resolver.listed.Share(&inner.found, &x.listed)
		spans = x.decoder.appendOuter(spans, s, inner, inner.resolver.resolve(&inner.workbench, x.version, notes))
	}
	x.fromAtom = x.fromAtom[:0]
	for _, f := range spans[first:] {
		x.fromAtom = append(x.fromAtom, f.Moved(-s.Start))
	}
	x.cache.put(hash, x.fromAtom)
	return spans
}

// widen gives merged spans what belongs to them but lies outside their atom or word: the padding of base64, and the
// letters and digits that a word's alias would run into, where it ends at another script or at an address.
func widen(t []byte, spans []span.Span) []span.Span {
	overlaps := false
	for i := range spans {
		switch s := &spans[i]; {
		case s.Form == span.Secret || s.Form == span.Base64:
			s.End = int32(paddingEnd(t, int(s.End)))
		case s.Form == span.Word && (t[s.Start] >= utf8.RuneSelf || chars.Digit[t[s.End]]):
			start, end := chars.WidenWord(t, int(s.Start), int(s.End))
			s.Start, s.End, overlaps = int32(start), int32(end), overlaps || end-start > int(s.End-s.Start)
		}
	}
	if overlaps {
		span.Sort(spans)
		return span.Merge(spans)
	}
	return spans
}

// startsValue holds the bytes after an equals sign that show it to be no padding.
var startsValue = chars.Alnum.With("_-=([{>").WithNonASCII()

// paddingEnd returns the end of the base64 padding at t[at], which lies outside the atom that it belongs to.
func paddingEnd(t []byte, at int) int {
	end := at
	for end < at+2 && t[end] == '=' {
		end++
	}
	if startsValue[t[end]] {
		return at
	}
	return end
}
