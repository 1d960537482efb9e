package aliasmap

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact"
)

const (
	readSize = 64 << 10
	// A word's alias is the one sort that is counted when the map lacks it. The mark starts it, or ends a readable one.
	wordMark                   = "anon"
	wordLength, readableLength = 12, 13
)

// Tally counts the occurrences of aliases in revealed text.
type Tally struct {
	Revealed int64
	// Ambiguous ones stand for several values, and were marked. Unknown ones are words that the map lacks.
	Ambiguous, Unknown int64
}

// Revealer turns aliases back into originals.
type Revealer struct {
	// Tally covers every input so far.
	Tally Tally
	index *index
}

// NewRevealer returns a Revealer for the aliases in m.
func NewRevealer(m *Map) *Revealer {
	x := newIndex(m)
	x.starts[wordMark[0]][wordMark[1]] = true
	x.longest = max(x.longest, wordLength)
	return &Revealer{index: x}
}

// Reveal copies in to w with originals in place of aliases, and every other byte as it is. Each line goes out as soon
// as it is complete.
func (r *Revealer) Reveal(w io.Writer, in io.Reader) error {
	reader := bufio.NewReaderSize(in, readSize)
	if _, err := reader.Peek(2); err != nil && err != io.EOF {
		return err
	}
	head, _ := reader.Peek(reader.Buffered())
	text := window{order: codec.Sniff(head).ByteOrder(), out: bufio.NewWriterSize(w, readSize)}
	for {
		readErr := text.fill(reader)
		limit := len(text.folded)
		if readErr == nil {
			// An alias, or what follows it, may still be on its way, but not across a line end.
			limit = max(limit-r.index.longest-lookAround, bytes.LastIndexByte(text.folded, '\n')+1)
		}
		r.revealUpTo(&text, limit)
		if readErr == io.EOF {
			text.out.Write(text.raw[text.done*text.width():])
			return text.out.Flush()
		}
		if err := text.out.Flush(); err != nil {
			return err
		}
		if readErr != nil {
			return readErr
		}
		text.slide()
	}
}

func (r *Revealer) revealUpTo(text *window, limit int) {
	folded := text.folded
	for at := text.done; at < limit && at+1 < len(folded); at++ {
		if !r.index.starts[folded[at]][folded[at+1]] {
			continue
		}
		group, length := r.index.match(folded, at)
		if group == nil {
			if isWordMark(folded, at) {
				r.Tally.Unknown++
			}
			continue
		}
		text.copyUpTo(at)
		text.replace(length, r.original(group, string(text.narrow[at:at+length])))
		at += length - 1
	}
	text.copyUpTo(max(limit, text.done))
}

// isWordMark reports whether the mark of a word's alias stands at folded[at].
func isWordMark(folded []byte, at int) bool {
	end := at + len(wordMark)
	return bytes.HasPrefix(folded[at:], []byte(wordMark)) &&
		(redact.IsAlias(string(folded[at:min(len(folded), at+wordLength)])) ||
			end >= readableLength && redact.IsAlias(string(folded[end-readableLength:end])))
}

// original returns the text for an alias in the given spelling.
func (r *Revealer) original(group []pair, spelling string) string {
	if values := distinct(group); len(values) > 1 {
		r.Tally.Ambiguous++
		originals := make([]string, len(values))
		for i, p := range values {
			originals[i] = p.original
		}
		return spelling + "[ambiguous:" + strings.Join(originals, "|") + "]"
	}
	r.Tally.Revealed++
	if at := slices.IndexFunc(group, func(p pair) bool { return p.alias == spelling }); at >= 0 {
		return group[at].original
	}
	return inCaseOf(spelling, group[0].plain())
}

// window is the part of the input that is being worked on. Offsets count code units. UTF-16 isn't decoded, since
// aliases are ASCII and decoding would alter a broken character.
type window struct {
	order binary.ByteOrder // nil unless the text is UTF-16
	raw   []byte
	// narrow has one byte for each code unit of raw, and folded is narrow in lower case.
	narrow, folded []byte
	// done counts the units that are written, and kept only to be looked back at.
	done int
	out  *bufio.Writer
}

func (w *window) width() int {
	if w.order == nil {
		return 1
	}
	return 2
}

func (w *window) fill(in io.Reader) error {
	w.raw = slices.Grow(w.raw, readSize)
	n, err := in.Read(w.raw[len(w.raw):cap(w.raw)])
	w.raw = w.raw[:len(w.raw)+n]
	old := len(w.narrow)
	if w.order == nil {
		w.narrow = append(w.narrow, w.raw[old:]...)
	} else {
		for units := w.raw[2*old:]; len(units) >= 2; units = units[2:] {
			w.narrow = append(w.narrow, byte(min(w.order.Uint16(units), utf8.RuneSelf)))
		}
	}
	w.folded = appendFolded(w.folded, w.narrow[old:])
	return err
}

func (w *window) slide() {
	drop := max(0, w.done-lookAround)
	w.raw = slices.Delete(w.raw, 0, drop*w.width())
	w.narrow, w.folded = slices.Delete(w.narrow, 0, drop), slices.Delete(w.folded, 0, drop)
	w.done -= drop
}

func (w *window) copyUpTo(end int) {
	w.out.Write(w.raw[w.done*w.width() : end*w.width()])
	w.done = end
}

func (w *window) replace(length int, original string) {
	w.done += length
	if w.order == nil {
		w.out.WriteString(original)
		return
	}
	if !utf8.ValidString(original) {
		original = string(codec.Plain([]byte(original)))
	}
	var unit [2]byte
	for _, value := range utf16.Encode([]rune(original)) {
		w.order.PutUint16(unit[:], value)
		w.out.Write(unit[:])
	}
}
