package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

// syntax is the way in which a value is joined to its key.
type syntax uint8

const (
	noField syntax = iota
	// assigned: key=value and key = value.
	assigned
	// glued: key:value, as Go prints maps and structs.
	glued
	// spacedColon: key: value, as in YAML, HTTP and prose.
	spacedColon
	// flag: --key value.
	flag
	// directive: key value, on a line of its own, as in many configuration files.
	directive
	// tagged: <key>value</key>.
	tagged
)

// field is a key in a text, and the place where its value starts.
type field struct {
	keyStart, keyEnd int
	quotedKey        bool
	syntax           syntax
	// separator is the position of the byte that joins the two.
	separator, value int
}

// fieldAt reads what follows the key text[start:end].
func (d *Detector) fieldAt(start, end int) field {
	t, at := d.text, end
	f := field{keyStart: start, keyEnd: end}
	if f.quotedKey = chars.Quote[t[at]]; f.quotedKey {
		at++
	}
	if tag := d.tagEnd(f, at); tag > 0 {
		f.syntax, f.separator, f.value = tagged, tag, tag+1
		return f
	}
	if t[at] == ']' && (f.quotedKey || t[start-1] == '[' && t[at+1] == '=') {
		at++
	}
	f.separator = chars.Blank.Skip(t, at)
	next := min(f.separator+1, len(t)-1)
	if pair := [2]byte{t[f.separator], t[next]}; pair == [2]byte{'=', '>'} || pair == [2]byte{':', '='} {
		next++
	}
	f.value = chars.Blank.Skip(t, next)
	switch b := t[f.separator]; {
	case t[next] == b && b != ',':
	case b == '=':
		// In "user= host=x" the user is empty.
		if f.value == next || f.separator > at || chars.Quote[t[f.value]] {
			f.syntax = assigned
		}
	case b == ':' && f.value > next, b == ':' && chars.LineEnd[t[next]]:
		if f.syntax = spacedColon; bytes.HasPrefix(t[f.value:], []byte("string = ")) ||
			bytes.HasPrefix(t[f.value:], []byte("str = ")) {
			f.syntax, f.value = assigned, indexIn(t, f.value, len(t), '=')+len("= ")
		}
	case b == ':':
		if t[next] != '/' || t[next+1] != '/' {
			f.syntax = glued
		}
	case b == '|' && f.value > next && start > 2 && string(t[start-2:start]) == "| ":
		f.syntax = spacedColon // a table with a key and a value in each row
	case b == ',' && f.quotedKey && start > 3 && (t[start-2] == '(' || string(t[start-3:start-1]) == "(b") &&
		t[f.keyEnd] == '\'':
		f.syntax = flag // a pair in Python
	case b == 's' && d.source && bytes.HasPrefix(t[f.separator:], []byte("string = ")):
		f.syntax, f.value = assigned, f.separator+len("string = ")
	case t[start] != '-' || end-start < 3:
		if f.separator > at && !f.quotedKey && chars.Space[t[start-1]] && d.startsLine(f) {
			f.syntax, f.value, f.separator = directive, f.separator, f.separator-1
		}
	case b == ',' && f.quotedKey && chars.Quote[t[f.value]] && t[f.value+1] != '-':
		f.syntax = flag
	case f.separator > at && b != '-' && (!chars.Quote[b] || t[next] != '-') && (!f.quotedKey || chars.Quote[b]):
		f.syntax, f.value, f.separator = flag, f.separator, f.separator-1
	}
	return f
}

// tagEnd returns the end of the XML tag that a key names, or whose name attribute it is. If there is none, it is 0.
func (d *Detector) tagEnd(f field, at int) int {
	t := d.text
	if f.quotedKey {
		if t[at] == '>' && chars.HasSuffixFold(t[:f.keyStart-1], "name=") {
			return at
		}
		return 0
	}
	name := f.keyStart
	if t[name-1] == ':' {
		name = max(1, chars.Alnum.SkipBack(t, name-1))
	}
	if t[name-1] != '<' || t[f.keyStart] == '/' || t[at] != '>' && t[at] != ' ' {
		return 0
	}
	for stop := d.lineEnd(at, maxName); at < stop; at++ {
		if t[at] == '"' {
			at = indexIn(t, at+1, stop, '"')
		} else if t[at] == '>' && t[at-1] != '/' {
			return at
		} else if t[at] == '>' || t[at] == '<' {
			break
		}
	}
	return 0
}

