package detect

import (
	"bytes"
	"math/bits"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
)

// spread finds known names in an atom.
func (d *Detector) spread(t []byte, names *Names) {
	if names == nil {
		return
	}
	if names.secrets.filter != nil {
		d.spreadSecrets(t)
	}
	// In source code, a name is as likely to be part of an identifier.
	if len(names.entries) == 0 || d.source && names == d.known {
		return
	}
	atom := t[:len(t)-1]
	for start, end := chars.NextWord(atom, 1); start < end; start, end = chars.NextWord(atom, end) {
		word := t[start:end]
		d.key = chars.AppendFold(d.key[:0], word)
		e := names.get(d.key)
		if e.roles&isWord == 0 && len(word) > minSpreading {
			if inner := names.inside(word, d.key); inner.roles != 0 && d.holdsName(word, inner) {
				inner.form, inner.roles = formOf(word), isWord
				d.spreadTo(start, end, inner)
			}
		}
		switch {
		case e.roles == 0:
			continue
		case e.roles&isKept != 0 && e.roles&isForced == 0:
			d.spans = append(d.spans, Span{Start: int32(start), End: int32(end), Form: kept})
		case e.roles&isWord != 0:
			if !chars.Digit.All(word) || !isFraction(t, start) {
				d.spreadTo(start, end, e)
			}
		case e.roles&isWholeName != 0:
			d.spreadWholeName(t, start, end, e)
		}
		if e.roles&startsPhrase != 0 && !d.spreadPhrases(t, start, end, names) {
			d.spans = append(d.spans, Span{Start: int32(start), End: int32(end), Form: cuePhrase,
				forced: names == d.listed})
		}
	}
}

func (d *Detector) namesOf(cue Span) *Names {
	if cue.forced {
		return d.listed
	}
	return d.known
}

func isFraction(t []byte, start int) bool {
	return start > 1 && t[start-1] == '.' && chars.Digit[t[start-2]]
}

func (d *Detector) spreadTo(start, end int, e entry) {
	if r := &d.rules[e.rule]; r.on || r == d.hideRule {
		d.emit(start, end, e.form, e.kind, r)
	}
}

// holdsName reports whether a word that has a known one inside is private for that.
func (d *Detector) holdsName(word []byte, inner entry) bool {
	if alias.IsWord(word) || isHash(word) || d.in(d.common, word) || d.keptWords[string(d.scratch)] {
		return false
	}
	// Short words turn up by chance in hashes and base64.
	random := chars.Hex.All(word) || len(word) >= 24 && entropy(word) > 4.2 && chars.Digit.Any(word)
	return !random || inner.length >= 8
}

// inside returns the entry of a known word that stands within word, whose folded form is key.
func (n *Names) inside(word, key []byte) entry {
	for i := 0; i+minInside <= len(key); i++ {
		for lengths := *n.insideSlot(key[i:]); lengths != 0; lengths &= lengths - 1 {
			if end := i + minInside + bits.TrailingZeros32(lengths); end <= len(key) {
				if e := n.get(key[i:end]); e.goesInside(key[i:end]) {
					return e
				}
			}
		}
	}
	if len(word) != len(key) {
		return entry{}
	}
	// A name may itself be two parts, as in backupMira2Db.
	for previous, start, end := -1, 0, chars.PartEnd(word,
		0); end-start < len(word); previous, start, end = start, end, chars.PartEnd(word, end) {
		for _, from := range [...]int{start, previous} {
			if from >= 0 && end-from >= minSpreading && end-from < len(word) {
				if e := n.get(key[from:end]); e.roles&(isWord|isCut) == isWord {
					return e
				}
			}
		}
		if end == len(word) {
			break
		}
	}
	return entry{}
}

// spreadWholeName replaces a common word that is a whole path segment, or leaves a cue if it may be a field's value.
func (d *Detector) spreadWholeName(t []byte, start, end int, e entry) {
	last := len(t) - 1
	if start == 1 && end == last {
		d.spans = append(d.spans, Span{Start: 1, End: int32(end), Rule: e.rule, Kind: e.kind, Form: cueWholeName})
		return
	}
	segmentEnd := end
	for segmentEnd < last && segmentEnd < end+16 && !isSeparator[t[segmentEnd]] && t[segmentEnd] != ':' {
		segmentEnd++
	}
	segmentEnd = end + sentenceEnd.SkipBack(t[end:segmentEnd], segmentEnd-end)
	inPath := isSeparator[t[start-1]] || start == 1 && isSeparator[t[segmentEnd]]
	if inPath && d.beforeExtension(t, start, segmentEnd) == end && !d.isPublicPath(t[max(1, start-maxName):start]) {
		d.spreadTo(start, end, e)
	}
}

