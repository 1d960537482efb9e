package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/codec"
)

// dumpedByte says where one byte of a dump is written: as a number, and in a hex dump's column of text.
type dumpedByte struct {
	start, end, text int32
	line             int32
}

// minDump is the fewest bytes that are taken for a dump.
const minDump = 6

// opensDump reports whether an atom is the offset of a hex dump's line, or the first number of a byte slice.
func opensDump(t []byte, s shape) bool {
	atom, before, after := t[1:len(t)-1], t[0], t[len(t)-1]
	if before == '{' || before == '[' {
		value, ok := byteValue(atom)
		return ok && value >= ' ' && (after == ',' || after == ' ')
	}
	return s.digits >= 3 && chars.Blank[after] && offsetEnd(t, 1) == len(t)-1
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

// confirmDump decodes the dump that starts at start, and blanks the bytes that are private.
func (d *Detector) confirmDump(r *rule, start int) {
	if start < int(d.done[r.index]) {
		return
	}
	d.decoded, d.dumped = d.decoded[:0], d.dumped[:0]
	form := HexBytes
	if before := d.text[start-1]; before == '{' || before == '[' {
		if d.done[r.index] = int32(d.readSlice(start)); !codec.IsText(d.decoded) {
			return
		}
		if d.text[start+1] != 'x' {
			form = DecimalBytes
		}
	} else {
		d.done[r.index] = int32(d.readHexDump(start))
	}
	if len(d.decoded) < minDump {
		return
	}
	d.eachPrivateRange(r, func(from, to int, s Span) {
		for from < to {
			first, last := d.dumped[from], d.dumped[from]
			for from++; from < to && d.dumped[from].line == first.line; from++ {
				last = d.dumped[from]
			}
			if d.blank(int(first.start), int(last.end), form, s); first.text > 0 {
				d.blank(int(first.text), int(last.text)+1, TextBytes, s)
			}
		}
	})
}

var sliceSeparator = chars.Space.With(",")

// readSlice reads numbers such as 0x7b, 0x22 or 123 34, and returns their end.
func (d *Detector) readSlice(at int) int {
	t, line := d.text, int32(0)
	for {
		end := chars.Alnum.Skip(t, at)
		value, ok := byteValue(t[at:end])
		if !ok {
			return at
		}
		d.decoded, d.dumped = append(d.decoded, byte(value)), append(d.dumped,
			dumpedByte{start: int32(at), end: int32(end), line: line})
		if at = sliceSeparator.Skip(t[:len(t)-1], end); chars.LineEnd.Any(t[end:at]) {
			line++
		}
	}
}

// readHexDump reads lines of an offset, up to 16 bytes and their text, and returns their end. Other rules are kept off
// those lines, where they would see values that are cut short.
func (d *Detector) readHexDump(at int) int {
	t, column := d.text, 0
	for line := int32(0); ; line++ {
		from, end := offsetEnd(t, at), d.lineEnd(at, maxName)
		first := len(d.dumped)
		for from > at && len(d.dumped) < first+16 {
			next := chars.Blank.Skip(t, from)
			stop := chars.Hex.Skip(t, next)
			if size := stop - next; next == from || next > from+2 || size != 2 && size != 4 || !chars.Space[t[stop]] {
				break
			}
			for from = next; from < stop; from += 2 {
				d.decoded = append(d.decoded, chars.HexValue(t[from])<<4|chars.HexValue(t[from+1]))
				d.dumped = append(d.dumped, dumpedByte{start: int32(from), end: int32(from + 2), line: line})
			}
		}
		count := len(d.dumped) - first
		if count == 0 || line == 0 && count < minDump {
			return at
		}
		if line == 0 {
			column = at - d.lineStart(at, maxName)
		}
		d.findDumpText(first, from, end)
		start, _, ok := d.nextLine(end)
		if !ok || count < 16 || start+column >= len(t)-1 {
			return end
		}
		at = start + column
	}
}

// findDumpText notes where the bytes from first on stand as text in text[start:end].
func (d *Detector) findDumpText(first, start, end int) {
	var shown [16]byte
	text := shown[:copy(shown[:], d.decoded[first:])]
	for i, b := range text {
		if b < ' ' || b > '~' {
			text[i] = '.'
		}
	}
	text = bytes.TrimRight(text, " ")
	at := bytes.LastIndex(d.text[min(start, end):end], text)
	if at < 0 || len(text) == 0 {
		return
	}
	for i := first; i < len(d.dumped); i++ {
		d.dumped[i].text = int32(start + at + min(i-first, len(text)-1))
	}
	d.spans = append(d.spans, Span{Start: d.dumped[first].start, End: int32(end), Form: kept})
}
