package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/codec"
)

// Reach is how far a rule is sure to see before and after any point of the input.
const Reach = 32 << 10

const (
	// scansPerByte is how often the cues of a text may, on average, read each of its bytes.
	scansPerByte = 8
	// leastReach is how far a cue still reads after that, which keeps the time linear on text that is all cues.
	leastReach = 96
)

// reach returns how far a cue may read that wants to read most bytes. What it does read, it must spend.
func (d *Detector) reach(most int) int { return min(most, max(leastReach, d.budget)) }

// ahead returns the position up to which a cue may read from at.
func (d *Detector) ahead(at, most int) int { return min(len(d.text)-1, at+d.reach(most)) }

// spend notes that a cue has read from one position to another, and returns the second.
func (d *Detector) spend(from, to int) int {
	d.budget -= max(to-from, from-to)
	return to
}

var inLine = chars.LineEnd.Inverse()

// lineStart returns the start of the line that at is in, or at-limit if that is nearer.
func (d *Detector) lineStart(at, limit int) int {
	from := max(1, at-d.reach(limit))
	return d.spend(at, from+inLine.SkipBack(d.text[from:], at-from))
}

// lineEnd returns the end of the line that at is in, or at+limit if that is nearer.
func (d *Detector) lineEnd(at, limit int) int {
	line := d.text[at:min(at+limit, len(d.text)-1)]
	for from := 0; from < len(line); from += 256 {
		part := line[from:min(from+256, len(line))]
		end := bytes.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			end = cr
		}
		if end >= 0 {
			return at + from + end
		}
	}
	return at + len(line)
}

// nextLine returns the line after the one that ends at end.
func (d *Detector) nextLine(end int) (start, nextEnd int, ok bool) {
	start = end + 1
	if start < len(d.text)-1 && d.text[end] == '\r' && d.text[start] == '\n' {
		start++
	}
	if start >= len(d.text)-1 || !chars.LineEnd[d.text[end]] {
		return 0, 0, false
	}
	return start, d.lineEnd(start, len(d.text)), true
}

// stringEnd returns the end of the line d.text[start:end], or of the string that it is an escaped line of.
func (d *Detector) stringEnd(start, end int) (stop int, closed bool) {
	level := d.flat.Level(start - 1)
	for i := start; level > 0 && i < end; i++ {
		if d.text[i] == '"' && d.flat.Level(i) < level {
			return i, true
		}
	}
	return end, false
}

// isCoded reports whether text[i] is a percent code or an entity within a syntax that text[syntax] belongs to, and so
// has no meaning in it.
func (d *Detector) isCoded(i, syntax int) bool {
	return d.flat.Level(i)/codec.Coded > d.flat.Level(syntax)/codec.Coded
}

func (d *Detector) atLineEnd(at int) bool { return chars.LineEnd[d.text[chars.Blank.Skip(d.text, at)]] }

// wordBefore returns the letters and digits that stand before at, past a few bytes of punctuation.
func (d *Detector) wordBefore(at int) []byte {
	t := d.text[max(0, at-48):at]
	end := len(t)
	for gap := 0; end > 0 && gap < 6 && !chars.Alnum[t[end-1]] && !chars.LineEnd[t[end-1]]; gap++ {
		end--
	}
	return t[chars.Alnum.SkipBack(t, end):end]
}

// trim returns t[start:end] without the members of set at either end.
func trim(set *chars.Set, t []byte, start, end int) (int, int) {
	start = set.Skip(t[:end], start)
	return start, start + set.SkipBack(t[start:end], end-start)
}

// indexIn returns the position of the first b in t[start:end], or end.
func indexIn(t []byte, start, end int, b byte) int {
	if i := bytes.IndexByte(t[start:end], b); i >= 0 {
		return start + i
	}
	return end
}
