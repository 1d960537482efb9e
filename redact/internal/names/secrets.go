package names

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/logalias/logalias/internal/text/scan"
)

// secrets finds learned secrets without holding them: by a short hash of a few of their bytes, and then by a digest.
type secrets struct {
	entries blocks[secret]
	// byGram has the first entry of each place, and byText the others, under their filing hash.
	byGram, byText index
	// filter has a bit for the gram of each secret from the input, and storedFilter for that of each other.
	filter, storedFilter []uint64
	hasWeak              bool
}

// index is a hash table of some of the entries.
type index struct {
	slots slots
	count int
}

// add files the entry with the given number. hashOf returns the hash of any entry.
func (x *index) add(entry int, hashOf func(entry int) uint64) {
	if x.count++; x.slots.isFull(x.count) {
		old := x.slots
		x.slots = make(slots, max(64, 2*len(old)))
		for _, slot := range old {
			if slot != 0 {
				x.slots.add(hashOf(indexIn(slot)), indexIn(slot))
			}
		}
	}
	x.slots.add(hashOf(entry), entry)
}

type secret struct {
	digest [16]byte
	place
	// name is a hash of the secret as a name is filed. It keeps the secret out of a file of learned names.
	name uint32
	// check is a quick hash of the secret, which spares the digest of text that is no secret. One from a file has none.
	check uint32
	rule  uint16
	seen  age
}

// place says what a secret's gram is and where in the secret it stands.
type place struct {
	gram           gram
	offset, length uint16
}

// gram has a hash of a few bytes in its low gramBits. Files store that much, and so it must not change. Above it stand
// flags, and for a secret from the input more bits of the hash, which spare most digests.
type gram uint32

const (
	gramBits = 20
	// A strong secret is known by the last six bytes of its longest atom, since the end of a token varies more than its
	// start. A weak one is known by the start of its first atom.
	strongGram, weakGram = 6, 2
	maxSecret            = 16 << 10

	isWeak gram = 1 << 31
	// isStored marks a secret that has no more bits than a file stores, and isGiven one that no file may hold.
	isStored gram = 1 << 30
	isGiven  gram = 1 << 29
	// isOneAtom marks a secret that is known to have no blank, quote or bracket.
	isOneAtom gram = 1 << 28
	moreBits  gram = isOneAtom - 1<<gramBits
)

func (g gram) stored() gram { return g & (1<<gramBits - 1) }

func strongGramOf(b []byte) gram {
	hash := sixBytes(b)
	return gram(hash>>(64-gramBits)) | gram(hash>>12)&moreBits
}

func weakGramOf(b []byte) gram { return gram(b[0])<<8 | gram(b[1]) | isWeak }

// matches reports whether a secret with the gram g may stand where the text has the gram found.
func (g gram) matches(found gram) bool {
	differs := g ^ found
	return differs&(isWeak|(1<<gramBits-1)) == 0 && (g&isStored != 0 || differs&moreBits == 0)
}

func digestOf(text []byte) [16]byte {
	sum := sha256.Sum256(text)
	return [16]byte(sum[:16])
}

func checkOf(text []byte) uint32 { return uint32(scan.Hash(2, text)) }

func nameHash(key []byte) uint32 { return uint32(scan.Hash(1, key)) }

var delimiter = scan.AtomByte.Inverse()

// newSecret describes a secret, and reports whether it can be looked for. One without a long atom counts as weak.
func newSecret(text []byte, weak bool, rule uint16) (s secret, ok bool) {
	if !weak && len(text) <= maxSecret {
		text = withoutRepeats(text)
	}
	start, end := scan.LongestAtom(text)
	switch first := delimiter.Skip(text, 0); {
	case len(text) > maxSecret:
		return secret{}, false
	case !weak && end-start >= strongGram:
		s.gram, s.offset = strongGramOf(text[end-strongGram:]), uint16(end-strongGram)
	case first+weakGram <= len(text):
		s.offset = uint16(first)
		s.gram = weakGramOf(text[s.offset:])
	default:
		return secret{}, false
	}
	if end-start == len(text) {
		s.gram |= isOneAtom
	}
	var buffer [64]byte
	s.digest, s.check, s.length, s.rule = digestOf(text), checkOf(text), uint16(len(text)), rule
	s.name = nameHash(appendName(buffer[:0], text[:min(len(text), maxName)]))
	return s, true
}

// withoutRepeats shortens a long text that is one piece over and over, by whole pieces. Its matches then overlap to
// cover the same bytes, and a line of such pieces isn't compared with secrets of every length at each of them.
func withoutRepeats(text []byte) []byte {
	const shortest = 32
	if len(text) <= 2*shortest {
		return text
	}
	period := bytes.Index(text[1:], text[:shortest]) + 1
	if period == 0 || 2*period > len(text) || !bytes.HasPrefix(text, text[period:]) {
		return text
	}
	return text[:len(text)-(len(text)-max(shortest, period))/period*period]
}

