// Package aliasmap keeps the pairs of alias and original that --map asks for, and turns aliases back.
package aliasmap

import (
	"cmp"
	"iter"
	"net/netip"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/rules"
)

// Map holds the pairs that were made with one key. It never changes.
type Map struct {
	keyID string
	// pairs is sorted by alias, whatever its letter case, as in the file. The spellings of one alias are a group.
	pairs []pair
}

type pair struct {
	alias, original string
	kind            rules.Kind
}

// newMap takes over pairs, which may be in any order and may repeat.
func newMap(keyID string, pairs []pair) *Map {
	if !slices.IsSortedFunc(pairs, byAlias) {
		slices.SortStableFunc(pairs, byAlias)
	}
	kept := pairs[:0]
	for group := range groups(pairs) {
		start := len(kept)
		for _, p := range group {
			shorter, _ := add(kept[start:], p)
			kept = kept[:start+len(shorter)] // it has grown in place, over pairs that were read
		}
	}
	return &Map{keyID: keyID, pairs: kept}
}

// with returns a map that has the pairs of both, and those aliases of more that stand for several values in it.
func (m *Map) with(more *Map) (_ *Map, collisions []string) {
	if len(more.pairs) == 0 {
		return m, nil
	}
	merged, rest := make([]pair, 0, len(m.pairs)+len(more.pairs)), m.pairs
	for added := range groups(more.pairs) {
		at, found := slices.BinarySearchFunc(rest, added[0], byAlias)
		merged, rest = append(merged, rest[:at]...), rest[at:]
		var group []pair
		if found {
			group = slices.Clone(firstGroup(rest))
			rest = rest[len(group):]
		}
		for _, p := range added {
			group, _ = add(group, p)
		}
		if values := distinct(group); len(values) > 1 {
			collisions = append(collisions, values[0].alias)
		}
		merged = append(merged, group...)
	}
	return &Map{keyID: m.keyID, pairs: append(merged, rest...)}, collisions
}

// groups yields the spellings of each alias in sorted pairs.
func groups(pairs []pair) iter.Seq[[]pair] {
	return func(yield func([]pair) bool) {
		for rest := pairs; len(rest) > 0; {
			group := firstGroup(rest)
			if rest = rest[len(group):]; !yield(group) {
				return
			}
		}
	}
}

func firstGroup(pairs []pair) []pair {
	end := 1
	for end < len(pairs) && byAlias(pairs[0], pairs[end]) == 0 {
		end++
	}
	return pairs[:end:end]
}

func byAlias(a, b pair) int { return compareFolded(a.alias, b.alias) }

// add puts p in the group of its alias. A value keeps its first spelling for each spelling of its alias, unless a
// regular one turns up: that one is right in prose and in any syntax.
func add(group []pair, p pair) (_ []pair, changed bool) {
	for i, known := range group {
		if known.alias != p.alias || known.value() != p.value() {
			continue
		}
		better := p.isRegular() && !known.isRegular()
		if better {
			group[i] = p
		}
		return group, better
	}
	return append(group, p), true
}

// distinct returns one pair for each value in a group. Several mean that the alias is ambiguous.
func distinct(group []pair) []pair {
	values := group[:1:1]
	for _, p := range group[1:] {
		if !slices.ContainsFunc(values, func(known pair) bool { return known.value() == p.value() }) {
			values = append(values, p)
		}
	}
	return values
}

func (p pair) plain() string { return string(codec.Plain([]byte(p.original))) }

// isRegular reports whether the original has no escapes, and the letter case that its alias shows.
func (p pair) isRegular() bool { return p.original == inCaseOf(p.alias, p.plain()) }

// value is equal for all spellings of one original.
func (p pair) value() string {
	// Going through upper case joins letters that have two lower-case forms.
	text := strings.ToLower(strings.ToUpper(p.plain()))
	switch p.kind {
	case rules.IP:
		host, length, _ := strings.Cut(text, "/")
		if address, ok := parseAddress(host); ok {
			return address.String() + "/" + length
		}
	case rules.UUID, rules.MAC, rules.Account:
		return withoutSeparators(text)
	}
	return text
}

// parseAddress reads an IP address with any separator, and with padded numbers.
func parseAddress(text string) (netip.Addr, bool) {
	if address, err := netip.ParseAddr(text); err == nil && address.Zone() == "" {
		return address, true
	}
	if numbers := strings.FieldsFunc(text, isSeparator); len(numbers) == 4 && !strings.Contains(text, ":") {
		for i, number := range numbers {
			numbers[i] = strings.TrimLeft(number[:len(number)-1], "0") + number[len(number)-1:]
		}
		if address, err := netip.ParseAddr(strings.Join(numbers, ".")); err == nil {
			return address, true
		}
	}
	address, err := netip.ParseAddr(strings.ReplaceAll(text, "-", ":"))
	return address, err == nil
}

func isSeparator(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) }

func withoutSeparators(text string) string {
	kept := make([]byte, 0, 64)
	for _, char := range text {
		if !isSeparator(char) {
			kept = utf8.AppendRune(kept, char)
		}
	}
	return string(kept)
}

// inCaseOf returns text in upper, title or lower case, as model is.
func inCaseOf(model, text string) string {
	switch lower := strings.ToLower(text); {
	case model == strings.ToLower(model) || text == "":
		return lower
	case model == strings.ToUpper(model):
		return strings.ToUpper(text)
	case model[1:] == strings.ToLower(model[1:]):
		first, size := utf8.DecodeRuneInString(lower)
		return string(unicode.ToTitle(first)) + lower[size:]
	}
	return text
}

func fold(alias string) string {
	for i := range len(alias) {
		if alias[i] != foldByte(alias[i]) {
			return string(appendFolded(nil, []byte(alias)))
		}
	}
	return alias
}

func appendFolded(to, text []byte) []byte {
	for _, char := range text {
		to = append(to, foldByte(char))
	}
	return to
}

func compareFolded(a, b string) int {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] && foldByte(a[i]) != foldByte(b[i]) {
			return cmp.Compare(foldByte(a[i]), foldByte(b[i]))
		}
	}
	return cmp.Compare(len(a), len(b))
}

// foldByte lowers only ASCII letters, so that offsets stay as they are.
func foldByte(char byte) byte {
	if 'A' <= char && char <= 'Z' {
		return char + 'a' - 'A'
	}
	return char
}
