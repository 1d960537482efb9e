package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/internal/vocab/lexicon"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/span"
)

// user is name for the name of an account.
func user(f *Found, t []byte, start, end int, n naming) {
	if slash := bytes.LastIndexByte(t[start:end], '\\'); slash >= 0 {
		if domain := n; !f.Words.BuiltinDomains.Has(t[start : start+slash]) {
			domain.kind = span.HostKind
			name(f, t, start, start+slash, domain)
		}
		start += slash + 1
	}
	switch account := t[start:end]; {
	case len(account) == 0 || isSystemAccount(f, account, n.grade):
	case isToken(account):
		secret(f, t, start, end, n.rule)
	case n.grade > span.Weak && isNumberedAccount(f, account):
		wordWithLesson(f, t, start, end, span.WholeName, n)
	case n.grade == span.Certain && isInitials(f, account):
		wordWithLesson(f, t, start, end, span.NamePart, n)
	default:
		name(f, t, start, end, n)
	}
}

// isSystemAccount reports whether an account is the system's, or named after the program that runs as it. In a
// certain position the program must be widespread, since many a nickname is also the name of a little-known one.
func isSystemAccount(f *Found, account []byte, grade span.Grade) bool {
	if f.Words.SystemAccounts.Has(account) || f.Words.SystemAccountPrefixes.Starts(account) {
		return true
	}
	account = bytes.TrimPrefix(account, []byte("_"))
	if !chars.Alnum.All(account) || chars.Upper.Any(account) || f.Words.RarityInName(account) != vocab.Technical {
		return false
	}
	known := vocab.Known(account)
	return known.Program && (grade < span.Certain || known.Use == lexicon.Widespread || f.Words.Programs.Has(account))
}

// isToken reports whether what stands in a user's place is a credential, as many services take it there.
func isToken(account []byte) bool {
	return len(account) >= 20 && chars.Alnum.All(account) && chars.Digit.Any(account) && vocab.IsRandom(account) &&
		!chars.Hex.All(account[:min(len(account), bareUUIDLength)]) && !alias.IsWord(account)
}

// isInitials reports whether an account is two letters, or three consonants, that would pass for a generic word, such as dc.
func isInitials(f *Found, account []byte) bool {
	isShort := len(account) == 2 && chars.Letter.All(account) || len(account) == 3 && consonant.All(account)
	return isShort && f.Words.Generic.Has(account) && !f.Words.IsKept(account) && !f.Words.FrequentWords.Has(account)
}

// isNumberedAccount reports whether an account is like dev01, which is generic in a host's name but here one person's.
func isNumberedAccount(f *Found, account []byte) bool {
	return len(account) > 1 && chars.Alnum.All(account) && chars.Letter[account[0]] && !alias.IsWord(account) &&
		f.Words.RarityInName(account) == vocab.Generic && !f.Words.Generic.Has(account) && !f.Words.IsKept(account) &&
		!vocab.IsHash(account)
}
