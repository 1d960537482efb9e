package redact

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Field is one part of a structured record. Its key says what its value is, as in JSON: "password" holds a secret.
type Field struct {
	// Key is empty in a list. A Text without a key at the top of a record is free text, such as the message.
	Key   string
	Shape Shape
	// Value is that of a Text or of JSON, and Fields that of a Group or a List.
	Value  string
	Fields []Field
}

// Shape says what sort of value a [Field] has.
type Shape uint8

// The shapes.
const (
	// Text is any bytes.
	Text Shape = iota
	// JSON is a number, or any other JSON value on one line. It keeps its type.
	JSON
	// Group has fields with keys.
	Group
	// List has fields without.
	List
)

// Int returns the value of a field that held an integer. An alias that is too long for an int64 loses its last digits,
// and a fixed text that a rule has put there gives 0.
func (f *Field) Int() int64 {
	const longest = 18
	number, err := strconv.ParseInt(f.Value, 10, 64)
	if err != nil {
		number, _ = strconv.ParseInt(f.Value[:min(len(f.Value), longest)], 10, 64)
	}
	return number
}

func (f *Field) isFreeText() bool { return f.Key == "" && f.Shape == Text }

// maxFieldDepth stops a record that holds itself.
const maxFieldDepth = 100

var (
	errTooDeep   = fmt.Errorf("%w: its fields are nested more than %d deep", ErrRecord, maxFieldDepth)
	errLostShape = fmt.Errorf("%w: a replacement changed its structure", ErrRecord)
)

// appendFields writes the fields of a group or list as JSON, in which the rules find keys, paths and neighbours as they
// do in a log. At depth 0 it leaves out free text.
func appendFields(out []byte, fields []Field, shape Shape, depth int) (_ []byte, err error) {
	if depth > maxFieldDepth {
		return nil, errTooDeep
	}
	opening, closing := brackets(shape)
	out = append(out, opening)
	start := len(out)
	for i := range fields {
		f := &fields[i]
		if depth == 0 && f.isFreeText() {
			continue
		}
		if len(out) > start {
			out = append(out, ',')
		}
		if shape == Group {
			out = append(appendQuoted(out, f.Key), ':')
		}
		switch f.Shape {
		case Text:
			out = appendQuoted(out, f.Value)
		case JSON:
			out = append(out, f.Value...)
		default:
			if out, err = appendFields(out, f.Fields, f.Shape, depth+1); err != nil {
				return nil, err
			}
		}
	}
	return append(out, closing), nil
}

func brackets(shape Shape) (opening, closing byte) {
	if shape == List {
		return '[', ']'
	}
	return '{', '}'
}

// appendQuoted isn't encoding/json, which would lose the bytes that aren't UTF-8.
func appendQuoted(out []byte, text string) []byte {
	out, copied := append(out, '"'), 0
	for i := range len(text) {
		char := text[i]
		if char >= ' ' && char != '"' && char != '\\' {
			continue
		}
		out, copied = append(out, text[copied:i]...), i+1
		if short := strings.IndexByte(escapable, char); short >= 0 {
			out = append(out, '\\', escapes[short])
		} else {
			out = fmt.Appendf(out, `\u%04x`, char)
		}
	}
	return append(append(out, text[copied:]...), '"')
}

// A backslash and a letter of escapes stand for the character of escapable in the same place.
const escapable, escapes = "\"\\/\b\f\n\r\t", `"\/bfnrt`

// fieldReader puts the rewritten JSON of some fields back into them.
type fieldReader struct {
	rest   []byte
	broken bool
}

func (r *fieldReader) fields(fields []Field, shape Shape, top bool) {
	opening, closing := brackets(shape)
	r.expect(opening)
	first := true
	for i := range fields {
		f := &fields[i]
		if top && f.isFreeText() {
			continue
		}
		if !first {
			r.expect(',')
		}
		if first = false; shape == Group {
			r.quoted(&f.Key)
			r.expect(':')
		}
		switch f.Shape {
		case Text:
			r.quoted(&f.Value)
		case JSON:
			r.literal(&f.Value)
		default:
			r.fields(f.Fields, f.Shape, false)
		}
	}
	r.expect(closing)
}

func (r *fieldReader) expect(char byte) {
	if r.broken = r.broken || len(r.rest) == 0 || r.rest[0] != char; !r.broken {
		r.rest = r.rest[1:]
	}
}

// stringEnd returns the offset of the quote that closes a string whose content starts text, or len(text).
func stringEnd(text []byte) (end int, hasEscapes bool) {
	for ; end < len(text) && text[end] != '"'; end++ {
		if text[end] == '\\' {
			end, hasEscapes = end+1, true
		}
	}
	return min(end, len(text)), hasEscapes
}

func (r *fieldReader) quoted(into *string) {
	r.expect('"')
	end, hasEscapes := stringEnd(r.rest)
	text := r.rest[:end]
	r.rest = r.rest[end:]
	if r.expect('"'); hasEscapes && !r.broken {
		text = r.unescape(text)
	}
	set(into, text)
}

// set allocates only for a text that has changed.
func set(into *string, text []byte) {
	if *into != string(text) {
		*into = string(text)
	}
}

// unescape works in place, since no character is longer than its escape. No backslash is the last byte of text.
func (r *fieldReader) unescape(text []byte) []byte {
	out := text[:0]
	for {
		before, after, found := bytes.Cut(text, []byte{'\\'})
		if out = append(out, before...); !found {
			return out
		}
		if short := strings.IndexByte(escapes, after[0]); short >= 0 {
			out, text = append(out, escapable[short]), after[1:]
			continue
		}
		char, err := strconv.ParseUint(string(after[1:min(len(after), 5)]), 16, 16)
		if r.broken = err != nil || after[0] != 'u' || len(after) < 5 || utf16.IsSurrogate(rune(char)); r.broken {
			return nil
		}
		out, text = utf8.AppendRune(out, rune(char)), after[5:]
	}
}

func (r *fieldReader) literal(into *string) {
	end := 0
	for depth := 0; end < len(r.rest) && (depth > 0 || strings.IndexByte(",]}", r.rest[end]) < 0); end++ {
		switch r.rest[end] {
		case '"':
			length, _ := stringEnd(r.rest[end+1:])
			end += length + 1
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		}
	}
	end = min(end, len(r.rest))
	if text := r.rest[:end]; *into != string(text) {
		*into, r.broken = string(text), r.broken || !json.Valid(text)
	}
	r.rest = r.rest[end:]
}
