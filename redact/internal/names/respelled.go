package names

import (
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
)

// This file finds a dashed name of short or ordinary words where it is spelled another way: Harvest Window,
// HarvestWindowApi, or qvx.harvest.

// startsName reports whether two private words are the first two of a known name, and returns the evidence of both.
func (x *Search) startsName(first, second []byte) (a, b Evidence, starts bool) {
	if a = x.evidence(first); a.Marks&startsPhrase == 0 || a.Verdict() < BesidePrivateWords {
		return a, b, false
	}
	b = x.evidence(second)
	x.key = appendWord(append(appendWord(x.key[:0], first), '-'), second)
	name := x.store.words.get(x.key)
	return a, b, b.Verdict() >= BesidePrivateWords && (name.Marks&startsPhrase != 0 || name.Verdict() >= InNames)
}

// mayStartTitle reports whether the word t[start:end] has a capital, and a blank after it.
func mayStartTitle(t []byte, start, end int) bool { return chars.Upper[t[start]] && t[end] == ' ' }

// title replaces the word t[start:end] and the next if both have a capital, and they start a known name.
func (x *Search) title(t []byte, start, end int) {
	if !mayStartTitle(t, start, end) || !chars.Upper[t[end+1]] {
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

// joinedName returns the evidence of a word whose parts start a known name, or are a private abbreviation among
// generic words, as in QvxBucket.
func (x *Search) joinedName(word []byte) (e Evidence, isPrivate bool) {
	if len(word) > maxName || !chars.Upper.Any(word[1:]) {
		return Evidence{}, false
	}
	var abbreviation Evidence
	hasAbbreviation := false
	for start, end := 0, chars.PartEnd(word, 0); start < len(word); {
		part, next := word[start:end], end
		if end < len(word) {
			next = chars.PartEnd(word, end)
			if a, _, starts := x.startsName(part, word[end:next]); starts {
				return a, true
			}
		}
		if len(part) == len("qvx") && !hasAbbreviation {
			abbreviation = x.evidence(part)
			hasAbbreviation = abbreviation.Verdict() >= BesidePrivateWords && x.Found.Words.Rarity(part).IsUncommon()
		}
		start, end = end, next
	}
	return abbreviation, hasAbbreviation && x.countAbove(vocab.Generic, word) == 1
}

// countAbove counts the parts of a word that are rarer than a given rarity.
func (x *Search) countAbove(rarity vocab.Rarity, word []byte) (count int) {
	for start, end := 0, 0; start < len(word); start = end {
		if end = chars.PartEnd(word, start); x.Found.Words.Rarity(word[start:end]) > rarity {
			count++
		}
	}
	return count
}
