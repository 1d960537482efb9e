package alias

import (
	"encoding/binary"

	"github.com/dchest/siphash"
	"github.com/google/uuid"

	"github.com/logalias/logalias/internal/text/chars"
)

// nibbles has the value of each hex digit, and notHex for other bytes.
var nibbles = func() (table [256]byte) {
	for b := range table {
		if table[b] = notHex; chars.Hex[b] {
			table[b] = chars.HexValue(byte(b))
		}
	}
	return table
}()

const notHex = 0xff

// readHex fills id from the pairs of hex digits in text.
func readHex(id, text []byte) {
	for n, at := 0, 0; n < len(id) && at+1 < len(text); at++ {
		if high := nibbles[text[at]]; high != notHex {
			id[n], n, at = high<<4|nibbles[text[at+1]]&15, n+1, at+1
		}
	}
}

// appendHexLike appends id with the separators and case of text.
func appendHexLike(dst, id, text []byte) []byte {
	start := len(dst)
	dst = append(dst, text...)
	made, letters := dst[start:], byte(0)
	for n, at := 0, 0; n < len(id) && at+1 < len(made); at++ {
		if nibbles[made[at]] != notHex {
			letters |= cases[made[at]] | cases[made[at+1]]
			made[at], made[at+1] = base36[id[n]>>4], base36[id[n]&15]
			n, at = n+1, at+1
		}
	}
	if letters == upperCase {
		toUpper(made)
	}
	return dst
}

const upperCase, lowerCase = 1, 2

var cases = func() (table [256]byte) {
	for b := 'a'; b <= 'f'; b++ {
		table[b], table[b-'a'+'A'] = lowerCase, upperCase
	}
	return table
}()

// ReadUUID returns the UUID that text spells, with any separators or none.
func ReadUUID(text []byte) (id uuid.UUID) {
	readHex(id[:], text)
	return id
}

// AppendUUID appends id in its usual spelling.
func AppendUUID(dst []byte, id uuid.UUID) []byte {
	return appendHexLike(dst, id[:], []byte("00000000-0000-0000-0000-000000000000"))
}

// uuidMark is the 0000-8000-8 of an alias: version 8 and the variant of RFC 9562.
const uuidMark = 0x0000_8000_8

// UUID appends the alias of a UUID, spelled as text is.
func (m *Maker) UUID(dst, text []byte) []byte {
	id := ReadUUID(text)
	first, second := siphash.Hash128(m.uuid.k0, m.uuid.k1, append(m.message[:0], id[:]...))
	binary.BigEndian.PutUint64(id[:], first&^0xffff_ffff|uuidMark>>4)
	binary.BigEndian.PutUint64(id[8:], second>>4|uuidMark&15<<60)
	return appendHexLike(dst, id[:], text)
}

// IsUUID reports whether id has the form of an alias.
func IsUUID(id uuid.UUID) bool { return binary.BigEndian.Uint64(id[4:])>>28 == uuidMark }

// MAC is a hardware address.
type MAC [6]byte

// ReadMAC returns the address that text spells, with any separators or none.
func ReadMAC(text []byte) (address MAC) {
	readHex(address[:], text)
	return address
}

// MAC appends the alias of a hardware address, spelled as text is.
func (m *Maker) MAC(dst, text []byte) []byte {
	address := ReadMAC(text)
	x := m.mac.sum(append(m.message[:0], address[:]...))
	return appendHexLike(dst, []byte{2, 0, 0, byte(x >> 56), byte(x >> 48), byte(x >> 40)}, text)
}

// IsMAC reports whether address has the form of an alias.
func IsMAC(address MAC) bool { return [3]byte(address[:3]) == [3]byte{2, 0, 0} }
