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
	if t[end] == t[start-1] && chars.Quote[t[end]] && t[end+1] != ':' && !vocab.Known(t[start:end]).Program {
		f.Add(r, match.AsUser, start, end)
		return
	}
	from, to := chars.NextWord(t[:min(len(t), end+maxName)], end)
	if from != end+1 || !isTitle(t[from:to]) || !f.Words.Rarity(t[from:to]).IsUncommon() && !vocab.Known(t[from:to]).Family ||
		f.Words.Rarity(t[from:to]) <= vocab.Technical {
		return
	}
	if !f.Words.CreditMarks.Within(t[page.LineStart(start, 64):start]) {
		f.Add(r, match.AsUser, start, to)
	}
}