// filingHash is that of the digest if the secret is stored, and else that of the check.
func (s *secret) filingHash() uint64 {
	if s.gram&isStored != 0 {
		return binary.LittleEndian.Uint64(s.digest[:])
	}
	hash := (uint64(s.check) + 1) * 0x9e3779b97f4a7c15
	return hash ^ hash>>32
}

func (g gram) hash() uint64 {
	hash := uint64(g.stored()+1) * 0x9e3779b97f4a7c15
	return hash ^ hash>>32
}

// mayBe reports whether s may be the secret with a check, as far as can be told without its digest.
func (s *secret) mayBe(check uint32) bool { return s.gram&isStored != 0 || s.check == check }

// among returns the entry with a check and a digest among those of the same place as first, or nil.
func (x *secrets) among(first *secret, check uint32, digest func() [16]byte) (found *secret) {
	if first.mayBe(check) && first.digest == digest() {
		return first
	}
	wanted := secret{place: first.place, check: check}
	if first.gram&isStored != 0 {
		wanted.digest = digest()
	}
	x.byText.slots.probe(wanted.filingHash(), func(index int) bool {
		if s := x.entries.at(index); s.place == first.place && s.mayBe(check) && s.digest == digest() {
			found = s
		}
		return found != nil
	})
	return found
}

// at returns the secret that text is, among those of the same place as first, or nil.
func (x *secrets) at(first *secret, text []byte) *secret {
	return x.among(first, checkOf(text), func() [16]byte { return digestOf(text) })
}

// find returns the entry that is the same secret as s, or nil, and whether there is any with s's very place.
func (x *secrets) find(s *secret) (found *secret, hasPlace bool) {
	x.eachPlace(s.gram, func(first *secret) {
		hasPlace = hasPlace || first.place == s.place
		if found == nil && first.offset == s.offset && first.length == s.length {
			found = x.among(first, s.check, func() [16]byte { return s.digest })
		}
	})
	return found, hasPlace
}

// findText returns the entry of a text, or nil.
func (x *secrets) findText(text []byte, weak bool) (found *secret) {
	if s, ok := newSecret(text, weak, 0); ok {
		found, _ = x.find(&s)
	}
	return found
}

// add reports whether it changed anything.
func (x *secrets) add(s secret) bool {
	known, hasPlace := x.find(&s)
	if known != nil {
		changed := s.rule < known.rule
		known.rule, known.seen, known.name = min(known.rule, s.rule), s.seen, max(known.name, s.name)
		// One that the user gave or pinned needs an entry of its own, with the flags that say so.
		if s.gram&^known.gram&(isGiven|isStored) == 0 {
			return changed
		}
	}
	if x.entries.add(s); hasPlace {
		x.byText.add(x.entries.count-1, func(i int) uint64 { return x.entries.at(i).filingHash() })
	} else {
		x.byGram.add(x.entries.count-1, func(i int) uint64 { return x.entries.at(i).gram.hash() })
	}
	x.hasWeak = x.hasWeak || s.gram&isWeak != 0
	x.addToFilter(s.gram)
	return true
}

// A filter has bitsPerSecret or more for each secret, within its bounds.
const minFilter, maxFilter, bitsPerSecret = 1 << 16, 1 << 24, 16

func (x *secrets) addToFilter(g gram) {
	if size := 64 * len(x.filter); size < min(maxFilter, bitsPerSecret*x.entries.count) {
		x.filter = make([]uint64, max(minFilter, 4*size)/64)
		for _, s := range x.entries.each() {
			setBit(x.filter, s.gram)
		}
	}
	if setBit(x.filter, g); g&isStored != 0 {
		if x.storedFilter == nil {
			x.storedFilter = make([]uint64, 1<<gramBits/64)
		}
		setBit(x.storedFilter, g)
	}
}

func setBit(filter []uint64, g gram) { filter[int(g/64)&(len(filter)-1)] |= 1 << (g % 64) }

func hasBit(filter []uint64, g gram) bool {
	return len(filter) > 0 && filter[int(g/64)&(len(filter)-1)]>>(g%64)&1 == 1
}

func (x *secrets) mayHave(g gram) bool { return hasBit(x.filter, g) || hasBit(x.storedFilter, g) }

// eachPlace calls visit with the first secret of each place that may have the gram g.
func (x *secrets) eachPlace(g gram, visit func(first *secret)) {
	x.byGram.slots.probe(g.hash(), func(index int) bool {
		if s := x.entries.at(index); s.gram.matches(g) {
			visit(s)
		}
		return false
	})
}

func (x secrets) clone() secrets {
	x.entries, x.filter, x.storedFilter = x.entries.clone(), slices.Clone(x.filter), slices.Clone(x.storedFilter)
	x.byText.slots, x.byGram.slots = slices.Clone(x.byText.slots), slices.Clone(x.byGram.slots)
	return x
}
