package detect

import (
	"bytes"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
)

var (
	tokenEnd      = chars.Space.With("\"\x00\f")
	bareNameByte  = nameByte.With(`/\@:+$*%`)
	fieldNameByte = nameByte.With("@/")
	indentByte    = chars.Blank.With("-+~|><*")
	numberByte    = chars.Digit.With(".eE+-")
	closers       = [256]byte{'(': ')', '[': ']', '{': '}', '<': '>'}
)

// bareValue returns the range of a value without quotes, which is empty if what follows the key is no value.
func (d *Detector) bareValue(r *rule, f field) (start, end int) {
	t, start := d.text, f.value
	if t[start] == '[' && (f.syntax == glued || r.kind != kindSecret) {
		// Go prints a header's values in brackets.
		end = start + 1
		for stop := d.ahead(start, Reach); end < stop && t[end] != ']' &&
			(t[end] == ' ' || !tokenEnd[t[end]] && !opener[t[end]]); {
			end++
		}
		if t[d.spend(start, end)] != ']' {
			return 0, 0
		}
		return start + 1, end
	}
	if r.recogniser == findCookies {
		return start, d.restOfLine(start)
	}
	if r.kind == kindSecret {
		if next := d.afterScheme(f); next > start {
			start, f.syntax = next, flag
		}
		end = d.spend(start, d.secretEnd(f, start))
	} else {
		end = d.spend(start, bareNameByte.Skip(t[:d.ahead(start, Reach)], start))
	}
	switch value := t[start:end]; {
	case len(value) == 0, t[end] == '(' && (r.kind != kindUser || f.value > f.keyEnd+1 && !chars.Digit[t[end+1]]),
		t[end] == '{', t[end] == '[' && r.kind != kindHost, t[end] == '<' && t[end+1] != '/',
		numberByte.All(value) && !chars.Digit.All(value) &&
			bytes.Count(value, []byte("."))+bytes.Count(value, []byte("-")) < 3 && isFloat(value),
		f.quotedKey && f.syntax != assigned && !chars.Digit.All(value) && t[f.keyEnd] == '"' && r.kind != kindSecret,
		d.source && !d.isSetting(f, start, end):
		return 0, 0
	case f.syntax == assigned && d.isVariable(f, start, end), f.syntax != assigned && d.isRemark(r, f, value):
		return 0, 0
	case f.syntax == glued || f.syntax == assigned && f.value == f.keyEnd+1:
		return start, end
	case d.isField(start):
		return 0, 0
	case d.atLineEnd(end) || !chars.Blank[t[end]]:
		return start, end
	case f.syntax != flag && d.startsLine(f) && !d.isField(chars.Blank.Skip(t, end)) && d.takesRestOfLine(r, start, end):
		return start, d.restOfLine(start)
	case d.isProse(start, end) && (f.syntax != flag || r.kind == kindSecret && !d.isField(end+1) &&
		chars.Lower[t[end+1]]):
		return 0, 0
	}
	return start, end
}

// isFloat reports whether text is a number of JSON's.
func isFloat(text []byte) bool {
	at := chars.Digit.Skip(text, 1)
	if at < len(text) && text[at] == '.' {
		at = chars.Digit.Skip(text, at+1)
	}
	if at+1 < len(text) && chars.ToLower(text[at]) == 'e' {
		at = chars.Digit.Skip(text, at+2)
	}
	return at == len(text)
}

// startsLine reports whether only indentation stands before a field, as in YAML or an INI file.
func (d *Detector) startsLine(f field) bool {
	from := max(0, f.keyStart-maxName)
	return chars.LineEnd[d.text[max(0, from+indentByte.SkipBack(d.text[from:], f.keyStart-from)-1)]]
}

// takesRestOfLine reports whether the first word of a field that has a line to itself starts a pass phrase or a full name.
func (d *Detector) takesRestOfLine(r *rule, start, end int) bool {
	t := d.text
	rest := t[end:max(end, d.restOfLine(start))]
	if len(rest) < 2 || !chars.Alnum[rest[1]] && rest[1] < utf8.RuneSelf || bytes.Contains(rest, []byte("  ")) {
		return false
	}
	if r.kind == kindSecret {
		return !r.Weak && !d.source && !d.in(d.placeholders, t[start:end]) && !d.in(d.generic, t[start:end]) &&
			t[end-1] != ':'
	}
	return (r.kind == kindUser || r.kind == kindName) && !chars.Lower[t[start]] && !chars.Lower[rest[1]]
}

