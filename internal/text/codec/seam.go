package codec

import (
	"bytes"
	"unicode/utf8"
)

// A log changes its encoding where another program has appended to it: PowerShell writes UTF-16, and cmd.exe doesn't.
// This file finds such seams. A wrong guess changes no byte, since all is written back the way it was read.

// answer is what can be said of a place from the bytes that have come so far.
type answer uint8

const (
	no answer = iota
	yes
	tooSoon
)

func isPrintable(b byte) bool { return ' ' <= b && b <= '~' || b == '\n' || b == '\r' }

// startsWithASCII says whether text starts with so many units of ASCII in the UTF-16 encoding e, or with a whole line
// of at least minUnits.
func (e Encoding) startsWithASCII(text []byte, units int, ended bool) answer {
	for count := 1; count <= units; count, text = count+1, text[2:] {
		if len(text) < 2 {
			if ended {
				return no
			}
			return tooSoon
		}
		unit := e.unit(text)
		if unit >= utf8.RuneSelf || !isPrintable(byte(unit)) && unit != '\t' && unit != 0x1b {
			return no
		}
		if unit == '\n' && count >= minUnits {
			break
		}
	}
	return yes
}

const (
	// minUnits of ASCII tell UTF-16 at the start of a line. Elsewhere it takes longUnits, or the end of the line.
	minUnits  = 4
	longUnits = 32
	// markReach is how far before a zero byte a byte order mark is looked for.
	markReach = 64
	// runReach is the most bytes without a zero that are looked at.
	runReach = 4 << 10
)

// wideStart says whether the zero byte text[zero] in 8-bit text is the first of some UTF-16, and where that starts.
// previous is the byte before text.
func wideStart(text []byte, zero int, previous byte, ended bool) (start int, e Encoding, found answer) {
	from := max(0, zero-markReach)
	from += bytes.LastIndexByte(text[from:zero], '\n') + 1
	for at := from; at < zero; at++ {
		if e := byMark(text[at:zero]); e != Bytes {
			return at, e, yes
		}
	}
	before := func(at int) byte {
		if at == 0 {
			return previous
		}
		return text[at-1]
	}
	if start, e = zero-1, UTF16LE; zero == 0 || before(zero) == '\n' {
		start, e = zero, UTF16BE
	}
	units := longUnits
	if b := before(start); b == '\n' || b == 0 {
		units = minUnits
	}
	return start, e, e.startsWithASCII(text[start:], units, ended)
}

// isSwapped says whether UTF-16 goes on in the other byte order, as it seems to behind a stray byte. A row of one
// character, such as a frame's U+2500, looks like that too.
func (e Encoding) isSwapped(text []byte, ended bool) answer {
	found := e.swapped().startsWithASCII(text, 2*minUnits, ended)
	if found == yes && bytes.Equal(text[:minUnits], text[minUnits:2*minUnits]) {
		return no
	}
	return found
}

func (e Encoding) swapped() Encoding { return UTF16LE + UTF16BE - e }

// narrowStart says whether text, in the midst of UTF-16, starts with 8-bit text. Such text has no zero byte, but
// neither has a run of Chinese, and any two small letters read as a Chinese character. The answer holds for so
// many bytes as length says.
func (e Encoding) narrowStart(text []byte, ended bool) (length int, found answer) {
	run, _, closed := bytes.Cut(text[:min(len(text), runReach)], []byte{0})
	atEnd := ended && len(run) == len(text)
	var printable, odd, kana, lines int
	for i, b := range run {
		if isPrintable(b) {
			printable++
		} else if b < '\a' || b > 0x0f && b < ' ' && b != 0x1b {
			odd++
		}
		// Kana read as a letter and a "0", and the scripts of Punjab and Gujarat as a letter and a line feed.
		if i%2 == 1 && 0x3041 <= e.unit(run[i-1:]) && e.unit(run[i-1:]) <= 0x30ff {
			kana++
		}
		size, isLast := i+1, i+1 == len(run)
		if b == '\n' {
			lines++
		} else if !isLast || !atEnd && !closed && size < runReach {
			continue
		}
		isASCII := printable*10 >= size*9
		switch {
		case kana*8 >= size, lines*4 > size:
		case b != '\n':
			if isASCII && (size >= 32 || size >= 12 && atEnd) {
				return size, yes
			}
		case size >= 16 && (isASCII || odd == 0 && utf8.Valid(run[:size])),
			size >= 64 && odd == 0 && lines >= 2,
			size >= 4 && odd == 0 && isLast && atEnd,
			size >= 4 && printable == size && closed && resumesWide(run[size:]):
			return size, yes
		}
	}
	if !closed && !atEnd && len(run) < runReach {
		return 0, tooSoon
	}
	return len(run), no
}

// resumesWide reports whether the rest of a run, before its zero byte, may be the start of UTF-16.
func resumesWide(rest []byte) bool { return len(rest) <= 1 || byMark(rest) != Bytes }
