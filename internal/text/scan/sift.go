package scan

import (
	"cmp"
	"math/bits"
)

// Atom is the range of an atom, and a hash of it and of the byte on either side.
type Atom struct {
	Start, End uint32
	Hash       uint64
}

// Sieve is a set of atoms that forgets: each has a pair of slots, and pushes the older of their two atoms out. It mistakes
// one atom for another once in 2^45 look-ups, or less often.
type Sieve struct {
	tags []uint64
	// Salt is mixed into what is stored, so that changing it empties the set.
	Salt uint64
}

// Use gives the sieve its slots, whose number must be a power of two.
func (s *Sieve) Use(slots []uint64) { s.tags = slots }

func (s *Sieve) shift() uint { return uint(bits.LeadingZeros64(uint64(len(s.tags) - 1))) }

// Add adds the atom with the given hash.
func (s *Sieve) Add(hash uint64) {
	if at, tag := hash>>(s.shift()&63), hash^s.Salt; s.tags[at] != tag {
		s.tags[at], s.tags[at^1] = tag, cmp.Or(s.tags[at], s.tags[at^1])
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
		at, tag := hash>>(shift&63), hash^s.Salt
		if out[n] = (Atom{edges[0], edges[1], hash}); s.tags[at] != tag && s.tags[at^1] != tag {
			n++
		}
	}
	return n
}
