package review

import (
	"strings"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/rules"
)

// kin holds what a leftover may share with a replaced value: the shape of an id, or the first words of a joined name. A
// rule that finds one of a family in its position misses those that stand only in prose.
type kin map[string]bool

func kinOf(values []*Value) kin {
	k := kin{}
	for _, v := range values {
		if trait := traitOf(v.Original); trait != "" && v.Kind != rules.Secret {
			k[trait] = true
		}
	}
	return k
}

// traitOf returns a0000 for u4711, and HarvestLedger for HarvestLedgerApi. Most words have no trait.
func traitOf(word string) string {
	const fewestDigits, shortestStem = 3, 6
	text := []byte(word)
	if len(text) == 0 || !chars.Alnum.All(text) || !chars.Letter[text[0]] {
		return ""
	}
	letters := chars.Letter.Skip(text, 0)
	if len(text)-letters >= fewestDigits && chars.Digit.All(text[letters:]) && letters < minInnerWord {
		return strings.Repeat("a", letters) + strings.Repeat("0", len(text)-letters)
	}
	if first := chars.PartEnd(text, 0); first < letters {
		if stem := word[:chars.PartEnd(text, first)]; len(stem) >= shortestStem {
			return stem
		}
	}
	return ""
}
