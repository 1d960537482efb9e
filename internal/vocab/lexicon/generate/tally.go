package main

import (
	"regexp"
	"strings"
	"sync"

	"github.com/logalias/logalias/internal/vocab/lexicon"
	"github.com/logalias/logalias/internal/vocab/lexicon/internal/table"
)

// The least number of sources for each grade.
const (
	knownSources      = 3
	widespreadSources = 8
)

// These keep the table small. What they leave out is mostly slips, samples, and identifiers that their parts explain.
const (
	longestRareWord       = 18
	leastTimesInOneSource = 3
)

// A tally joins the evidence of all sources. It only adds, so the order of the sources doesn't matter.
type tally struct {
	lock  sync.Mutex
	words map[string]*evidence
}

type evidence struct {
	sources         int // that use the word, plainly or as a compound
	doubtfulSources int // that use it only where a name could stand
	times           int // the plain uses in all sources
	flags           table.Value
	inProgramName   bool // as "journald" is in "systemd-journald"
	// These are the sizes of the smallest dictionaries that have the word in lower case, and capitalised; or zero.
	wordSize, nameSize int
}

func newTally() *tally { return &tally{words: map[string]*evidence{}} }

// of needs the lock to be held.
func (t *tally) of(word string) *evidence {
	if t.words[word] == nil {
		t.words[word] = new(evidence)
	}
	return t.words[word]
}

func (t *tally) addSource(used usage) {
	t.lock.Lock()
	defer t.lock.Unlock()
	for word, counts := range used {
		e := t.of(word)
		e.times += counts.plain
		if counts.plain+counts.compound > 0 {
			e.sources++
		} else {
			e.doubtfulSources++
		}
	}
}

func (t *tally) flag(flag table.Value, words ...string) {
	t.lock.Lock()
	defer t.lock.Unlock()
	for _, word := range words {
		t.of(word).flags |= flag
	}
}

// addDictionaryWord notes that a dictionary of some size has a word.
func (t *tally) addDictionaryWord(word string, size int) {
	t.lock.Lock()
	defer t.lock.Unlock()
	e := t.of(strings.ToLower(word))
	smallest := &e.wordSize
	if isUpper(word[0]) {
		smallest = &e.nameSize
	}
	if *smallest == 0 || size < *smallest {
		*smallest = size
	}
}

// addProgram adds the name of a program, which may have several words.
func (t *tally) addProgram(name string) {
	t.lock.Lock()
	defer t.lock.Unlock()
	name = strings.ToLower(name)
	for start, end := range runs([]byte(name)) {
		switch word := name[start:end]; {
		case isRandom([]byte(word)) || strings.Trim(word, "0123456789") == "":
		case word == name:
			t.of(word).flags |= table.Program
		default:
			t.of(word).inProgramName = true
		}
	}
}

// values returns the words that are worth a place in the table.
func (t *tally) values() map[string]table.Value {
	values := map[string]table.Value{}
	for word, e := range t.words {
		if value := e.value(word); value != 0 {
			values[word] = value
		}
	}
	return values
}

func (e *evidence) value(word string) table.Value {
	flags, sources := e.flags, e.sources
	// A dictionary has "john" too, but no sooner than "John".
	mostlyAName := flags&table.Given != 0 && e.nameSize != 0 && e.nameSize <= e.wordSize && e.wordSize > everydaySize
	if e.wordSize != 0 && !mostlyAName {
		flags |= table.English
	}
	// Somebody is called Server, but that tells nothing about the word in a log.
	if flags&table.English != 0 && e.nameSize == 0 && sources >= widespreadSources {
		flags &^= table.Given | table.Family
	}
	personal := flags&(table.Given|table.Family) != 0
	if !personal && sources+e.doubtfulSources >= knownSources {
		sources += e.doubtfulSources
	}
	if e.inProgramName && !personal && flags&table.English == 0 && sources > 0 {
		flags |= table.Program
	}
	return flags | table.Value(e.grade(word, sources, flags))
}

// couldBeChance matches what many a generated id spells too: up to three characters, four with a digit, or hex.
var couldBeChance = regexp.MustCompile(`^(.{1,3}|\d...|.\d..|..\d.|...\d|[a-f]+\d+[a-f]*)$`)

func (e *evidence) grade(word string, sources int, flags table.Value) lexicon.Use {
	switch {
	case sources >= widespreadSources:
		return lexicon.Widespread
	case flags&table.Program == 0 && !strings.Contains(word, ".") && couldBeChance.MatchString(word):
		return lexicon.Unknown
	case sources >= knownSources:
		return lexicon.Known
	case flags&table.Program != 0:
		return lexicon.Rare
	case len(word) > longestRareWord:
		return lexicon.Unknown
	case sources == 2, sources == 1 && e.times >= leastTimesInOneSource:
		return lexicon.Rare
	}
	return lexicon.Unknown
}
