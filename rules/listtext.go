package rules

import (
	"hash/maphash"
	"iter"
	"math/bits"
	"strings"
	"sync"
	"sync/atomic"
)

// listText is the text of a built-in list. It gets an index only when one pays, since a small input asks few lists, and
// indexing the common words would cost it more than the rest of start-up.
type listText struct {
	text string
	// isSorted says that the text has an entry a line, in order, and so can be searched where it lies.
	isSorted bool
	searches atomic.Int32
	indexing sync.Once
	// slots is a hash table. A slot has an entry's offset plus one, and above that a byte of its hash.
	slots atomic.Pointer[[]uint32]
}

const (
	searchesBeforeIndex = 2000
	offsetBits          = 24
)

var listSeed = maphash.MakeSeed()

// entries yields the offset of each entry, and the entry. They are separated by commas or line ends.
func (l *listText) entries() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		offset := 0
		for line := range strings.Lines(l.text) {
			for rest := line; rest != "" && line[0] != '#'; {
				rest = strings.TrimLeft(rest, " ")
				entry, after, _ := strings.Cut(rest, ",")
				if entry = strings.TrimSuffix(entry, "\n"); entry != "" && !yield(offset+len(line)-len(rest), entry) {
					return
				}
				rest = after
			}
			offset += len(line)
		}
	}
}

func (l *listText) has(entry string) bool {
	index := l.slots.Load()
	if index == nil {
		if l.isSorted && l.searches.Add(1) < searchesBeforeIndex {
			return l.search(entry)
		}
		l.indexing.Do(l.buildIndex)
		index = l.slots.Load()
	}
	slots, hash := *index, maphash.String(listSeed, entry)
	for at := int(hash) & (len(slots) - 1); slots[at] != 0; at = (at + 1) & (len(slots) - 1) {
		if slots[at]>>offsetBits == uint32(hash>>56) {
			rest, isStart := strings.CutPrefix(l.text[slots[at]&(1<<offsetBits-1)-1:], entry)
			if isStart && rest != "" && (rest[0] == ',' || rest[0] == '\n') && !strings.Contains(entry, ",") {
				return true
			}
		}
	}
	return false
}

func (l *listText) buildIndex() {
	most := strings.Count(l.text, "\n") + strings.Count(l.text, ",")
	slots := make([]uint32, 2<<bits.Len(uint(most)))
	for offset, entry := range l.entries() {
		hash := maphash.String(listSeed, entry)
		at := int(hash) & (len(slots) - 1)
		for slots[at] != 0 {
			at = (at + 1) & (len(slots) - 1)
		}
		slots[at] = uint32(hash>>56)<<offsetBits | uint32(offset+1)
	}
	l.slots.Store(&slots)
}

func (l *listText) search(entry string) bool {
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
