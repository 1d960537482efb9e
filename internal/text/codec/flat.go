// Package codec undoes the encodings that hide a value from the rules, and writes a replacement back in them.
package codec

import (
	"bytes"
	"slices"
	"sort"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
)

// Level says how deeply a byte of flat text was escaped. Zero is a byte that stood for itself, and a syntax
// character closes only what was opened at its own level or a deeper one.
type Level uint8

const (
	// The low bits count layers of backslash escapes.
	backslashLevel Level = 1
	// Coded and above is a percent code or an XML entity, once for each layer.
	Coded Level = 16
)

// Flat is text with its escapes decoded and its colour codes dropped, and the way back to the original.
type Flat struct {
	// Text starts and ends with a line end that the original lacks, so that no rule has to check for either end. Its
	// capacity has scan.Padding bytes more.
	Text []byte

	raw       []byte
	edits     []edit
	levels    []Level
	positions []uint32
	joints    []joint
	lines     []rawLine
	line      lineState
}

// edit says that Text[flat:flatEnd] stands for raw[raw:rawEnd].
type edit struct {
	flat, flatEnd, raw, rawEnd int32
}

// escapeBlock is the amount of text whose escapes are listed at once.
const escapeBlock = 16 << 10

// Reset makes f the flat form of raw, which it keeps until the next Reset.
func (f *Flat) Reset(raw []byte) {
	for _, e := range f.edits {
		clear(f.levels[e.flat:e.flatEnd])
	}
	// Decoding never lengthens text.
	size := len(raw) + len("\n\n") + scan.Padding
	if f.Text = slices.Grow(f.Text[:0], size)[:size]; len(f.levels) < size {
		f.levels = make([]Level, cap(f.Text))
	}
	f.raw, f.edits, f.line, f.Text[0] = raw, f.edits[:0], lineState{}, '\n'

	copied, out := 0, 1
	replace := func(at, size int, with []byte, level Level) {
		out += copy(f.Text[out:], raw[copied:at])
		f.edits = append(f.edits, edit{int32(out), int32(out + len(with)), int32(at), int32(at + size)})
		for _, b := range with {
			f.Text[out], f.levels[out] = b, level
			out++
		}
		copied = at + size
	}
	if bytes.HasPrefix(raw, []byte("\ufeff")) {
		replace(0, 3, nil, 0)
	}
	var buffer [8]byte
	f.findJoints()
	joints := f.joints
	for from := 0; from < len(raw); from += escapeBlock {
		f.listEscapes(from, min(from+escapeBlock, len(raw)), joints)
		for _, position := range f.positions {
			at := int(position)
			if len(joints) > 0 && at == joints[0].start {
				if at >= copied {
					replace(at, joints[0].end-at, nil, 0)
					f.line.passOver(raw, joints[0])
				}
				joints = joints[1:]
			}
			if at < copied {
				continue
			}
			if raw[at] == 0 {
				if at > copied && isWide(raw, at-1) {
					replace(at-1, 2, raw[at-1:at], 0)
				}
				continue
			}
			if size := colourCodes(raw[at:]); size > 0 && !f.line.inPath(at) {
				with, level := readControls(raw, at, at+size, buffer[:0])
				replace(at, size, with, level)
			} else if size, with, level := f.decode(at, buffer[:0]); size > 1 {
				replace(at, size, with, level)
			}
		}
		// The block is copied while it is still in the cache, but for a byte that the next one may need.
		if end := min(from+escapeBlock, len(raw)) - 1; end > copied {
			out, copied = out+copy(f.Text[out:], raw[copied:end]), end
		}
	}
	out += copy(f.Text[out:], raw[copied:])
	f.Text = append(f.Text[:out], '\n')
}

// listEscapes lists the places in raw[from:to] where flat text may differ from it.
func (f *Flat) listEscapes(from, to int, joints []joint) {
	f.positions = scan.Escapes(f.raw, from, to, f.positions)
	ascii := len(f.positions)
	if !scan.IsASCII(f.raw[from:to]) {
		f.positions = appendTypographic(f.positions, f.raw, from, to)
	}
	for ; len(joints) > 0 && joints[0].start < to; joints = joints[1:] {
		f.positions = append(f.positions, uint32(joints[0].start))
	}
	if len(f.positions) > ascii {
		slices.Sort(f.positions)
	}
}

