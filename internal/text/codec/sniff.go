package codec

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"unicode"
	"unicode/utf8"
)

// SniffSize is the most bytes that Sniff looks at.
const SniffSize = 4 << 10

// Sniff tells the encoding of a text from its start: by its byte order mark, by where the zero bytes stand, or else
// by which reading gives a script.
func Sniff(start []byte) Encoding {
	start = start[:min(len(start), SniffSize)&^1]
	if marked := byMark(start); marked != Bytes {
		return marked
	}
	if wide := byZeros(start); wide != Bytes || isUTF8Text(start) {
		return wide
	}
	for _, e := range []Encoding{UTF16LE, UTF16BE} {
		if e.census(start).isProse() {
			return e
		}
	}
	return Bytes
}

func byMark(start []byte) Encoding {
	switch {
	case bytes.HasPrefix(start, []byte{0xff, 0xfe}):
		return UTF16LE
	case bytes.HasPrefix(start, []byte{0xfe, 0xff}):
		return UTF16BE
	}
	return Bytes
}

// byZeros finds UTF-16 of which a third is ASCII. It looks at a few lines only, since what is appended to a log may be
// in another encoding.
func byZeros(start []byte) Encoding {
	start = start[:min(len(start), 256)]
	little, big := 0, 0
	for i := 0; i < len(start); i += 2 {
		if start[i] != 0 && start[i+1] == 0 {
			little++
		} else if start[i] == 0 && start[i+1] != 0 {
			big++
		}
	}
	switch enough := len(start) / 6; {
	case little > enough && little > 4*big:
		return UTF16LE
	case big > enough && big > 4*little:
		return UTF16BE
	}
	return Bytes
}

// isUTF8Text matters because any two small letters, read as UTF-16, are a Chinese character.
func isUTF8Text(start []byte) bool {
	// The last character may be cut short.
	end := max(0, len(start)-utf8.UTFMax+1)
	for back := 1; back < utf8.UTFMax && end > 0 && !utf8.RuneStart(start[end]); back++ {
		end--
	}
	for control := byte(1); control < '\a'; control++ {
		if bytes.IndexByte(start[:end], control) >= 0 {
			return false
		}
	}
	return utf8.Valid(start[:end])
}

// inUse holds the code units that a log's text is made of: about half of all.
var inUse = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: '\a', Hi: '\r', Stride: 1}, {Lo: 0x1b, Hi: 0x1b, Stride: 1}, {Lo: ' ', Hi: '~', Stride: 1},
	{Lo: 0x00a0, Hi: 0x06ff, Stride: 1}, // Latin, Greek, Cyrillic, Armenian, Hebrew and Arabic
	{Lo: 0x0900, Hi: 0x10ff, Stride: 1}, // the scripts of India and South-East Asia, and Georgian
	{Lo: 0x1e00, Hi: 0x27ff, Stride: 1}, // Vietnamese, punctuation, arrows and frames
	{Lo: 0x3000, Hi: 0x30ff, Stride: 1}, // kana
	{Lo: 0x4e00, Hi: 0x9fff, Stride: 1}, // Chinese characters
	{Lo: 0xac00, Hi: 0xdfff, Stride: 1}, // Hangul, and the halves of emoji
	{Lo: 0xfe00, Hi: 0xfffd, Stride: 1}, // full-width forms
}}

// census counts the code units of a text that is read as UTF-16, but for zeros, which a crash leaves in a log.
type census struct {
	units, unused, lineEnds int
	// telling counts ASCII and kana, which other encodings seldom give by chance.
	telling int
}

func (e Encoding) census(text []byte) (c census) {
	for pair := range slices.Chunk(text[:len(text)&^1], 2) {
		unit := e.unit(pair)
		switch {
		case unit == 0:
			continue
		case !unicode.Is(inUse, unit):
			c.unused++
		case unit == '\n':
			c.lineEnds++
		case unit < utf8.RuneSelf || unit>>8 == 0x30:
			c.telling++
		}
		c.units++
	}
	return c
}

func (c census) isProse() bool {
	return c.units >= 8 && c.unused <= c.units/50 && (c.lineEnds > 0 || c.telling >= c.units/5)
}

// Fits reports whether the whole of a block is text in the UTF-16 encoding e. Binary data may only start like it.
func (e Encoding) Fits(block []byte) bool {
	if e == Bytes || byMark(block) == e {
		return e != Bytes
	}
	c := e.census(block)
	return c.unused <= c.units/16
}

// Decoded returns a reader of text as UTF-8.
func Decoded(text io.Reader, charset Charset) io.Reader {
	buffered := bufio.NewReaderSize(text, SniffSize)
	// The reader keeps no error that Peek has returned, but one that has failed or ended does so again.
	start, _ := buffered.Peek(SniffSize)
	return NewTranscoder(buffered, start, charset, false)
}

// Decode returns a file as an editor shows it: without UTF-16 and without a byte order mark.
func Decode(content []byte) []byte {
	if Sniff(content) != Bytes {
		content, _ = io.ReadAll(NewTranscoder(bytes.NewReader(content), content, Charset{}, false))
	}
	return bytes.TrimPrefix(content, []byte("\ufeff"))
}
