package record

import (
	"bytes"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
)

var (
	tokenEnd     = chars.Space.With("\"\x00\f")
	bareNameByte = chars.NameByte.With(`/\@:+$*%`)
	numberByte   = chars.Digit.With(".eE+-")
	schemeByte   = chars.Alnum.With("+-")
)

// bareValue returns a value without quotes, which is empty if what follows the key is no value.
func bareValue(p *Page, f Field, want Want) Range {
	t, start := p.Text, f.value
	if inside := wrapped(p, f); inside.End > 0 {
		return inside
	}
	if t[start] == '[' && (f.syntax == glued || want.Content != Secret) {
		// Go prints a header's values in brackets.
		if inside := bracketed(p, f); inside.End > 0 || want.Content != Secret {
			return inside
		}
	}
	var end int
	switch want.Content {
	case Header:
		return Range{start, restOfLine(p, f, start)}
	case Secret:
		if next := afterScheme(p, f); next > start {
			start, f.syntax = next, flag
		}
		if list := byteList(p, f); list.End > 0 {
			return list
		}
		if end = secretEnd(p, f, start); isCode(p, f, start, end) {
			return Range{}
		}
	default:
		if number := spacedNumber(p, f, want); number.End > 0 {
			return number
		}
		if end = bareNameByte.Skip(t[:min(f.stop, start+Reach)], start); startsCode(p, f, want, end) {
			return Range{}
		}
	}
	switch value := t[start:end]; {
	case len(value) == 0, isFraction(value) && want.Content != Token, p.IsSource && !isSetting(p, f, start, end),
		f.quotedKey && f.syntax != assigned && !numberByte.All(value) && t[f.keyEnd] == '"' && want.Content != Secret,
		f.syntax == assigned && isVariable(p, f, start, end), f.syntax != assigned && isRemark(p, f, want, value):
		return Range{}
	}
	return withFollowingWords(p, f, want, Range{start, end})
}

// wrapped returns what a wrapper such as Some(…) holds, unless the value is none, or holds a structure or a quote.
func wrapped(p *Page, f Field) Range {
	t := p.Text[:min(f.stop, f.value+maxName)]
	if f.value >= len(t) || !chars.Upper[t[f.value]] || p.IsSource {
		return Range{}
	}
	open := chars.Letter.Skip(t, f.value)
	// After a colon, Optional[str] is a type in Python.
	if open == len(t) || t[open] != '(' && (t[open] != '[' || f.syntax != assigned) || !p.Words.ValueWrappers.Has(t[f.value:open]) {
		return Range{}
	}
	end := wrappedByte.Skip(t, open+1)
	if end == len(t) || t[end] != closers[t[open]] || !afterString[p.Text[end+1]] && p.Text[end+1] != '"' {
		return Range{}
	}
	return Range{open + 1, end}
}

var wrappedByte = chars.LineEnd.With(`()[]{}"`).Inverse()

var spacedNumberByte = chars.Digit.With(" ()+/-")

// spacedNumber returns a value that is groups of digits up to the end of its line or clause, as a phone number is.
func spacedNumber(p *Page, f Field, want Want) Range {
	t := p.Text
	if want.Content != Token || f.syntax != spacedColon || f.quotedKey || p.IsSource {
		return Range{}
	}
	stop := spacedNumberByte.Skip(t[:min(f.stop, f.value+32)], f.value)
	end := chars.Blank.SkipBack(t, stop)
	if end <= f.value || !chars.Digit[t[end-1]] || !chars.LineEnd[t[stop]] && t[stop] != ',' && t[stop] != '"' {
		return Range{}
	}
	return Range{f.value, end}
}

// withFollowingWords decides by the text after a value's first word whether the value goes on, or is none at all.
func withFollowingWords(p *Page, f Field, want Want, first Range) Range {
	t, start, end := p.Text, first.Start, first.End
	switch {
	case f.syntax == glued || f.syntax == assigned && f.value == f.separator+1 && !isPhraseSetting(p, f, want, end):
		return first
	case isField(p, start) && !(want.Content == Secret && p.AtLineEnd(end) && isDrawnField(p, t[start:end])):
		return Range{}
	case p.AtLineEnd(end) || !chars.Blank[t[end]]:
		return first
	case f.syntax != flag && (f.isItem || p.startsLine(f.keyStart)) && !isField(p, chars.Blank.Skip(t, end)) &&
		takesRestOfLine(p, f, want, first):
		return Range{start, restOfLine(p, f, start)}
	case isProse(p, start, end) && (f.syntax != flag || isExplanation(p, f, end) ||
		want.Content == Secret && !isField(p, end+1) && chars.Lower[t[end+1]]):
		return Range{}
	}
	return first
}

// isExplanation reports whether the word that ends at end starts what a help text says of a flag, in a column of its own.
func isExplanation(p *Page, f Field, end int) bool {
	return f.value-f.keyEnd > 2 && chars.Letter.All(p.Text[f.value:end]) && chars.Lower[p.Text[end+1]]
}

// isDrawnField tells a password that happens to start like a field from one such as timestamp=2024-01-31T10:20:30Z.
func isDrawnField(p *Page, value []byte) bool {
	name := chars.Lower.Skip(value, 0)
	hasTime := name > 3 && name+1 < len(value) && timeByte.All(value[name+1:])
	return !hasTime && looksDrawn(p.Words, value)
}

