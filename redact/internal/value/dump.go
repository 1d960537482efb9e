package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

// Dump is a hex dump or a slice of bytes, decoded.
type Dump struct {
	Bytes []byte
	// Places says where each byte is written.
	Places []Place
	// Form is that of a span of its numbers.
	Form span.Form
	// Lines holds the lines of a hex dump, in which other rules would see values that are cut short.
	Lines []record.Range
}

// Place says where one byte of a dump is written: as a number, and in a hex dump's column of text, or else 0.
type Place struct{ Start, End, Text, Line int32 }

// minDump is the fewest bytes that are taken for a dump.
const minDump = 6

// cueDump notes an atom that is the offset of a hex dump's line, or the first number of a byte slice.
func cueDump(f *Found, t []byte, s shape) {
	atom, before, after := t[1:len(t)-1], t[0], t[len(t)-1]
	opens := s.digits >= 3 && chars.Blank[after] && offsetEnd(t, 1) == len(t)-1
	if before == '{' || before == '[' {
		value, ok := byteValue(atom)
		opens = ok && value >= ' ' && (after == ',' || after == ' ')
	}
	if opens {
		for _, r := range f.With(match.Dump) {
			f.Cue(span.RecogniserCue, r, 1, len(t)-1)
		}
	}
}

// offsetEnd returns the end of the offset at t[at] with which hexdump, xxd, od or tcpdump starts a line, or else at.
func offsetEnd(t []byte, at int) int {
	from := at
	if bytes.HasPrefix(t[at:], []byte("0x")) {
		from += 2
	}
	end := chars.Hex.Skip(t[:min(len(t)-1, from+9)], from)
	if end-from < 4 || end-from > 8 || t[from] != '0' || t[end-1] != '0' {
		return at
	}
	if t[end] == ':' {
		end++
	}
	return end
}

func byteValue(number []byte) (value int, ok bool) {
	if digits, isHex := bytes.CutPrefix(number, []byte("0x")); isHex && len(digits) > 0 && len(digits) <= 2 &&
		chars.Hex.All(digits) {
		for _, b := range digits {
			value = value<<4 | int(chars.HexValue(b))
		}
		return value, true
	}
	value = numberOf(number[:min(len(number), 4)])
	return value, len(number) > 0 && chars.Digit.All(number) && value < 256
}

// confirmDump marks the dump that starts at start for decoding, and returns its end.
func confirmDump(f *Found, page *record.Page, r *match.Rule, start int) int {
	var d Dump
	end := d.Read(page, start)
	if len(d.Bytes) >= minDump && (len(d.Lines) > 0 || codec.IsText(d.Bytes) || page.Text[start-1] != '{' && page.Text[start-1] != '[') {
		f.Spans = append(f.Spans, span.Span{Start: int32(start), End: int32(end), Rule: r.Index, Form: span.EncodedDump})
		for _, line := range d.Lines {
			f.Keep(line.Start, line.End)
		}
	}
	return end
}

// Read makes d the dump that starts at start, and returns its end.
func (d *Dump) Read(page *record.Page, start int) int {
	*d = Dump{d.Bytes[:0], d.Places[:0], span.HexBytes, d.Lines[:0]}
	if before := page.Text[start-1]; before != '{' && before != '[' {
		return d.readHexDump(page, start)
	}
	if page.Text[start+1] != 'x' {
		d.Form = span.DecimalBytes
	}
	return d.readSlice(page.Text, start)
}

func (d *Dump) add(b byte, start, end int, line int32) {
	d.Bytes, d.Places = append(d.Bytes, b), append(d.Places, Place{Start: int32(start), End: int32(end), Line: line})
}

var sliceSeparator = chars.Space.With(",")

// readSlice reads numbers such as 0x7b, 0x22 or 123 34.
func (d *Dump) readSlice(t []byte, at int) int {
	for line := int32(0); ; {
		end := chars.Alnum.Skip(t, at)
		value, ok := byteValue(t[at:end])
		if !ok {
			return at
		}
		d.add(byte(value), at, end, line)
		if at = sliceSeparator.Skip(t[:len(t)-1], end); chars.LineEnd.Any(t[end:at]) {
			line++
		}
	}
}

const bytesPerLine = 16

// readHexDump reads lines of an offset, up to 16 bytes and their text.
func (d *Dump) readHexDump(page *record.Page, at int) int {
	t, column := page.Text, 0
	for line := int32(0); ; line++ {
		first := len(d.Places)
		numbersEnd := d.readNumbers(t, at, line)
		count := len(d.Places) - first
		if count == 0 || line == 0 && count < minDump {
			return at
		}
		if line == 0 {
			column = at - page.LineStart(at, maxName)
		}
		end := page.LineEnd(at, maxName)
		d.findText(t, first, min(numbersEnd, end), end)
		start, _, ok := page.NextLine(end)
		if !ok || count < bytesPerLine || start+column >= len(t)-1 {
			return end
		}
		at = start + column
	}
}

// readNumbers reads the bytes after the offset at at, and returns their end.
func (d *Dump) readNumbers(t []byte, at int, line int32) int {
	from, first := offsetEnd(t, at), len(d.Places)
	for from > at && len(d.Places) < first+bytesPerLine {
		next := chars.Blank.Skip(t, from)
		stop := chars.Hex.Skip(t, next)
		if size := stop - next; next == from || next > from+2 || size != 2 && size != 4 || !chars.Space[t[stop]] {
			break
		}
		for from = next; from < stop; from += 2 {
			d.add(chars.HexValue(t[from])<<4|chars.HexValue(t[from+1]), from, from+2, line)
		}
	}
	return from
}

// findText notes where the bytes from first on stand as text in t[start:end].
func (d *Dump) findText(t []byte, first, start, end int) {
	var shown [bytesPerLine]byte
	text := shown[:copy(shown[:], d.Bytes[first:])]
	for i, b := range text {
		if b < ' ' || b > '~' {
			text[i] = '.'
		}
	}
	text = bytes.TrimRight(text, " ")
	at := bytes.LastIndex(t[start:end], text)
	if at < 0 || len(text) == 0 {
		return
	}
	for i := first; i < len(d.Places); i++ {
		d.Places[i].Text = int32(start + at + min(i-first, len(text)-1))
	}
	d.Lines = append(d.Lines, record.Range{Start: int(d.Places[first].Start), End: end})
}
