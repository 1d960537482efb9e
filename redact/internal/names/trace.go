package names

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/logalias/logalias/redact/internal/span"
)

// Sighting is the first place where one sort of evidence for a word was seen.
type Sighting struct {
	Rule   uint16
	Kind   span.Kind
	Grade  span.Grade
	Lesson span.Lesson
	File   string
	Line   int64
}

type keyedSighting struct {
	Sighting
	key string
}

// trace holds the sightings of each word, by its key, and of each secret, by its digest.
type trace map[string][]Sighting

func (h *Harvest) sight(key string, s span.Span) {
	seen := Sighting{Rule: s.Rule, Kind: s.Kind, Grade: s.Grade, Lesson: s.Lesson}
	if h.Where != nil {
		seen.File, seen.Line = h.Where()
	}
	h.sightings = append(h.sightings, keyedSighting{seen, key})
}

func comparePlaces(a, b Sighting) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Rule, b.Rule))
}

// add keeps the first sighting of each rule and grade, whatever the order in which they come.
func (t *trace) add(key string, s Sighting) {
	if *t == nil {
		*t = trace{}
	}
	known := (*t)[key]
	at := slices.IndexFunc(known, func(other Sighting) bool {
		return other.Rule == s.Rule && other.Grade == s.Grade && (other.Lesson == span.PublicUse) == (s.Lesson == span.PublicUse)
	})
	if at >= 0 && comparePlaces(known[at], s) <= 0 {
		return
	}
	// A clone may share the list.
	if known = slices.Clone(known); at >= 0 {
		known = slices.Delete(known, at, at+1)
	}
	known = append(known, s)
	slices.SortFunc(known, comparePlaces)
	(*t)[key] = known
}

func (t trace) clone() trace { return maps.Clone(t) }

// Record is what a Store holds on a word.
type Record struct {
	Evidence
	// Secret is StrongSecret or WeakSecret if the word, in just this case, is a secret that SecretRule has found.
	Secret     span.Lesson
	SecretRule uint16
	// Sightings is empty unless the places of the evidence were noted.
	Sightings []Sighting
	// Spared has the positions in which it stays since it is too common, if those were noted.
	Spared []Sighting
}

// Lookup returns what s holds on a word, or on a name of several words.
func (s *Store) Lookup(word []byte) Record {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	key := appendName(nil, word)
	r := Record{Evidence: s.words.get(key), Sightings: s.trace[string(key)], Spared: s.spared[string(key)]}
	if s.secrets.entries.count == 0 {
		return r
	}
	digest := digestOf(word)
	if known := s.secrets.findText(word, false); known != nil && known.gram&isWeak == 0 {
		r.Secret, r.SecretRule = span.StrongSecret, known.rule
	} else if known = s.secrets.findText(word, true); known != nil {
		r.Secret, r.SecretRule = span.WeakSecret, known.rule
	}
	r.Sightings = slices.Concat(r.Sightings, s.trace[string(digest[:])])
	return r
}

// Doubtful yields the words whose verdict is doubtful, in order.
func (s *Store) Doubtful() iter.Seq[string] {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	var words []string
	secret := s.secretNames()
	for key, e := range s.words.each() {
		if e.IsDoubtful() && e.Lesson != span.CutWord && !secret[string(key)] {
			words = append(words, string(key))
		}
	}
	slices.Sort(words)
	return slices.Values(words)
}
