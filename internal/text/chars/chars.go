// Package chars classifies bytes and splits text into words. A byte that isn't valid UTF-8 is read as Latin-1.
package chars

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// Set is a set of bytes.
type Set [256]bool

// NewSet returns the set of the given bytes.
func NewSet(members string) *Set { return new(Set).With(members) }

// With returns a copy of s with more members.
func (s Set) With(members string) *Set {
	for i := range len(members) {
		s[members[i]] = true
	}
	return &s
}

// WithNonASCII returns a copy of s with every byte above 127.
func (s Set) WithNonASCII() *Set {
	for b := utf8.RuneSelf; b < len(s); b++ {
		s[b] = true
	}
	return &s
}

// Inverse returns the bytes that are not in s.
func (s Set) Inverse() *Set {
	for b := range s {
		s[b] = !s[b]
	}
	return &s
}

// Skip returns the end of the run of members that starts at t[i].
func (s *Set) Skip(t []byte, i int) int {
	for i < len(t) && s[t[i]] {
		i++
	}
	return i
}

// SkipBack returns the start of the run of members that ends before t[i].
func (s *Set) SkipBack(t []byte, i int) int {
	for i > 0 && s[t[i-1]] {
		i--
	}
	return i
}

// All reports whether t holds only members.
func (s *Set) All(t []byte) bool { return s.Skip(t, 0) == len(t) }

// Any reports whether t holds a member.
func (s *Set) Any(t []byte) bool {
	for _, b := range t {
		if s[b] {
			return true
		}
	}
	return false
}

// The usual sets of ASCII bytes.
var (
	Digit    = NewSet("0123456789")
	Lower    = NewSet("abcdefghijklmnopqrstuvwxyz")
	Upper    = NewSet("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	Letter   = Lower.With("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	Alnum    = Letter.With("0123456789")
	NotAlnum = Alnum.Inverse()
	Hex      = Digit.With("abcdefABCDEF")
	Blank    = NewSet(" \t")
	LineEnd  = NewSet("\r\n")
	Space    = Blank.With("\r\n")
	NotSpace = Space.Inverse()
	Quote    = NewSet("\"'`")
)

// The sets that names and paths are made of.
var (
	// Joiner joins the words of a name.
	Joiner = NewSet("-_")
	// NameByte is what a name or a host is made of.
	NameByte = Alnum.With("_-.").WithNonASCII()
	// VariableByte is what the name of an environment variable is made of.
	VariableByte = Upper.With("0123456789_")
	// Slash separates the segments of a path, on any system.
	Slash   = NewSet(`/\`)
	Segment = Slash.Inverse()
)

// Trim returns t[start:end] without the members of s at either end.
func (s *Set) Trim(t []byte, start, end int) (int, int) {
	start = s.Skip(t[:end], start)
	return start, start + s.SkipBack(t[start:end], end-start)
}

// IndexIn returns the position of the first b in t[start:end], or end.
func IndexIn(t []byte, start, end int, b byte) int {
	if i := bytes.IndexByte(t[start:end], b); i >= 0 {
		return start + i
	}
	return end
}

// Loose makes capitals equal to small letters, and a backslash equal to a slash.
var Loose = func() [256]byte {
	table := lowerCase
	table['\\'] = '/'
	return table
}()

// ToLower folds one ASCII byte.
func ToLower(b byte) byte {
	if b-'A' < 26 {
		return b + 'a' - 'A'
	}
	return b
}

var lowerCase = func() (table [256]byte) {
	for b := range table {
		table[b] = ToLower(byte(b))
	}
	return table
}()

// HexValue returns the value of a hex digit.
func HexValue(b byte) byte { return b&15 + 9*(b>>6) }

// Rune returns the first character of t and its size.
func Rune(t []byte) (rune, int) {
	r, size := utf8.DecodeRune(t)
	if r == utf8.RuneError && size == 1 {
		return rune(t[0]), 1
	}
	return r, size
}

// AppendFold appends t in lower case, as UTF-8.
func AppendFold(dst, t []byte) []byte {
	start, seen := len(dst), byte(0)
	dst = append(dst, t...)
	for i, b := range dst[start:] {
		dst[start+i], seen = lowerCase[b], seen|b
	}
	if seen < utf8.RuneSelf {
		return dst
	}
	dst = dst[:start]
	for i := 0; i < len(t); {
		r, size := Rune(t[i:])
		dst = utf8.AppendRune(dst, unicode.ToLower(unicode.ToUpper(r)))
		i += size
	}
	return dst
}

// HasPrefixFold reports whether t starts, in any case, with prefix, which is lower-case ASCII.
func HasPrefixFold(t []byte, prefix string) bool {
	if len(t) < len(prefix) {
		return false
	}
	for i := range len(prefix) {
		if ToLower(t[i]) != prefix[i] {
			return false
		}
	}
	return true
}

// HasSuffixFold is the like of HasPrefixFold for the end of t.
func HasSuffixFold(t []byte, suffix string) bool {
	return len(t) >= len(suffix) && HasPrefixFold(t[len(t)-len(suffix):], suffix)
}

// EqualsAny reports whether t is, in any case, one of the lower-case words.
func EqualsAny(t []byte, words ...string) bool {
	for _, word := range words {
		if len(t) == len(word) && HasPrefixFold(t, word) {
			return true
		}
	}
	return false
}
