package detect

import (
	"encoding/hex"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/redact/internal/value"
)

// decoder decodes base64, hex and dumps, and maps what is found in them back.
type decoder struct {
	text []byte
	dump value.Dump
}

// load loads the text that a span of d's stands for into the inner detector, and returns that, or nil.
func (c *decoder) load(d *workbench, s span.Span) *Detector {
	if d.depth >= maxDepth {
		return nil
	}
	isText := true
	switch run := d.flat.Text[s.Start:s.End]; s.Form {
	case span.EncodedBase64:
		c.text, isText = codec.AppendBase64Text(c.text[:0], run)
	case span.EncodedHex:
		c.text, _ = hex.AppendDecode(c.text[:0], run)
	default:
		c.dump.Read(&d.page, int(s.Start))
		c.text = append(c.text[:0], c.dump.Bytes...)
	}
	if !isText {
		return nil
	}
	inner := d.Inner()
	inner.Load(d.config, Whole(c.text))
	return inner
}

// appendOuter appends the spans that hide, in the encoded text s, the spans that the inner detector has found.
func (c *decoder) appendOuter(spans []span.Span, s span.Span, inner *Detector, found []span.Span) []span.Span {
	cursor, first := inner.flat.Cursor(), len(spans)
	for _, f := range found {
		from, to := cursor.Raw(int(f.Start), int(f.End))
		// Nothing keeps the bytes of a dump, whose lines are kept from all other rules.
		outer := span.Span{Rule: s.Rule, Form: span.HexBytes, Kind: f.Kind, Grade: span.Forced}
		switch {
		case f.Form == span.Passed:
		case s.Form == span.EncodedHex:
			outer.Start, outer.End = s.Start+2*int32(from), s.Start+2*int32(to)
			spans = append(spans, outer)
		case s.Form == span.EncodedDump:
			spans = c.appendDumped(spans, outer, from, to)
		case len(spans) == first || f.Kind == span.SecretKind:
			// A run of base64 counts as a secret if it holds one, or else as its first value.
			outer.Start, outer.End, outer.Form, outer.Grade = s.Start, s.End, span.Base64, max(f.Grade, span.Certain)
			spans = append(spans[:first], outer)
		}
	}
	return spans
}

// appendDumped appends a span for each line on which the bytes from one to another stand, and for their text.
func (c *decoder) appendDumped(spans []span.Span, s span.Span, from, to int) []span.Span {
	for places := c.dump.Places; from < to; {
		first, last := places[from], places[from]
		for from++; from < to && places[from].Line == first.Line; from++ {
			last = places[from]
		}
		s.Start, s.End, s.Form = first.Start, last.End, c.dump.Form
		if spans = append(spans, s); first.Text > 0 {
			s.Start, s.End, s.Form = first.Text, last.Text+1, span.TextBytes
			spans = append(spans, s)
		}
	}
	return spans
}
