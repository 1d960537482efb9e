package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

var macByte = chars.Hex.With(":-.")

const macLength = len("00:00:00:00:00:00")

func isMAC(value []byte) bool {
	s := shapeOf(value[:min(len(value), 2*macLength)])
	return s.digits+s.letters == 12 && macByte.All(value)
}

// macs finds the hardware addresses in t[start:end], and the fingerprints that are written like them.
func macs(f *Found, t []byte, start, end int) {
	for at := start; at+len("0000.0000.0000") <= end; at++ {
		if !chars.Hex[t[at]] || chars.Alnum[t[at-1]] {
			continue
		}
		size, separator := 2, t[at+2]
		if separator != ':' && !chars.Joiner[separator] {
			size, separator = 4, '.'
		}
		groups, stop := 0, at
		for next := at; next+size <= end && chars.Hex.All(t[next:next+size]) && !chars.Alnum[t[next+size]]; next += size + 1 {
			if groups, stop = groups+1, next+size; t[stop] != separator {
				break
			}
		}
		if groups*size >= 12 {
			for _, r := range f.With(match.MAC) {
				hexGroups(f, t, at, stop, groups*size/2, r)
			}
		}
		at = stop
	}
}

// hexGroups deals with a number of bytes that are written in groups of hex digits.
func hexGroups(f *Found, t []byte, start, end, size int, r *match.Rule) {
	const eui64, shortestDUID, frameHeader, longestFingerprint = 8, 10, 14, 64
	text := t[start:end]
	hasColons := text[2] == ':'
	switch {
	case !hasColons && !chars.Letter.Any(text) && !bytes.HasPrefix(text, []byte("00")), !f.takes(r, t, start, end):
	case size == 6:
		mac(f, t, start, end, r)
	case size == eui64 && text[4] != '.':
		mac(f, t, end-macLength, end, r) // a WWPN ends with a MAC address, and an EUI-64 with its serial number
	case size == frameHeader && hasColons && isFrameType(text[2*macLength+2:]):
		// Netfilter logs both addresses of a frame, and its type.
		mac(f, t, start, start+macLength, r)
		mac(f, t, start+macLength+1, start+2*macLength+1, r)
	case size >= shortestDUID && size <= longestFingerprint && hasColons && chars.Letter.Any(text):
		f.emitUnless(alias.IsAccount(text), start, end, span.Account, span.AccountKind, r)
	}
}

func isFrameType(pairs []byte) bool {
	return chars.EqualsAny(pairs, "08:00", "08:06", "86:dd", "81:00")
}

// groupPrefixes start the addresses that are the same on every network.
var groupPrefixes = [...]string{"\xff\xff\xff", "\x00\x00\x00", "\x01\x00\x5e", "\x01\x80\xc2", "\x33\x33"}

func mac(f *Found, t []byte, start, end int, r *match.Rule) {
	address := alias.ReadMAC(t[start:end])
	for _, prefix := range groupPrefixes {
		if string(address[:len(prefix)]) == prefix {
			f.cover(start, end)
			return
		}
	}
	// A number that a MAC's alias stood for would no longer be one.
	if chars.Digit.All(t[start:end]) && !alias.IsMAC(address) {
		f.emitUnless(alias.IsAccount(t[start:end]), start, end, span.Account, span.MACKind, r)
		return
	}
	f.emitUnless(alias.IsMAC(address), start, end, span.MAC, span.MACKind, r)
}

// bareMACs finds the words of an atom that are twelve hex digits and start as a large vendor's devices do. They get a
// word's alias, as they do in a host's name.
func bareMACs(f *Found, t []byte, s shape) {
	const size = 12
	if s.digits == 0 || s.digits+s.letters < size {
		return
	}
	// A run of that size covers every twelfth byte, so only those are looked at.
	for at := size; at < len(t)-1; at += size {
		if !chars.Hex[t[at]] {
			continue
		}
		start, end := chars.Hex.SkipBack(t, at), chars.Hex.Skip(t, at)
		at = end - 1
		if word := t[start:end]; len(word) == size && !chars.Alnum[t[start-1]] && !chars.Alnum[t[end]] && chars.Letter.Any(word) &&
			!followsHexGroup(t, start) && f.Words.MACPrefixes.Has(word[:size/2]) {
			for _, r := range f.With(match.BareMAC) {
				if f.takes(r, t, start, end) {
					f.Emit(start, end, span.Word, r.Kind, r)
				}
			}
		}
	}
}

// followsHexGroup reports whether the word at start goes on from a number, as the end of a UUID or of a version does.
func followsHexGroup(t []byte, start int) bool {
	return start > len("-0000") && chars.Joiner[t[start-1]] && chars.Hex.All(t[start-len("0000-"):start-1])
}
