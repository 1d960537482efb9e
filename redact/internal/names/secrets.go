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
	entries []secret
	// byDigest has every entry, and byGram the first one of each gram and place.
	byDigest, byGram slots
	// filter has a bit for each gram.
	filter []uint64
	// checks has a bit for each entry's check, which spares nearly every digest of text that is no secret.
	checks  []uint64
	hasWeak bool
}

type secret struct {
	digest [16]byte
	place
	// name is a hash of the secret as a name is filed. It keeps the secret out of a file of learned names.
	name uint32
	// check is a quick hash of the secret. One from a file has none.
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
	moreBits gram = isGiven - 1<<gramBits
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

func digestHash(digest [16]byte) uint64 { return binary.LittleEndian.Uint64(digest[:]) }

func (g gram) hash() uint64 {
	hash := uint64(g.stored()+1) * 0x9e3779b97f4a7c15
	return hash ^ hash>>32
}

// find returns the entry with a digest that is as weak or strong as g, or nil.
func (x *secrets) find(digest [16]byte, g gram) (found *secret) {
	x.byDigest.probe(digestHash(digest), func(index int) bool {
		if s := &x.entries[index]; s.digest == digest && (s.gram^g)&isWeak == 0 {
			found = s
		}
		return found != nil
	})
	return found
}

// add reports whether it changed anything.
func (x *secrets) add(s secret) bool {
	if known := x.find(s.digest, s.gram); known != nil {
		changed := s.rule < known.rule
		known.rule, known.seen, known.name = min(known.rule, s.rule), s.seen, max(known.name, s.name)
		known.gram |= s.gram & (isGiven | isStored)
		return changed
	}
	if x.entries = append(x.entries, s); x.byDigest.isFull(len(x.entries)) {
		size := max(64, 2*len(x.byDigest))
		x.byDigest, x.byGram, x.checks = make(slots, size), make(slots, size), make([]uint64, size/4)
		for i := range len(x.entries) - 1 {
			x.index(i)
		}
	}
	x.index(len(x.entries) - 1)
	return true
}

func (x *secrets) index(i int) {
	s := &x.entries[i]
	if x.filter == nil {
		x.filter = make([]uint64, 1<<gramBits/64)
	}
	x.filter[s.gram.stored()/64] |= 1 << (s.gram % 64)
	*x.checkSlot(s.check) |= 1 << (s.check % 64)
	x.hasWeak = x.hasWeak || s.gram&isWeak != 0
	x.byDigest.add(digestHash(s.digest), i)
	if x.byGram.probe(s.gram.hash(), func(other int) bool { return x.entries[other].place == s.place }) >= 0 {
		x.byGram.add(s.gram.hash(), i)
	}
}

func (x *secrets) checkSlot(check uint32) *uint64 { return &x.checks[int(check/64)&(len(x.checks)-1)] }

// at returns the secret that text is, if it is one with a given place.
func (x *secrets) at(p place, text []byte) *secret {
	if check := checkOf(text); p.gram&isStored == 0 && *x.checkSlot(check)>>(check%64)&1 == 0 {
		return nil
	}
	return x.find(digestOf(text), p.gram)
}

func (x *secrets) mayHave(g gram) bool { return x.filter[g.stored()/64]>>(g%64)&1 == 1 }

// eachPlace calls visit with the place of each secret that may have the gram g.
func (x *secrets) eachPlace(g gram, visit func(place)) {
	x.byGram.probe(g.hash(), func(index int) bool {
		if p := x.entries[index].place; p.gram.matches(g) {
			visit(p)
		}
		return false
	})
}

func (x secrets) clone() secrets {
	x.entries, x.filter, x.checks = slices.Clone(x.entries), slices.Clone(x.filter), slices.Clone(x.checks)
	x.byDigest, x.byGram = slices.Clone(x.byDigest), slices.Clone(x.byGram)
	return x
}
