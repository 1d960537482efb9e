package detect

import (
	"encoding/hex"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/codec"
)

// minEncoded is the shortest run that is decoded.
const minEncoded = 16

// findEncoded looks into the base64 and hex runs of an atom.
func (d *Detector) findEncoded(t []byte, s shape) {
	end := len(t) - 1
	if s.letters+s.digits < minEncoded || d.depth >= maxDepth {
		return
	}
	for at := 1; at+minEncoded <= end; at++ {
		stop := codec.Base64Byte.Skip(t[:end], at)
		if stop-at >= minEncoded && !d.encodedRun(t, at, stop) {
			// The run may be a path, with a segment that is encoded.
			for from := at; from < stop; from++ {
				to := indexIn(t, from, stop, '/')
				if to-from >= minEncoded && to-from < stop-at {
					d.encodedRun(t, from, to)
				}
				from = to
			}
		}
		at = stop
	}
}

// encodedRun reports whether t[start:end] is encoded text, and replaces it if that holds something private.
func (d *Detector) encodedRun(t []byte, start, end int) (isText bool) {
	run := t[start:end]
	if r := d.recognisers[findDump]; r != nil && len(run)%2 == 0 && run[0] >= '2' && run[0] <= '7' &&
		chars.Hex.All(run) && chars.Letter.Any(run) {
		if d.decoded, _ = hex.AppendDecode(d.decoded[:0], run); isPrintable(d.decoded) {
			d.eachPrivateRange(r, func(from, to int, s Span) { d.blank(start+2*from, start+2*to, HexBytes, s) })
			return true
		}
	}
	r := d.recognisers[findBase64]
	if r == nil || !d.isEncoded(run) {
		return false
	}
	// The run counts as a secret if it holds one, or else as its first value.
	var found *Span
	spans := d.runInner(d.decoded)
	for i, s := range spans {
		if s.Form != Passed && (found == nil || s.Kind == kindSecret) {
			found = &spans[i]
		}
	}
	if found != nil {
		d.spans = append(d.spans, Span{Start: int32(start), End: int32(end), Rule: r.index, Form: Base64,
			Kind: found.Kind, forced: found.forced})
	}
	return true
}

// isEncoded reports whether run is text in base64, and leaves that text in d.decoded.
func (d *Detector) isEncoded(run []byte) (ok bool) {
	if len(run) >= minEncoded && chars.Upper.Any(run) {
		d.decoded, ok = codec.AppendBase64Text(d.decoded[:0], run)
	}
	return ok
}

// isPrintable reports whether b is ASCII text, in which NULs may separate arguments as in an audit record.
func isPrintable(b []byte) bool {
	for _, c := range b {
		if c > '~' || c < ' ' && c != 0 && !chars.Space[c] {
			return false
		}
	}
	return true
}

// eachPrivateRange calls found with each range of d.decoded that would be replaced.
func (d *Detector) eachPrivateRange(r *rule, found func(from, to int, s Span)) {
	spans := d.runInner(d.decoded)
	cursor := d.inner.flat.Cursor()
	for _, s := range spans {
		if from, to := cursor.Raw(int(s.Start), int(s.End)); s.Form != Passed {
			s.Rule = r.index
			found(from, to, s)
		}
	}
}

// blank adds a span for bytes of a dump, which nothing keeps.
func (d *Detector) blank(start, end int, form Form, s Span) {
	d.spans = append(d.spans, Span{Start: int32(start), End: int32(end), Rule: s.Rule, Form: form, Kind: s.Kind,
		forced: true})
}
