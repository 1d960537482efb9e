package names

import (
	"bytes"
	"iter"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/span"
)

// table holds the evidence for millions of words in little room, and without a pointer for the collector to follow.
type table struct {
	text    texts
	entries blocks[entry]
	slots   slots
	// insides has, by a hash of a word's first minInside bytes, a bit for each length of such a word.
	insides []uint32
	// outlines has a bit for the first byte, the last byte and the length of each key, which spares most words the hash.
	outlines []uint64
	// count is the number of entries with a lesson.
	count int
}

type entry struct {
	packed packedEvidence
	offset uint32
	length uint16
	// seen is the age in which the word last stood in the input.
	seen age
}

// packedEvidence has the fields of an Evidence in 32 bits: the rule in 16, the kind and the marks in 4, the grade and
// the lesson in 3, and the form as its place in wordForms.
type packedEvidence uint32

var wordForms = [4]span.Form{span.Word, span.Account, span.UUID}

func pack(e Evidence) packedEvidence {
	return packedEvidence(e.Rule)<<16 | packedEvidence(e.Kind)<<12 | packedEvidence(e.Marks)<<8 |
		packedEvidence(e.Grade)<<5 | packedEvidence(e.Lesson)<<2 | packedEvidence(slices.Index(wordForms[:], e.Form))
}

func (e *entry) evidence() Evidence {
	p := e.packed
	return Evidence{Rule: uint16(p >> 16), Kind: span.Kind(p >> 12 & 15), Marks: Marks(p >> 8 & 15),
		Grade: span.Grade(p >> 5 & 7), Lesson: span.Lesson(p >> 2 & 7), Form: wordForms[p&3]}
}

// slots is a hash table of indexes. A slot has an index plus one, and above that a byte of its hash.
type slots []uint32

const indexBits = 24

func indexIn(slot uint32) int { return int(slot&(1<<indexBits-1)) - 1 }

// probe yields the index in each slot that may be that of a hash, and returns the free slot after them, or -1 if it was
// stopped.
func (s slots) probe(hash uint64, isIt func(index int) bool) int {
	for at := int(hash) & (len(s) - 1); len(s) > 0; at = (at + 1) & (len(s) - 1) {
		if s[at] == 0 {
			return at
		}
		if s[at]>>indexBits == uint32(hash>>56) && isIt(indexIn(s[at])) {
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

func (t *table) key(e *entry) []byte { return t.text.at(e.offset, e.length) }

// find returns the entry of a key, or nil.
func (t *table) find(key []byte) (found *entry) {
	t.slots.probe(scan.Hash(0, key), func(index int) bool {
		if e := t.entries.at(index); bytes.Equal(t.key(e), key) {
			found = e
		}
		return found != nil
	})
	return found
}

func (t *table) get(key []byte) Evidence {
	if e := t.find(key); e != nil {
		return e.evidence()
	}
	return Evidence{}
}

// put adds evidence, and reports whether that changed anything.
func (t *table) put(key []byte, evidence Evidence, now age) bool {
	e := t.find(key)
	if e == nil {
		e = t.add(key)
	}
	before := e.evidence()
	after := before.Join(evidence)
	e.packed, e.seen = pack(after), now
	if before.Lesson == span.NoLesson && after.Lesson != span.NoLesson {
		t.count++
	}
	if after == before {
		return false
	}
	t.noteInside(e)
	return true
}

// add adds an entry without evidence.
func (t *table) add(key []byte) *entry {
	index, e := t.entries.count, entry{length: uint16(len(key))}
	if t.slots.isFull(index + 1) {
		t.reindex(max(64, 2*len(t.slots)))
	}
	// The starts of a name come right after it, and can share its text.
	if index > 0 && bytes.HasPrefix(t.key(t.entries.at(index-1)), key) {
		e.offset = t.entries.at(index - 1).offset
	} else {
		e.offset = t.text.add(key)
	}
	t.entries.add(e)
	t.slots.add(scan.Hash(0, key), index)
	if t.outlines == nil {
		t.outlines = make([]uint64, 1<<outlineBits/64)
	}
	t.outlines[outlineOf(key)/64] |= 1 << (outlineOf(key) % 64)
	return t.entries.at(index)
}

const outlineBits = 16

// outlineOf is the same for a word of ASCII in any case.
func outlineOf(word []byte) uint32 {
	const small = 0x20
	outline := uint32(word[0]|small)<<24 | uint32(word[len(word)/2]|small)<<16 | uint32(word[len(word)-1]|small)<<8 |
		uint32(len(word)&0xff)
	return outline * 0x9e3779b1 >> (32 - outlineBits)
}

// lacks reports whether the table is sure to have nothing on a word of ASCII.
func (t *table) lacks(word []byte) bool {
	return t.outlines == nil || t.outlines[outlineOf(word)/64]>>(outlineOf(word)%64)&1 == 0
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

// each yields every key with its evidence.
func (t *table) each() iter.Seq2[[]byte, Evidence] {
	return func(yield func([]byte, Evidence) bool) {
		for _, e := range t.entries.each() {
			if !yield(t.key(e), e.evidence()) {
				return
			}
		}
	}
}

func (t *table) reindex(size int) {
	t.slots = make(slots, size)
	grows := len(t.insides) < maxInsides
	if grows {
		t.insides = make([]uint32, min(4*size, maxInsides))
	}
	for i, e := range t.entries.each() {
		if t.slots.add(scan.Hash(0, t.key(e)), i); grows {
			t.noteInside(e)
		}
	}
}

func (t table) clone() table {
	t.text, t.entries = t.text.clone(), t.entries.clone()
	t.slots, t.insides, t.outlines = slices.Clone(t.slots), slices.Clone(t.insides), slices.Clone(t.outlines)
	return t
}

const (
	// minInside is the fewest letters of a word that is found anywhere inside another, and maxInside the most.
	minInside = 6
	maxInside = minInside + 31
	// maxInsides is the most slots for such words.
	maxInsides = 1 << 20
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
	if key := t.key(e); e.evidence().Lesson >= span.ObscureWord && mayGoInside(key) {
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
