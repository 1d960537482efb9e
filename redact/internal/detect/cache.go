package detect

import (
	"math/bits"
	"sync"

	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/span"
)

// cache is a detector's way to its memory. A small input gets a small one, which is quicker to set up.
type cache struct {
	*memory
	// seed is mixed into each hash. It stands for all that a result depends on besides the text.
	seed uint64
	// shared, if not nil, has the memory of the full size.
	shared *Shared
	// seen counts bytes of text, until the memory has its full size.
	seen int
	// fetched keeps the compiler from dropping the loads that warm the buckets.
	fetched uint64
}

const (
	minCacheBits, maxCacheBits = 9, 17
	bytesPerSlot               = 32
)

// Shared is the cache that several Detectors have in common, so that what one has analysed the others needn't. The zero
// value is ready.
type Shared struct {
	once   sync.Once
	memory *memory
}

// Share makes d use a common cache, once its input is large enough.
func (d *Detector) Share(s *Shared) { d.cache.shared = s }

// prepare readies the cache for a text. What it holds under another seed is never found.
func (c *cache) prepare(textSize int, seed uint64) {
	c.seed, c.seen = seed, min(c.seen+textSize, bytesPerSlot<<maxCacheBits)
	// It grows fourfold at a time, since growing empties it.
	switch size := 1 << min(max(bits.Len(uint(c.seen/bytesPerSlot))|1, minCacheBits), maxCacheBits); {
	case c.memory != nil && len(c.buckets) >= size:
	case size == 1<<maxCacheBits && c.shared != nil:
		c.shared.once.Do(func() { c.shared.memory = newMemory(size) })
		c.memory = c.shared.memory
	default:
		c.memory = newMemory(size)
	}
}

// sift returns the atoms among edges that may need work, reusing out. It drops the commonest ones that never repeat,
// timestamps, too. It fetches the buckets of the others all at once, which takes little longer than to fetch one.
func (c *cache) sift(text []byte, edges []uint32, out []scan.Atom) []scan.Atom {
	atoms := c.idle.Sift(c.seed, text, edges, out)
	text, kept, sum := text[:cap(text)], 0, uint64(0)
	for _, atom := range atoms {
		start := int(atom.Start)
		if (text[start+len("2006-01-02T15")] == ':' || text[start+len("15")] == ':') &&
			isTimestamp((*[40]byte)(text[start:]), int(atom.End)-start) {
			continue
		}
		atoms[kept], kept, sum = atom, kept+1, sum+c.bucket(atom.Hash)[0].Load()
	}
	c.fetched = sum
	return atoms[:kept]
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
	out = append(append(out, d.found.Spared...), d.matcher.Cues...)
	d.found.Spans, d.found.Spared, d.matcher.Cues = d.found.Spans[:0], d.found.Spared[:0], d.matcher.Cues[:0]
	return out
}
