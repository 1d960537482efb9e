package main

import (
	"bytes"
	"iter"
	"regexp"
	"slices"
)

const longestWord = 40

// usage holds how often one source uses each word.
type usage map[string]*uses

type uses struct {
	plain    int // in one case, or as a part of an identifier
	compound int // as a whole identifier in camel case
	doubtful int // where a person or a firm may be meant: capitalised, or in the host of a URL
}

func (u usage) addText(text []byte) {
	for line := range bytes.Lines(text) {
		if !givesCredit(line) {
			u.addLine(line)
			continue
		}
		for start, end := range runs(line) {
			if word := line[start:end]; slices.Contains(creditWords, string(bytes.ToLower(word))) {
				u.of(word).plain++
			}
		}
	}
}

func (u usage) addLine(line []byte) {
	if bytes.IndexByte(line, '\\') >= 0 {
		line = withoutEscapes(line)
	}
	var skipTo, hostEnd int
	for start, end := range runs(line) {
		if start < skipTo {
			continue
		}
		run, before, rest := line[start:end], line[:start], line[end:]
		if bytes.HasSuffix(before, []byte("://")) {
			hostEnd = start + segmentLength(line[start:])
		}
		if leadsToOwner(before) {
			skipTo = start + segmentLength(line[start:])
			continue
		}
		u.addDomainAt(line, start)
		switch {
		case isRandom(run):
			// The rest of a base64 value goes with it, though a piece between two slashes may look like a word.
			skipTo = len(line) - len(bytes.TrimLeft(rest, base64Characters))
		case start < hostEnd:
			u.of(run).doubtful++
		case isCapitalised(run):
			if !besideCapital(before, rest) {
				u.of(run).doubtful++
			}
		default:
			u.addIdentifier(run)
		}
	}
}

// addIdentifier adds a whole run, and its parts if it is in camel case.
func (u usage) addIdentifier(run []byte) {
	for part := range camelParts(run) {
		if len(part) == len(run) {
			u.of(run).plain++
			return
		}
		if !isRandom(part) {
			u.of(part).plain++
		}
	}
	u.of(run).compound++
}

// of returns the counts of a word. Those of a number, or of a run that is too long to be looked up, aren't kept.
func (u usage) of(word []byte) *uses {
	if len(word) > longestWord || isDigit(word[0]) && len(bytes.TrimLeft(word, "0123456789")) == 0 {
		return new(uses)
	}
	var buffer [longestWord]byte
	lower := buffer[:len(word)]
	for i, c := range word {
		lower[i] = c | 0x20 // digits, dots and hyphens have this bit already
	}
	counts := u[string(lower)]
	if counts == nil {
		counts = new(uses)
		u[string(lower)] = counts
	}
	return counts
}

// runs yields the bounds of each run of ASCII letters and digits, but for the pieces of a word with other letters.
func runs(line []byte) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for at := 0; at < len(line); at++ {
			start, ascii := at, true
			for ; at < len(line); at++ {
				c := line[at]
				// The bytes C3 to DF start the accented Latin, Greek and Cyrillic letters.
				if c >= 0xC3 && c <= 0xDF && at+1 < len(line) {
					ascii = false
					at++
				} else if !isLower(c) && !isUpper(c) && !isDigit(c) {
					break
				}
			}
			if at > start && ascii && !yield(start, at) {
				return
			}
		}
	}
}

// camelParts yields "HTTP", "Server" and "V2" for "HTTPServerV2".
func camelParts(run []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		start := 0
		for i := 1; i < len(run); i++ {
			if isUpper(run[i]) && (!isUpper(run[i-1]) || i+1 < len(run) && isLower(run[i+1])) {
				if !yield(run[start:i]) {
					return
				}
				start = i
			}
		}
		yield(run[start:])
	}
}

// withoutEscapes blanks the escapes that would join the next word: \n in a string, and \fB in a manual page.
func withoutEscapes(line []byte) []byte {
	line = bytes.Clone(line)
	for i := 0; i+2 < len(line); i++ {
		if line[i] != '\\' {
			continue
		}
		switch next := line[i+1]; {
		case next == 'f' && isUpper(line[i+2]):
			copy(line[i:], "   ")
		case next == 'n' || next == 't' || next == 'r':
			copy(line[i:], "  ")
		}
	}
	return line
}

