package rules

import (
	"hash/maphash"
	"math/bits"
	"strings"
	"sync/atomic"
)

// sortedList is a long list with an entry a line. It is searched where it lies until it has been asked so often that
// an index pays, since indexing the common words would cost a small input more than the rest of start-up.
type sortedList struct {
	text     string
	searches atomic.Int32
	// slots is a hash table. A slot has an entry's offset plus one, and above that a byte of its hash.
	slots atomic.Pointer[[]uint32]
}

const (
	searchesBeforeIndex = 2000
	offsetBits          = 24
)

var listSeed = maphash.MakeSeed()

func (l *sortedList) has(entry string) bool {
	index := l.slots.Load()
	if index == nil {
		if l.searches.Add(1) == searchesBeforeIndex {
			l.buildIndex()
		}
		return l.search(entry)
	}
	slots, hash := *index, maphash.String(listSeed, entry)
	for at := int(hash) & (len(slots) - 1); slots[at] != 0; at = (at + 1) & (len(slots) - 1) {
		if slots[at]>>offsetBits != uint32(hash>>56) {
			continue
		}
		if rest, found := strings.CutPrefix(l.text[slots[at]&(1<<offsetBits-1)-1:], entry); found &&
			strings.HasPrefix(rest, "\n") {
			return !strings.Contains(entry, "\n")
		}
	}
	return false
}

func (l *sortedList) buildIndex() {
	slots, offset := make([]uint32, 2<<bits.Len(uint(strings.Count(l.text, "\n")))), 0
	for line := range strings.Lines(l.text) {
		hash := maphash.String(listSeed, line[:len(line)-1])
		at := int(hash) & (len(slots) - 1)
		for slots[at] != 0 {
			at = (at + 1) & (len(slots) - 1)
		}
		slots[at], offset = uint32(hash>>56)<<offsetBits|uint32(offset+1), offset+len(line)
	}
	l.slots.Store(&slots)
}

func (l *sortedList) search(entry string) bool {
	for text := l.text; text != ""; {
		start := strings.LastIndexByte(text[:len(text)/2], '\n') + 1
		line, rest, _ := strings.Cut(text[start:], "\n")
		// With strings.Compare, each caller's buffer would move to the heap.
		switch {
		case entry == line:
			return true
		case entry < line:
			text = text[:start]
		default:
			text = rest
		}
	}
	return false
}
