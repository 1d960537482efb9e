package codec

import (
	"encoding/binary"
	"io"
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

// oddByte, which UTF-8 never has, goes before the two halves of a last byte that is half a UTF-16 unit.
const oddByte = 0xf8

// NewReader returns a reader of r's text as UTF-8. Unlike a general decoder it loses nothing: a lone surrogate or an
// odd last byte comes back from Append as it was.
func (e Encoding) NewReader(r io.Reader) io.Reader {
	if e == Bytes {
		return r
	}
	return &wideReader{encoding: e, source: r, in: make([]byte, 0, 32<<10)}
}

type wideReader struct {
	encoding Encoding
	source   io.Reader
	in, out  []byte
	taken    int
	err      error
}

func (r *wideReader) Read(p []byte) (int, error) {
	for r.taken == len(r.out) {
		if r.err != nil {
			return 0, r.err
		}
		var n int
		n, r.err = r.source.Read(r.in[len(r.in):cap(r.in)])
		r.in = r.in[:len(r.in)+n]
		r.decode()
	}
	n := copy(p, r.out[r.taken:])
	r.taken += n
	return n, nil
}

func (r *wideReader) decode() {
	in, out := r.in, r.out[:0]
	for len(in) >= 2 {
		unit := r.encoding.unit(in)
		if !utf16.IsSurrogate(unit) {
			in, out = in[2:], utf8.AppendRune(out, unit)
			continue
		}
		if len(in) < 4 && r.err == nil {
			break
		}
		if len(in) >= 4 {
			if pair := utf16.DecodeRune(unit, r.encoding.unit(in[2:])); pair != utf8.RuneError {
				in, out = in[4:], utf8.AppendRune(out, pair)
				continue
			}
		}
		in, out = in[2:], append(out, 0xed, 0x80|byte(unit>>6)&0x3f, 0x80|byte(unit)&0x3f)
	}
	if len(in) == 1 && r.err != nil {
		in, out = nil, append(out, oddByte, 0x80|in[0]>>4, 0x80|in[0]&15)
	}
	r.in, r.out, r.taken = append(r.in[:0], in...), out, 0
}

// Append appends text, which came from NewReader but for replacements, in the UTF-16 encoding e.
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
