package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/internal/vocab/lexicon"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

var smallLetter = chars.Lower.WithNonASCII()

// isTitle reports whether a word has a capital and then small letters.
func isTitle(word []byte) bool {
	return len(word) >= 3 && chars.Upper[word[0]] && smallLetter.All(word[1:])
}

// cuePerson notes an atom that is a given name and nothing else, and each word in it that can only be a person's name.
func cuePerson(f *Found, t []byte) {
	atom, last := t[:len(t)-1], t[len(t)-1]
	if !chars.Upper.Any(atom[1:]) {
		return
	}
	for from, to := chars.NextWord(atom, 1); from < to; from, to = chars.NextWord(atom, to) {
		word := t[from:to]
		if !isTitle(word) {
			continue
		}
		mayBeGiven := len(word) == len(t)-2 && (last == ' ' || chars.Quote[t[0]]) && vocab.Known(word).Given &&
			f.Words.Rarity(word) >= vocab.Ordinary
		if mayBeGiven || isOnlyAName(f, word) && !f.Words.IsPublicPath(t[max(1, from-maxName):from]) {
			for _, r := range f.With(match.Person) {
				f.Cue(span.RecogniserCue, r, from, to)
			}
		}
	}
}

// isOnlyAName reports whether a word is a given or family name, and neither English nor a term of public software.
func isOnlyAName(f *Found, word []byte) bool {
	known := vocab.Known(word)
	if verb, isGerund := bytes.CutSuffix(word, []byte("ing")); isGerund && vocab.Known(verb).English {
		return false // as in Happy Helming
	}
	return len(word) >= MinSpreading && (known.Given || known.Family) && !known.English && !known.Program &&
		known.Use < lexicon.Widespread && f.Words.Rarity(word) == vocab.Rare && !f.Words.RegionTowns.Has(word)
}

// confirmPerson takes a word for a person's name if it can be nothing else, if it is all of a string, or if a family name
// follows. A program's authors stay.
func confirmPerson(f *Found, page *record.Page, r *match.Rule, start, end int) {
	t := page.Text
	if isOnlyAName(f, t[start:end]) && !followsCreditMark(f, page, start) {
		f.Add(r, match.AsUser, start, end)
	}
	if !vocab.Known(t[start:end]).Given {
		return
	}
	// A name that is also a word, such as Mark, needs a family name that is none.
	if f.Words.Rarity(t[start:end]) != vocab.Rare {
		if family := smallLetter.Skip(t, min(end+len(" N"), len(t))); t[end] != ' ' || !isTitle(t[end+1:family]) || !isFamilyName(f, t[end+1:family]) {
			return
		}
	}
	if t[end] == t[start-1] && chars.Quote[t[end]] && t[end] != '`' && t[end+1] != ':' && !vocab.Known(t[start:end]).Program &&
		!f.Words.RegionTowns.Has(t[start:end]) {
		f.Add(r, match.AsUser, start, end)
		return
	}
	const mostFurtherNames = 3
	stop := end
	for range mostFurtherNames {
		from, to := chars.NextWord(t[:min(len(t), stop+maxName)], stop)
		if from != stop+1 || t[stop] != ' ' || !isFurtherName(f, t[from:to]) {
			break
		}
		stop = to
	}
	if stop > end && !followsCreditMark(f, page, start) {
		f.Add(r, match.AsUser, start, stop)
	}
}

// followsCreditMark reports whether a mark such as "ported by" stands shortly before at. The end of "reported by" is none.
func followsCreditMark(f *Found, page *record.Page, at int) bool {
	for i := page.LineStart(at, 64); i < at; i++ {
		if !chars.Letter[page.Text[i-1]] && f.Words.CreditMarks.Starts(page.Text[i:at]) {
			return true
		}
	}
	return false
}

// isFurtherName reports whether a word could follow a given name in a person's.
func isFurtherName(f *Found, word []byte) bool {
	if !isTitle(word) {
		return false
	}
	rarity := f.Words.Rarity(word)
	return rarity > vocab.Technical && (rarity.IsUncommon() || vocab.Known(word).Family)
}

// givenNameEnd returns the end of the longest given name that an unknown word starts with, as amaranovak does, or 0.
func givenNameEnd(f *Found, word []byte) int {
	const longestWord = 24
	if len(word) < 2*MinSpreading || len(word) > longestWord || !chars.Lower.All(word) || f.Words.Rarity(word) != vocab.Rare ||
		vocab.Known(word) != (lexicon.Entry{}) {
		return 0
	}
	for end := len(word) - MinSpreading; end >= MinSpreading; end-- {
		if vocab.Known(word[:end]).Given && f.Words.Rarity(word[:end]) == vocab.Rare {
			return end
		}
	}
	return 0
}

func isFamilyName(f *Found, word []byte) bool {
	return vocab.Known(word).Family && f.Words.Rarity(word) == vocab.Rare
}

// joinedNames finds the words of an atom that are a given name and a family name run together, perhaps with a number.
func joinedNames(f *Found, t []byte, s shape) {
	const shortest = 2*MinSpreading + 1 // two halves of four letters are names by chance too often
	if s.letters < shortest {
		return
	}
	for _, r := range f.With(match.Person) {
		for from, to := chars.NextWord(t[:len(t)-1], 1); from < to; from, to = chars.NextWord(t[:len(t)-1], to) {
			word := t[from:max(from, chars.Digit.SkipBack(t, to))]
			if len(word) < shortest {
				continue
			}
			if given := givenNameEnd(f, word); given > 0 && isFamilyName(f, word[given:]) && f.takes(r, t, from, to) {
				name(f, t, from, to, namingOf(r, span.UserKind))
			}
		}
	}
}

// teachJoinedNames teaches the given name that the account t[start:end] starts with, and a family name after it.
func teachJoinedNames(f *Found, t []byte, start, end int, n naming) {
	end = chars.Letter.Skip(t[:end], start)
	if given := start + givenNameEnd(f, t[start:end]); given > start {
		if f.teach(start, given, span.RareWord, n); isFamilyName(f, t[given:end]) {
			f.teach(given, end, span.RareWord, n)
		}
	}
}
