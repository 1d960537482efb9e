package detect

import (
	"sync/atomic"

	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/span"
)

// memory holds the results for atoms and values, by their hash alone. It is safe for concurrent use, and takes no lock.
type memory struct {
	// idle holds the atoms for which there is nothing to do. Vector code drops them before anything else looks at them.
	idle    scan.Sieve
	buckets []atomic.Uint64
	shelf   atomic.Pointer[shelf]
}

// shelf holds the spans of results. They never change: when it is full, a new one takes its place.
type shelf struct {
	// salt tells its entries from those of earlier shelves.
	salt  uint64
	spans []span.Span
	used  atomic.Uint64
}

// bucket has two numbers for each entry: a check, and the start and end of its spans. The check is made of the hash, the
// salt and the second number, so an entry that two writers have mixed is never found.
type bucket = [2 * ways]atomic.Uint64

const (
	// ways is the number of entries that fill a line of the processor's cache.
	ways          = 4
	maxEntrySpans = 256
	// slotsPerSpan keeps a shelf small, since a table of new values turns one after another into garbage.
	slotsPerSpan = 6
)

// newMemory returns one with a number of slots for idle atoms, which is a power of two.
func newMemory(size int) *memory {
	m, table := new(memory), scan.NewTable(2*size) // at its full size, one huge page
	m.idle.Use(table[:size])
	m.buckets = table[size:]
	m.shelf.Store(newShelf(max(maxEntrySpans, size/slotsPerSpan)))
	return m
}

func newShelf(size int) *shelf { return &shelf{salt: scan.NewSeed(), spans: make([]span.Span, size)} }

func (m *memory) bucket(hash uint64) *bucket {
	return (*bucket)(m.buckets[int(hash)*len(bucket{})&(len(m.buckets)-1):])
}

// get returns spans that must not be changed.
func (m *memory) get(hash uint64) (spans []span.Span, isKnown bool) {
	b, s := m.bucket(hash), m.shelf.Load()
	for i := 0; i < len(b); i += 2 {
		if place := b[i+1].Load(); b[i].Load() == hash^s.salt^place {
			return s.spans[place>>32 : uint32(place)], true
		}
	}
	return nil, false
}

func (m *memory) put(hash uint64, spans []span.Span) {
	if len(spans) > maxEntrySpans {
		return
	}
	b, s, count := m.bucket(hash), m.shelf.Load(), uint64(len(spans))
	end := s.used.Add(count)
	if end > uint64(len(s.spans)) {
		if end-count <= uint64(len(s.spans)) { // only the first that doesn't fit
			m.shelf.Store(newShelf(len(s.spans)))
		}
		return
	}
	copy(s.spans[end-count:], spans)
	// An empty way comes first, and else any will do.
	at := 2 * int((end+hash>>32)%ways)
	for i := 0; i < len(b); i += 2 {
		if b[i].Load() == 0 {
			at = i
		}
	}
	place := (end-count)<<32 | end
	b[at+1].Store(place)
	b[at].Store(hash ^ s.salt ^ place)
}
