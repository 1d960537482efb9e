// Package fold tells which lines of a log say the same thing, so that a reader need see only one of them.
package fold

import (
	"hash/maphash"

	"github.com/logalias/logalias/internal/text/chars"
)

// shapeWords is how many fixed words decide a shape. A message says what it is in its first few.
const shapeWords = 5

var (
	seed = maphash.MakeSeed()
	// fieldByte makes a path, a dotted name, an address, a time or a masked value one field.
	fieldByte = chars.Alnum.With(`._-/\:@%+~$*`).WithNonASCII()
	wordByte  = chars.Letter.With("_-").WithNonASCII()
	closing   = chars.NewSet(".:")
)

// Shape returns a hash that is the same for lines which one statement could have printed: they begin with the same
// plain words and keys, whatever values stand between those.
func Shape(line []byte) uint64 {
	var hash maphash.Hash
	hash.SetSeed(seed)
	words := 0
	for end := 0; words < shapeWords && end < len(line); {
		start := end
		if end = fieldByte.Skip(line, start); end == start {
			end++
			continue
		}
		word := line[start:max(start, closing.SkipBack(line, end))]
		if len(word) > 1 && wordByte.All(word) && !isValue(line, start, end) {
			hash.Write(word)
			hash.WriteByte(' ')
			words++
		}
	}
	if words == 0 {
		// A stack frame or a row of a table has only compound names, so the first word of the first one decides.
		for start, end := chars.NextWord(line, 0); start < end; start, end = chars.NextWord(line, end) {
			if word := line[start:end]; len(word) > 1 && !chars.Digit.Any(word) {
				hash.Write(word)
				break
			}
		}
	}
	return hash.Sum64()
}

// isValue reports whether line[start:end] stands after an equals sign, or alone in quotes and not as a key.
func isValue(line []byte, start, end int) bool {
	if start == 0 {
		return false
	}
	if !chars.Quote[line[start-1]] || end == len(line) || line[end] != line[start-1] {
		return line[start-1] == '='
	}
	next := chars.Blank.Skip(line, end+1)
	return next == len(line) || line[next] != ':' && line[next] != '='
}

// Wording returns a hash that is the same for lines which differ only in words with a digit: numbers, times and ids.
func Wording(line []byte) uint64 {
	var hash maphash.Hash
	hash.SetSeed(seed)
	for start, end := chars.NextWord(line, 0); start < end; start, end = chars.NextWord(line, end) {
		if word := line[start:end]; !chars.Digit.Any(word) {
			hash.Write(word)
			hash.WriteByte(' ')
		}
	}
	return hash.Sum64()
}
