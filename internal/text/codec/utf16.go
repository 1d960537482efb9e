package codec

import (
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"
)

// Encoding is the way a text's characters are stored.
type Encoding uint8

// The encodings. Bytes covers UTF-8 and every one-byte encoding.
const (
	Bytes Encoding = iota
	UTF16LE
	UTF16BE
)

// ByteOrder is nil for Bytes.
func (e Encoding) ByteOrder() binary.ByteOrder {
	return [...]binary.ByteOrder{UTF16LE: binary.LittleEndian, UTF16BE: binary.BigEndian}[e]
}

func (e Encoding) unit(b []byte) rune {
	if e == UTF16BE {
		return rune(binary.BigEndian.Uint16(b))
	}
	return rune(binary.LittleEndian.Uint16(b))
}

func (e Encoding) appendUnit(dst []byte, unit rune) []byte {
	if e == UTF16BE {
		return binary.BigEndian.AppendUint16(dst, uint16(unit))
	}
	return binary.LittleEndian.AppendUint16(dst, uint16(unit))
}

// oddByte, which UTF-8 never has, goes before the two halves of a byte that is no character, such as a last one
// that is half a UTF-16 unit.
const oddByte = 0xf8

// Append appends text, which came from a Transcoder but for replacements, in the UTF-16 encoding e.
func (e Encoding) Append(dst, text []byte) []byte {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		switch broken := size == 1 && r == utf8.RuneError && len(text) >= 3; {
		case broken && text[0] == oddByte:
			dst, size = append(dst, text[1]<<4|text[2]&15), 3
		case broken && text[0] == 0xed:
			dst, size = e.appendUnit(dst, 0xd000|rune(text[1]&0x3f)<<6|rune(text[2]&0x3f)), 3
		case r > 0xffff:
			high, low := utf16.EncodeRune(r)
			dst = e.appendUnit(e.appendUnit(dst, high), low)
		default:
			dst = e.appendUnit(dst, r)
		}
		text = text[size:]
	}
	return dst
}
