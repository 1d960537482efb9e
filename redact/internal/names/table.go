package names

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/span"
)

// table holds the evidence for millions of words in little room, and without a pointer for the collector to follow.
type table struct {
	text    []byte
	entries []entry
	slots   slots
	// insides has, by a hash of a word's first minInside bytes, a bit for each length of such a word.
	insides []uint32
	// count is the number of entries with a lesson.
	count int
}

type entry struct {
	Evidence
	offset uint32
	length uint16
	// seen is the age in which the word last stood in the input.
	seen age
}

// slots is a hash table of indexes. A slot has an index plus one, and above that a byte of its hash.
type slots []uint32

const indexBits = 24

// probe yields the index in each slot that may be that of a hash, and returns the free slot after them, or -1 if it was
// stopped.
func (s slots) probe(hash uint64, isIt func(index int) bool) int {
	for at := int(hash) & (len(s) - 1); len(s) > 0; at = (at + 1) & (len(s) - 1) {
		if s[at] == 0 {
			return at
		}
		if s[at]>>indexBits == uint32(hash>>56) && isIt(int(s[at]&(1<<indexBits-1))-1) {
			break
		}
	}
	return -1
}

// add files an index. There must be room.
func (s slots) add(hash uint64, index int) {
	s[s.probe(hash, func(int) bool { return false })] = uint32(hash>>56)<<indexBits | uint32(index+1)
}

// isFull reports whether s is too small for count indexes.
func (s slots) isFull(count int) bool { return 4*count > 3*len(s) }

func (t *table) key(e *entry) []byte { return t.text[e.offset : e.offset+uint32(e.length)] }

// find returns the entry of a key, or nil.
func (t *table) find(key []byte) (found *entry) {
	t.slots.probe(scan.Hash(0, key), func(index int) bool {
		if e := &t.entries[index]; bytes.Equal(t.key(e), key) {
			found = e
		}
		return found != nil
	})
	return found
}

func (t *table) get(key []byte) Evidence {
	if e := t.find(key); e != nil {
		return e.Evidence
	}
	return Evidence{}
}

// put adds evidence, and reports whether that changed anything.
func (t *table) put(key []byte, evidence Evidence, now age) bool {
	e := t.find(key)
	if e == nil {
		if t.slots.isFull(len(t.entries) + 1) {
			t.reindex(max(64, 2*len(t.slots)))
		}
		t.slots.add(scan.Hash(0, key), len(t.entries))
		t.entries = append(t.entries, entry{offset: uint32(len(t.text)), length: uint16(len(key))})
		t.text, e = append(t.text, key...), &t.entries[len(t.entries)-1]
	}
	before := e.Evidence
	e.Evidence, e.seen = before.Join(evidence), now
	if before.Lesson == span.NoLesson && e.Lesson != span.NoLesson {
		t.count++
	}
	if e.Evidence == before {
		return false
	}
	t.noteInside(e)
	return true
}

// putName is put for a name that may have several words, whose first words then lead to it.
func (t *table) putName(key []byte, evidence Evidence, now age) bool {
	changed := t.put(key, evidence, now)
	for _, end := chars.NextWord(key, 0); changed && end < len(key); _, end = chars.NextWord(key, end) {
		t.put(key[:end], Evidence{Marks: startsPhrase}, now)
		t.put(key[:end+1], Evidence{Marks: startsPhrase}, now)
	}
	return changed
}

func (t *table) reindex(size int) {
	t.slots, t.insides = make(slots, size), make([]uint32, min(4*size, 1<<20))
	for i := range t.entries {
		t.slots.add(scan.Hash(0, t.key(&t.entries[i])), i)
		t.noteInside(&t.entries[i])
	}
}

func (t table) clone() table {
	t.text, t.entries = slices.Clone(t.text), slices.Clone(t.entries)
	t.slots, t.insides = slices.Clone(t.slots), slices.Clone(t.insides)
	return t
}

const (
	// minInside is the fewest letters of a word that is found anywhere inside another, and maxInside the most.
	minInside = 6
	maxInside = minInside + 31
)

// sixBytes returns the start of b as a number, spread over all its bits.
func sixBytes(b []byte) uint64 {
	_ = b[5]
	return (uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 | uint64(b[4])<<32 | uint64(b[5])<<40) *
		0x9e3779b97f4a7c15
}

func (t *table) insideSlot(text []byte) *uint32 {
	return &t.insides[int(sixBytes(text)>>40)&(len(t.insides)-1)]
}

func (t *table) noteInside(e *entry) {
	if key := t.key(e); e.Lesson >= span.ObscureWord && mayGoInside(key) {
		*t.insideSlot(key) |= 1 << (len(key) - minInside)
	}
}

// mayGoInside reports whether a word is too long to stand in another by chance.
func mayGoInside(key []byte) bool {
	return len(key) >= minInside && len(key) <= maxInside && chars.LetterCount(key) >= minInside &&
		!(len(key) < 12 && chars.Hex.All(key)) && !chars.Digit.All(key)
}

// appendWord appends the form in which a word is filed: in lower case, with its accents composed as most systems do
// and macOS doesn't.
func appendWord(dst, word []byte) []byte {
	start := len(dst)
	dst = chars.AppendFold(dst, word)
	for _, b := range dst[start:] {
		if b >= utf8.RuneSelf {
			return append(dst[:start], norm.NFC.String(string(dst[start:]))...)
		}
	}
	return dst
}

// appendName appends the words of a name as they are filed, with what separates them.
func appendName(dst, name []byte) []byte {
	last := -1
	for start, end := chars.NextWord(name, 0); start < end; start, end = chars.NextWord(name, end) {
		if last >= 0 {
			dst = appendSeparator(dst, name[last:start])
		}
		dst, last = appendWord(dst, name[start:end]), end
	}
	return dst
}

// appendSeparator takes a dash and an underscore for the same.
func appendSeparator(dst, separator []byte) []byte {
	for _, b := range separator {
		if b == '_' {
			b = '-'
		}
		dst = append(dst, chars.Loose[b])
	}
	return dst
}
