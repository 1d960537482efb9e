package detect

import (
	"math/bits"

	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/span"
)

// cache holds the spans and cues of atoms and values, by their hash alone.
type cache struct {
	// seed is mixed into each hash. It stands for all that a result depends on besides the text.
	seed uint64
	// idle holds the atoms for which there is nothing to do. Vector code drops them before anything else looks at them.
	idle    scan.Sieve
	buckets []uint64
	spans   []span.Span
	// seen counts bytes of text, until the cache has its full size.
	seen int
	// fetched keeps the compiler from dropping the loads that warm the buckets.
	fetched uint64
}

// bucket has two numbers for each entry: its hash, and the start and end of its spans.
type bucket = [2 * ways]uint64

const (
	// ways is the number of entries that fill a line of the processor's cache.
	ways = 4
	// A small input gets a small cache, which is quicker to set up.
	minCacheBits, maxCacheBits = 9, 17
	bytesPerSlot               = 32
	maxCachedSpans             = 1 << 17
	maxEntrySpans              = 256
)

// prepare readies the cache for a text. What it holds under another seed is never found, and what it knows to be idle
// under another purpose neither.
func (c *cache) prepare(textSize int, seed, purpose uint64) {
	c.seen = min(c.seen+textSize, bytesPerSlot<<maxCacheBits)
	// It grows fourfold at a time, since growing empties it.
	size := min(max(bits.Len(uint(c.seen/bytesPerSlot))|1, minCacheBits), maxCacheBits)
	if len(c.buckets) < 1<<size {
		table := scan.NewTable(2 << size) // at its full size, one huge page
		c.idle.Use(table[:1<<size])
		c.buckets, c.spans = table[1<<size:], c.spans[:0]
	}
	c.seed, c.idle.Salt = seed, purpose
}

// sift returns the atoms among edges that may need work, reusing out. It drops the commonest ones that never repeat,
// timestamps, too. It fetches the buckets of the others all at once, which takes little longer than to fetch one.
func (c *cache) sift(text []byte, edges []uint32, out []scan.Atom) []scan.Atom {
	c.makeRoom()
	atoms := c.idle.Sift(c.seed, text, edges, out)
	text, kept, sum := text[:cap(text)], 0, uint64(0)
	for _, atom := range atoms {
		start := int(atom.Start)
		if (text[start+len("2006-01-02T15")] == ':' || text[start+len("15")] == ':') &&
			isTimestamp((*[40]byte)(text[start:]), int(atom.End)-start) {
			continue
		}
		atoms[kept], kept, sum = atom, kept+1, sum+c.bucket(atom.Hash)[0]
	}
	c.fetched = sum
	return atoms[:kept]
}

// makeRoom forgets everything once the spans fill their room. No result of get may be in use.
func (c *cache) makeRoom() {
	if len(c.spans) > maxCachedSpans {
		clear(c.buckets)
		c.spans = c.spans[:0]
	}
}

func (c *cache) bucket(hash uint64) *bucket {
	return (*bucket)(c.buckets[int(hash)*len(bucket{})&(len(c.buckets)-1):])
}

func (c *cache) get(hash uint64) (spans []span.Span, isKnown bool) {
	b := c.bucket(hash)
	for i := 0; i < len(b); i += 2 {
		if b[i] == hash {
			return c.spans[b[i+1]>>32 : uint32(b[i+1])], true
		}
	}
	return nil, false
}

func (c *cache) put(hash uint64, spans []span.Span) {
	if len(spans) <= maxEntrySpans {
		b := c.bucket(hash)
		copy(b[2:], b[:])
		b[0], b[1] = hash, uint64(len(c.spans))<<32|uint64(len(c.spans)+len(spans))
		c.spans = append(c.spans, spans...)
	}
}

// take returns the spans and cues that d has found since it was last called, reusing out. Those that only told a
// recogniser what it had dealt with are left out.
func (d *workbench) take(out []span.Span) []span.Span {
	out = out[:0]
	for _, s := range d.found.Spans {
		if s.Form != span.Covered {
			out = append(out, s)
		}
	}
	out = append(out, d.matcher.Cues...)
	d.found.Spans, d.matcher.Cues = d.found.Spans[:0], d.matcher.Cues[:0]
	return out
}
