package detect

import (
	"math/bits"

	"github.com/logalias/logalias/internal/text/scan"
)

// memo caches the spans and cues of atoms and values, by their hash alone. Both passes share it.
type memo struct {
	// inert holds, for each pass, the atoms for which there is nothing to do.
	inert   [2]scan.Sieve
	buckets [][ways]memoEntry
	spans   []Span
	// seen counts bytes of text, until the cache has its full size.
	seen int
	// sink keeps the compiler from dropping screen's loads.
	sink uint64
	// stamps numbers, for each pass, the states of the names that it has worked with. The latest has the sieve's salt.
	stamps [2]uint16
}

type pass uint8

const (
	learning pass = iota
	finding
)

// memoEntry refers to the spans that its text has in itself, followed by those that known names give it.
type memoEntry struct {
	hash uint64
	// place has the index of the first span, and below it the two numbers of spans.
	place uint32
	// stamps says under which stamp the text was learned from, and under which names were looked for in it.
	stamps [2]uint16
}

const (
	// ways is the number of entries that fill a cache line.
	ways = 4
	// A small input gets a small cache, which is quicker to set up.
	minMemoBits, maxMemoBits = 9, 17
	bytesPerSlot             = 32
	countBits                = 7
	maxEntrySpans            = 1<<countBits - 1
	maxMemoSpans             = 1 << (32 - 2*countBits)
)

func (e *memoEntry) counts() (first, own, all uint32) {
	return e.place >> (2 * countBits), e.place >> countBits & maxEntrySpans, e.place & maxEntrySpans
}

// prepare readies the cache for a text, and for the state of the names that salt stands for.
func (m *memo) prepare(textSize int, p pass, salt uint64) {
	m.seen = min(m.seen+textSize, bytesPerSlot<<maxMemoBits)
	// It grows fourfold at a time, since growing empties it.
	size := min(max(bits.Len(uint(m.seen/bytesPerSlot))|1, minMemoBits), maxMemoBits)
	if m.inert[p].Grow(size); len(m.buckets) < 2<<size/ways {
		m.buckets, m.spans = scan.NewTable[[ways]memoEntry](2<<size/ways), m.spans[:0]
	}
	if m.inert[p].Salt != salt {
		if m.inert[p].Salt, m.stamps[p] = salt, m.stamps[p]+1; m.stamps[p] == 0 {
			m.stamps[p]++
			m.forget()
		}
	}
}

func (m *memo) forget() {
	clear(m.buckets)
	m.spans = m.spans[:0]
}

// makeRoom forgets everything if the spans of another atom may not fit. No result of get may be in use.
func (m *memo) makeRoom() {
	if len(m.spans) > maxMemoSpans-maxMemoSpans/8 {
		m.forget()
	}
}

func (m *memo) bucket(hash uint64) *[ways]memoEntry { return &m.buckets[hash&uint64(len(m.buckets)-1)] }

// screen drops the commonest atoms that never repeat, timestamps, to spare them analysis and a place in the cache. It
// fetches the buckets of the others all at once, which takes little longer than to fetch one.
func (m *memo) screen(text []byte, atoms []scan.Atom) []scan.Atom {
	text, buckets, kept, sum := text[:cap(text)], m.buckets, 0, uint64(0)
	for _, atom := range atoms {
		start := int(atom.Start)
		if (text[start+len("2006-01-02T15")] == ':' || text[start+len("15")] == ':') &&
			isTimestamp((*[40]byte)(text[start:]), int(atom.End)-start) {
			continue
		}
		atoms[kept], kept, sum = atom, kept+1, sum+buckets[atom.Hash&uint64(len(buckets)-1)][0].hash
	}
	m.sink = sum
	return atoms[:kept]
}

func (m *memo) get(hash uint64) *memoEntry {
	bucket := m.bucket(hash)
	for i := range bucket {
		if bucket[i].hash == hash {
			return &bucket[i]
		}
	}
	return nil
}

// put files a text's own spans, found[:own], and the others. It files nothing when there is no room.
func (m *memo) put(hash uint64, found []Span, own int, p pass) {
	if len(found) > maxEntrySpans || len(m.spans)+len(found) >= maxMemoSpans {
		return
	}
	e := m.get(hash)
	if e == nil {
		bucket := m.bucket(hash)
		copy(bucket[1:], bucket[:])
		e, bucket[0] = &bucket[0], memoEntry{hash: hash}
	} else if _, had, all := e.counts(); int(had) == own && (p == learning || int(all) == own && len(found) == own) {
		e.stamps[p] = m.stamps[p]
		return
	}
	e.place, e.stamps[p] = uint32(len(m.spans)<<(2*countBits)|own<<countBits|len(found)), m.stamps[p]
	m.spans = append(m.spans, found...)
}
