package names

import (
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/span"
)

// age counts the steps by which a bounded Store has grown. It wraps around.
type age uint16

// memory is the bound of a Store in live use.
type memory struct {
	// bound is the most bytes of entries, or 0 for no bound.
	bound int
	now   age
	// aged is the size at which the present age began.
	aged      int
	forgotten int
}

const (
	// agesPerBound is the number of steps in which a Store fills. Forgetting keeps the later half.
	agesPerBound = 16
	// The room that an entry takes, with its slots.
	wordSize, secretSize = 12 + 8, 36 + 10
)

// Bound makes s forget the names and secrets that were seen longest ago, so that its entries take no more than about
// the given number of bytes. What the user has given is never forgotten.
func (s *Store) Bound(bytes int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.memory.bound, s.memory.aged = bytes, s.size()
}

// Forgotten returns the number of names and secrets that s has forgotten.
func (s *Store) Forgotten() int {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	return s.memory.forgotten
}

func (s *Store) size() int {
	return s.words.text.size + wordSize*s.words.entries.count + secretSize*s.secrets.entries.count
}

// makeRoom starts a new age if s has grown by a step, and forgets the older half once it is full.
func (s *Store) makeRoom() {
	m := &s.memory
	if m.bound == 0 || s.size()-m.aged < m.bound/agesPerBound {
		return
	}
	// What is seen again has to be added again, or it would seem old.
	m.now, s.identity = m.now+1, scan.NewSeed()
	if s.size() > m.bound {
		s.forget(func(seen age) bool { return m.now-seen > agesPerBound/2 })
	}
	m.aged = s.size()
}

func (s *Store) forget(isOld func(age) bool) {
	words, known := s.words, s.secrets
	s.words, s.secrets = table{}, secrets{}
	for _, stored := range words.entries.each() {
		e := stored.evidence()
		if e.Marks&pinned != 0 || !isOld(stored.seen) && (e.Lesson != span.NoLesson || e.Marks&InPublicUse != 0) {
			e.Marks &^= startsPhrase
			s.words.putName(words.key(stored), e, stored.seen)
		}
	}
	for _, secret := range known.entries.each() {
		if secret.gram&(isStored|isGiven) != 0 || !isOld(secret.seen) {
			s.secrets.add(*secret)
		}
	}
	s.memory.forgotten += words.count + known.entries.count - s.words.count - s.secrets.entries.count
}

// Touch notes that the input still holds the values of some spans of t, so that they aren't forgotten yet.
func (s *Store) Touch(t []byte, spans []span.Span) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.memory.now == 0 {
		return
	}
	var buffer [64]byte
	for _, found := range spans {
		if text := TextOf(t, found); found.Form == span.Secret {
			if known := s.secrets.findText(text, false); known != nil {
				known.seen = s.memory.now
			}
		} else if e := s.words.find(appendWord(buffer[:0], text[:min(len(text), maxName)])); e != nil {
			e.seen = s.memory.now
		}
	}
}
