//go:build !amd64 || purego

package scan

func kernel(c *class, edgeMask uint64, text []byte, base uint32, out []uint32) int {
	return portableKernel(c, edgeMask, text, base, out)
}

func sift(s *Sieve, seed uint64, text []byte, edges []uint32, out []Atom) int {
	return portableSift(s, seed, text, edges, out)
}
