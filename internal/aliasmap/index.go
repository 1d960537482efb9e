package aliasmap

import (
	"bytes"
	"hash/maphash"
	"math/bits"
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

// index finds the longest alias at a position, at a cost that doesn't grow with the map. It is a hash table of its own
// that holds no text, since filling a Go map with every spelling of a million aliases takes seconds.
type index struct {
	pairs   []pair
	seed    maphash.Seed
	buckets []bucket
	// entries has one for each spelling of an alias. The first is unused, so that 0 can end a chain.
	entries []entry
	// lengths holds the lengths of all spellings, in rising order.
	lengths []int
	// starts marks the first two bytes of every alias, which rules out most positions.
	starts  [256][256]bool
	longest int
}

type bucket struct {
	// first starts the chain of the spellings that hash to this bucket.
	first uint32
	// lengths has a bit for the length, modulo 32, of each spelling whose prefix hashes to this bucket.
	lengths uint32
}

// An entry leads from the hash of a spelling to a pair that may have it.
type entry struct{ hash, pair, next uint32 }

func newIndex(m *Map) *index {
	x := &index{
		pairs:   m.pairs,
		seed:    maphash.MakeSeed(),
		buckets: make([]bucket, 2<<bits.Len(uint(len(m.pairs)))),
		entries: make([]entry, 1, 1+2*len(m.pairs)),
	}
	at := 0
	for group := range groups(m.pairs) {
		folded := fold(group[0].alias)
		x.insert(folded, at)
		for _, p := range group {
			for _, other := range otherSpellings(p.kind, folded) {
				if other != folded && len(other) >= prefixLength {
					x.insert(other, at)
				}
			}
			at++
		}
	}
	return x
}

func (x *index) bucket(hash uint64) *bucket { return &x.buckets[hash>>32&uint64(len(x.buckets)-1)] }

func (x *index) insert(folded string, pairAt int) {
	hash := maphash.String(x.seed, folded)
	chain := x.bucket(hash)
	x.entries = append(x.entries, entry{hash: uint32(hash), pair: uint32(pairAt), next: chain.first})
	chain.first = uint32(len(x.entries) - 1)
	x.bucket(maphash.String(x.seed, folded[:prefixLength])).lengths |= 1 << (len(folded) % 32)
	x.starts[folded[0]][folded[1]] = true
	x.longest = max(x.longest, len(folded))
	if at, found := slices.BinarySearch(x.lengths, len(folded)); !found {
		x.lengths = slices.Insert(x.lengths, at, len(folded))
	}
}

// find returns the pairs of an alias: those in the map, or else those that another spelling implies.
func (x *index) find(folded []byte) []pair {
	var implied []pair
	hash := maphash.Bytes(x.seed, folded)
	for at := x.bucket(hash).first; at != 0; at = x.entries[at].next {
		if x.entries[at].hash != uint32(hash) {
			continue
		}
		from := x.pairs[x.entries[at].pair:]
		if fold(from[0].alias) == string(folded) {
			return firstGroup(from)
		}
		if other, ok := from[0].respelled(string(folded)); ok {
			implied, _ = add(implied, other)
		}
	}
	slices.SortFunc(implied, func(a, b pair) int { return strings.Compare(a.original, b.original) })
	return implied
}

// match returns the longest alias that stands at folded[at:], and its length.
func (x *index) match(folded []byte, at int) ([]pair, int) {
	rest := folded[at:]
	if len(rest) < prefixLength {
		return nil, 0
	}
	possible := x.bucket(maphash.Bytes(x.seed, rest[:prefixLength])).lengths
	if possible == 0 {
		return nil, 0
	}
	for _, length := range slices.Backward(x.lengths) {
		if length > len(rest) || possible&(1<<(length%32)) == 0 {
			continue
		}
		if group := x.find(rest[:length]); group != nil && standsAlone(group[0].kind, folded, at, at+length) {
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