func (d *Detector) confirmWholeName(cue Span) {
	t, start, end := d.text, int(cue.Start), int(cue.End)
	before, after := start, end
	quoted := chars.Quote[t[start-1]] && t[end] == t[start-1]
	if quoted {
		before, after = start-1, end+1
	}
	separator := t[max(0, chars.Blank.SkipBack(t, before)-1)]
	next := t[min(chars.Blank.Skip(t, after), len(t)-1)]
	isKey := next == '=' || next == ':' && quoted && separator != ':'
	if quoted && !isKey || separator == '=' && t[after] != '=' && t[after] != '(' ||
		separator == ':' && chars.LineEnd[next] ||
		t[start-1] == '>' && t[end] == '<' {
		d.spreadTo(start, end, entry{rule: cue.Rule, kind: cue.Kind})
	}
}

// spreadPhrases replaces the known names of several words that start with t[start:end]. It reports whether t was long
// enough to tell.
func (d *Detector) spreadPhrases(t []byte, start, end int, names *Names) (settled bool) {
	var buffer [2 * maxName]byte
	key := chars.AppendFold(buffer[:0], t[start:end])
	t = t[:min(len(t), start+2*maxName)]
	for end < len(t) && names.get(appendSeparator(key, t[end:end+1])).roles&startsPhrase != 0 {
		from, to := chars.NextWord(t, end)
		if to == len(t) {
			return false
		}
		key, end = chars.AppendFold(appendSeparator(key, t[end:from]), t[from:to]), to
		switch e := names.get(key); {
		case e.roles&isForced != 0:
			d.forcedPhrase(t, start, end)
		case e.roles&isKept != 0:
			d.spans = append(d.spans, Span{Start: int32(start), End: int32(end), Form: kept})
		case e.roles&isPhrase != 0 && d.rules[e.rule].on && !isPartOfIdentifier(t, start, end):
			d.phrase(t, start, end, naming{rule: &d.rules[e.rule], kind: e.kind, from: common})
		}
	}
	return true
}

// isPartOfIdentifier reports whether t[start:end] is the end of a longer snake_case name, such as a resource type.
func isPartOfIdentifier(t []byte, start, end int) bool {
	return t[start-1] == '_' && bytes.IndexByte(t[start:end], '_') >= 0
}

func (d *Detector) phrase(t []byte, start, end int, n naming) {
	for from, to := chars.NextWord(t[:end], start); from < to; from, to = chars.NextWord(t[:end], to) {
		if d.rarityOf(t[from:to]) >= n.from {
			d.word(t, from, to, n)
		}
	}
}

// forcedPhrase replaces a value that the user asked to hide, in the form of its kind.
func (d *Detector) forcedPhrase(t []byte, start, end int) {
	value, r := t[start:end], d.hideRule
	address, isIP := parseIP(value)
	switch s := shapeOf(value); {
	case isIP && address.Is4():
		d.emitUnless(alias.IsIP(address), start, end, IPv4, kindIP, r)
	case isIP:
		d.emitUnless(alias.IsIP(address), start, end, IPv6, kindIP, r)
	case isUUID(value):
		d.emitUnless(alias.IsUUID(alias.ReadUUID(value)), start, end, UUID, kindUUID, r)
	case len(value) == 17 && s.digits+s.letters == 12 && macByte.All(value):
		d.emitUnless(alias.IsMAC(alias.ReadMAC(value)), start, end, MAC, kindMAC, r)
	default:
		mark, n := len(d.spans), naming{rule: r, kind: kindName, from: common}
		if d.phrase(t, start, end, n); len(d.spans) == mark {
			d.everyWord(t, start, end, n)
		}
	}
}

// listValue notes a value that the user asked to hide or keep, and returns the number of its words.
func (d *Detector) listValue(value []byte, as role) int {
	_, words := d.rarest(value)
	if len(value) > maxName {
		return 0
	}
	e := entry{roles: as, kind: kindName, rule: d.hideRule.index}
	if as == isForced && words == 1 {
		e.roles, e.form = isForced|isWord, formOf(value)
	}
	d.harvest.addName(value, e)
	if s := shapeOf(value); as == isKept || words == 1 || macByte.All(value) && s.digits > 0 {
		return words
	}
	for start, end := chars.NextWord(value, 0); start < end; start, end = chars.NextWord(value, end) {
		if word := value[start:end]; d.rarityOf(word) == uncommon && letterCount(word) >= minSpreading {
			d.harvest.addName(word, entry{roles: isForced | isWord, form: formOf(word), kind: kindName,
				rule: d.hideRule.index})
		}
	}
	return words
}
