package names

import (
	"bytes"
	"fmt"
	"sync"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/redact/internal/value"
)

const maxName = vocab.MaxName

// maxNames is the most names and secrets that can be learned. It bounds memory.
const maxNames = 5_000_000

// maxSpared is the most spared names that are noted. A review has no room for more, and says so.
const maxSpared = 200_000

// ErrTooMany is returned when maxNames is passed.
var ErrTooMany = fmt.Errorf("the input reveals more than %d distinct names; split it, or skip the kind that has most", maxNames)

// Store holds the evidence for all words, and the digests of secrets. It is safe for concurrent use.
type Store struct {
	mutex sync.RWMutex
	// identity changes when evidence that was added has to be added again, and version whenever the contents change.
	identity, version uint64

	words   table
	secrets secrets
	// trace has the sightings of the evidence, and spared those of the names that stay in their positions.
	trace, spared trace
	memory        memory
}

// NewStore returns an empty Store.
func NewStore() *Store { return &Store{identity: scan.NewSeed(), version: scan.NewSeed()} }

// Clone returns a copy of s that changes apart from it.
func (s *Store) Clone() *Store {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	return &Store{identity: scan.NewSeed(), version: s.version, words: s.words.clone(), secrets: s.secrets.clone(),
		trace: s.trace.clone(), spared: s.spared.clone(), memory: s.memory}
}

// Len returns the number of names and secrets that s has held.
func (s *Store) Len() int {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	return s.words.count + s.secrets.entries.count + s.memory.forgotten
}

// Identity is the same for as long as evidence that has been added needn't be added again.
func (s *Store) Identity() uint64 {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	return s.identity
}

// Absorb adds what h holds, and empties it.
func (s *Store) Absorb(h *Harvest) error {
	if len(h.words)+len(h.secrets)+len(h.sightings) == 0 {
		return nil
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	defer h.clear()
	changed, now := false, s.memory.now
	for _, w := range h.words {
		changed = s.words.putName(h.text[w.start:w.end], w.Evidence, now) || changed
	}
	for _, secret := range h.secrets {
		secret.seen = now
		changed = s.secrets.add(secret) || changed
	}
	for _, sighting := range h.sightings {
		if sighting.Lesson != span.Spared {
			s.trace.add(sighting.key, sighting.Sighting)
		} else if len(s.spared) < maxSpared {
			s.spared.add(sighting.key, sighting.Sighting)
		}
	}
	if changed {
		s.version = scan.NewSeed()
		s.makeRoom()
	}
	if s.words.count+s.secrets.entries.count > maxNames || s.words.entries.count > 1<<indexBits/2 {
		return ErrTooMany
	}
	return nil
}

// Harvest holds the evidence that one goroutine has found and not yet handed in. The zero value is ready.
type Harvest struct {
	text      []byte
	words     []harvested
	secrets   []secret
	sightings []keyedSighting

	// Where, if set, says where the input has the next span, and makes the harvest note that.
	Where func() (file string, line int64)
}

type harvested struct {
	Evidence
	start, end int
}

func (h *Harvest) clear() {
	h.text, h.words, h.secrets, h.sightings = h.text[:0], h.words[:0], h.secrets[:0], h.sightings[:0]
}

// Add adds the lesson of a span of t.
func (h *Harvest) Add(t []byte, s span.Span) {
	text := TextOf(t, s)
	switch s.Lesson {
	case span.Spared:
		h.sight(string(appendName(nil, text)), s)
	case span.StrongSecret, span.WeakSecret:
		if secret, ok := newSecret(text, s.Lesson == span.WeakSecret, s.Rule); ok {
			if h.secrets = append(h.secrets, secret); h.Where != nil {
				h.sight(string(secret.digest[:]), s)
			}
		}
	default:
		if key := h.addName(text, evidenceOf(s)); h.Where != nil && key != nil {
			h.sight(string(key), s)
		}
		if s.Lesson == span.RareWord && !scan.IsASCII(text) {
			h.addGarbled(text, evidenceOf(s))
		}
	}
}

// addGarbled adds a word as a Windows pipe spells it, with a question mark for each byte or each letter that isn't ASCII.
func (h *Harvest) addGarbled(word []byte, e Evidence) {
	var byByte, byLetter []byte
	for _, b := range word {
		if b >= utf8.RuneSelf {
			if byByte = append(byByte, '?'); utf8.RuneStart(b) {
				byLetter = append(byLetter, '?')
			}
		} else {
			byByte, byLetter = append(byByte, b), append(byLetter, b)
		}
	}
	if e.Lesson = span.WholeName; len(byLetter)-bytes.Count(byLetter, []byte("?")) >= value.MinSpreading {
		h.addName(byByte, e)
		h.addName(byLetter, e)
	}
}

// TextOf returns the text that a span's lesson is about.
func TextOf(t []byte, s span.Span) []byte {
	if s.Form == span.Domain {
		return t[s.Start : s.Start+int32(s.Arg)]
	}
	text := t[s.Start:s.End]
	for s.Form == span.Secret && len(text) > 1 && text[len(text)-1] == '=' {
		text = text[:len(text)-1]
	}
	return text
}

// Pin keeps all that h holds from ever being forgotten.
func (h *Harvest) Pin() {
	for i := range h.words {
		h.words[i].Marks |= pinned
	}
	for i := range h.secrets {
		h.secrets[i].gram |= isStored
	}
}

// AddGiven adds a secret that the user knows, which is never exported. It reports whether that can be looked for.
func (h *Harvest) AddGiven(text []byte, rule uint16) bool {
	secret, ok := newSecret(text, false, rule)
	if secret.gram |= isGiven; ok {
		h.secrets = append(h.secrets, secret)
	}
	return ok
}

// addName returns the key that it has filed a name under, or nil.
func (h *Harvest) addName(name []byte, e Evidence) []byte {
	start := len(h.text)
	h.text = appendName(h.text, name)
	for _, b := range h.text[start:] {
		if b == '\n' || b == '\r' {
			return nil
		}
	}
	if len(h.text) == start {
		return nil
	}
	h.words = append(h.words, harvested{e, start, len(h.text)})
	return h.text[start:]
}
