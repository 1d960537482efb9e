package review

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/logalias/logalias/redact"
)

// tokenizer finds runs of letters and digits joined by dots, dashes and underscores. A string of base64, and an address
// with colons, is one token too.
type tokenizer struct {
	line []byte
	at   int
	// plainUntil is the end of the text that is known to start no base64 and no address.
	plainUntil int
	// inWindowsPath says that a backslash separates, and doesn't start an escape.
	inWindowsPath bool
}

// next returns an empty range at the end of the line.
func (t *tokenizer) next() (start, end int) {
	line := t.line
	for start = t.at; start < len(line); {
		size, isWord := charAt(line, start)
		if isWord {
			break
		}
		switch line[start] {
		case '\\':
			size = t.backslash(start)
		case '"', '\'', ',':
			t.inWindowsPath = false
		}
		start += size
	}
	for end, t.at = start, start; t.at < len(line); {
		if isAlphanumeric[line[t.at]] {
			t.at++
			end = t.at
			continue
		}
		size, isWord := charAt(line, t.at)
		if char := line[t.at]; !isWord && char != '.' && char != '-' && char != '_' {
			break
		}
		if t.at += size; isWord {
			end = t.at
		}
	}
	if start >= t.plainUntil && end < len(line) {
		end = t.widened(start, end)
	}
	t.at = end
	return start, end
}

// backslash returns how much to skip at a backslash.
func (t *tokenizer) backslash(at int) int {
	line := t.line
	if at >= 2 && line[at-1] == ':' && isLetter(line[at-2]) && (at == 2 || !isLetter(line[at-3])) {
		t.inWindowsPath = true
	}
	if !t.inWindowsPath && at+1 < len(line) && (line[at+1] == 'n' || line[at+1] == 'r' || line[at+1] == 't') {
		return 2
	}
	return 1
}

func (t *tokenizer) widened(start, end int) int {
	line, stop := t.line, start
	switch line[end] {
	case '/', '+', '=':
		for stop < len(line) && (isAlphanumeric[line[stop]] || line[stop] == '/' || line[stop] == '+') {
			stop++
		}
		t.plainUntil = stop
		if run := line[start:stop]; stop >= end && isBase64(run) && !isPath(string(run)) {
			for padding := 0; padding < 2 && stop < len(line) && line[stop] == '='; padding++ {
				stop++
			}
			return stop
		}
	case ':':
		// The alias of an id keeps the id's colons.
		isID := bytes.HasPrefix(line[start:], []byte("999"))
		colons := 0
		for ; stop < len(line) && (isHex(line[stop]) || line[stop] == ':' || isID && isLetter(line[stop])); stop++ {
			if line[stop] == ':' {
				colons++
			}
		}
		run := bytes.TrimSuffix(line[start:stop], []byte(":"))
		t.plainUntil = stop
		if isID && redact.IsAlias(string(run)) ||
			(colons > 2 || bytes.Contains(run, []byte("::"))) && hasColonAddressForm(string(run)) {
			return start + len(run)
		}
	}
	return end
}

// isPath reports whether a run that could be base64 has a segment that is a word or an alias.
func isPath(run string) bool {
	folders := strings.Split(run[:strings.LastIndexByte(run, '/')+1], "/")
	return holdsAlias(run) || slices.ContainsFunc(folders, func(segment string) bool {
		return len(segment) >= 6 && strings.TrimFunc(segment, unicode.IsLower) == ""
	})
}

// isAlphanumeric is a table, since it is asked about every byte.
var isAlphanumeric = func() (table [256]bool) {
	for char := range byte(utf8.RuneSelf) {
		table[char] = isLetter(char) || isDigit(char)
	}
	return table
}()

func charAt(line []byte, at int) (size int, isWord bool) {
	if char := line[at]; char < utf8.RuneSelf {
		return 1, isAlphanumeric[char]
	}
	char, size := utf8.DecodeRune(line[at:])
	return size, isWordRune(char)
}

func isWordRune(char rune) bool {
	return unicode.IsLetter(char) || unicode.IsDigit(char) || unicode.IsMark(char)
}
func isLetter(char byte) bool { return (char|0x20)-'a' < 26 }
func isDigit(char byte) bool  { return char-'0' < 10 }
func isHex(char byte) bool    { return isDigit(char) || (char|0x20)-'a' < 6 }
