package review

import (
	"strconv"
	"strings"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
)

const (
	// minRandom is the shortest text that is listed as random. Below minLongRandom, chance makes many names look so.
	minRandom, minLongRandom = 8, 16
	// shortestID is the same for a number.
	shortestID, shortestPhone = 7, 10
)

// randomWeight is 0 unless text looks like a key, a token or an id. Hex is most often a digest, so it weighs less.
func (l lexicon) randomWeight(text string) float64 {
	bytes := []byte(text)
	weight := 2.5
	if len(text) < minLongRandom {
		weight = 1.8
	}
	switch {
	case len(text) < minRandom || strings.HasPrefix(text, "0x") || isMostlyZeros(text) || chars.Digit.All(bytes):
		return 0
	case vocab.IsGenerated(bytes), len(text) < minLongRandom && !l.Rarity(bytes).IsUncommon():
		return 0
	case vocab.IsHash(bytes):
		return weight / 8
	case chars.Hex.All(bytes) && chars.Digit.Any(bytes):
		return weight * min(float64(len(text))/40, 0.4)
	case hasLongNumber(bytes):
		return 1
	case !isBase64(bytes) && !(chars.Alnum.All(bytes) && (isCode(text) || changesOften(bytes))):
		return 0
	}
	inWords := 0
	for start, end := 0, 0; start < len(text); start = end {
		if end = chars.PartEnd(bytes, start); end-start >= 4 && l.isPlainWord(bytes[start:end]) {
			inWords += end - start
		}
	}
	if inWords*2 >= len(text) {
		return 0
	}
	return weight
}

// numberWeight is 0 unless a number could be an id or a phone's. The shorter it is, the more often it counts something.
func (l lexicon) numberWeight(digits string) float64 {
	switch {
	case len(digits) < shortestID || digits[0] == '0' && len(digits) < shortestPhone || isMostlyZeros(digits) || isSizeOrLimit(digits),
		!l.Rarity([]byte(digits)).IsUncommon():
		return 0
	case len(digits) < shortestPhone:
		return 0.3
	}
	return 1.2
}

// isSizeOrLimit reports whether a number is round, or one less than a power of two.
func isSizeOrLimit(digits string) bool {
	value, _ := strconv.ParseUint(digits, 10, 64)
	return value%512 == 0 || value%1000 == 0 || value&(value+1) == 0 && len(digits) <= len("18446744073709551615")
}

func (l lexicon) isPlainWord(part []byte) bool {
	start, end := chars.NextWord(part, 0)
	return chars.Letter.All(part[start:end]) && !l.Rarity(part[start:end]).IsUncommon()
}

// hasLongNumber reports whether a word is a few letters and a number that could identify something, as u4711815 is.
func hasLongNumber(word []byte) bool {
	letters := chars.Letter.Skip(word, 0)
	return letters <= 3 && len(word)-letters >= vocab.MinNumber && chars.Digit.All(word[letters:])
}

// isCode reports whether a word is a number in hex, or a mix of letters and digits such as a pod's suffix.
func isCode(text string) bool {
	changes := 0
	for i := 1; i < len(text); i++ {
		if chars.Digit[text[i]] != chars.Digit[text[i-1]] {
			changes++
		}
	}
	return changes > 2 || changes > 0 && (chars.Hex.All([]byte(text)) || strings.HasPrefix(text, "0x"))
}

func isMostlyZeros(text string) bool { return strings.Count(text, "0")*2 > len(text) }

// changesOften reports whether the parts of a word are as short as chance makes them: xQ7vKpRt has six.
func changesOften(text []byte) bool {
	changes := 0
	for i := 1; i < len(text); i++ {
		// Digits, capitals and small letters differ in their top three bits.
		if text[i]>>5 != text[i-1]>>5 {
			changes++
		}
	}
	return changes*5 >= len(text)*2
}

// isBase64 reports whether text changes between capitals, small letters and digits as often as random text does.
func isBase64(text []byte) bool {
	if len(text) < minLongRandom {
		return false
	}
	var upper, lower, changes, signs int
	for i, char := range text {
		switch {
		case chars.Upper[char]:
			upper++
		case chars.Lower[char]:
			lower++
		case !chars.Digit[char]:
			signs++
		}
		if i > 0 && char>>5 != text[i-1]>>5 {
			changes++
		}
	}
	n := len(text)
	return upper*5 >= n && lower*5 >= n && changes*5 >= n*2 && signs*8 <= n
}
