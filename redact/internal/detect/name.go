package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
)

// naming says how the words of one name are treated.
type naming struct {
	rule *rule
	kind Kind
	// from is the least rarity of a word that is replaced.
	from rarity
	// partial says that the text is only a part of a name, so that it isn't learned as a whole.
	partial bool
	// local keeps the words from being learned.
	local bool
	// lenient leaves short words, and common ones that are run together.
	lenient bool
}

func namingOf(r *rule, kind Kind) naming {
	n := naming{rule: r, kind: kind, from: common, local: r.Local}
	if r.Weak {
		return n.weak()
	}
	return n
}

func (n naming) weak() naming {
	n.from = uncommon
	return n
}

// leniently returns the naming for text that is more often a program's than a person's.
func (n naming) leniently() naming {
	n.from, n.lenient, n.partial = uncommon, true, true
	return n
}

// name replaces and learns the private words of the name t[start:end].
func (d *Detector) name(t []byte, start, end int, n naming) {
	if start >= end || d.isWellKnown(t[start:end]) {
		return
	}
	mark := len(d.spans)
	if s := shapeOf(t[start:end]); s.dots+s.colons+s.ats > 0 || s.digits >= 4 {
		d.structured(t, start, end, s)
	}
	if len(d.spans) == mark {
		d.words(t, start, end, n)
		return
	}
	d.wordsAround(t, start, end, mark, n)
}

// wordsAround treats as words of a name what the spans from mark on leave of t[start:end].
func (d *Detector) wordsAround(t []byte, start, end, mark int, n naming) {
	n.partial = true
	taken := len(d.spans)
	sortSpans(d.spans[mark:taken])
	for i := mark; i < taken; i++ {
		s := d.spans[i]
		d.words(t, start, max(start, min(end, int(s.Start))), n)
		start = max(start, int(s.End))
	}
	d.words(t, min(start, end), end, n)
}

// words is name for a text that holds no address, id or host name.
func (d *Detector) words(t []byte, start, end int, n naming) {
	name := t[:end]
	count, hidden, spreading := 0, 0, 0
	var last []byte
	if holdsAlias(t[start:end]) {
		n = n.weak() // it may have been a well-known name before one of its words was replaced
	}
	generated := generatedStart(t, start, end)
	for from, to := chars.NextWord(name, start); from < to; from, to = chars.NextWord(name, to) {
		if from >= generated {
			break
		}
		if isGenerated(t, from, to) {
			continue
		}
		count++
		word := t[from:to]
		if alias.IsWord(word) {
			d.emit(from, to, Passed, n.kind, n.rule)
		}
		rarity := d.rarityOf(word)
		isSlight := letterCount(word) < minSpreading && (n.lenient || n.from == uncommon && len(word) < end-start)
		if rarity < n.from || isSlight || n.lenient && d.isCompound(word) || !d.word(t, from, to, n) {
			continue
		}
		hidden, last = hidden+1, word
		if rarity > common && letterCount(word) >= minSpreading {
			spreading++
			d.learnWord(word, n)
		}
	}
	switch {
	case hidden == spreading || n.partial || n.from > common && count > 1:
	case count > 1:
		d.learn(t[start:generated], isPhrase, Word, n)
	case d.rarityOf(last) > common && (letterCount(last) > 2 || n.kind == kindUser):
		d.learn(last, isWord, Word, n)
	default:
		d.learn(last, isWholeName, Word, n)
	}
}

const awsAccountLength = 12

// word replaces one word, and reports whether it did.
func (d *Detector) word(t []byte, start, end int, n naming) bool {
	if word := t[start:end]; formOf(word) == UUID || len(word) == awsAccountLength && d.in(d.publicValues, word) {
		d.id(t, start, end, n)
		return false
	}
	return d.emit(start, end, formOf(t[start:end]), n.kind, n.rule)
}

// The widths at which columns cut names short: ps, last and w for users, and NetBIOS for hosts.
var cutWidths = map[Kind][]int{kindUser: {7, 8}, kindHost: {15}}

// learnWord learns an uncommon word, and the other forms in which it is likely to stand.
func (d *Detector) learnWord(word []byte, n naming) {
	if d.harvest == nil {
		return
	}
	d.learn(word, isWord, formOf(word), n)
	if chars.Hex.All(word) || len(word) > maxName {
		return
	}
	for _, width := range cutWidths[n.kind] {
		if len(word) > width && chars.Alnum.All(word[:width]) && d.rarityOf(word[:width]) == uncommon &&
			!d.isCompound(word[:width]) {
			d.learn(word[:width], isWord|isCut, Word, n)
		}
	}
	// The one unknown part of AllowMiraVpn or mira2 is the name in it. A random id has more than one.
	var unknown []byte
	for start, end := 0, 0; start < len(word); start = end {
		if end = chars.PartEnd(word, start); d.rarityOf(word[start:end]) == uncommon {
			if unknown != nil {
				return
			}
			unknown = word[start:end]
		}
	}
	if len(unknown) >= minSpreading && len(unknown) < len(word) && !chars.Digit[unknown[0]] && !d.isCompound(unknown) {
		d.learn(unknown, isWord, Word, n)
	}
}

func (d *Detector) learn(name []byte, as role, form Form, n naming) {
	if d.harvest != nil && !n.local && len(name) <= maxName {
		d.harvest.addName(name, entry{roles: as, form: form, kind: n.kind, rule: n.rule.index})
	}
}

// isWellKnown reports whether name is the same everywhere, but for suffixes that Kubernetes generated.
func (d *Detector) isWellKnown(name []byte) bool {
	return d.in(d.wellKnown, name) || d.in(d.wellKnown, name[:generatedStart(name, 0, len(name))])
}

// user is name for the name of an account.
func (d *Detector) user(t []byte, start, end int, n naming) {
	if slash := bytes.LastIndexByte(t[start:end], '\\'); slash >= 0 {
		if domain := t[start : start+slash]; !isBuiltinDomain(domain) {
			d.name(t, start, start+slash, naming{rule: n.rule, kind: kindHost, from: n.from, local: n.local})
		}
		start += slash + 1
	}
	name := t[start:end]
	if len(name) == 0 || d.in(d.systemAccounts, name) || bytes.HasPrefix(name, []byte("system:")) ||
		bytes.HasPrefix(name, []byte("systemd-")) {
		return
	}
	// dev01 is generic as part of a host's name, but as an account it is one person's.
	if n.from == common && len(name) > 3 && chars.Alnum.All(name) && chars.Letter[name[0]] && !alias.IsWord(name) &&
		d.rarityOf(name) == generic && !d.in(d.generic, name) && !d.keptWords[string(d.scratch)] && !isHash(name) {
		if d.word(t, start, end, n) {
			d.learn(name, isWholeName, Word, n)
		}
		return
	}
	d.name(t, start, end, n)
}

func isBuiltinDomain(domain []byte) bool {
	return chars.EqualsAny(domain, "nt authority", "authority", "nt service", "service", "builtin", "workgroup",
		"azuread", "apppool", ".")
}
