package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

// Closer returns the bracket that closes b, or 0.
func Closer(b byte) byte { return closers[b] }

var (
	closers       = [256]byte{'(': ')', '[': ']', '{': '}', '<': '>'}
	closingByte   = chars.NewSet(")]}>,;:.'`")
	parameterByte = chars.NameByte.With("[]")
)

// secretEnd returns the end of a bare secret. It may hold any punctuation, so only what plainly belongs to the syntax
// around it ends it.
func secretEnd(p *Page, f Field, start int) int {
	t, depth := p.Text, 0
	// Most values end at a blank before any punctuation, which spares the look back along the line.
	plain := chars.NameByte.Skip(t[:max(start, f.stop)], start)
	if plain < f.stop && chars.Space[t[plain]] && p.Level(plain) == 0 {
		return plain
	}
	nested := f.quotedKey || !f.isItem && isNested(p, f.keyStart)
	for end := start; end < f.stop; end++ {
		b := t[end]
		if chars.Alnum[b] || p.IsCoded(end, f.separator) && (b != '&' || !startsParameter(p, f, end+1)) {
			continue
		}
		switch b {
		case ' ', '\t', '\r', '\n', '\f', 0:
			// Outside a string, a backslash and a letter are two characters of the secret.
			if nested || p.Level(end) == 0 || chars.Space[t[end+1]] {
				return end
			}
		case '"':
			if nested {
				return end
			}
		case '\'', '`':
			if nested && (endsValue(p, f, end) || t[f.keyStart-1] == b) {
				return end
			}
		case '<':
			if isMarkup(t[end:]) {
				return end
			}
		case '(', '[', '{':
			depth++
		case ')', ']', '}', '>':
			if b != '>' {
				depth--
			}
			if nested && (depth < 0 || b == '>') && (f.quotedKey || endsValue(p, f, end)) {
				return end
			}
		case '&', ';', ',':
			if endsParameter(p, f, start, end, nested) {
				return end
			}
		}
	}
	return f.stop
}

// endsParameter reports whether the separator at at ends the secret that starts at start.
func endsParameter(p *Page, f Field, start, at int, nested bool) bool {
	t := p.Text
	isLast := chars.Space[t[at+1]] && t[at] != '&' || nested && endsValue(p, f, at)
	return isLast || t[at] == t[f.keyStart-1] || startsParameter(p, f, at+1) ||
		t[at] == ',' && (f.quotedKey || nested && at == start || isInCSVRow(p, f.keyStart))
}

// endsValue reports whether the punctuation at at is followed by nothing that could be more of a secret.
func endsValue(p *Page, f Field, at int) bool {
	t := p.Text
	next := closingByte.Skip(t[:p.ahead(at, maxName)], at+1)
	return tokenEnd[t[next]] || isMarkup(t[next:]) || t[next] == '/' && t[next+1] == '>' ||
		startsParameter(p, f, next) || t[next] == '&' && startsParameter(p, f, next+1) ||
		next > at+1 && (t[next-1] == ',' && (opener[t[next]] || isField(p, next)) || t[next-1] == '\'')
}

// startsParameter reports whether a name and an equals sign stand at at, in the same syntax as f.
func startsParameter(p *Page, f Field, at int) bool {
	t := p.Text[:p.ahead(at, 64)]
	end := parameterByte.Skip(t, at)
	if end > at && end < len(t) && t[end] == ' ' && chars.Upper[t[at]] && t[at-1] == ';' {
		end = chars.NameByte.Skip(t, end+1) // User Id=
	}
	if end <= at || p.Text[end] != p.Text[f.separator] && p.Text[end] != '=' || p.Text[end+1] == '=' ||
		p.Text[end] == ' ' || p.IsCoded(end, f.separator) {
		return false
	}
	// By chance, a password holds the like of ;x= too.
	name, lead := t[at:end], t[f.keyStart-1]
	isInQuery := lead == '?' || t[at-1] == '&' && !f.isItem && isInString(p, f.keyStart)
	repeatsSeparator := lead == t[at-1]
	return isInQuery || repeatsSeparator || isParameterName(p, name)
}

