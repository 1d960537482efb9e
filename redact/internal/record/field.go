package record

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
	// flag: --key value, and ("key", "value") in a call.
	flag
	// directive: key value, on a line of its own, as in many configuration files.
	directive
	// adjacent: a key and the next argument, or key= value. Only a value that looks like a secret counts.
	adjacent
	// flagLike: --key -x, where the second is another flag unless it is scrambled.
	flagLike
	// tagged: <key>value</key>.
	tagged
)

// Field is a key in a text, and the place where its value starts.
type Field struct {
	keyStart, keyEnd int
	quotedKey        bool
	syntax           syntax
	// separator is the position of the byte that joins the two.
	separator, value int
	// stop is where the value ends at the latest.
	stop int
	// isItem says that the field is all of a string in a list, as in ["KEY=value"], and that stop is its end.
	isItem bool
}

// Limited returns f with a value of at most size bytes.
func (f Field) Limited(size int) Field {
	f.stop = min(f.stop, f.value+size)
	return f
}

var emphasis = chars.NewSet("*")

// WideColon is the colon of Chinese and Japanese. It has its own white space, and stands within an atom.
var WideColon = []byte("：")

// FieldAt reads what follows the key Text[start:end], and reports whether that is a field.
func (p *Page) FieldAt(start, end int) (Field, bool) {
	t, at := p.Text, end
	f := Field{keyStart: start, keyEnd: end, quotedKey: chars.Quote[t[end]], stop: len(t) - 1}
	if bytes.HasPrefix(t[end:], WideColon) {
		f.syntax, f.separator, f.value = spacedColon, end+len(WideColon)-1, chars.Blank.Skip(t, end+len(WideColon))
		return f, true
	}
	if readNotation(p, &f) {
		return f, true
	}
	if f.quotedKey {
		at++
	}
	if readFiller(p, &f, at) {
		return f, true
	}
	if tag := tagEnd(p, f, at); tag > 0 {
		f.syntax, f.separator, f.value = tagged, tag, tag+1
		return f, true
	}
	if t[at] == ']' && (f.quotedKey || t[start-1] == '[' && t[at+1] == '=') {
		at++
	}
	isEmphasised := t[start-1] == '*'
	if isEmphasised {
		at = emphasis.Skip(t, at)
	}
	if f.separator = chars.Blank.Skip(t, at); (t[f.separator] == '?' || t[f.separator] == '+') && t[f.separator+1] == '=' {
		f.separator++ // as in a Makefile
	}
	next := min(f.separator+1, len(t)-1)
	if pair := [2]byte{t[f.separator], t[next]}; pair == [2]byte{'=', '>'} || pair == [2]byte{':', '='} {
		next++
	} else if isEmphasised && at == end && bytes.HasPrefix(t[next:], []byte("** ")) {
		next += len("**")
	} else if t[f.separator] == ':' && t[next] == '<' {
		next = afterBoldEnd(t, next)
	}
	f.value = chars.Blank.Skip(t, next)
	switch separator := t[f.separator]; {
	case t[start] == '-' && t[start+1] == '-' && f.separator > at && !f.quotedKey && !chars.Space[t[next]]:
		f.separator = chars.Blank.Skip(t, at) // a flag's value may start with any punctuation
		readBlank(p, &f, at, f.separator+1)
	case f.separator == end && OpensEnclosed(separator) && f.value == next:
		readEnclosed(p, &f)
	case separator == '=':
		readEquals(p, &f, at, next)
	case separator == ':':
		readColon(p, &f, next)
	case separator == ',':
		readComma(p, &f)
	default:
		readBlank(p, &f, at, next)
	}
	return f, f.syntax != noField
}

// afterBoldEnd returns the end of the </b> or </strong> that stands at at, or else at.
func afterBoldEnd(t []byte, at int) int {
	for _, tag := range []string{"</b>", "</strong>"} {
		if chars.HasPrefixFold(t[at:], tag) {
			return at + len(tag)
		}
	}
	return at
}