var creditPhrases = bytes.Split([]byte("opyright|COPYRIGHT|©|(c) 19|(c) 20|(C) 19|(C) 20|@author|author:|Author:|"+
	"Authors:|author\"|author =|author=|__author|aintainer|ontributed by|ritten by|eported by|hanks to|-by:|TODO(|(@"),
	[]byte("|"))

// creditWords are all that counts in a line that gives credit.
var creditWords = []string{"copyright", "author", "authors", "maintainer", "maintainers"}

var mailAddress = regexp.MustCompile(`^@[\w-]+\\?&?\.[a-zA-Z]`)

// givesCredit reports whether a line is likely to name a person.
func givesCredit(line []byte) bool {
	if len(line) < 8 {
		return false
	}
	if at := bytes.IndexByte(line, '@'); at > 0 && line[at-1] != ' ' && mailAddress.Match(line[at:]) {
		return true
	}
	for _, phrase := range creditPhrases {
		if bytes.Contains(line, phrase) {
			return true
		}
	}
	return false
}

var ownerLeads = bytes.Fields([]byte(`github.com/ github.com: gitlab.com/ bitbucket.org/ githubusercontent.com/
	codeberg.org/ gopkg.in/ twitter.com/ medium.com/ /home/ /Users/ /users/ /people/ \Users\ \Users\\ /~`))

// leadsToOwner reports whether the text before a word makes it the name of an account.
func leadsToOwner(before []byte) bool {
	if len(before) == 0 || bytes.IndexByte([]byte(`/:\~`), before[len(before)-1]) < 0 {
		return false
	}
	for _, lead := range ownerLeads {
		if bytes.HasSuffix(before, lead) {
			return true
		}
	}
	return false
}

// segmentLength returns the length of the host or folder name at the start of text.
func segmentLength(text []byte) int {
	if end := bytes.IndexAny(text, "/\\ \t\"'<>),"); end >= 0 {
		return end
	}
	return len(text)
}

// besideCapital reports whether a capitalised word or an initial stands next to a word, as in a person's full name.
func besideCapital(before, rest []byte) bool {
	if len(rest) > 1 && rest[0] == ' ' && isUpper(rest[1]) {
		return true
	}
	before, spaced := bytes.CutSuffix(before, []byte(" "))
	before = bytes.TrimSuffix(before, []byte("."))
	start := len(before)
	for start > 0 && (isLower(before[start-1]) || before[start-1] >= 0x80) {
		start--
	}
	return spaced && start > 0 && isUpper(before[start-1])
}

const base64Characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="

// isRandom reports whether a run looks like a number, a hash, a generated id or a piece of base64.
func isRandom(run []byte) bool {
	var digits, notHex, numbers, capitals int
	for i, c := range run {
		switch {
		case isDigit(c):
			digits++
			if i == 0 || !isDigit(run[i-1]) {
				numbers++
			}
		case c|0x20 > 'f':
			notHex++
		}
		if isUpper(c) && i > 0 && isLower(run[i-1]) {
			capitals++
		}
	}
	switch {
	case digits == len(run):
		return false
	case notHex == 0:
		likeAModel := numbers == 1 && !isDigit(run[0]) // ed25519, e1000e
		return len(run) > 8 || digits > 0 && len(run) > 2 && !likeAModel
	case notHex == 1 && len(run) > 2 && run[0] == '0' && run[1]|0x20 == 'x':
		return true
	case notHex == 1 && len(run) == len("u00e9") && digits > 0 && run[0]|0x20 == 'u':
		return true
	}
	return digits > 5 || numbers > 2 || numbers+capitals >= 3 && len(run) < 4*(numbers+capitals)
}

func isCapitalised(run []byte) bool {
	return len(run) > 1 && isUpper(run[0]) && len(bytes.TrimLeft(run[1:], "abcdefghijklmnopqrstuvwxyz")) == 0
}

func isLower(c byte) bool { return c-'a' < 26 }
func isUpper(c byte) bool { return c-'A' < 26 }
func isDigit(c byte) bool { return c-'0' < 10 }