// isParameterName reports whether a name is a word that a program would use, rather than a piece of a password.
func isParameterName(p *Page, name []byte) bool {
	if len(name) < 2 || !chars.Letter[name[0]] {
		return false
	}
	return p.Words.Generic.Has(name) || len(name) >= 3 && chars.Letter[name[1]] && !p.Words.HasUncommon(name)
}

// isInCSVRow reports whether at lies in a cell without quotes, after the first, of what may be comma-separated values.
func isInCSVRow(p *Page, at int) bool {
	before := p.Text[p.LineStart(at, maxName):at]
	comma := bytes.LastIndexByte(before, ',')
	return comma >= 0 && (comma+1 == len(before) || before[comma+1] != ' ') &&
		bytes.Count(before, []byte(`"`))%2 == 0 &&
		!opener.Any(before) && !bytes.Contains(before, []byte(", "))
}

// isCode reports whether what stands in a secret's place is a call, an index, a structure or a remark in brackets.
func isCode(p *Page, f Field, start, end int) bool {
	t := p.Text
	open := typeNameByte.Skip(t[:min(end, start+maxName)], start)
	if open == end || !opener[t[open]] {
		return false
	}
	line := t[open:p.LineEnd(open, maxName)]
	closing := bytes.IndexByte(line, closers[t[open]])
	name, isClosedHere := t[start:open], closing > 0 && open+closing < end
	if len(name) > 0 && !isCodeName(p, name) {
		return false
	}
	endsAtBracket, isEmptyPair := open+1 == end, closing == 1
	switch {
	case endsAtBracket:
		return true
	case isEmptyPair && (open+2 == end || len(name) > 0):
		return true // as in {} and getenv()
	case isEmptyPair && chars.Letter[t[open+2]] && t[end-1] == '{':
		return true // as in []string{
	case isClosedHere:
		// As in ENC[key], <token> and (*string)(0xc000123456).
		after := t[open+closing+1 : end]
		isWhole := len(after) == 0 || after[0] == '(' || !p.Words.HasUncommon(after) && !oddSymbol.Any(after)
		return isWhole && (len(name) > 0 || !oddSymbol.Any(line[min(2, closing):closing]))
	}
	// The brackets hold blanks, quotes or a line end.
	return (len(name) > 0 || closing > 0 || chars.Quote[t[open+1]] || t[end] == '"') &&
		!(oddSymbol.Any(t[open+2:max(open+2, end)]) && looksDrawn(p.Words, t[start:end]))
}

// isCodeName reports whether what stands before a bracket may name a function or a type.
func isCodeName(p *Page, name []byte) bool {
	return len(name) >= 3 && (!p.Words.HasUncommon(name) || p.Words.ExpressionPrefixes.Starts(name))
}

var (
	typeNameByte = chars.Alnum.With("_.*&:")
	byteListByte = chars.Hex.With("x, \t\r\n")
)

// byteList returns the numbers of a key that is written as a list of bytes, such as [201, 17, 88, …].
func byteList(p *Page, f Field) Range {
	const fewest = 8
	t := p.Text
	open := typeByte.Skip(t[:p.ahead(f.value, len("[32]uint8"))], f.value)
	if t[f.value] == '[' && t[open] != '{' {
		open = f.value
	}
	if t[open] != '[' && t[open] != '{' {
		return Range{}
	}
	end := byteListByte.Skip(t[:min(f.stop, open+Reach)], open+1)
	if _, numbers := p.Words.Rarest(t[open:end]); t[end] != closers[t[open]] || numbers < fewest {
		return Range{}
	}
	start, _ := chars.NextWord(t, open)
	return Range{start, start + notHex.SkipBack(t[start:end], end-start)}
}

var notHex = chars.Hex.Inverse()

// IsByteList reports whether a value is several numbers of a byte each.
func IsByteList(value []byte) bool {
	count := 0
	for start, end := chars.NextWord(value, 0); start < end; start, end = chars.NextWord(value, end) {
		isHex := end-start <= len("0xff") && bytes.HasPrefix(value[start:], []byte("0x")) && end-start > 2
		if count++; !isHex && (end-start > 3 || !chars.Digit.All(value[start:end])) {
			return false
		}
	}
	return count >= 8 && byteListByte.All(value)
}
