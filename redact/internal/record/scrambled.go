package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
)

// plainByte is what names, paths and base64 are made of.
var plainByte = chars.NameByte.With(`/\:=+`)

// IsScrambled reports whether a value looks like a password that was drawn from all printable characters. By chance
// such a one resembles a call, a flag, a field or a placeholder, which are made of words.
func IsScrambled(words *vocab.Vocabulary, value []byte) bool {
	const shortest, longest = 10, 128
	if len(value) < shortest || len(value) > longest || plainByte.All(value) && !isOddlyJoined(value) ||
		chars.Blank.Any(value) || !chars.Upper.Any(value) || !chars.Lower.Any(value) ||
		bytes.Contains(value, []byte("***")) || bytes.Contains(value, []byte("://")) {
		return false
	}
	changes, inWords, inOthers := 0, 0, 0
	for i := 1; i < len(value); i++ {
		a, b := value[i-1], value[i]
		if chars.Lower[a] != chars.Lower[b] || chars.Upper[a] != chars.Upper[b] || chars.Digit[a] != chars.Digit[b] {
			changes++
		}
	}
	for start, end := chars.NextWord(value, 0); start < end; start, end = chars.NextWord(value, end) {
		for from, to := start, 0; from < end; from = to {
			to = chars.PartEnd(value[:end], from)
			switch part := value[from:to]; {
			case chars.Digit[part[0]]:
			case len(part) > 2 && words.Rarity(part) <= vocab.Ordinary:
				inWords += len(part)
			default:
				inOthers += len(part)
			}
		}
	}
	return 5*changes >= 2*len(value) && 3*inWords < len(value) && inWords <= 2*inOthers
}

// isOddlyJoined reports whether a value has an equals sign within it, as neither a name nor base64 has.
func isOddlyJoined(value []byte) bool {
	return bytes.IndexByte(bytes.TrimRight(value, "="), '=') >= 0
}

// scrambledValue returns what follows a secret's key if it is scrambled, whatever else it could be taken for.
func scrambledValue(p *Page, f Field, want Want) Range {
	if want.Content != Secret || want.IsWeak || p.IsSource {
		return Range{}
	}
	if end := secretEnd(p, f.Limited(maxName), f.value); IsScrambled(p.Words, p.Text[f.value:end]) {
		return Range{f.value, end}
	}
	return Range{}
}