// isWide reports whether raw[at] is one of several UTF-16 characters in a row, as when PowerShell appends to a log.
func isWide(raw []byte, at int) bool {
	wideAt := func(i int) bool { return i >= 0 && i+1 < len(raw) && raw[i] != 0 && raw[i+1] == 0 }
	return wideAt(at) && (wideAt(at+2) && wideAt(at+4) || wideAt(at-2) && (wideAt(at-4) || wideAt(at+2)))
}

// Level returns the level of Text[i].
func (f *Flat) Level(i int) Level { return f.levels[i] }

// HasEscapes reports whether any of Text[start:end] differs from the original.
func (f *Flat) HasEscapes(start, end int) bool {
	next := sort.Search(len(f.edits), func(i int) bool { return int(f.edits[i].flatEnd) > start })
	return next < len(f.edits) && int(f.edits[next].flat) < end
}

// FlatOf returns the place in Text that stands for a place in the original.
func (f *Flat) FlatOf(raw int) int {
	next := sort.Search(len(f.edits), func(i int) bool { return int(f.edits[i].raw) >= raw })
	if next == 0 {
		return raw + 1
	}
	e := f.edits[next-1]
	return int(e.flatEnd) + max(0, raw-int(e.rawEnd))
}

// RawOf is the reverse of FlatOf.
func (f *Flat) RawOf(flat int) int {
	next := sort.Search(len(f.edits), func(i int) bool { return int(f.edits[i].flat) >= flat })
	if next == 0 {
		return flat - 1
	}
	e := f.edits[next-1]
	return int(e.rawEnd) + max(0, flat-int(e.flatEnd))
}

// Cursor maps ranges of flat text, taken in order, back to the original.
type Cursor struct {
	flat *Flat
	// edits[first:next] lie inside the last range.
	first, next int
	shift       int
}

// Cursor returns a cursor at the start of f.
func (f *Flat) Cursor() Cursor { return Cursor{flat: f, shift: -1} }

// Raw returns the range of the original that Text[start:end] stands for. Colour codes at either end lie outside it.
func (c *Cursor) Raw(start, end int) (rawStart, rawEnd int) {
	edits := c.flat.edits
	for ; c.next < len(edits) && int(edits[c.next].flatEnd) <= start; c.next++ {
		c.shift = int(edits[c.next].rawEnd - edits[c.next].flatEnd)
	}
	rawStart, c.first = start+c.shift, c.next
	for ; c.next < len(edits) && int(edits[c.next].flat) < end; c.next++ {
		rawStart = min(rawStart, int(edits[c.next].raw))
		c.shift = int(edits[c.next].rawEnd - edits[c.next].flatEnd)
	}
	return rawStart, end + c.shift
}

// AppendRespelled appends the replacement for the last range, with each separator escaped as it was there, and with
// the colour codes and joints that stood inside it.
func (c *Cursor) AppendRespelled(dst, replacement []byte) []byte {
	if c.first == c.next {
		return append(dst, replacement...)
	}
	f, inside := c.flat, c.flat.edits[c.first:c.next]
	wide := f.raw[inside[0].rawEnd-1] == 0
	for _, b := range replacement {
		at := -1
		if !chars.Alnum[b] {
			at = slices.IndexFunc(inside, func(e edit) bool { return e.flatEnd == e.flat+1 && f.Text[e.flat] == b })
		}
		switch {
		case wide:
			dst = append(dst, b, 0)
		case at >= 0:
			dst = append(dst, f.raw[inside[at].raw:inside[at].rawEnd]...)
		default:
			dst = append(dst, b)
		}
	}
	for _, e := range inside {
		if original := f.raw[e.raw:e.rawEnd]; e.flat == e.flatEnd || colourCodes(original) == len(original) {
			dst = append(dst, original...)
		}
	}
	return dst
}
