package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

// minOpaque is the shortest run that is taken for an id by its look alone, and minAfterWord the same behind a word.
const minOpaque, minAfterWord = 20, 16

// opaque hides t[start:end] if it is random in both cases, and reports whether it is. No reader can use such a run,
// while under a key that no rule knows it may well be a key, a session or a tenant. A checksum says what it is.
func opaque(f *Found, t []byte, start, end int) bool {
	if end-start < len("id-")+minAfterWord || len(f.With(match.Opaque)) == 0 {
		return false
	}
	// A word may say what follows, as in sha512-… or user_….
	first := start
	if word := chars.Lower.Skip(t[:end], start); word > start+1 {
		if word = chars.Digit.Skip(t[:end], word); word < end && chars.Joiner[t[word]] {
			first = word + 1
		}
	}
	if t[start-1] == ':' && t[start] == '/' && t[start+1] == '/' {
		first += len("//") // a URL's
	}
	isLong := end-first >= minOpaque || first > start && end-first >= minAfterWord && chars.Alnum.All(t[first:end])
	if !isLong || isTitleCase(t[first:end]) || !isScrambled(t[first:end]) || hasFolder(f, t[first:end]) {
		return false
	}
	label := t[max(1, start-len("sha512:")):first]
	if len(label) > 0 && f.Words.ChecksumLabels.Ending(label[:len(label)-1]) > 0 {
		return true
	}
	for _, r := range f.With(match.Opaque) {
		if f.takes(r, t, first, end) && !holdsAlias(t[first:min(end, first+maxName)]) {
			f.Emit(first, end, span.Secret, r.Kind, r)
		}
	}
	return true
}

var lowerBase36, upperBase36 = chars.Lower.With("0123456789"), chars.Upper.With("0123456789")

// hasDrawnAlphabet reports whether a word has the letters and the length of an id. The hashes that aren't in hex have 32
// or more small letters and digits.
func hasDrawnAlphabet(word []byte) bool {
	return len(word) >= minEncoded && len(word) < bareUUIDLength && lowerBase36.All(word) ||
		len(word) >= minOpaque && len(word) <= 2*bareUUIDLength && upperBase36.All(word)
}

// drawnIDs hides the words of t[start:end] that are long and random in digits and letters of one case, as many
// clouds' ids are.
func drawnIDs(f *Found, t []byte, start, end int) {
	for from, to := chars.NextWord(t[:end], start); from < to; from, to = chars.NextWord(t[:end], to) {
		word := t[from:to]
		if !hasDrawnAlphabet(word) || chars.Hex.All(word[len(word)/3:]) ||
			partCount(word) < 5 || hasLongWord(f, word) || f.Words.Rarity(word) != vocab.Rare || isPrefixedAlias(word) {
			continue
		}
		for _, r := range f.With(match.DrawnID) {
			if f.takes(r, t, from, to) {
				f.Emit(from, to, FormOf(word), r.Kind, r)
			}
		}
	}
}

// hasLongWord reports whether a part of a word is an ordinary one that is too long to be there by chance.
func hasLongWord(f *Found, word []byte) bool {
	for start, end := 0, 0; start < len(word); start = end {
		if end = chars.PartEnd(word, start); end-start >= 5 && f.Words.Common.Has(word[start:end]) {
			return true
		}
	}
	return false
}

// hasFolder reports whether a run is a path, whose segments are to be judged one by one.
func hasFolder(f *Found, run []byte) bool {
	for segment := range bytes.SplitSeq(run[:min(len(run), maxName)], []byte("/")) {
		if len(segment) >= 3 && len(segment) < len(run) && chars.Lower.All(segment) && f.Words.Common.Has(segment) &&
			(len(segment) > 3 || len(run) < 64) {
			return true
		}
	}
	return false
}

// isTitleCase reports whether a run is all letters, of which no two capitals meet, as in UseTheNewOneToGetAll.
func isTitleCase(run []byte) bool {
	for i, b := range run {
		if !chars.Letter[b] || i > 0 && chars.Upper[b] && chars.Upper[run[i-1]] {
			return false
		}
	}
	return true
}

// isScrambled reports whether no stretch of a run reads like words. Random letters change their case every second
// time or so, while an identifier or a path has long rows of small ones.
func isScrambled(run []byte) bool {
	run = run[:min(len(run), maxName)]
	changes, row, inRows, separators := 0, 0, 0, 0
	for i, b := range run {
		if !chars.Alnum[b] {
			separators++
		} else if i > 0 && (chars.Lower[b] != chars.Lower[run[i-1]] || chars.Digit[b] != chars.Digit[run[i-1]]) && chars.Alnum[run[i-1]] {
			changes++
		}
		if !chars.Lower[b] {
			row = 0
		} else if row++; row == 3 {
			inRows += 3
		} else if row > 3 {
			inRows++
		}
	}
	return 100*changes >= 42*len(run) && 100*inRows < 42*len(run) && separators <= 2+len(run)/12 &&
		!chars.Hex.All(run) && percentage(chars.Upper, run) >= 15 && percentage(chars.Lower, run) >= 15 && (chars.Digit.Any(run) || 100*inRows < 20*len(run))
}

// percentage returns the share of a text's bytes that are in a set.
func percentage(set *chars.Set, text []byte) int {
	count := 0
	for _, b := range text {
		if set[b] {
			count++
		}
	}
	return 100 * count / len(text)
}
