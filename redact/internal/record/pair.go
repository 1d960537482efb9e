package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

// pairReach is how far apart the name and the value of a pair may stand. A line between them may have a long prefix.
const pairReach = 512

// PairName returns the real name of a field called value, which is the value of a field beside it: in lists of
// environment variables, headers, cookies, parameters and tags. A neighbour may also mark it as secret.
func (p *Page) PairName(f Field) (name []byte, isSecret bool) {
	t := p.Text
	if f.syntax == directive || f.syntax == adjacent || f.syntax == flagLike || chars.LineEnd[t[f.value]] ||
		(t[f.value] == '{' || t[f.value] == '(') && scrambledValue(p, f, Want{Content: Secret}).End == 0 {
		return nil, false
	}
	start, end := siblings(p, f)
	opens := t[start-1]
	if isMarkedSecret(p, start, end) || f.quotedKey && opens == '{' && isInCookies(p, start) {
		return nil, true
	}
	name, isTaken := lastName(p, start, f.keyStart)
	if name == nil && !isTaken && (opens == '{' || opens == '-') {
		name, _ = lastName(p, f.value, end)
	}
	switch {
	case name != nil || isTaken:
	case opens == '{' && chars.EqualsAny(p.WordBefore(start-1), "value"):
		// The object only gives the value's type, as in {"key": "k", "value": {"stringValue": "v"}}.
		outer := chars.Alnum.SkipBack(t, chars.NotAlnum.SkipBack(t, start-1))
		name, _ = lastName(p, objectStart(p, outer), outer)
	case opens == '{':
		name = objectName(t[max(0, start-1-maxName) : start-1])
	default:
		name = keyAbove(p, f.keyStart)
	}
	return name, false
}

// keyAbove returns the key of the YAML mapping whose first field starts at at, or nil.
func keyAbove(p *Page, at int) []byte {
	t := p.Text[max(0, at-maxName):at]
	colon := chars.Space.SkipBack(t, len(t)) - 1
	if colon < 0 || t[colon] != ':' {
		return nil
	}
	start := chars.NameByte.SkipBack(t, colon)
	column := func(at int) int { return at - inLine.SkipBack(t, at) }
	if !chars.LineEnd.Any(t[colon:]) || column(len(t)) <= column(start) {
		return nil
	}
	return t[start:colon]
}

var (
	boundByte    = chars.NewSet("{}-<")
	notBoundByte = boundByte.Inverse()
	notBracket   = chars.NewSet("[]").Inverse()
	blankOrQuote = chars.Blank.With(`"'`)
)

// AfterKey holds the bytes that may follow a key.
var AfterKey = chars.NewSet("=:\"'` \t>]?")

// isBound reports whether t[i] starts or ends an object.
func isBound(t []byte, i int) bool {
	return t[i] == '{' || t[i] == '}' || t[i] == '-' && t[i+1] == ' ' && chars.Space[t[i-1]] ||
		t[i] == '<' && (bytes.HasPrefix(t[i:], []byte("<item>")) || bytes.HasPrefix(t[i:], []byte("<member>")))
}

// objectStart returns where the fields start of the object that holds the key at key.
func objectStart(p *Page, key int) (start int) {
	first := max(1, key-pairReach)
	for start = key; start > first && !isBound(p.Text, start-1); {
		start = first + notBoundByte.SkipBack(p.Text[first:], start-1-first)
	}
	return start
}

// siblings returns the range around a field that belongs to the same object.
func siblings(p *Page, f Field) (start, end int) {
	t := p.Text
	if end = f.value; chars.Quote[t[end]] {
		end, _ = p.QuotedEnd(end, min(f.stop, end+Reach-pairReach))
	}
	for stop := p.ahead(end, pairReach); end < stop && !isBound(t, end); {
		end = notBoundByte.Skip(t[:stop], end+1)
	}
	return objectStart(p, f.keyStart), end
}

// lastName returns the value of the last field called name or key in Text[start:end], unless it has its value already.
func lastName(p *Page, start, end int) (name []byte, isTaken bool) {
	t := p.Text
	for at := end - 1; at >= start+len("key"); at-- {
		if !AfterKey[t[at]] || !chars.Letter[t[at-1]] {
			continue
		}
		key := t[start+chars.Letter.SkipBack(t[start:at], at-start) : at]
		isValue := chars.EqualsAny(key, "value")
		if !isValue && !p.Words.PairNameKeys.Has(key) {
			continue
		}
		if f, ok := p.FieldAt(at-len(key), at); ok && f.syntax != adjacent && f.value < end {
			if isValue {
				return nil, true
			}
			from := blankOrQuote.Skip(t, f.value)
			if open, _ := openingQuote(p, f.Limited(pairReach), Want{}); open > 0 {
				from = open + 1
			}
			return t[from:bareNameByte.Skip(t[:max(from, end)], from)], false
		}
	}
	return nil, false
}

// objectName returns the quoted key or label that the text before an object ends with.
func objectName(before []byte) []byte {
	before = bytes.TrimRight(before, " :=")
	if end := len(before) - 1; end > 0 && before[end] == '"' {
		return before[chars.NameByte.SkipBack(before, end):end]
	}
	return nil
}

// isMarkedSecret reports whether a field in Text[start:end] says that the value beside it is secret.
func isMarkedSecret(p *Page, start, end int) bool {
	text := p.Text[start:end]
	for at := 0; ; at += len("true") {
		next := bytes.Index(text[at:], []byte("true"))
		if next < 0 {
			return p.Words.SecretMarks.Within(text)
		}
		if at += next; p.Words.SecretFlags.Has(p.WordBefore(start + at)) {
			return true
		}
	}
}

// isInCookies reports whether at lies in a list called cookies, as a HAR file has.
func isInCookies(p *Page, at int) bool {
	from := max(0, at-8*pairReach)
	open := from + notBracket.SkipBack(p.Text[from:at], at-from) - 1
	return open >= from && p.Text[open] == '[' && chars.EqualsAny(p.WordBefore(open), "cookies")
}

// AppendCookies appends the value of each cookie in a header, but not the attributes.
func (p *Page) AppendCookies(values []Range, header Range) []Range {
	t := p.Text
	for at := header.Start; at < header.End; {
		stop := chars.IndexIn(t, at, header.End, ';')
		from, to := chars.Blank.Trim(t, at, stop)
		equals := chars.IndexIn(t, from, to, '=')
		switch name := t[from:equals]; {
		case chars.Blank.Any(name):
		case equals == to && at == header.Start && stop == header.End && len(name) >= 16:
			values = append(values, Range{from, to})
		case equals < to && !p.Words.CookieAttributes.Has(name):
			from, to = chars.Quote.Trim(t, equals+1,
				min(chars.IndexIn(t, equals, to, ' '), chars.IndexIn(t, equals, to, ',')))
			values = appendRange(values, Range{from, to})
		}
		at = stop + 1
	}
	return values
}
