package names

import (
	"fmt"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/redact/internal/value"
)

// Listed returns a Store of the words and values that the user asked to hide or keep, or nil if there are none.
func Listed(hide, keep []string, hideRule *match.Rule, words *vocab.Vocabulary) (*Store, error) {
	if len(hide)+len(keep) == 0 {
		return nil, nil
	}
	var h Harvest
	for _, text := range keep {
		if len(text) <= maxName {
			h.addName([]byte(text), Evidence{Marks: Kept})
		}
	}
	for _, text := range hide {
		name := []byte(text)
		_, count := words.Rarest(name)
		if count == 0 || len(name) > maxName {
			return nil, fmt.Errorf("a value to hide must hold a letter or digit, and be at most %d bytes long", maxName)
		}
		e := Evidence{Rule: hideRule.Index, Kind: span.NameKind, Grade: span.Forced, Lesson: span.WholeName}
		if count > 1 {
			h.addName(name, e)
		}
		// The uncommon words of a longer value are private by themselves too.
		e.Lesson = span.RareWord
		for start, end := chars.NextWord(name, 0); start < end; start, end = chars.NextWord(name, end) {
			word := name[start:end]
			if e.Form = value.FormOf(word); count == 1 || !value.IsNumberLike(name) &&
				words.RarityInName(word).IsUncommon() && chars.LetterCount(word) >= value.MinSpreading {
				h.addName(word, e)
			}
		}
	}
	s := NewStore()
	return s, s.Absorb(&h)
}
