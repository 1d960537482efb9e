package value

import (
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

// Phrase replaces the words of a known name of several words, but for those that are too generic for its grade.
func Phrase(f *Found, t []byte, start, end int, r *match.Rule, kind span.Kind, grade span.Grade) {
	if kind == span.IPKind {
		if address, isIP := parseIP(t[start:end]); isIP {
			if !IsInDottedNumber(t, start) {
				network(f, t, address, start, end, r)
			}
			return
		}
	}
	n, mark := naming{rule: r, kind: kind, grade: grade}, len(f.Spans)
	for from, to := chars.NextWord(t[:end], start); from < to; from, to = chars.NextWord(t[:end], to) {
		if f.Words.RarityInName(t[from:to]) >= min(leastRarity[grade], vocab.Ordinary) {
			word(f, t, from, to, n)
		}
	}
	// A unique name, such as a repository's, is learned though all its words are generic.
	if len(f.Spans) == mark && grade == span.Likely && kind == span.NameKind {
		telltale(f, t, start, end, n)
	}
}

// IsInDottedNumber reports whether what starts at start is only the end of a longer dotted number. One more after it may be a port.
func IsInDottedNumber(t []byte, start int) bool {
	return start > 1 && t[start-1] == '.' && chars.Digit[t[start-2]]
}

// Forced replaces a value of several words that the user asked to hide, in the form of its kind.
func Forced(f *Found, t []byte, start, end int) {
	value, r := t[start:end], f.Hide
	switch address, isIP := parseIP(value); {
	case isIP && address.Is4():
		f.emitUnless(alias.IsIP(address), start, end, span.IPv4, span.IPKind, r)
	case isIP:
		f.emitUnless(alias.IsIP(address), start, end, span.IPv6, span.IPKind, r)
	case isUUID(value):
		f.emitUnless(alias.IsUUID(alias.ReadUUID(value)), start, end, span.UUID, span.UUIDKind, r)
	case len(value) == macLength && isMAC(value):
		f.emitUnless(alias.IsMAC(alias.ReadMAC(value)), start, end, span.MAC, span.MACKind, r)
	default:
		mark := len(f.Spans)
		if Phrase(f, t, start, end, r, span.NameKind, span.Forced); len(f.Spans) == mark {
			everyWord(f, t, start, end, namingOf(r, span.NameKind))
		}
	}
}

// IsNumberLike reports whether a value is an address or an id, whose parts are no words.
func IsNumberLike(value []byte) bool { return macByte.All(value) && chars.Digit.Any(value) }

// IsAlias reports whether a word or id has the form of an alias.
func IsAlias(value []byte) bool {
	if isUUID(value) || FormOf(value) == span.UUID && !alias.IsWord(value) {
		return alias.IsUUID(alias.ReadUUID(value))
	}
	return isMAC(value) && alias.IsMAC(alias.ReadMAC(value)) || alias.IsWord(value) || idByte.All(value) && alias.IsAccount(value)
}

func holdsAlias(text []byte) bool {
	for start, end := chars.NextWord(text, 0); start < end; start, end = chars.NextWord(text, end) {
		if alias.IsWord(text[start:end]) {
			return true
		}
	}
	return false
}
