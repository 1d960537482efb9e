package scan

import (
	"math/bits"
	"sync/atomic"
)

// Atom is the range of an atom, and a hash of it and of the byte on either side.
type Atom struct {
	Start, End uint32
	Hash       uint64
}

// Sieve is a set of atoms that forgets: each has a pair of slots, and may push another out. It mistakes one atom for
// another once in 2^45 look-ups, or less often. It is safe for concurrent use.
type Sieve struct{ tags []atomic.Uint64 }

// Use gives the sieve its slots, whose number must be a power of two.
func (s *Sieve) Use(slots []atomic.Uint64) { s.tags = slots }

func (s *Sieve) shift() uint { return uint(bits.LeadingZeros64(uint64(len(s.tags) - 1))) }

// Add adds the atom with the given hash.
func (s *Sieve) Add(hash uint64) {
	at := hash >> (s.shift() & 63)
	if old := s.tags[at].Load(); old != hash {
		if s.tags[at].Store(hash); old != 0 {
			s.tags[at^1].Store(old)
		}
	}
}

// Sift returns the atoms among edges, as Atoms gives them, that are not in the sieve. It reuses out.
func (s *Sieve) Sift(seed uint64, text []byte, edges []uint32, out []Atom) []Atom {
	if len(edges) < 2 {
		return out[:0]
	}
	if cap(out) < len(edges)/2 {
		out = make([]Atom, len(edges))
	}
	out = out[:cap(out)]
	return out[:sift(s, seed, text[:int(edges[len(edges)-1])+1+Padding], edges, out)]
}

// portableSift is the twin of the vector kernel, but for the hash function.
func portableSift(s *Sieve, seed uint64, text []byte, edges []uint32, out []Atom) int {
	n, shift := 0, s.shift()
	for ; len(edges) >= 2; edges = edges[2:] {
		hash := Hash(seed, text[edges[0]-1:edges[1]+1])
		at := hash >> (shift & 63)
		if out[n] = (Atom{edges[0], edges[1], hash}); s.tags[at].Load() != hash && s.tags[at^1].Load() != hash {
			n++
		}
	}
	return n
}
