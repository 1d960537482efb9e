package codec

import (
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
)

// shiftJISTrail holds the punctuation that may be the second byte of a Shift-JIS or GBK character.
var shiftJISTrail = chars.NewSet("@[\\]^_`{|}~")

// typographic decodes what a web page or a word processor makes of blanks and quotes. It also keeps the second byte of
// a Shift-JIS character from being read as punctuation.
func typographic(t, buffer []byte) (int, []byte, Level) {
	switch r, size := utf8.DecodeRune(t); r {
	case '\u00a0':
		return size, append(buffer, ' '), 0
	case '“', '”':
		return size, append(buffer, '"'), Coded
	case '‘', '’':
		return size, append(buffer, '\''), Coded
	case utf8.RuneError:
		if size == 1 && t[0] > 0x80 && t[0] < 0xa0 && len(t) > 1 && shiftJISTrail[t[1]] {
			return 2, append(buffer, t[0], t[1]|0x80), 0
		}
	}
	return 0, nil, 0
}

// appendTypographic appends the places in raw[from:to] that typographic decodes.
func appendTypographic(positions []uint32, raw []byte, from, to int) []uint32 {
	// A character that started in the block before is no stray byte.
	for back := 1; back < utf8.UTFMax && back <= from; back++ {
		if _, size := utf8.DecodeRune(raw[from-back:]); size > back {
			from += size - back
			break
		}
	}
	var buffer [2]byte
	for at := from; at < to; at++ {
		if raw[at] < utf8.RuneSelf {
			continue
		}
		if size, _, _ := typographic(raw[at:], buffer[:0]); size > 0 {
			positions = append(positions, uint32(at))
		}
		_, size := utf8.DecodeRune(raw[at:])
		at += size - 1
	}
	return positions
}
