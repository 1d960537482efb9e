package codec

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
)

// Charset is the encoding that a user says a text is in. The zero value takes bytes as they are, which suits UTF-8.
type Charset struct {
	// At most one is set.
	narrow encoding.Encoding
	wide   Encoding
}

// codePages holds the names that Windows users know, and the registries don't.
var codePages = map[string]string{"cp932": "shift_jis", "cp936": "gbk", "cp949": "euc-kr", "cp950": "big5"}

// ParseCharset takes the names of the WHATWG's and IANA's lists, in any case. No name gives the zero value.
func ParseCharset(name string) (Charset, error) {
	if name == "" {
		return Charset{}, nil
	}
	label := cmp.Or(codePages[strings.ToLower(name)], name)
	found, err := htmlindex.Get(label)
	if err != nil {
		found, _ = ianaindex.IANA.Encoding(label)
	}
	if found == nil {
		return Charset{}, fmt.Errorf("unknown encoding %q (known: shift_jis, gbk, big5, euc-kr, windows-1251, cp850 "+
			"and other names of IANA's list)", name)
	}
	switch canonical, _ := htmlindex.Name(found); canonical {
	case "utf-8":
		return Charset{}, nil
	case "utf-16le":
		return Charset{wide: UTF16LE}, nil
	case "utf-16be":
		return Charset{wide: UTF16BE}, nil
	}
	// Only where ASCII always stands for itself can a piece of a text be replaced without touching the rest.
	const ascii = "aZ09 =\n\x1b$B~{"
	if decoded, err := found.NewDecoder().String(ascii); err != nil || decoded != ascii {
		return Charset{}, fmt.Errorf("the encoding %s isn't supported; convert the text with iconv first", name)
	}
	return Charset{narrow: found}, nil
}

// sniff tells the encoding with which a text starts. What the text says of itself counts for more than c.
func (c Charset) sniff(start []byte) Encoding {
	if c == (Charset{}) {
		return Sniff(start)
	}
	return cmp.Or(byMark(start), c.wide, byZeros(start[:len(start)&^1]))
}

// charCoder converts one character at a time, and loses nothing. A byte that would not come back from its character
// as it was is carried like the odd last byte of UTF-16.
type charCoder struct {
	decoder *encoding.Decoder
	encoder *encoding.Encoder
	// The buffers are fields, since local ones would escape to the heap.
	decoded, encoded [4 * utf8.UTFMax]byte
}

func (c Charset) newCoder() *charCoder {
	if c.narrow == nil {
		return nil
	}
	return &charCoder{decoder: c.narrow.NewDecoder(), encoder: c.narrow.NewEncoder()}
}

// decode appends in as UTF-8. Unless in is whole, it leaves a last character that may go on.
func (c *charCoder) decode(out, in []byte, whole bool) (_ []byte, used int) {
	for used < len(in) {
		if in[used] < utf8.RuneSelf {
			out, used = append(out, in[used]), used+1
			continue
		}
		char, size := c.decodeChar(in[used:])
		if size == 0 && !whole {
			break
		}
		raw := in[used : used+max(size, 1)]
		switch {
		case size > 0 && bytes.Equal(c.encodeChar(char), raw):
			out = append(out, char...)
		case size == 0 || bytes.HasPrefix(char, []byte("\ufffd")):
			raw = raw[:1]
			fallthrough
		default:
			for _, b := range raw {
				out = appendCarried(out, b)
			}
		}
		used += len(raw)
	}
	return out, used
}

func appendCarried(out []byte, b byte) []byte { return append(out, oddByte, 0x80|b>>4, 0x80|b&15) }

// decodeChar returns the first character of in and its size there, which is 0 if in ends too soon.
func (c *charCoder) decodeChar(in []byte) (char []byte, size int) {
	const longest = 4
	for length := 1; length <= min(len(in), longest); length++ {
		if written, read, _ := c.decoder.Transform(c.decoded[:], in[:length], false); read > 0 {
			return c.decoded[:written], read
		}
	}
	return nil, 0
}

// encodeChar returns nil for a character that the encoding lacks.
func (c *charCoder) encodeChar(char []byte) []byte {
	written, _, err := c.encoder.Transform(c.encoded[:], char, true)
	if err != nil {
		return nil
	}
	return c.encoded[:written]
}

// encode appends text, which came from decode but for replacements.
func (c *charCoder) encode(out, text []byte) []byte {
	for size := 1; len(text) > 0; text = text[size:] {
		switch _, size = utf8.DecodeRune(text); {
		case text[0] < utf8.RuneSelf:
			out = append(out, text[0])
		case text[0] == oddByte && len(text) >= 3:
			out, size = append(out, text[1]<<4|text[2]&15), 3
		default:
			if char := c.encodeChar(text[:size]); char != nil {
				out = append(out, char...)
			} else {
				out = append(out, '?')
			}
		}
	}
	return out
}
