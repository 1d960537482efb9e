package aliasmap

import (
	"slices"
	"strings"

	"github.com/logalias/logalias/rules"
)

// otherSpellings returns what a reader may write for a lower-case alias although the log never did. A place that the
// alias has no spelling for is empty.
func otherSpellings(kind rules.Kind, text string) (spellings [2]string) {
	switch kind {
	case rules.IP:
		if address, ok := parseAddress(text); ok {
			usual := address.String()
			return [2]string{usual, strings.ReplaceAll(strings.ReplaceAll(usual, ".", "-"), ":", "-")}
		}
	case rules.UUID:
		if id := withoutSeparators(text); len(id) == 32 {
			return [2]string{id, id[:8] + "-" + id[8:12] + "-" + id[12:16] + "-" + id[16:20] + "-" + id[20:]}
		}
	default:
		// A private domain: its word may be quoted alone, or without the .example that the alias gained.
		spellings[0], _ = splitDomain(text)
	}
	return spellings
}

// splitDomain returns the word and the public suffix of a domain's alias, and nothing for another alias.
func splitDomain(alias string) (word, suffix string) {
	domain, ok := strings.CutSuffix(alias, ".example")
	if !ok {
		return "", ""
	}
	suffix = strings.TrimLeftFunc(domain, func(char rune) bool { return !isSeparator(char) })
	return strings.TrimSuffix(domain, suffix), suffix
}

// respelled returns the pair for one of the other spellings of p's alias, with the original spelled the same way.
func (p pair) respelled(alias string) (_ pair, ok bool) {
	folded, original := fold(p.alias), strings.ToLower(p.plain())
	spellings := otherSpellings(p.kind, folded)
	switch way := slices.Index(spellings[:], alias); {
	case way < 0:
		return pair{}, false
	case p.kind == rules.IP || p.kind == rules.UUID:
		original, ok = otherSpellings(p.kind, original)[way], true
	default:
		_, suffix := splitDomain(folded)
		original, ok = strings.CutSuffix(original, suffix)
	}
	return pair{alias, original, p.kind}, ok && original != ""
}
