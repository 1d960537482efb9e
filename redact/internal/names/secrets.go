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
	// byText has every entry, under its filing hash, and byGram the first one of each gram and place.
	byText, byGram slots
	// filter has a bit for each gram.
	filter             []uint64
	hasWeak, hasStored bool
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

// find returns the entry that is filed as s would be, and is as weak or strong, or nil. Unless s is stored, its digest
// is only asked for once the check fits.
func (x *secrets) find(s *secret, digest func() [16]byte) (found *secret) {
	x.byText.probe(s.filingHash(), func(index int) bool {
		known := x.entries.at(index)
		if (known.gram^s.gram)&(isWeak|isStored) == 0 && (s.gram&isStored != 0 || known.check == s.check) &&
			known.digest == digest() {
			found = known
		}
		return found != nil
	})
	return found
}

// findText returns the entry of a text that is as weak or strong as g, or nil.
func (x *secrets) findText(text []byte, g gram) *secret {
	if found := x.at(g&^isStored, text); found != nil || !x.hasStored {
		return found
	}
	return x.at(g|isStored, text)
}

// at returns the secret that text is, if there is one that is as weak and as stored as g.
func (x *secrets) at(g gram, text []byte) *secret {
	s := secret{place: place{gram: g}}
	if g&isStored == 0 {
		s.check = checkOf(text)
		return x.find(&s, func() [16]byte { return digestOf(text) })
	}
	s.digest = digestOf(text)
	return x.find(&s, func() [16]byte { return s.digest })
}

// add reports whether it changed anything.
func (x *secrets) add(s secret) bool {
	digest := func() [16]byte { return s.digest }
	known := x.find(&s, digest)
	if stored := s; known == nil && x.hasStored {
		stored.gram |= isStored
		known = x.find(&stored, digest)
	}
	if known != nil {
		changed := s.rule < known.rule
		known.rule, known.seen, known.name = min(known.rule, s.rule), s.seen, max(known.name, s.name)
		known.gram |= s.gram & isGiven
		return changed
	}
	if x.byText.isFull(x.entries.count + 1) {
		size := max(64, 2*len(x.byText))
		x.byText, x.byGram = make(slots, size), make(slots, size)
		for i := range x.entries.count {
			x.index(i)
		}
	}
	x.entries.add(s)
	x.index(x.entries.count - 1)
	return true
}

func (x *secrets) index(i int) {
	s := x.entries.at(i)
	if x.filter == nil {
		x.filter = make([]uint64, 1<<gramBits/64)
	}
	x.filter[s.gram.stored()/64] |= 1 << (s.gram % 64)
	x.hasWeak, x.hasStored = x.hasWeak || s.gram&isWeak != 0, x.hasStored || s.gram&isStored != 0
	x.byText.add(s.filingHash(), i)
	if x.byGram.probe(s.gram.hash(), func(other int) bool { return x.entries.at(other).place == s.place }) >= 0 {
		x.byGram.add(s.gram.hash(), i)
	}
}

func (x *secrets) mayHave(g gram) bool { return x.filter[g.stored()/64]>>(g%64)&1 == 1 }

// eachPlace calls visit with the place of each secret that may have the gram g.
func (x *secrets) eachPlace(g gram, visit func(place)) {
	x.byGram.probe(g.hash(), func(index int) bool {
		if p := x.entries.at(index).place; p.gram.matches(g) {
			visit(p)
		}
		return false
	})
}

func (x secrets) clone() secrets {
	x.entries, x.filter = x.entries.clone(), slices.Clone(x.filter)
	x.byText, x.byGram = slices.Clone(x.byText), slices.Clone(x.byGram)
	return x
}