// isPhraseSetting tells password=correct horse battery, on a line of its own, from PASSWORD=x command --flag.
func isPhraseSetting(p *Page, f Field, want Want, firstEnd int) bool {
	t := p.Text
	if want.Content != Secret || t[firstEnd] != ' ' || !chars.Letter.All(t[f.value:firstEnd]) ||
		!f.isItem && !p.startsLine(f.keyStart) {
		return false
	}
	rest := t[firstEnd:max(firstEnd, restOfLine(p, f, f.value))]
	return phraseByte.All(rest) && bytes.Count(rest, []byte(" ")) >= 2 || len(rest) > 1 && chars.Upper[rest[1]] &&
		chars.Alnum.All(rest[1:])
}

var phraseByte = chars.Alnum.With(" !").WithNonASCII()

func bracketed(p *Page, f Field) Range {
	t, end := p.Text, f.value+1
	for stop := min(f.stop, end+Reach); end < stop && t[end] != ']' &&
		(t[end] == ' ' || !tokenEnd[t[end]] && !opener[t[end]]); {
		end++
	}
	if t[end] != ']' {
		return Range{}
	}
	return Range{f.value + 1, end}
}

// startsCode reports whether the name that ends at end is that of a function, a type or a list.
func startsCode(p *Page, f Field, want Want, end int) bool {
	switch t := p.Text; t[end] {
	case '(':
		// As in user=mira(uid=1000).
		return want.Content != Person || f.value > f.keyEnd+1 && !chars.Digit[t[end+1]]
	case '[':
		return want.Content != Host
	case '<':
		return !isMarkup(t[end:])
	default:
		return t[end] == '{'
	}
}

// isMarkup reports whether t starts with an end tag or a line break of HTML.
func isMarkup(t []byte) bool {
	if bytes.HasPrefix(t, []byte("</")) {
		name := tagByte.Skip(t, len("</"))
		return name > len("</") && name < len(t) && t[name] == '>'
	}
	return chars.HasPrefixFold(t, "<br>") || chars.HasPrefixFold(t, "<br/>") || chars.HasPrefixFold(t, "<br />")
}

// isFraction reports whether text is a number of JSON's that isn't a whole one.
func isFraction(text []byte) bool {
	if !numberByte.All(text) || chars.Digit.All(text) {
		return false
	}
	at := chars.Digit.Skip(text, 1)
	if at < len(text) && text[at] == '.' {
		at = chars.Digit.Skip(text, at+1)
	}
	if at+1 < len(text) && chars.ToLower(text[at]) == 'e' {
		at = chars.Digit.Skip(text, at+2)
	}
	return at == len(text)
}

// takesRestOfLine reports whether the first word of a field that has a line to itself starts a pass phrase or a full
// name.
func takesRestOfLine(p *Page, f Field, want Want, first Range) bool {
	t := p.Text
	word, rest := t[first.Start:first.End], t[first.End:max(first.End, restOfLine(p, f, first.Start))]
	if len(rest) < 2 || bytes.Contains(rest, []byte("  ")) {
		return false
	}
	goesOn := chars.Alnum[rest[1]] || rest[1] >= utf8.RuneSelf
	isTitle := !chars.Lower[word[0]] && !chars.Lower[rest[1]]
	switch want.Content {
	case Secret:
		isMessage := p.Words.Generic.Has(word) && f.syntax != assigned && !isTitle
		return (goesOn || oddSymbol[rest[1]] && rest[1] != '\\' && rest[1] != '|' && rest[1] != ';') && !want.IsWeak &&
			!p.IsSource && !p.Words.Placeholders.Has(word) && !isMessage && word[len(word)-1] != ':'
	case Person, Title:
		return goesOn && isTitle
	}
	return false
}

// restOfLine returns the end of the text from start to a comment, or to the end of the line or string.
func restOfLine(p *Page, f Field, start int) int {
	t, end := p.Text, start
	for stop := min(f.stop, start+Reach); end < stop && !chars.LineEnd[t[end]]; end++ {
		if t[end] == '#' && t[end-1] == ' ' || chars.Quote[t[end]] && (t[end] == '"' || afterString[t[end+1]]) &&
			encloses(p, f.keyStart, end) {
			break
		}
	}
	_, end = chars.Blank.Trim(t, start, end)
	return end
}

// afterScheme returns where the credentials start in a value such as "Bearer x", or else 0.
func afterScheme(p *Page, f Field) int {
	t := p.Text
	end := schemeByte.Skip(t[:p.ahead(f.value, 32)], f.value)
	if t[end] != ' ' || end == f.value || p.AtLineEnd(end) {
		return 0
	}
	scheme := t[f.value:end]
	// Any short word with a capital may be a vendor's own scheme. An alias has a digit or is longer.
	isOwnScheme := chars.HasSuffixFold(t[:f.keyEnd], "authorization") && chars.Upper[scheme[0]] && len(scheme) < 16 &&
		!isField(p, end+1) && chars.Alnum[t[end+1]]
	if p.Words.AuthSchemes.Has(scheme) || isOwnScheme {
		return end + 1
	}
	return 0
}
