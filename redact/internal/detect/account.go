package detect

import (
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
)

// account replaces and learns the ids in t[start:end]. What surrounds them is a name, since many ids are chosen.
func (d *Detector) account(t []byte, start, end int, r *rule) {
	if isLocation(t[start:end]) {
		return
	}
	n, mark := namingOf(r, kindAccount), len(d.spans)
	if r.If != "" && idByte.All(t[start:end]) {
		d.id(t, start, end, n) // the rule has checked its form
		return
	}
	d.structured(t, start, end, shapeOf(t[start:end]))
	if len(d.spans) == mark {
		for from, to := chars.NextWord(t[:end], start); from < to; from, to = chars.NextWord(t[:end], to) {
			if word := t[from:to]; isID(word) && (d.rarityOf(word) == uncommon || alias.IsWord(word)) {
				d.id(t, from, to, n)
			}
		}
	}
	n.kind = kindName
	switch {
	case r.Weak:
	case len(d.spans) == mark:
		d.nameOrPath(t, start, end, n)
	default:
		d.wordsAround(t, start, end, mark, n.leniently())
	}
}

// isID reports whether a word looks drawn at random or counted, rather than chosen.
func isID(word []byte) bool {
	if !chars.Alnum.All(word) || len(word) < minNumber || !chars.Digit.Any(word) {
		return false
	}
	parts := 0
	for at := 0; at < len(word); at = chars.PartEnd(word, at) {
		parts++
	}
	return parts > 3 || chars.Hex.All(word) || !chars.Lower.Any(word)
}

// id replaces and learns t[start:end] as one id, whatever separators it has.
func (d *Detector) id(t []byte, start, end int, n naming) {
	switch id := t[start:end]; {
	case isUUID(id) || formOf(id) == UUID:
		d.uuid(t, start, end, n.rule)
	case d.in(d.publicValues, id):
		d.cover(start, end)
	case d.emitUnless(alias.IsAccount(id) || alias.IsWord(id), start, end, Account, kindAccount, n.rule):
		if chars.Alnum.All(id) && len(id) >= minNumber && !isRound(id) {
			d.learn(id, isWord, Account, n)
		}
	}
}

// isRound reports whether a number is too likely to stand elsewhere as a size or a limit.
func isRound(digits []byte) bool { return len(digits) < 12 && chars.HasSuffixFold(digits, "0000") }
