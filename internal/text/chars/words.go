package chars

import (
	"unicode"
	"unicode/utf8"
)

type script uint8

const (
	separator script = iota
	spaced
	// unspaced scripts don't mark the ends of words, so a change of script has to.
	unspaced
)

func scriptAt(t []byte) (script, int) {
	r, size := Rune(t)
	switch {
	case !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r):
		return separator, size
	case r >= 0xe00 && (r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai,
		unicode.Hangul)):
		return unspaced, size
	}
	return spaced, size
}

// legacyPunctuation holds the quotes, dashes and blanks of the Windows code pages.
var legacyPunctuation = NewSet("\x85\x91\x92\x93\x94\x95\x96\x97\xa0\xab\xb0\xbb")

var nonASCII = new(Set).WithNonASCII()

// legacyEnd returns the end of the run of bytes above 127 at t[i] if it isn't UTF-8, or else i. Such a run counts as
// letters, since no table is right for all of Shift-JIS, GBK and the Windows code pages.
func legacyEnd(t []byte, i int) int {
	if i > 0 && nonASCII[t[i-1]] {
		return i // the run has been judged at its start
	}
	end := nonASCII.Skip(t, i)
	if utf8.Valid(t[i:end]) || end == i+1 && legacyPunctuation[t[i]] {
		return i
	}
	return end
}

// NextWord returns the first run of letters and digits in t at or after i. If there is none, both ends are len(t).
func NextWord(t []byte, i int) (start, end int) {
	first := spaced
	for ; i < len(t) && !Alnum[t[i]]; i++ {
		if t[i] >= utf8.RuneSelf {
			if legacyEnd(t, i) > i {
				break
			}
			found, size := scriptAt(t[i:])
			if found != separator {
				first = found
				break
			}
			i += size - 1
		}
	}
	start = i
	for {
		if first == spaced {
			i = Alnum.Skip(t, i)
		}
		if i == len(t) || t[i] < utf8.RuneSelf {
			return start, i
		}
		if next := legacyEnd(t, i); next > i {
			i = next
			continue
		}
		found, size := scriptAt(t[i:])
		if found != first {
			return start, i
		}
		i += size
	}
}

// LetterCount returns the length of a word. A character of a script without an alphabet says as much as two letters.
func LetterCount(word []byte) int {
	if !utf8.Valid(word) {
		return len(word)
	}
	count := utf8.RuneCount(word)
	if len(word) < 3*count {
		return count
	}
	return 2 * count
}

// WidenWord extends t[start:end] over the letters and digits on either side that a Latin word there would run into.
func WidenWord(t []byte, start, end int) (int, int) {
	for start > 0 {
		_, size := utf8.DecodeLastRune(t[:start])
		if found, _ := scriptAt(t[start-size : start]); found != spaced {
			break
		}
		start -= size
	}
	for end < len(t) {
		found, size := scriptAt(t[end:])
		if found != spaced {
			break
		}
		end += size
	}
	return start, end
}

// PartEnd returns the end of the part of a word that starts at i. Parts end where digits meet letters and at a change
// of case: HTTPServer2 has the parts HTTP, Server and 2.
func PartEnd(word []byte, i int) int {
	if Digit[word[i]] {
		return Digit.Skip(word, i)
	}
	if end := Upper.Skip(word, i); end > i+1 {
		if end < len(word) && Lower[word[end]] {
			return end - 1
		}
		i = end - 1
	}
	for i++; i < len(word) && !Digit[word[i]] && !Upper[word[i]]; {
		i++
	}
	return i
}