// readEquals reads a field whose key ends at keyEnd, and whose equals sign ends at next.
func readEquals(p *Page, f *Field, keyEnd, next int) {
	switch t := p.Text; {
	case t[next] == '=':
		if value := chars.Blank.Skip(t, next+1); chars.Quote[t[value]] && !p.IsSource {
			f.syntax, f.value = assigned, value // a comparison with a literal
		} else if f.separator == keyEnd && cellByte[t[next+1]] {
			f.syntax = adjacent // a value that starts with the sign
		}
	case chars.LineEnd[t[f.value]]:
		// The value is empty, unless a formatter has moved it to a line of its own.
		f.syntax = assigned
		if below := continuedAt(p, f.value); below > f.value && p.AtLineEnd(chars.NotSpace.Skip(t[:p.ahead(below, Reach/2)], below)) {
			f.syntax, f.value = adjacent, below
		}
	case f.value == next || f.separator > keyEnd || chars.Quote[t[f.value]]:
		f.syntax = assigned
	default:
		f.syntax = adjacent // in "user= host=x" the user is empty
	}
}

// OpensEnclosed reports whether a byte right after a key may open its value, as in key(value) and key|value|.
func OpensEnclosed(b byte) bool { return b == '(' || b == '|' }

// readEnclosed reads such a field. Code and tables look the same.
func readEnclosed(p *Page, f *Field) {
	t, closer := p.Text, p.Text[f.separator]
	if closer == '(' {
		closer = ')'
	}
	stop := chars.NotSpace.Skip(t[:p.ahead(f.value, maxName)], f.value)
	if end := chars.IndexIn(t, f.value, stop, closer); end > f.value && (end < stop || closer == '|') {
		f.syntax, f.stop = adjacent, end
	}
}

func readColon(p *Page, f *Field, next int) {
	switch t := p.Text; {
	case t[next] == ':':
	case chars.HasPrefixFold(t[f.value:], "string = ") || bytes.HasPrefix(t[f.value:], []byte("str = ")):
		f.syntax, f.value = assigned, chars.IndexIn(t, f.value, len(t), '=')+len("= ")
	case f.value > next || chars.LineEnd[t[next]]:
		f.syntax = spacedColon
	case t[next] != '/' || t[next+1] != '/':
		f.syntax = glued
	}
}

// readComma reads a key and a value that are two arguments of a call or two items of a list.
func readComma(p *Page, f *Field) {
	t := p.Text
	if !f.quotedKey || f.keyStart < 3 {
		return
	}
	if t[f.keyStart] == '-' {
		f.value = listFiller.Skip(t[:p.ahead(f.value, maxName)], f.value)
	}
	isQuoted := chars.Quote[t[f.value]] && t[f.value+1] != '-'
	opensCall := t[f.keyStart-2] == '(' || string(t[f.keyStart-3:f.keyStart-1]) == "(b"
	switch {
	case opensCall && t[f.keyEnd] == '\'' && !chars.Alnum[t[f.keyStart-3]], t[f.keyStart] == '-' && isQuoted:
		f.syntax = flag // a pair in Python, or a command's arguments
	case isQuoted && opensCall && isSetter(p.WordBefore(f.keyStart)) && isOneWord(p, f.value+1):
		f.syntax = flag
	case isQuoted:
		f.syntax = adjacent
	}
}

func isSetter(function []byte) bool {
	return chars.HasPrefixFold(function, "set") || chars.HasPrefixFold(function, "put")
}

// isOneWord reports whether the string whose text starts at start has no blank.
func isOneWord(p *Page, start int) bool {
	end, closed := p.QuotedEnd(start-1, p.ahead(start, maxName))
	return closed && !chars.Blank.Any(p.Text[start:end])
}

var argumentLabelByte = chars.Alnum.With("[]")

