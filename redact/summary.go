package redact

import (
	"maps"
	"math/bits"

	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/rules"
)

// Summary counts what was replaced. The zero value is empty.
type Summary struct {
	// Bytes is the size of the input.
	Bytes int64
	// Passed counts values that already looked like aliases, and so were left.
	Passed int64
	// Late counts names that were learned after output had begun. Earlier lines may hold them.
	Late int64
	// Forgotten counts the names that a live stream has forgotten, to stay within its memory.
	Forgotten int64

	kinds  [span.KindCount]tally
	spaces [spaceCount]tally
	// merged is what summaries that were read from JSON had for Merged.
	merged int64
}

// Count is the tally of one kind.
type Count struct {
	// Distinct is an estimate if Estimated is set, which takes tens of thousands of values.
	Distinct, Occurrences int64
	Estimated             bool
}

// Count returns the tally of a kind.
func (s *Summary) Count(kind rules.Kind) Count {
	index := span.KindOf(kind)
	if index == span.KindCount {
		return Count{}
	}
	t := &s.kinds[index]
	return Count{Distinct: min(t.sampled()+t.restored, t.occurrences), Occurrences: t.occurrences,
		Estimated: t.zeros > 0 || t.isVague}
}

// Add adds other to s. A value that both have seen counts once.
func (s *Summary) Add(other *Summary) {
	s.Bytes, s.Passed, s.Late = s.Bytes+other.Bytes, s.Passed+other.Passed, s.Late+other.Late
	s.Forgotten, s.merged = s.Forgotten+other.Forgotten, s.merged+other.merged
	for kind := range s.kinds {
		s.kinds[kind].add(&other.kinds[kind])
	}
	for space := range s.spaces {
		s.spaces[space].add(&other.spaces[space])
	}
}

// tally counts distinct values in bounded memory, by keeping only the hashes that start with some zero bits.
type tally struct {
	occurrences int64
	sample      map[uint64]struct{}
	zeros       int
	// restored counts distinct values whose hashes aren't known. isVague says that some may be counted twice.
	restored int64
	isVague  bool
}

const maxSample = 1 << 15

func (t *tally) sampled() int64 { return int64(len(t.sample)) << t.zeros }

func (t *tally) add(from *tally) {
	t.isVague = t.isVague || from.isVague || t.restored+from.restored > 0 && t.occurrences > 0 && from.occurrences > 0
	t.occurrences, t.restored = t.occurrences+from.occurrences, t.restored+from.restored
	t.thin(from.zeros)
	for hash := range from.sample {
		t.see(hash)
	}
}

func (t *tally) see(hash uint64) {
	if bits.LeadingZeros64(hash) < t.zeros {
		return
	}
	if t.sample == nil {
		t.sample = map[uint64]struct{}{}
	}
	for t.sample[hash] = struct{}{}; len(t.sample) > maxSample; {
		t.thin(t.zeros + 1)
	}
}

func (t *tally) thin(zeros int) {
	if zeros > t.zeros {
		t.zeros = zeros
		maps.DeleteFunc(t.sample, func(hash uint64, _ struct{}) bool { return bits.LeadingZeros64(hash) < zeros })
	}
}
