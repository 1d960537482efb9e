// Package aliasmap keeps the pairs of alias and original that --map asks for, and turns aliases back.
package aliasmap

import (
	"net/netip"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/rules"
)

// Map holds the pairs that were made with one key.
type Map struct {
	keyID string
	// pairs groups the spellings of an alias under its lower-case form.
	pairs map[string][]pair
}

type pair struct {
	alias, original string
	kind            rules.Kind
}

func newMap(keyID string) *Map { return &Map{keyID: keyID, pairs: map[string][]pair{}} }

// add reports whether the map changed. A value keeps its first spelling for each spelling of its alias, unless a
// regular one turns up: that one is right in prose and in any syntax.
func (m *Map) add(p pair) bool {
	folded := fold(p.alias)
	group := m.pairs[folded]
	for i, known := range group {
		if known.alias != p.alias || known.value() != p.value() {
			continue
		}
		better := p.isRegular() && !known.isRegular()
		if better {
			group[i] = p
		}
		return better
	}
	m.pairs[folded] = append(group, p)
	return true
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
		return strings.Join(strings.FieldsFunc(text, isSeparator), "")
	}
	return text
}

// parseAddress reads an IP address with any separator, and with padded numbers.
func parseAddress(text string) (netip.Addr, bool) {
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

func fold(alias string) string { return string(appendFolded(nil, []byte(alias))) }

// appendFolded lowers only ASCII letters, so that offsets stay as they are.
func appendFolded(to, text []byte) []byte {
	for _, char := range text {
		if 'A' <= char && char <= 'Z' {
			char += 'a' - 'A'
		}
		to = append(to, char)
	}
	return to
}
