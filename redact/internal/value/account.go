package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

// checkedIDByte is what an id whose form a rule has checked may be made of: also the punctuation of phone numbers.
var checkedIDByte = idByte.With("()+/")

// account replaces and teaches the ids in t[start:end]. What surrounds them is a name, since many ids are chosen.
func account(f *Found, t []byte, start, end int, r *match.Rule) {
	n, mark := namingOf(r, span.AccountKind), len(f.Spans)
	switch value := t[start:end]; {
	case isLocation(f, value):
		return
	case r.Recogniser == match.Coordinate:
		for stop := start; stop < end; start = chars.Blank.Skip(t[:end], min(stop+1, end)) {
			if stop = chars.IndexIn(t, start, end, ','); start < stop {
				coordinate(f, t, start, stop, r)
			}
		}
		return
	case r.If != "" && checkedIDByte.All(value), isGroupedID(value):
		if first, _ := chars.NextWord(t[:end], start); first < end {
			id(f, t, first, end, n)
		}
		return
	}
	if structured(f, t, start, end, shapeOf(t[start:end])); len(f.Spans) == mark {
		for from, to := chars.NextWord(t[:end], start); from < to; from, to = chars.NextWord(t[:end], to) {
			word, isWhole := t[from:to], to-from == end-start
			looksDrawn := isID(word) || isWhole && (isUnspeakable(word) || hasInnerDigit(word))
			if looksDrawn && (f.Words.RarityInName(word) == vocab.Rare || alias.IsWord(word)) {
				id(f, t, from, to, n)
			}
		}
	}
	n.kind = span.NameKind
	switch {
	case r.Grade == span.Weak:
	case len(f.Spans) == mark:
		nameOrPath(f, t, start, end, n.atMost(span.Likely))
	default:
		wordsAround(f, t, start, end, mark, n.forPrograms())
	}
}

// isID reports whether a word looks drawn at random or counted, rather than chosen.
func isID(word []byte) bool {
	if !chars.Alnum.All(word) || len(word) < vocab.MinNumber || !chars.Digit.Any(word) {
		return false
	}
	return partCount(word) > 3 || chars.Digit[word[0]] || chars.Hex.All(word) || !chars.Lower.Any(word) || chars.Digit.All(word[1:])
}

// isGroupedID reports whether a value is an id in groups that are each too short to be one, as in 4417-2209-8836.
func isGroupedID(value []byte) bool {
	const shortest = len("0000-0000-00") // longer than a date
	numbered := 0
	for group := range bytes.SplitSeq(value, []byte("-")) {
		if len(group) < 2 || len(group) >= vocab.MinNumber || !upperBase36.All(group) {
			return false
		}
		if chars.Digit.Any(group) {
			numbered++
		}
	}
	return len(value) >= shortest && numbered >= 2
}

// isUnspeakable reports whether a word of small letters has more consonants in a row than a name would.
func isUnspeakable(word []byte) bool {
	const shortest, mostConsonants = 8, 4
	for at := 0; len(word) >= shortest && at < len(word); at++ {
		if consonant.Skip(word, at)-at > mostConsonants {
			return chars.Lower.All(word)
		}
	}
	return false
}

// hasInnerDigit reports whether a word has a digit between letters, as a short drawn id tends to.
func hasInnerDigit(word []byte) bool {
	return len(word) >= vocab.MinNumber && chars.Alnum.All(word) && chars.Digit.Any(word[:chars.Digit.SkipBack(word, len(word))])
}

var consonant = chars.NewSet("bcdfghjklmnpqrstvwxz")

func partCount(word []byte) (count int) {
	for at := 0; at < len(word); at = chars.PartEnd(word, at) {
		count++
	}
	return count
}

// id replaces and teaches t[start:end] as one id, whatever separators it has.
func id(f *Found, t []byte, start, end int, n naming) {
	switch id := t[start:end]; {
	case isUUID(id) || FormOf(id) == span.UUID:
		uuid(f, t, start, end, n.rule)
	case f.Words.PublicValues.Has(id):
		f.cover(start, end)
	case len(id) > maxName && !alias.IsAccount(id):
		f.Emit(start, end, span.Secret, span.AccountKind, n.rule) // its shape says nothing, and takes long to keep
	case f.emitUnless(alias.IsAccount(id) || alias.IsWord(id) || isPrefixedAlias(id), start, end, span.Account, span.AccountKind, n.rule):
		if chars.Alnum.All(id) && len(id) >= vocab.MinNumber && len(id) <= maxName && !isRound(id) && !n.isLocal {
			f.last().Lesson = span.RareWord
		}
	}
}

// isPrefixedAlias reports whether a word is an account's alias behind a prefix that a rule has kept: the country of an
// IBAN, or the type of an IAM principal.
func isPrefixedAlias(word []byte) bool {
	prefix := chars.Upper.Skip(word, 0)
	return (prefix == len("DE") || prefix == len("AROA")) && alias.IsAccount(word[prefix:])
}

// isRound reports whether a number is too likely to stand elsewhere as a size or a limit.
func isRound(digits []byte) bool { return len(digits) < 12 && bytes.HasSuffix(digits, []byte("0000")) }

// coordinate replaces a latitude or a longitude that is exact enough to find a house. Its sign stays.
func coordinate(f *Found, t []byte, start, end int, r *match.Rule) {
	const fewestDecimals = 3
	if t[start] == '-' {
		start++
	}
	point := chars.Digit.Skip(t[:end], start)
	if point > start && point <= start+len("180") && t[point] == '.' && end-point > fewestDecimals && chars.Digit.All(t[point+1:end]) {
		f.emitUnless(alias.IsAccount(t[point:end]), start, end, span.Coordinate, span.AccountKind, r)
	}
}