// readBlank reads a field that has only blanks, or a table's bar, between its key and its value.
func readBlank(p *Page, f *Field, keyEnd, next int) {
	t, first := p.Text, p.Text[f.separator]
	switch isFlag := t[f.keyStart] == '-' && f.keyEnd-f.keyStart >= 3; {
	case first == '|' && f.value > next && (bytes.HasSuffix(t[:f.keyStart], []byte("| ")) || isInExpandedRow(p, f.keyStart)):
		if !isAboveRule(p, f.value) {
			f.syntax = spacedColon // a table with a key and a value in each row
		}
		return
	case p.IsSource && bytes.HasPrefix(t[f.separator:], []byte("string = ")):
		f.syntax, f.value = assigned, f.separator+len("string = ")
		return
	case f.separator == keyEnd:
		return
	case isFlag && f.quotedKey && !chars.Quote[first] && f.keyStart > 2 && t[f.keyStart-2] == '=':
		// Numbered arguments, as auditd writes them: a1="--key" a2="value".
		if equals := argumentLabelByte.Skip(t[:p.ahead(f.separator, 16)], f.separator); t[equals] == '=' &&
			t[equals+1] == '"' && t[equals+2] != '-' {
			f.syntax, f.separator, f.value = flag, equals, equals+1
		}
		return
	case isFlag && first != '-' && (!f.quotedKey || chars.Quote[first] && t[next] != '-'):
		f.syntax = flag
	case isFlag && f.quotedKey:
		return
	case isFlag:
		f.syntax = flagLike
	case !f.quotedKey && chars.Space[t[f.keyStart-1]] && p.startsLine(f.keyStart):
		f.syntax = directive
	case !chars.Lower.All(t[f.keyStart:f.keyEnd]) || chars.HasPrefixFold(p.WordBefore(f.keyStart), "set"):
		f.syntax = adjacent
	}
	f.value, f.separator = f.separator, f.separator-1
	if first == '\\' && chars.LineEnd[t[next]] && f.syntax == flag {
		f.value = continuedAt(p, next)
	}
}

// continuedAt returns where the line that ends at end goes on, unless a flag stands there.
func continuedAt(p *Page, end int) int {
	start, stop, ok := p.NextLine(end)
	if !ok {
		return end
	}
	if at := chars.Blank.Skip(p.Text, start+readEnvelope(p.Words, p.Text[start:stop]).size); p.Text[at] != '-' {
		return at
	}
	return end
}

// isInExpandedRow reports whether a key starts one of the lines in which psql shows a row, one column a line.
func isInExpandedRow(p *Page, key int) bool {
	const rowSize = 4 << 10
	return chars.LineEnd[p.Text[key-1]] && bytes.Contains(p.Text[max(0, key-rowSize):key], []byte("-[ RECORD "))
}

// isAboveRule reports whether the line after the one at at is the rule below a table's heading.
func isAboveRule(p *Page, at int) bool {
	start, end, ok := p.NextLine(p.LineEnd(at, 4*maxName))
	return ok && isRule(p.Text[start:end]) && bytes.IndexByte(p.Text[start:end], '|') >= 0
}

// tagEnd returns the end of the XML tag that a key names, or whose name attribute it is. If there is none, it is 0.
func tagEnd(p *Page, f Field, at int) int {
	t := p.Text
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
	if end := closingAngle(p, at); end > 0 && t[end-1] != '/' {
		return end
	}
	return 0
}

// closingAngle returns the position of the > that ends the tag whose attributes start at at, or 0.
func closingAngle(p *Page, at int) int {
	t := p.Text
	for stop := p.ahead(at, maxName); at < stop && t[at] != '<' && !chars.LineEnd[t[at]]; at++ {
		if t[at] == '"' {
			at = chars.IndexIn(t, at+1, stop, '"')
		} else if t[at] == '>' {
			return at
		}
	}
	return 0
}
