// Package scan turns bytes into candidate positions, 64 bytes at a time.
//
// An atom is a longest run of bytes without a delimiter: white space, a control character, a quote, a bracket, or one
// of , ; = & | ?. A path, URL, address, token or dotted name is one atom.
package scan

import (
	"encoding/binary"
	"math/bits"

	"github.com/logalias/logalias/internal/text/chars"
)

// Padding is the number of bytes that must be addressable after the end of a scanned range.
const Padding = 64

// class is a set of ASCII bytes, in the forms that the two kernels need.
type class struct {
	// nibbles has, for each low half of a byte, a bit for each high half that makes a member.
	nibbles [16]byte
	members [256]uint8
}

func newClass(members string) *class {
	c := new(class)
	for _, b := range []byte(members) {
		c.nibbles[b&15] |= 1 << (b >> 4)
		c.members[b] = 1
	}
	return c
}

const controls = "\x00\x01\x02\x03\x04\x05\x06\x07\x08\t\n\v\f\r\x0e\x0f" +
	"\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f\x7f"

var (
	delimiters = newClass(controls + " \"'`,;()[]{}<>=&|?")
	escapes    = newClass("\\%&#\x1b\x00")
)

// IsDelimiter reports whether b ends an atom.
func IsDelimiter(b byte) bool { return delimiters.members[b] != 0 }

// AtomByte holds the bytes that atoms are made of.
var AtomByte = func() *chars.Set {
	var set chars.Set
	for b := range set {
		set[b] = !IsDelimiter(byte(b))
	}
	return &set
}()

// LongestAtom returns the range of the longest atom in text.
func LongestAtom(text []byte) (start, end int) {
	for i := 0; i < len(text); i++ {
		next := AtomByte.Skip(text, i)
		if next-i > end-start {
			start, end = i, next
		}
		i = next
	}
	return start, end
}

// Atoms returns the start and end of each atom in text[from:to], in turn, reusing out. The bytes at from-1 and at to
// must be delimiters.
func Atoms(text []byte, from, to int, out []uint32) []uint32 {
	return positions(delimiters, true, text, from, to+1, out)
}

// Escapes returns the position of each byte in text[from:to] that may start an escape, reusing out. The text needs no
// padding.
func Escapes(text []byte, from, to int, out []uint32) []uint32 {
	tail := to - (to-from)%64
	out = positions(escapes, false, text, from, tail, out)
	for i := tail; i < to; i++ {
		if escapes.members[text[i]] != 0 {
			out = append(out, uint32(i))
		}
	}
	return out
}

// positions lists the members of c in text[from:to] or, for edges, the places where membership changes.
func positions(c *class, edges bool, text []byte, from, to int, out []uint32) []uint32 {
	blocks := (to - from + 63) / 64
	if blocks == 0 {
		return out[:0]
	}
	// The vector kernel writes in groups, and so past the last position.
	if room := blocks*64 + 16; cap(out) < room {
		out = make([]uint32, room)
	}
	var edgeMask uint64
	if edges {
		edgeMask = ^edgeMask
	}
	out = out[:cap(out)]
	n := kernel(c, edgeMask, text[from:from+blocks*64], uint32(from), out)
	for n > 0 && int(out[n-1]) >= to {
		n--
	}
	return out[:n]
}

// portableKernel is the twin of the vector kernel. The byte before text counts as a member.
func portableKernel(c *class, edgeMask uint64, text []byte, base uint32, out []uint32) int {
	n, carry, in := 0, uint64(1), &c.members
	for ; len(text) >= 64; text, base = text[64:], base+64 {
		var mask uint64
		for i := 0; i < 64; i += 8 {
			w := binary.LittleEndian.Uint64(text[i:])
			mask |= uint64(in[byte(w)]|in[byte(w>>8)]<<1|in[byte(w>>16)]<<2|in[byte(w>>24)]<<3|
				in[byte(w>>32)]<<4|in[byte(w>>40)]<<5|in[byte(w>>48)]<<6|in[w>>56]<<7) << i
		}
		mask, carry = mask^(mask<<1|carry)&edgeMask, mask>>63
		for ; mask != 0; mask &= mask - 1 {
			out[n] = base + uint32(bits.TrailingZeros64(mask))
			n++
		}
	}
	return n
}

// IsASCII reports whether text has no byte above 127.
func IsASCII(text []byte) bool {
	var seen uint64
	for ; len(text) >= 32; text = text[32:] {
		seen |= binary.LittleEndian.Uint64(text) | binary.LittleEndian.Uint64(text[8:]) |
			binary.LittleEndian.Uint64(text[16:]) | binary.LittleEndian.Uint64(text[24:])
	}
	for _, b := range text {
		seen |= uint64(b)
	}
	return seen&0x8080808080808080 == 0
}

var structure = newClass("\n\r\"{}[]<")

// Structure returns the position of each line end, double quote and bracket that may nest in text[from:to], reusing out.
func Structure(text []byte, from, to int, out []uint32) []uint32 {
	return positions(structure, false, text, from, to, out)
}
