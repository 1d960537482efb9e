package aliasmap

import (
	"bytes"
	"net/netip"
	"slices"
	"strings"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/rules"
)

const (
	// prefixLength is the length of the shortest alias that a map holds.
	prefixLength = 5
	// lookAround is how much text on each side decides whether a match is part of a longer address.
	lookAround = 48
)

// index finds the longest alias at a position, at a cost that doesn't grow with the map.
type index struct {
	pairs map[string][]pair
	// lengths holds the lengths of the aliases with a prefix, in rising order.
	lengths map[[prefixLength]byte][]int
	// starts marks the first two bytes of every alias, which rules out most positions.
	starts  [256][256]bool
	longest int
}

func newIndex(m *Map) *index {
	implied := newMap(m.keyID)
	x := &index{pairs: map[string][]pair{}, lengths: map[[prefixLength]byte][]int{}}
	for folded, group := range m.pairs {
		x.insert(folded, group)
		for _, p := range group {
			for _, other := range p.otherSpellings() {
				implied.add(other)
			}
		}
	}
	for folded, group := range implied.pairs {
		if x.pairs[folded] == nil && len(folded) >= prefixLength {
			slices.SortFunc(group, func(a, b pair) int { return strings.Compare(a.original, b.original) })
			x.insert(folded, group)
		}
	}
	return x
}

func (x *index) insert(folded string, group []pair) {
	x.pairs[folded] = group
	x.starts[folded[0]][folded[1]] = true
	x.longest = max(x.longest, len(folded))
	prefix := [prefixLength]byte([]byte(folded))
	if at, found := slices.BinarySearch(x.lengths[prefix], len(folded)); !found {
		x.lengths[prefix] = slices.Insert(x.lengths[prefix], at, len(folded))
	}
}

// otherSpellings returns what a reader may write for an alias although the log never did.
func (p pair) otherSpellings() []pair {
	alias, original := fold(p.alias), strings.ToLower(p.plain())
	switch p.kind {
	case rules.IP:
		from, isAlias := parseAddress(alias)
		to, isOriginal := parseAddress(original)
		if isAlias && isOriginal {
			dashed := strings.NewReplacer(".", "-", ":", "-")
			return []pair{
				{from.String(), to.String(), p.kind},
				{dashed.Replace(from.String()), dashed.Replace(to.String()), p.kind},
			}
		}
	case rules.UUID:
		if from, to := (pair{original: alias, kind: p.kind}).value(), p.value(); len(from) == 32 && len(to) == 32 {
			dashed := func(id string) string {
				return strings.Join([]string{id[:8], id[8:12], id[12:16], id[16:20], id[20:]}, "-")
			}
			return []pair{{from, to, p.kind}, {dashed(from), dashed(to), p.kind}}
		}
	default:
		// A private domain: its word may be quoted alone, or without the .example that the alias gained.
		if domain, ok := strings.CutSuffix(alias, ".example"); ok {
			suffix := strings.TrimLeftFunc(domain, func(char rune) bool { return !isSeparator(char) })
			if word, ok := strings.CutSuffix(original, suffix); ok && word != "" {
				return []pair{{strings.TrimSuffix(domain, suffix), word, p.kind}}
			}
		}
	}
	return nil
}

// match returns the longest alias that stands at folded[at:], and its length.
func (x *index) match(folded []byte, at int) ([]pair, int) {
	rest := folded[at:]
	if len(rest) < prefixLength {
		return nil, 0
	}
	for _, length := range slices.Backward(x.lengths[[prefixLength]byte(rest)]) {
		if length > len(rest) {
			continue
		}
		if group := x.pairs[string(rest[:length])]; group != nil && standsAlone(group[0].kind, folded, at, at+length) {
			return group, length
		}
	}
	return nil, 0
}

// standsAlone reports whether text[start:end] isn't part of a longer number or address. Words and UUIDs are too
// unlikely to be there by chance, so they count wherever they stand.
func standsAlone(kind rules.Kind, text []byte, start, end int) bool {
	if kind == rules.UUID || kind == rules.MAC || kind != rules.IP && !isDigit(text[start]) {
		return true
	}
	before, after := text[max(0, start-lookAround):start], text[end:min(len(text), end+lookAround)]
	match := text[start:end]
	if len(before) > 0 && isDigit(before[len(before)-1]) && isDigit(match[0]) && !codec.EndsInEscape(before) ||
		len(after) > 0 && isDigit(after[0]) && isDigit(match[len(match)-1]) {
		return false
	}
	if kind != rules.IP || bytes.IndexByte(match, ':') < 0 || bytes.IndexByte(match, '/') >= 0 {
		return true
	}
	// What adjoins an IPv6 address is a port or a label, unless the whole is an address too.
	const ipv6Chars = "0123456789abcdef:"
	left := len(before) - len(bytes.TrimRight(before, ipv6Chars))
	right := len(bytes.TrimRight(after[:len(after)-len(bytes.TrimLeft(after, ipv6Chars))], ":"))
	isAddress := func(text []byte) bool {
		_, err := netip.ParseAddr(string(text))
		return err == nil
	}
	if right > 0 && (after[0] != ':' || isAddress(text[start:end+right])) {
		return false
	}
	return left == 0 || codec.EndsInEscape(before) || !isAddress(text[start-left:end])
}

func isDigit(char byte) bool { return '0' <= char && char <= '9' }
