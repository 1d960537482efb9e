package vocab

import (
	"slices"
	"strings"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/rules"
)

// Terms is a short list of ASCII entries, which can be looked for at either end of a text too.
type Terms struct {
	// entries is sorted by initial, and entries[from[i]:from[i+1]] are those with the initial i.
	entries []string
	from    [initials + 1]int32
	// lengths has, by an entry's initial, a bit for its length.
	lengths [initials]uint32
}

// initials is the number of classes of first bytes. A letter has the same one in either case.
const initials = 32

func newTerms(list rules.List) (t Terms) {
	for entry := range list.All() {
		if entry != "" {
			t.entries = append(t.entries, entry)
			t.lengths[entry[0]%initials] |= 1 << (len(entry) % 32)
			t.from[entry[0]%initials+1]++
		}
	}
	slices.SortFunc(t.entries, func(a, b string) int { return int(a[0]%initials) - int(b[0]%initials) })
	for i := range initials {
		t.from[i+1] += t.from[i]
	}
	return t
}

// startingLike returns the entries that may start with a byte.
func (t *Terms) startingLike(b byte) []string {
	return t.entries[t.from[b%initials]:t.from[b%initials+1]]
}

// Has reports whether text is an entry, in any case.
func (t *Terms) Has(text []byte) bool {
	return len(text) > 0 && t.lengths[text[0]%initials]>>(len(text)%32)&1 == 1 &&
		chars.EqualsAny(text, t.startingLike(text[0])...)
}

// Starts reports whether an entry starts text.
func (t *Terms) Starts(text []byte) bool {
	return len(text) > 0 && slices.ContainsFunc(t.startingLike(text[0]), func(entry string) bool {
		return chars.HasPrefixFold(text, entry)
	})
}

// Ending returns the length of the longest entry that ends text, or 0.
func (t *Terms) Ending(text []byte) (length int) {
	for _, entry := range t.entries {
		if chars.HasSuffixFold(text, entry) {
			length = max(length, len(entry))
		}
	}
	return length
}

// Within reports whether an entry stands anywhere in text.
func (t *Terms) Within(text []byte) bool {
	var buffer [4 * MaxName]byte
	lower := view(chars.AppendFold(buffer[:0], text))
	return slices.ContainsFunc(t.entries, func(entry string) bool { return strings.Contains(lower, entry) })
}