// restOfLine returns the end of the text from start to a comment, or to the end of the line or string.
func (d *Detector) restOfLine(start int) int {
	t, end := d.text, start
	for stop := d.ahead(start, Reach); end < stop && !chars.LineEnd[t[end]] && t[end] != '"'; end++ {
		if t[end] == '#' && t[end-1] == ' ' || t[end] == '\'' && afterString[t[end+1]] {
			break
		}
	}
	_, end = trim(chars.Blank, t, start, d.spend(start, end))
	return end
}

// afterScheme returns where the credentials start in a value such as "Bearer x", or else 0.
func (d *Detector) afterScheme(f field) int {
	t := d.text
	end := schemeByte.Skip(t[:min(len(t)-1, f.value+32)], f.value)
	if t[end] != ' ' || end == f.value || d.atLineEnd(end) {
		return 0
	}
	scheme := t[f.value:end]
	if isAuthScheme(scheme) || chars.HasSuffixFold(t[:f.keyEnd], "authorization") && chars.Upper[scheme[0]] &&
		len(scheme) < 16 &&
		!d.isField(end+1) && chars.Alnum[t[end+1]] && !holdsAlias(scheme) {
		return end + 1
	}
	return 0
}

// secretEnd returns the end of a bare secret. It may hold any punctuation, so only what plainly belongs to the syntax
// around it ends it.
func (d *Detector) secretEnd(f field, start int) int {
	t := d.text
	stop := d.ahead(start, maxValue)
	if closer := closers[t[start]]; closer != 0 {
		rest := t[start:d.lineEnd(start, maxName)]
		if f.syntax != assigned || f.value > f.keyEnd+1 || len(rest) < 4 || bytes.IndexByte(rest, closer) >= 0 ||
			chars.Quote.Any(rest) {
			return start
		}
	}
	end, depth, lead := start, 0, t[f.keyStart-1]
	for ; end < stop; end++ {
		b := t[end]
		if chars.Alnum[b] || d.isCoded(end, f.separator) && (b != '&' || !d.startsParameter(end+1, f)) {
			continue
		}
		next := t[end+1]
		isLast := afterString[next] || chars.Quote[next] || next == '.' && chars.Space[t[end+2]]
		switch {
		case tokenEnd[b], b == '<' && (next == '/' || next == 'b'), (b == '\'' || b == '`') && (isLast || lead == b):
			return end
		case f.quotedKey && (b == ',' || b == '}' || b == ']'):
			return end
		case b == '(' || b == '[' || b == '{':
			if end > start && (chars.Quote[next] || next == '*' || closers[b] == next || depth == 0 && end-start < maxName && (isExpression(t[start:end]) ||
				d.isIdentifier(t[start:end]))) {
				return end
			}
			depth++
		case b == ')' || b == ']' || b == '}' || b == '>' && isLast:
			if depth--; depth < 0 && (isLast || next == '>') {
				return end
			}
		case (b == '&' || b == ';' || b == ',') && (isLast || b == lead || d.startsParameter(end+1, f) || b == ',' && (end == start || d.inCSVRow(f.keyStart))):
			return end
		}
	}
	return end
}

var parameterByte = nameByte.With("[]")

// startsParameter reports whether a name and an equals sign stand at at, in the same syntax as f.
func (d *Detector) startsParameter(at int, f field) bool {
	t := d.text[:min(len(d.text)-1, at+64)]
	end := parameterByte.Skip(t, at)
	if end > at && end < len(t) && t[end] == ' ' && chars.Upper[t[at]] && t[at-1] == ';' {
		end = nameByte.Skip(t, end+1) // User Id=
	}
	return end > at && d.text[end] == '=' && d.text[end+1] != '=' && !d.isCoded(end, f.separator)
}
