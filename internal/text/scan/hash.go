package scan

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// The keys are drawn for each process, so that no input can be made to collide.
var hashKeys = func() (keys [8]uint64) {
	for i := range keys {
		keys[i] = rand.Uint64()
	}
	return keys
}()

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}

// Hash returns a hash of b for tables in memory. It differs from one process to the next.
func Hash(seed uint64, b []byte) uint64 {
	n := len(b)
	// Unmixed, a bit of the seed would cancel one of the text.
	state := mix(seed^hashKeys[0], hashKeys[4])
	var first, last uint64
	switch {
	case n > 16:
		for rest := b; len(rest) > 16; rest = rest[16:] {
			state = mix(binary.LittleEndian.Uint64(rest)^hashKeys[1], binary.LittleEndian.Uint64(rest[8:])^state)
		}
		first, last = binary.LittleEndian.Uint64(b[n-16:]), binary.LittleEndian.Uint64(b[n-8:])
	case n >= 8:
		first, last = binary.LittleEndian.Uint64(b), binary.LittleEndian.Uint64(b[n-8:])
	case n >= 4:
		first, last = uint64(binary.LittleEndian.Uint32(b)), uint64(binary.LittleEndian.Uint32(b[n-4:]))
	case n > 0:
		first = uint64(b[0]) | uint64(b[n/2])<<8 | uint64(b[n-1])<<16
	}
	return mix(mix(first^hashKeys[1], last^state)^hashKeys[2], uint64(n)^hashKeys[3])
}

// NewSeed returns a seed for Hash that no earlier call returned, as far as chance goes.
func NewSeed() uint64 { return rand.Uint64() }
