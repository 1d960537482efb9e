package review

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
)

// maxCached bounds the memory for atoms that have been analysed.
const maxCached = 200_000

// scanner goes through the atoms of rewritten lines, and notes what may be private.
type scanner struct {
	lexicon   lexicon
	leftovers *leftoverTable
	cache     map[string]*atom
	edges     []uint32
}

// news is what a line has that no earlier one had.
type news struct {
	// words stand in the output for the first time.
	words []string
	// inFile says that a suspect word stands in this file for the first time.
	inFile bool
}

func newScanner(lexicon lexicon, leftovers *leftoverTable) *scanner {
	return &scanner{lexicon: lexicon, leftovers: leftovers, cache: map[string]*atom{}}
}

// noAtom stands before the first atom of a line, and for a number.
var noAtom = &atom{}

func (s *scanner) scan(l *line, place Place) (found news) {
	s.edges = scan.Atoms(l.masked, 1, len(l.masked)-1, s.edges)
	previous, last := noAtom, 1
	for edges := s.edges; len(edges) >= 2; edges = edges[2:] {
		start, end := int(edges[0]), int(edges[1])
		a := s.analysed(l.masked[start:end])
		if len(a.candidates) > 0 {
			around := positionBetween(previous, l.masked[last:start], l.masked[end:])
			for i := range a.candidates {
				s.leftovers.add(&a.candidates[i], sighting{l, start, place, around, previous}, &found)
			}
		}
		// A lone colon, as in "user" : "mira", is part of the gap between a key and its value.
		if end-start > 1 || l.masked[start] != ':' {
			previous, last = a, end
		}
	}
	return found
}

func (s *scanner) analysed(text []byte) *atom {
	if isSmallNumber(text) {
		return noAtom
	}
	a := s.cache[string(text)]
	if a == nil {
		if len(s.cache) == maxCached {
			clear(s.cache)
		}
		if a = s.lexicon.analyse(text); len(text) <= maxHideSize {
			s.cache[a.text] = a
		}
	}
	return a
}

var numberByte = chars.Digit.With("-+:./TZ*")

// isSmallNumber spares the cache the times and sizes, which are all different.
func isSmallNumber(text []byte) bool {
	digits := bytes.TrimPrefix(text, []byte("+"))
	mayBeID := len(digits) >= shortestID && chars.Digit.All(digits)
	return !mayBeID && numberByte.All(text) && len(text) < uuidSize &&
		bytes.Count(text, []byte(".")) < 3 && bytes.Count(text, []byte(":")) < 4
}
