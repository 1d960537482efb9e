package alias

import "github.com/logalias/logalias/internal/text/chars"

// A readable alias is readableLetters letters, a consonant and a vowel in turn, and then wordMark: tavorimekanon.
// The mark comes last, so that aliases differ in their first letters. Without it, they would look like brand names.
const (
	readableLetters = 9
	consonants      = "bdfhjklmnprstvwz"
	vowels          = "aeiou"
)

var (
	readableAlphabets = [2]string{consonants, vowels}
	readableSets      = [2]*chars.Set{chars.NewSet(consonants), chars.NewSet(vowels)}
)

// ReadableWord is [Maker.Word] for people who have to tell aliases apart, and say them.
func (m *Maker) ReadableWord(dst, word []byte) []byte {
	if chars.Digit.All(word) {
		return m.Account(dst, word)
	}
	start, x := len(dst), m.readable.sum(chars.AppendFold(m.message[:0], word))
	for i := range readableLetters {
		var drawn int
		drawn, x = draw(x, len(readableAlphabets[i%2]))
		dst = append(dst, readableAlphabets[i%2][drawn])
	}
	dst = append(dst, wordMark...)
	takeCase(dst[start:], word)
	return dst
}

func isReadable(word []byte) bool {
	if len(word) != readableLetters+len(wordMark) || !chars.HasSuffixFold(word, wordMark) {
		return false
	}
	for i, b := range word[:readableLetters] {
		if !readableSets[i%2][chars.ToLower(b)] {
			return false
		}
	}
	return true
}