// closesTag reports whether the end tag at at is that of a field's key.
func (d *Detector) closesTag(f field, at int) bool {
	t := d.text
	return bytes.HasSuffix(t[at:indexIn(t, at, d.ahead(at, maxName), '>')], t[f.keyStart:f.keyEnd])
}

func (d *Detector) confirmKey(r *rule, start, end int) {
	// Most words that could be keys stand in the middle of a sentence.
	if t := d.text; t[end] == ' ' && chars.Alnum[t[end+1]] && t[start] != '-' && t[start-1] == ' ' &&
		chars.Alnum[t[start-2]] && !d.source {
		return
	}
	f := d.fieldAt(start, end)
	switch {
	case f.syntax == noField:
		if after := d.text[f.separator]; (after == ',' || chars.LineEnd[after]) && r.recogniser != findPair &&
			r.recogniser != findSecretData && !d.source {
			d.confirmCSVColumn(r, start, end)
		}
	case f.syntax == directive:
		// Prose has this form too, so only a lone uncommon word counts.
		stop := cellByte.Skip(d.text[:d.ahead(f.value, Reach)], f.value)
		if rarest, _ := d.rarest(d.text[f.value:stop]); r.recogniser == noRecogniser && !r.Weak && !d.source &&
			d.atLineEnd(stop) && rarest == uncommon &&
			(r.kind == kindSecret || chars.Upper[d.text[start]] && r.kind != kindName) {
			d.confirmed(r, asKind, f.value, stop)
		}
	case r.recogniser == findPair:
		d.confirmPair(r, f)
	case r.recogniser == findSecretData:
		d.confirmSecretData(r, f)
	default:
		d.fieldValue(r, f)
	}
}

// fieldValue adds the spans of a field's value, or of each value of a list.
func (d *Detector) fieldValue(r *rule, f field) {
	t := d.text
	if f.syntax == spacedColon && f.quotedKey && chars.LineEnd[t[f.value]] {
		// JSON may have its value on the next line.
		if next := chars.Space.Skip(t[:min(len(t)-1, f.value+maxName)], f.value); t[next] == '"' {
			if end, _ := d.quotedEnd(next); t[min(end+1, len(t)-1)] != ':' {
				f.value = next
			}
		}
	}
	// YAML may put an anchor or a tag before the value. Most tags refer to a value that is kept elsewhere.
	if f.syntax == spacedColon && (t[f.value] == '&' || t[f.value] == '!') && d.startsLine(f) {
		if end := nameByte.Skip(t, bang.Skip(t, f.value+1)); t[end] == ' ' && !d.atLineEnd(end) {
			if t[f.value] == '!' && t[f.value+1] != '!' && !chars.HasPrefixFold(t[f.value:], "!vault") {
				return
			}
			f.value = chars.Blank.Skip(t, end)
		}
	}
	if f.syntax == tagged {
		start := f.value
		if bytes.HasPrefix(t[start:], []byte("<![CDATA[")) {
			start += len("<![CDATA[")
		}
		end := start
		for stop := d.ahead(start, maxValue); end < stop && (t[end] != '<' || d.isCoded(end, f.separator)) &&
			textByte[t[end]]; {
			end++
		}
		if d.spend(start, end); t[end] == '<' && t[end+1] == '/' && (f.quotedKey || d.closesTag(f, end)) {
			start, end = trim(chars.Blank, t, start, start+len(bytes.TrimSuffix(t[start:end], []byte("]]>"))))
			d.oneValue(r, start, end)
		}
		return
	}
	if open, isList := d.openingQuote(f); open > 0 {
		d.quotedValues(r, f, open, isList)
	} else if open == 0 && (r.kind != kindSecret || !d.secretBlock(r, f)) {
		start, end := d.bareValue(r, f)
		d.oneValue(r, start, end)
	}
}

func (d *Detector) oneValue(r *rule, start, end int) {
	if r.recogniser == findCookies {
		d.cookies(r, start, end)
	} else {
		d.confirmed(r, asKind, start, end)
	}
}
