// Package lexicon says what is known of a word before any log is read: how widely public software uses it, and whether
// it is English, the name of a program, or a person's name. README.md has the method and the sources.
package lexicon

import (
	_ "embed"

	"github.com/logalias/logalias/internal/vocab/lexicon/internal/table"
)

// Use grades how many independent public sources use a word.
type Use uint8

// The grades, in rising order.
const (
	Unknown    Use = iota // no source
	Rare                  // 1 or 2 sources
	Known                 // 3 to 7
	Widespread            // 8 or more
)

// Entry is what is known of a word. The fields are independent: "mark" is widespread, English and a given name.
type Entry struct {
	Use Use
	// English is set for an ordinary lower-case dictionary word.
	English bool
	// Program is set if the word is itself the name of public software or of a part of it: a package, command, daemon,
	// unit, kernel module, library, cloud service or API resource.
	Program bool
	// Given and Family are set for a person's name somewhere.
	Given, Family bool
}

//go:embed lexicon.bin
var words string

// Lookup returns the entry of a run of letters and digits, which must be in lower case, and composed (NFC) if it has
// accents. A registered domain, such as "debian.org", has a Use too. The entry of an unknown word is zero. Lookup
// doesn't allocate.
func Lookup(lower []byte) Entry {
	value := table.Find(words, lower)
	return Entry{
		Use:     Use(value & table.Grade),
		English: value&table.English != 0,
		Program: value&table.Program != 0,
		Given:   value&table.Given != 0,
		Family:  value&table.Family != 0,
	}
}
