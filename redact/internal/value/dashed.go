package value

import (
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

var vowel = chars.NewSet("aeiouy")

var secondConsonant = chars.NewSet("hjlnrvwz")

// isSpeakable reports whether a word starts as names do, and not with an abbreviation as ntpsync does.
func isSpeakable(word []byte) bool {
	return vowel[word[0]] || vowel[word[1]] || (word[0] == 's' || secondConsonant[word[1]]) && vowel.Any(word[2:4])
}

// longestCoined is the most letters of a name that someone would coin. A longer word is an identifier in small letters.
const longestCoined = 20

// dashedName finds an atom that is named as people name resources and machines, whatever stands before it: one word
// that no public source knows, with generic words or numbers, as in tolvane-prod-02.
func dashedName(f *Found, t []byte, s shape) {
	end := 1 + sentenceEnd.SkipBack(t[1:], len(t)-2)
	if s.joiners == 0 || s.slashes+s.ats > 0 || end > 64 || !chars.Lower[t[1]] || t[len(t)-1] == '=' || chars.LineEnd[t[0]] ||
		!podNameByte.All(t[1:end]) || len(f.With(match.DashedName)) == 0 {
		return
	}
	end = 1 + len(vocab.WithoutGenerated(t[1:end]))
	var from, to, others int
	for a, b := chars.NextWord(t[:end], 1); a < b; a, b = chars.NextWord(t[:end], b) {
		word := t[a:b]
		switch letters := chars.Lower.Skip(word, 0); {
		case letters < MinSpreading && chars.Digit.All(word[letters:]) && letters < len(word), f.Words.Generic.HasLower(word):
			others++
		case to == 0 && letters == len(word) && letters >= MinSpreading && letters <= longestCoined && isSpeakable(word) && !chars.Hex.All(word):
			from, to = a, b
		default:
			return
		}
	}
	if others == 0 || f.Words.IsWellKnown(t[1:end]) || to == 0 || f.Words.Rarity(t[from:to]) != vocab.Rare || f.Words.IsCompound(t[from:to]) {
		return
	}
	if known := vocab.Known(t[from:to]); known.English || known.Program {
		return
	}
	for _, r := range f.With(match.DashedName) {
		if f.takes(r, t, 1, end) {
			words(f, t, 1, end, namingOf(r, span.NameKind))
		}
	}
}
