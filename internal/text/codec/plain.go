package codec

import (
	"bytes"
	"unicode/utf8"
)

// Plain returns text as UTF-8 without colour codes, and with %XX, \xXX and \uXXXX decoded. A byte that isn't UTF-8 is
// read as Latin-1. Unlike [Flat] it needs no context, so it suits a value that was cut from its line.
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
	if size := colourCodes(text); size > 0 {
		return to, size
	}
	for _, lead := range []string{"%25", "%", `\x`} {
		rest, found := bytes.CutPrefix(text, []byte(lead))
		if value, ok := hexByte(rest); found && ok {
			return append(to, value), len(lead) + 2
		}
	}
	if bytes.HasPrefix(text, []byte(`\u`)) {
		if size, with := escaped(text[1:], 1, to); size > 0 {
			return with, 1 + size
		}
	}
	return to, 0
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
