package vocab

import (
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab/lexicon"
)

// mostOtherBytes leaves room among the words for a vendor's prefix, a version and an abbreviation or two.
const mostOtherBytes = 12

// IsWords reports whether a person has put text together from words, as hf_requiredCharacteristicsOfTheModel and
// glpat-your-token-goes-here are. Taking a token for words would leak it, so the test is strict.
func IsWords(text []byte) bool {
	if loneBytes(text) > mostOtherBytes {
		return false // as random text does, which spares it the look-ups
	}
	var longWords, wordBytes, otherBytes int
	for start, end := chars.NextWord(text, 0); start < end; start, end = chars.NextWord(text, end) {
		for start < end {
			part := text[start:chars.PartEnd(text[:end], start)]
			start += len(part)
			if !isSureWord(part) {
				if otherBytes += len(part); otherBytes > mostOtherBytes {
					return false
				}
				continue
			}
			if wordBytes += len(part); len(part) >= 4 {
				longWords++
			}
		}
	}
	return longWords >= 3 && wordBytes >= 2*otherBytes
}

// loneBytes counts the parts of a text that are a single letter or digit.
func loneBytes(text []byte) (count int) {
	for start, end := chars.NextWord(text, 0); start < end; start, end = chars.NextWord(text, end) {
		for next := start; start < end; start = next {
			if next = chars.PartEnd(text[:end], start); next == start+1 {
				count++
			}
		}
	}
	return count
}

// isSureWord asks more of a short part, since software uses nearly every string of three letters, and many of four.
func isSureWord(part []byte) bool {
	switch known := Known(part); {
	case len(part) == 1:
		return false
	case len(part) <= 3 || known.English:
		return known.English
	default:
		return known.Use == lexicon.Widespread || known.Use == lexicon.Known && len(part) > 5
	}
}
