package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
)

var (
	identifierByte = chars.Alnum.With("_.")
	fieldNameByte  = chars.NameByte.With("@/")
	proseByte      = chars.Letter.With("-")
	settingByte    = chars.Alnum.With("+/=_-!@#%^~")
)

// isVariable reports whether an assigned value is code that a trace or a diagnostic quotes, as in
// "password = random_password.db.result" and "Client(token=access_token)".
func isVariable(p *Page, f Field, start, end int) bool {
	t, value := p.Text, p.Text[start:end]
	if !chars.Letter[value[0]] || !identifierByte.All(value) {
		return false
	}
	if dots := bytes.Count(value, []byte(".")); f.value > f.keyEnd+1 && dots > 0 {
		return dots >= 2 && chars.Joiner.Any(vocab.FirstLabel(value)) ||
			p.Words.IsIdentifier(value) && !p.Words.LooksLikeHost(value)
	}
	isArgument := (t[end] == ')' || t[end] == ',' && chars.Space[t[end+1]]) &&
		(t[f.keyStart-1] == '(' || t[f.keyStart-1] == ' ')
	if !isArgument {
		return false
	}
	rarest, _ := p.Words.Rarest(value)
	return rarest <= vocab.Technical || rarest == vocab.Ordinary && chars.Joiner.Any(value)
}

var metricByte = chars.Lower.With("0123456789_:")

// isMetric reports whether a value is the rest of a recorded metric's name, such as cluster:memory_usage:ratio.
func isMetric(value []byte) bool {
	metric, operation, _ := bytes.Cut(value, []byte(":"))
	return metricByte.All(value) && bytes.IndexByte(metric, '_') > 0 && len(operation) > 0 && chars.Lower[operation[0]]
}

// isRemark reports whether a value is an ordinary word, and its key the end of a sentence's subject rather than a
// field: "reading from server: timeout", "vertex 'var.password': walking", "pam_unix(gdm-password:session)".
func isRemark(p *Page, f Field, want Want, value []byte) bool {
	t, key := p.Text, p.Text[f.keyStart:f.keyEnd]
	if f.syntax == glued && !f.quotedKey {
		// Code is glued so too: python3-jwt:amd64, rake db:migrate, node:18-slim.
		isInCode := t[f.keyStart-1] == '(' || chars.Joiner.Any(key) && chars.Digit.Any(value) ||
			want.Content != Secret && !chars.Upper.Any(key) && !isInBrackets(p, f.keyStart) && want.Content != Person
		if want.Content == Host && chars.Slash.Any(value) {
			return true // as in node:internal/modules
		}
		rarest, _ := p.Words.Rarest(value)
		if t[f.keyStart-1] == '(' && chars.Lower.All(value) {
			rarest = min(rarest, vocab.Ordinary) // as in pam_unix(passwd:chauthtok)
		}
		if want.Content != Secret && want.Content != Person && rarest <= vocab.Ordinary && isMetric(value) {
			return true
		}
		return isInCode && chars.NameByte.All(value) &&
			(rarest <= vocab.Ordinary || want.Content == Host && chars.Digit[value[0]])
	}
	if f.syntax == flag {
		// A usage line has --password PASSWORD.
		return !chars.Lower.Any(value) && bytes.EqualFold(key[max(0, len(key)-len(value)):], value)
	}
	if !chars.Letter.All(value) {
		return false
	}
	inSentence := f.keyStart > 2 && t[f.keyStart-1] == ' ' && chars.Lower[t[f.keyStart-2]] && chars.Lower.All(key)
	if inSentence && chars.HasSuffixFold(t[:f.keyStart], "unexpected ") {
		return true
	}
	isSure := (want.Content == Secret || want.Content == Person) && !want.IsWeak
	return (f.quotedKey || inSentence && (!isSure || followsFailure(p, f.keyStart))) &&
		p.Words.Rarity(value) <= vocab.Ordinary
}

// followsFailure reports whether the words before at tell of an error.
func followsFailure(p *Page, at int) bool {
	before := p.Text[p.LineStart(at, 48):at]
	for start, end := chars.NextWord(before, 0); start < end; start, end = chars.NextWord(before, end) {
		if p.Words.FailureWords.Has(before[start:end]) {
			return true
		}
	}
	return false
}

// isSetting tells a bare value in a configuration file or a script from an expression in a program.
func isSetting(p *Page, f Field, start, end int) bool {
	t, value := p.Text, p.Text[start:end]
	isTight := f.syntax == flag || f.syntax == assigned && f.value == f.keyEnd+1
	hasOwnLine := (f.syntax == spacedColon || t[f.separator] == '=') && p.AtLineEnd(end) && p.startsLine(f.keyStart)
	return chars.Space[t[end]] && (isTight || hasOwnLine) && settingByte.All(value) && vocab.IsRandom(value)
}

// isField reports whether another key starts at at.
func isField(p *Page, at int) bool {
	t := p.Text
	end := fieldNameByte.Skip(t[:min(len(t)-2, at+64)], at)
	if end == at || chars.Digit[t[at]] || t[end] != '=' && t[end] != ':' {
		return false
	}
	isUncommon := p.Words.HasUncommon(t[at:end])
	if t[end] == '=' {
		return t[end+1] != '=' && (!isUncommon || !afterString[t[end+1]] && !chars.Quote[t[end+1]])
	}
	return !isUncommon && (chars.Upper[t[at]] || chars.Space[t[end+1]])
}

// isProse reports whether Text[start:end] is an ordinary word, and a sentence goes on after it.
func isProse(p *Page, start, end int) bool {
	t := p.Text
	word := bytes.TrimSuffix(bytes.TrimRight(t[start:end], ".:,"), []byte("n't"))
	if len(word) == 0 || !proseByte.All(word) || !chars.Letter[word[0]] {
		return false
	}
	// A name with a dash is followed by anything, but a verb such as auto-activating by more of its sentence.
	rarest, count := p.Words.Rarest(word)
	if rarest > vocab.Ordinary || count > 1 && !bytes.HasSuffix(word, []byte("ing")) &&
		!bytes.HasSuffix(word, []byte("ed")) {
		return false
	}
	next := chars.Blank.Skip(t, end)
	return next == end+1 && (chars.Alnum[t[next]] || chars.Quote[t[next]] || t[next] == '/' || opener[t[next]]) &&
		!isField(p, next)
}
