package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
)

// Content is what a field is expected to hold. It decides where a value without quotes ends.
type Content uint8

const (
	// Token is one word or id.
	Token Content = iota
	// Title is the name of a thing, and Person that of an account. Either may have blanks.
	Title
	Person
	Host
	// Secret may hold any punctuation.
	Secret
	// Header is the rest of the line.
	Header
)

// Want describes the value that a rule looks for.
type Want struct {
	Content Content
	// IsWeak says that the key often stands before public text.
	IsWeak bool
}

// Range is a stretch of a page's text.
type Range struct{ Start, End int }

var bang = chars.NewSet("!")

// AppendValues appends the value of a field, or each value of a list that stands on the field's line.
func (p *Page) AppendValues(values []Range, f Field, want Want) []Range {
	if want.Content == Secret && p.Text[f.separator] == '=' {
		f = withinItem(p, f)
	}
	switch f.syntax {
	case directive:
		return appendDirective(values, p, f, want)
	case adjacent:
		return appendAdjacent(values, p, f, want)
	case flagLike:
		return appendRange(values, scrambledValue(p, f, want))
	case tagged:
		return appendElement(values, p, f)
	case spacedColon:
		if f.value = scalarStart(p, f); f.value == 0 {
			return values
		}
	}
	open, isList := openingQuote(p, f, want)
	switch {
	case open > 0:
		return appendQuoted(values, p, f, want, open, isList)
	case open < 0 || opensBlock(p, f.value):
		return values
	}
	if value := bareValue(p, f, want); value.Start < value.End {
		return append(values, value)
	}
	return appendRange(values, scrambledValue(p, f, want))
}

var (
	beforeItem = chars.LineEnd.With("[,-")
	afterItem  = chars.LineEnd.With("],")
)

// withinItem makes the value of a field such as "KEY=value", which is all of an item of a list, end with that item.
func withinItem(p *Page, f Field) Field {
	t, open := p.Text, f.keyStart-1
	if t[open] != '"' || f.quotedKey || p.IsSource || !beforeItem[t[chars.Blank.SkipBack(t, open)-1]] {
		return f
	}
	if end, closed := p.QuotedEnd(open, min(f.stop, f.value+maxName)); closed && end > f.value && afterItem[t[end+1]] {
		f.stop, f.isItem = end, true
	}
	return f
}

func appendRange(values []Range, value Range) []Range {
	if value.Start < value.End {
		return append(values, value)
	}
	return values
}

// scalarStart returns where the value after a colon really starts, or 0 if it is kept elsewhere.
func scalarStart(p *Page, f Field) int {
	t := p.Text
	// JSON may have its value on the next line.
	if f.quotedKey && chars.LineEnd[t[f.value]] {
		if next := chars.Space.Skip(t[:p.ahead(f.value, maxName)], f.value); t[next] == '"' {
			if end, _ := p.QuotedEnd(next, f.stop); t[min(end+1, len(t)-1)] != ':' {
				return next
			}
		}
	}
	// YAML may put an anchor or a tag before the value. Most tags refer to a value that is kept elsewhere.
	if (t[f.value] == '&' || t[f.value] == '!') && p.startsLine(f.keyStart) {
		if end := chars.NameByte.Skip(t, bang.Skip(t, f.value+1)); t[end] == ' ' && !p.AtLineEnd(end) {
			if t[f.value] == '!' && t[f.value+1] != '!' && !chars.HasPrefixFold(t[f.value:], "!vault") {
				return 0
			}
			return chars.Blank.Skip(t, end)
		}
	}
	return f.value
}

// cellByte is what a value without blanks or quotes is made of.
var cellByte = chars.Space.With(`"`).Inverse()

// appendDirective takes only a lone uncommon word, since prose has this form too.
func appendDirective(values []Range, p *Page, f Field, want Want) []Range {
	t := p.Text
	end := cellByte.Skip(t[:min(f.stop, f.value+Reach)], f.value)
	mayStandAlone := want.Content == Secret || chars.Upper[t[f.keyStart]] && want.Content != Title && want.Content != Header
	if mayStandAlone && !want.IsWeak && !p.IsSource && p.AtLineEnd(end) && p.Words.HasUncommon(t[f.value:end]) {
		return appendRange(values, Range{f.value, end})
	}
	return appendAdjacent(values, p, f, want)
}

// appendAdjacent takes what stands next to a secret's key if nothing but a secret looks like it.
func appendAdjacent(values []Range, p *Page, f Field, want Want) []Range {
	t := p.Text
	if want.Content != Secret || want.IsWeak || p.IsSource && !chars.Quote[t[f.value]] || chars.LineEnd[t[f.value]] ||
		chars.Slash.Any(t[f.keyStart:f.keyEnd]) {
		return values
	}
	value := Range{f.value, 0}
	if chars.Quote[t[f.value]] {
		value.Start++
		value.End, _ = p.QuotedEnd(f.value, f.stop)
	} else if !isField(p, f.value) {
		value.End = secretEnd(p, f, f.value)
	}
	if value.End > value.Start && !opener[t[value.Start]] && looksDrawn(p.Words, t[value.Start:value.End]) {
		return append(values, value)
	}
	if chars.Quote[t[f.value]] {
		return values
	}
	return appendRange(values, scrambledValue(p, f, want))
}

// oddSymbol holds the punctuation that names, paths and code seldom have.
var oddSymbol = chars.NewSet("!#$%^&*?~|+;\\`")

// looksDrawn reports whether a value mixes letters with digits or symbols as a password does, and no name or path.
func looksDrawn(words *vocab.Vocabulary, value []byte) bool {
	hasBothCases := chars.Upper.Any(value) && chars.Lower.Any(value)
	isOneWord := chars.Alnum.All(value)
	return len(value) >= 8 && !chars.Blank.Any(value) && value[0] != '/' && !bytes.Contains(value, []byte("://")) &&
		(hasBothCases && (chars.Digit.Any(value) || oddSymbol.Any(value)) || isOneWord && vocab.IsRandom(value) &&
			chars.Digit.Any(value)) && words.HasUncommon(value)
}

var elementByte = chars.LineEnd.With(`"`).Inverse()

// appendElement takes the text between a tag and its end tag.
func appendElement(values []Range, p *Page, f Field) []Range {
	t, start := p.Text, f.value
	if bytes.HasPrefix(t[start:], []byte("<![CDATA[")) {
		start += len("<![CDATA[")
		line := t[start:p.LineEnd(start, f.stop-start)]
		return appendRange(values, Range{start, start + bytes.Index(line, []byte("]]>"))})
	}
	end := start
	// Outside a string, a backslash and a letter are two characters of the text.
	for end < f.stop && (t[end] != '<' || p.IsCoded(end, f.separator)) && (elementByte[t[end]] ||
		(t[end] == '"' || p.Level(end) > 0 && cellByte[t[end+1]] && end > start) && !isInString(p, f.keyStart)) {
		end++
	}
	if end == len(t)-1 && end-start > Reach/2 {
		return append(values, Range{start, end}) // its end tag lies beyond the page
	}
	if t[end] != '<' || t[end+1] != '/' {
		return values
	}
	if name := t[end:chars.IndexIn(t, end, p.ahead(end, maxName), '>')]; !f.quotedKey &&
		!bytes.HasSuffix(name, t[f.keyStart:f.keyEnd]) {
		return values
	}
	start, end = chars.Blank.Trim(t, start, end)
	return appendRange(values, Range{start, end})
}
