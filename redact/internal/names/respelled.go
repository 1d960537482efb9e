package names

import (
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
)

// This file finds a dashed name of short or ordinary words where it is spelled another way: Harvest Window,
// HarvestWindowApi, or qvx.harvest.

// mayStartName reports whether a word is private, and the first of a known name.
func (e Evidence) mayStartName() bool {
	return e.Marks&startsPhrase != 0 && e.Verdict() >= BesidePrivateWords
}

// startsName reports whether two private words are the first two of a known name, and returns the evidence of both.
func (x *Search) startsName(first, second []byte) (a, b Evidence, starts bool) {
	if a = x.evidence(first); !a.mayStartName() {
		return a, b, false
	}
	b = x.evidence(second)
	x.key = appendWord(append(appendWord(x.key[:0], first), '-'), second)
	name := x.store.words.get(x.key)
	return a, b, b.Verdict() >= BesidePrivateWords && (name.Marks&startsPhrase != 0 || name.Verdict() >= InNames)
}

// title replaces the word t[start:end], which has a capital, and the next if that has one too, and they start a known name.
func (x *Search) title(t []byte, start, end int) {
	if !chars.Upper[t[end+1]] {
		return
	}
	from, to := chars.NextWord(t[:min(len(t), end+maxName)], end)
	if a, b, starts := x.startsName(t[start:end], t[from:to]); starts {
		x.emit(start, end, a)
		x.emit(from, to, b)
	}
}

// dotted replaces the private word t[start:end] and the one after its dot, if one is an abbreviation and the other private.
func (x *Search) dotted(t []byte, start, end int, e Evidence) {
	words, to := x.Found.Words, chars.Alnum.Skip(t[:len(t)-1], end+1)
	next := x.evidence(t[end+1 : to])
	if next.Verdict() >= BesidePrivateWords && (isAbbreviation(e, t[start:end], words) || isAbbreviation(next, t[end+1:to], words)) {
		x.emit(start, end, e)
		x.emit(end+1, to, next)
	}
}

// joinedName returns the evidence of a word with two parts that start a known name, or with a private abbreviation
// before generic words, as in QvxBucket.
func (x *Search) joinedName(word []byte) (e Evidence, isPrivate bool) {
	if len(word) > maxName || !chars.Upper.Any(word[1:]) {
		return Evidence{}, false
	}
	first := word[:chars.PartEnd(word, 0)]
	e = x.evidence(first)
	isPrivate = len(first) < len(word) && len(first) == len("qvx") && e.Verdict() >= BesidePrivateWords &&
		x.Found.Words.Rarity(first).IsUncommon()
	for part, end := first, len(first); end < len(word); end += len(part) {
		next := word[end:chars.PartEnd(word, end)]
		if a, _, starts := x.startsName(part, next); starts {
			return a, true
		}
		part, isPrivate = next, isPrivate && x.Found.Words.Rarity(next) == vocab.Generic
	}
	return e, isPrivate
}
