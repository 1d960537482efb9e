package detect

import (
	"crypto/sha256"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
)

// secretIndex finds learned secrets without holding them: by a short hash of a few bytes, and then by a digest.
type secretIndex struct {
	// filter has a bit for each gram in places.
	filter []uint64
	places map[gram][]place
	rules  map[learnedSecret]uint16
}

// gram is a hash of secretGram bytes of a secret.
type gram uint32

const (
	// secretGram is also the length of the shortest secret that spreads.
	secretGram     = 6
	secretGramBits = 20
	maxSecret      = 16 << 10
)

func gramOf(b []byte) gram {
	x := uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 | uint64(b[4])<<32 | uint64(b[5])<<40
	return gram(x * 0x9e3779b97f4a7c15 >> (64 - secretGramBits))
}

// place says where in a secret its gram is, and how long the secret is.
type place struct{ offset, length uint16 }

type learnedSecret struct {
	gram   gram
	place  place
	digest [16]byte
	// rule is zero in the keys of secretIndex.rules.
	rule uint16
}

func digestOf(secret []byte) [16]byte {
	sum := sha256.Sum256(secret)
	return [16]byte(sum[:16])
}

func (h *harvest) addSecret(secret []byte, rule uint16) {
	// The end of a token varies more than its start.
	if start, end := longestAtom(secret); end-start >= secretGram && len(secret) <= maxSecret {
		at := end - secretGram
		h.secrets = append(h.secrets, learnedSecret{gramOf(secret[at:]), place{uint16(at), uint16(len(secret))},
			digestOf(secret), rule})
	}
}

// add reports whether it changed anything.
func (x *secretIndex) add(s learnedSecret) bool {
	if x.filter == nil {
		x.filter, x.places, x.rules = make([]uint64, 1<<secretGramBits/64), map[gram][]place{}, map[learnedSecret]uint16{}
	}
	rule := s.rule
	s.rule = 0
	if before, known := x.rules[s]; known && before <= rule {
		return false
	}
	x.rules[s] = rule
	x.filter[s.gram/64] |= 1 << (s.gram % 64)
	if places := x.places[s.gram]; !slices.Contains(places, s.place) {
		x.places[s.gram] = append(slices.Clip(places), s.place)
	}
	return true
}

// spreadSecrets finds the learned secrets in an atom.
func (d *Detector) spreadSecrets(t []byte) {
	filter := d.known.secrets.filter
	for i := 1; i+secretGram < len(t); i++ {
		if g := gramOf(t[i:]); filter[g/64]>>(g%64)&1 == 1 && !d.spreadSecret(t, i) {
			d.cue(cueSecret, d.learned, i, i)
		}
	}
}

// spreadSecret finds the secrets whose gram is at t[at]. It reports whether t was long enough to tell.
func (d *Detector) spreadSecret(t []byte, at int) (settled bool) {
	x, g := &d.known.secrets, gramOf(t[at:])
	settled = true
	for _, p := range x.places[g] {
		start := at - int(p.offset)
		end := start + int(p.length)
		if start < 1 || end >= len(t) {
			settled = false
			continue
		}
		secret := t[start:end]
		// A number is only itself where no digit adjoins it.
		if chars.Digit.All(secret) && (chars.Alnum[t[start-1]] || chars.Alnum[t[end]] || isFraction(t, start)) {
			continue
		}
		if rule, known := x.rules[learnedSecret{gram: g, place: p, digest: digestOf(secret)}]; known && d.rules[rule].on {
			d.emit(start, end, Secret, kindSecret, &d.rules[rule])
		}
	}
	return settled
}
