package detect

import (
	"encoding/binary"
	"math/bits"

	"github.com/logalias/logalias/internal/text/chars"
)

var zoneByte = chars.Digit.With(":+-")

const eachByte = 0x0101010101010101

// layoutOf returns eight bytes of text with each digit turned into a 0.
func layoutOf(text []byte) uint64 {
	word := binary.LittleEndian.Uint64(text)
	value := word ^ '0'*eachByte
	isDigit := ^(value&(0x7f*eachByte) + 0x76*eachByte | value) & (0x80 * eachByte)
	return word &^ (isDigit >> 7 * 0x0f)
}

// isTimestamp reports whether the first size bytes are a time such as 10:20:30.123+01:00, with or without a date.
func isTimestamp(text *[40]byte, size int) bool {
	const date, clock = 0x2d30302d30303030, 0x30303a30303a3030 // 0000-00- and 00:00:00
	at, first := 0, layoutOf(text[:])
	if first == date && uint32(layoutOf(text[8:]))&0xffffff == 0x543030 { // 00T
		at, first = len("2006-01-02T"), layoutOf(text[11:])
	}
	if at += len("15:04:05"); first != clock || size > len(text) {
		return false
	}
	if at < size && text[at] == '.' {
		// Up to eight digits are passed at once.
		at = min(size, at+1+bits.TrailingZeros64(layoutOf(text[at+1:])^'0'*eachByte)/8)
		for at < size && text[at]-'0' <= 9 {
			at++
		}
	}
	switch size - at {
	case 0:
		return true
	case len("Z"):
		return text[at] == 'Z' || text[at] == ':'
	case len("+0100"), len("+0100:"):
		return (text[at] == '+' || text[at] == '-') && zoneByte.All(text[at:size])
	}
	return false
}
