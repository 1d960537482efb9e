package codec

import (
	"bytes"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
)

// A terminal that wraps long lines cuts values in two. Lines are joined again only on strong evidence, since joining
// two that have nothing to do with each other would glue their words together.

const (
	// wrapWindow is the number of lines on either side that show whether a line was wrapped.
	wrapWindow = 12
	// A terminal is this wide, in bytes.
	minWidth, maxWidth = 20, 320
	// minFull is the fewest lines of full width in a window, each with its blanks in other places.
	minFull = 3
	// aliasGrowth is how much longer its aliases make a line, as a rule.
	aliasGrowth = 48
)

// isUsualWidth reports whether a width is that of a Windows console, which needs less proof than any other.
func isUsualWidth(width int) bool { return width == 119 || width == 120 }

// appendWraps appends the line ends of raw, whose lines are all, that a terminal has put inside a value.
func appendWraps(joints []joint, raw []byte, all []rawLine) []joint {
	for i := 0; i+1 < len(all); i++ {
		line, next := all[i], all[i+1]
		width := line.width()
		if width < minWidth || width > maxWidth || next.width() == 0 || next.width() > width+aliasGrowth ||
			startAlike(raw, line, next) || !splitsValue(raw[line.start:line.end], raw[next.start:next.end]) {
			continue
		}
		window := all[max(0, i-wrapWindow):min(len(all), i+wrapWindow+1)]
		isWrapped := next.width() <= width && isFullWidth(raw, window, width) || breaksAtBlanks(raw, window, width)
		if isWrapped && !startsOwnLine(raw, window, width, next) {
			joints = append(joints, joint{int(line.end), int(next.start)})
		}
	}
	return joints
}

// startAlike reports whether two lines start with the same three bytes, taking any digit for another.
func startAlike(raw []byte, a, b rawLine) bool {
	if a.width() < 3 || b.width() < 3 {
		return false
	}
	for i := range int32(3) {
		if x, y := raw[a.start+i], raw[b.start+i]; x != y && !(chars.Digit[x] && chars.Digit[y]) {
			return false
		}
	}
	return true
}

var (
	valueByte = chars.NameByte.With(`/\@:+=,`)
	// proseByte is what a word and the punctuation after it are made of.
	proseByte  = chars.Letter.With(".,:").WithNonASCII()
	base64Line = chars.Alnum.With("+/")
)

// splitsValue reports whether what ends a line and what starts the next could be one path, address or token. Two plain
// words are as likely to have had a blank between them, and blocks of base64 have rules of their own.
func splitsValue(line, next []byte) bool {
	if !valueByte[line[len(line)-1]] || !valueByte[next[0]] {
		return false
	}
	tail, head := line[valueByte.SkipBack(line, len(line)):], next[:valueByte.Skip(next, 0)]
	isWord := func(text []byte) bool {
		return proseByte.All(text) && bytes.IndexByte(bytes.TrimRight(text, "."), '.') < 0
	}
	return !(isWord(tail) && isWord(head)) && !(len(line) >= 60 && base64Line.All(line))
}

// startsOwnLine reports whether next starts like another line of the window that surely is a line of its own.
func startsOwnLine(raw []byte, window []rawLine, width int, next rawLine) bool {
	if next.width() <= 8 || bytes.IndexByte(raw[next.start:next.end], ' ') <= 0 {
		return false
	}
	for i, line := range window[1:] {
		if line != next && window[i].width() < width && startAlike(raw, line, next) {
			return true
		}
	}
	return false
}

// isFullWidth reports whether width is that of the terminal that printed a window of lines.
func isFullWidth(raw []byte, window []rawLine, width int) bool {
	// An alias makes a line longer, and a second run must see the same lines.
	const mostLonger, fullPerLonger = 4, 3
	longer, widest := 0, width
	if isUsualWidth(width) {
		widest += aliasGrowth
	}
	for _, line := range window {
		if line.width() > widest {
			if longer++; longer > mostLonger {
				return false
			}
		}
	}
	var shapes [minFull]uint64
	distinct, full, nearlyFull := 0, 0, 0
	for i, line := range window {
		switch {
		case line.width() == width:
			full++
			shape := shapeOfLine(raw[line.start:line.end])
			if distinct < minFull && shape != shapes[0] && shape != shapes[1] {
				shapes[distinct], distinct = shape, distinct+1
			}
		case line.width() < width && line.width() > width-8 && raw[line.end-1] != ' ' &&
			(i == 0 || window[i-1].width() != line.width()):
			nearlyFull++ // as in text that was wrapped between words, but not in the rows of a table
		}
	}
	return distinct == minFull && full >= 2*nearlyFull && full >= minFull+fullPerLonger*min(longer, 1)
}

// breaksAtBlanks reports whether a window of lines was wrapped at width as PowerShell does it: after the last blank that
// fits, and within a word only if that is too long. Unlike full lines, those blanks still show after a rewrite.
func breaksAtBlanks(raw []byte, window []rawLine, width int) bool {
	const fewest, nearby = 3, 16
	fitting, others := 0, 0
	for i, line := range window[:len(window)-1] {
		if line.width() < 2 || raw[line.end-1] != ' ' || raw[line.end-2] == ' ' {
			continue
		}
		next := raw[window[i+1].start:window[i+1].end]
		if line.width() <= width && line.width()+chars.IndexIn(next, 0, len(next), ' ') >= width {
			fitting++
		} else {
			others++
		}
	}
	if fitting < fewest+others {
		return false
	}
	// Two lines that are a little wider, and alike in that, show the real width.
	var lines [nearby + 1]int
	for _, line := range window {
		if more := line.width() - width; more >= 0 && more <= nearby {
			lines[more]++
		}
	}
	return lines[0] >= 2 && slices.Max(lines[1:]) < 2
}

// shapeOfLine returns a hash of where a line's punctuation stands. The rows of a table share it.
func shapeOfLine(line []byte) uint64 {
	shape := uint64(1)
	for i, b := range line {
		if b == ' ' && i > 0 && line[i-1] == ' ' {
			return 1 << 63 // padded to the width
		}
		if !chars.Alnum[b] {
			shape = shape*0x100000001b3 + uint64(i)
		}
	}
	return shape
}
