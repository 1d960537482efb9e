//go:build !purego

package scan

import (
	"sync/atomic"

	"golang.org/x/sys/cpu"
)

var hasVector = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT && cpu.X86.HasAES

func kernel(c *class, edgeMask uint64, text []byte, base uint32, out []uint32) int {
	if !hasVector {
		return portableKernel(c, edgeMask, text, base, out)
	}
	return vectorKernel(&c.nibbles, edgeMask, &text[0], len(text)/64, base, &out[0])
}

//go:noescape
func vectorKernel(nibbles *[16]byte, edgeMask uint64, text *byte, blocks int, base uint32, out *uint32) int

func sift(s *Sieve, seed uint64, text []byte, edges []uint32, out []Atom) int {
	if !hasVector {
		return portableSift(s, seed, text, edges, out)
	}
	return vectorSift(&hashKeys, seed, &s.tags[0], s.shift(), &text[0], &edges[0], len(edges)/2, &out[0])
}

//go:noescape
func vectorSift(keys *[8]uint64, seed uint64, tags *atomic.Uint64, shift uint, text *byte, edges *uint32, count int, out *Atom) int
