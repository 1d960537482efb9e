package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

var identifierByte = chars.Alnum.With("_.")

// isVariable reports whether an assigned value is code that a trace or a diagnostic quotes, as in
// "password = random_password.db.result" and "Client(token=access_token)".
func (d *Detector) isVariable(f field, start, end int) bool {
	t, value := d.text, d.text[start:end]
	if !chars.Letter[value[0]] || !identifierByte.All(value) {
		return false
	}
	first, dots := firstLabel(value), bytes.Count(value, []byte("."))
	if f.value > f.keyEnd+1 && dots > 0 {
		return dots >= 2 && joiner.Any(first) || d.isIdentifier(value) && !(d.isHostName(value) && d.looksLikeHost(value))
	}
	if t[end] != ')' && (t[end] != ',' || !chars.Space[t[end+1]]) || t[f.keyStart-1] != '(' && t[f.keyStart-1] != ' ' {
		return false
	}
	rarest, _ := d.rarest(value)
	return rarest == generic || chars.EqualsAny(value, "pwd", "passwd") || rarest == common && joiner.Any(value)
}

// isRemark reports whether a value is an ordinary word, and its key the end of a sentence's subject rather than a
// field: "reading from server: timeout", "vertex 'var.password': walking", "pam_unix(gdm-password:session)".
func (d *Detector) isRemark(r *rule, f field, value []byte) bool {
	t := d.text
	if f.syntax == glued && !f.quotedKey {
		// python3-jwt:amd64 is a package.
		return (t[f.keyStart-1] == '(' || joiner.Any(t[f.keyStart:f.keyEnd]) && chars.Digit.Any(value)) &&
			chars.Alnum.All(value) &&
			d.rarityIf(false, value) <= common
	}
	if f.syntax == flag || !chars.Letter.All(value) {
		return false
	}
	inSentence := f.keyStart > 2 && t[f.keyStart-1] == ' ' && chars.Lower[t[f.keyStart-2]] &&
		chars.Lower.All(t[f.keyStart:f.keyEnd])
	if inSentence && chars.HasSuffixFold(t[:f.keyStart], "unexpected ") {
		return true
	}
	return (f.quotedKey || inSentence && (r.kind != kindSecret && r.kind != kindUser || r.Weak ||
		d.followsFailure(f.keyStart))) &&
		d.rarityIf(false, value) <= common
}

// followsFailure reports whether the words before at tell of an error.
func (d *Detector) followsFailure(at int) bool {
	before := d.text[d.lineStart(at, 48):at]
	for start, end := chars.NextWord(before, 0); start < end; start, end = chars.NextWord(before, end) {
		if chars.EqualsAny(before[start:end], "failed", "error", "invalid", "unable", "cannot", "not", "bad", "missing") {
			return true
		}
	}
	return false
}

var settingByte = chars.Alnum.With("+/=_-!@#%^~")

// isSetting tells a bare value in a configuration file or a script from an expression in a program.
func (d *Detector) isSetting(f field, start, end int) bool {
	t, value := d.text, d.text[start:end]
	isTight := f.syntax == flag || f.syntax == assigned && f.value == f.keyEnd+1
	return chars.Space[t[end]] && (isTight || d.startsLine(f) && d.atLineEnd(end) &&
		(f.syntax == spacedColon || t[f.separator] == '=')) &&
		settingByte.All(value) && isRandom(value)
}

// isField reports whether another key starts at at.
func (d *Detector) isField(at int) bool {
	t := d.text
	end := fieldNameByte.Skip(t[:min(len(t)-2, at+64)], at)
	if end == at || chars.Digit[t[at]] || t[end] != '=' && t[end] != ':' {
		return false
	}
	rarest, _ := d.rarest(t[at:end])
	if t[end] == '=' {
		return t[end+1] != '=' && (rarest < uncommon || !afterString[t[end+1]] && !chars.Quote[t[end+1]])
	}
	return rarest < uncommon && (chars.Upper[t[at]] || chars.Space[t[end+1]])
}

// isProse reports whether text[start:end] is an ordinary word, and a sentence goes on after it.
func (d *Detector) isProse(start, end int) bool {
	t := d.text
	word := bytes.TrimRight(t[start:end], ".:,")
	word = bytes.TrimSuffix(word, []byte("n't"))
	if len(word) == 0 || !chars.Letter.All(word) || d.rarityIf(false, word) > common {
		return false
	}
	next := chars.Blank.Skip(t, end)
	return next == end+1 && (chars.Alnum[t[next]] || chars.Quote[t[next]] || t[next] == '/') && !d.isField(next)
}

// isIdentifier reports whether text is made of ordinary words, as the names in code are.
func (d *Detector) isIdentifier(text []byte) bool {
	rarest, _ := d.rarest(text)
	return rarest < uncommon && (!chars.Digit.Any(text) || bytes.IndexByte(text, '.') > 0)
}
