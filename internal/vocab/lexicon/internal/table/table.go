// Package table is the format of the lexicon: a hash table that is searched where it lies, with nothing to load.
//
// A table is a row of 32-bit little-endian slots. A slot is zero if it is free. Otherwise it holds a word's fingerprint
// above its value. A word lies in the first free slot from the one that its hash picks. The words themselves aren't
// stored, so about one absent word in ten million is taken for a present one.
package table

import (
	"encoding/binary"
	"maps"
	"slices"
)

const (
	slotSize  = 4
	valueBits = 6
	valueMask = 1<<valueBits - 1
)

// Value is what a table holds for a word: a grade in the low two bits, and flags. It is zero for an absent word.
type Value uint8

// The parts of a Value.
const (
	Grade   Value = 3
	English Value = 1 << 2
	Program Value = 1 << 3
	Given   Value = 1 << 4
	Family  Value = 1 << 5
)

// Find returns the value of word in a table that Build made.
func Find(table string, word []byte) Value {
	at, fingerprint := locate(word, len(table))
	for {
		b := table[at : at+slotSize]
		slot := uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
		if slot == 0 || slot&^valueMask == fingerprint {
			return Value(slot & valueMask)
		}
		at = next(at, len(table))
	}
}

// Build returns the table of the words whose value isn't zero. The same words always give the same bytes.
func Build(values map[string]Value) []byte {
	// With a quarter of the slots free, the search for an absent word reads about nine: one or two cache lines.
	table := make([]byte, (len(values)*4/3+1)*slotSize)
	for _, word := range slices.Sorted(maps.Keys(values)) {
		if values[word] == 0 {
			continue
		}
		at, fingerprint := locate([]byte(word), len(table))
		for binary.LittleEndian.Uint32(table[at:]) != 0 {
			at = next(at, len(table))
		}
		binary.LittleEndian.PutUint32(table[at:], fingerprint|uint32(values[word]))
	}
	return table
}

// locate returns the offset at which the search for word starts in a table of size bytes, and the word's fingerprint.
func locate(word []byte, size int) (at int, fingerprint uint32) {
	// This is FNV-1a, and then a mixing step, since FNV leaves the last bytes out of the high bits.
	hash := uint64(0xcbf29ce484222325)
	for _, c := range word {
		hash = (hash ^ uint64(c)) * 0x100000001b3
	}
	hash = (hash ^ hash>>32) * 0x9e3779b97f4a7c15
	hash ^= hash >> 32
	return int((hash>>32)*uint64(size/slotSize)>>32) * slotSize, uint32(hash) &^ valueMask
}

func next(at, size int) int {
	if at+slotSize == size {
		return 0
	}
	return at + slotSize
}
