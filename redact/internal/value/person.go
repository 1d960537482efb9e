package value

import (
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

var smallLetter = chars.Lower.WithNonASCII()

// isTitle reports whether a word has a capital and then small letters.
func isTitle(word []byte) bool {
	return len(word) >= 3 && chars.Upper[word[0]] && smallLetter.All(word[1:])
}

// cuePerson notes an atom that is a given name and nothing else.
func cuePerson(f *Found, t []byte) {
	if word := t[1 : len(t)-1]; (t[len(t)-1] == ' ' || chars.Quote[t[0]]) && isTitle(word) && vocab.Known(word).Given &&
		f.Words.Rarity(word) == vocab.Rare {
		for _, r := range f.With(match.Person) {
			f.Cue(span.RecogniserCue, r, 1, len(t)-1)
		}
	}
}

// confirmPerson takes a given name for a person's if it is all of a string, or if a family name follows and they aren't
// a program's author's.
func confirmPerson(f *Found, page *record.Page, r *match.Rule, start, end int) {
	t := page.Text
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
	if stop > end && !f.Words.CreditMarks.Within(t[page.LineStart(start, 64):start]) {
		f.Add(r, match.AsUser, start, stop)
	}
}

// isFurtherName reports whether a word could follow a given name in a person's.
func isFurtherName(f *Found, word []byte) bool {
	if !isTitle(word) {
		return false
	}
	rarity := f.Words.Rarity(word)
	return rarity > vocab.Technical && (rarity.IsUncommon() || vocab.Known(word).Family)
}
