// Package logtext reads the spellings that text has in a log: escapes, colour codes and UTF-16.
package logtext

import (
	"bytes"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

// Plain returns text as UTF-8 without colour codes, and with %XX, \xXX and \uXXXX decoded. A byte that isn't UTF-8 is
// read as Latin-1.
func Plain(text []byte) []byte {
	// Three vector searches are many times faster than ContainsAny.
	if bytes.IndexByte(text, '\\') < 0 && bytes.IndexByte(text, '%') < 0 && bytes.IndexByte(text, 0x1b) < 0 {
		return AsUTF8(text)
	}
	decoded := make([]byte, 0, len(text))
	for {
		at := bytes.IndexAny(text, "\\%\x1b")
		if at < 0 {
			return AsUTF8(append(decoded, text...))
		}
		decoded, text = append(decoded, text[:at]...), text[at:]
		var size int
		if decoded, size = appendUnescaped(decoded, text); size == 0 {
			decoded, size = append(decoded, text[0]), 1
		}
		text = text[size:]
	}
}

// EndsInEscape reports whether the last bytes of text belong to an escape, so that what follows starts afresh.
func EndsInEscape(text []byte) bool {
	for _, length := range []int{len("%20"), len(`\x20`), len("%2520"), len(`\u0020`)} {
		if len(text) >= length {
			if _, size := appendUnescaped(nil, text[len(text)-length:]); size == length {
				return true
			}
		}
	}
	return false
}

// appendUnescaped appends what the escape at the start of text stands for. The size is 0 if there is none.
func appendUnescaped(to, text []byte) (_ []byte, size int) {
	if size := colourCode(text); size > 0 {
		return to, size
	}
	for _, lead := range []string{"%25", "%", `\x`} {
		if value, ok := hexAfter(text, lead, 2); ok {
			return append(to, byte(value)), len(lead) + 2
		}
	}
	if char, ok := hexAfter(text, `\u`, 4); ok {
		if low, ok := hexAfter(text[6:], `\u`, 4); ok && utf16.IsSurrogate(char) {
			return utf8.AppendRune(to, utf16.DecodeRune(char, low)), 12
		}
		return utf8.AppendRune(to, char), 6
	}
	return to, 0
}

func hexAfter(text []byte, lead string, digits int) (rune, bool) {
	if len(text) < len(lead)+digits || string(text[:len(lead)]) != lead {
		return 0, false
	}
	value, err := strconv.ParseUint(string(text[len(lead):len(lead)+digits]), 16, 16)
	return rune(value), err == nil
}

// colourCode returns the size of the terminal code at the start of text, which may itself be escaped.
func colourCode(text []byte) int {
	for _, lead := range []string{"\x1b[", `\u001b[`, `\u001B[`, `\x1b[`, `\033[`, `\e[`} {
		if rest, ok := bytes.CutPrefix(text, []byte(lead)); ok {
			rest = bytes.TrimLeft(rest, "0123456789;?")
			if len(rest) > 0 && 'a' <= rest[0]|0x20 && rest[0]|0x20 <= 'z' {
				return len(text) - len(rest) + 1
			}
		}
	}
	return 0
}

// AsUTF8 reads each byte of text that isn't UTF-8 as Latin-1.
func AsUTF8(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	converted := make([]byte, 0, len(text)+8)
	for len(text) > 0 {
		char, size := utf8.DecodeRune(text)
		if size == 1 {
			char = rune(text[0])
		}
		converted, text = utf8.AppendRune(converted, char), text[size:]
	}
	return converted
}
