package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
)

var (
	typeByte    = chars.Alnum.With("_.*[]&")
	opener      = chars.NewSet("([{<")
	afterString = chars.Space.With(",:;}])")
	// stringPrefix marks a sort of string in Python or SQL.
	stringPrefix = chars.NewSet("burNE")
	listFiller   = chars.Space.With("+~")
)

// openingQuote returns the position of the quote that opens a field's value, past wrappers such as cty.StringVal( and
// []string{. It returns 0 if the value is bare, and -1 if there is none.
func openingQuote(p *Page, f Field, want Want) (open int, isList bool) {
	t, at := p.Text, f.value
	if f.isItem && t[at] != t[f.stop-1] && scrambledValue(p, f, want).End == f.stop {
		return 0, false
	}
	if chars.Quote[t[at]] {
		// In "enter password: ", the quote closes the string that holds the key.
		if !f.quotedKey && afterString[t[at+1]] && (want.Content != Secret || encloses(p, f.keyStart, at)) {
			return -1, false
		}
		return at, false
	}
	if stringPrefix[t[at]] && t[at+1] == '\'' {
		if end, closed := p.QuotedEnd(at+1, p.ahead(at, Reach)); closed && endsValue(p, f, end) {
			return at + 1, false
		}
	}
	for range 3 {
		next := at
		if t[at] != '[' || t[at+1] == ']' {
			next = typeByte.Skip(t[:p.ahead(at, 64)], at)
		}
		if !opener[t[next]] || t[next] == '<' || t[next] == '(' && !isWrapper(p.Words, t[at:next]) ||
			t[next] == '{' && (next == at || bytes.HasPrefix(t[at:], []byte("map["))) {
			break
		}
		if at, isList = next+1, isList || t[next] != '('; isList {
			at = chars.Blank.Skip(t, at)
		}
		if chars.Quote[t[at]] && !afterString[t[at+1]] {
			if end, closed := p.QuotedEnd(at, f.stop); closed && afterString[t[end+1]] {
				return at, isList
			}
		}
	}
	return 0, false
}

// isWrapper tells a function that only holds a value, such as cty.StringVal or Some, from one that fetches it.
func isWrapper(words *vocab.Vocabulary, function []byte) bool {
	name := function[vocab.LastLabel(function):]
	return len(name) == 0 || chars.HasSuffixFold(name, "byte") ||
		chars.Upper[name[0]] && !words.FetchingVerbs.Starts(name)
}

func appendQuoted(values []Range, p *Page, f Field, want Want, open int, isList bool) []Range {
	for t := p.Text; ; {
		end, closed := p.QuotedEnd(open, f.stop)
		if closed && t[end+1] == ':' && (isList || open > f.value) {
			return values // the key of a map
		}
		// A secret that was written without escaping may hold its own quote.
		if closed && want.Content == Secret && !f.quotedKey && open == f.value && !p.IsSource && !endsValue(p, f, end) &&
			!isNested(p, f.keyStart) {
			end, closed = secretEnd(p, f, end+1), false
			if t[end-1] == t[open] {
				end--
			}
		}
		if values = appendRange(values, Range{open + 1, end}); !closed {
			return values
		}
		switch next := chars.Blank.Skip(t, end+1); {
		case isList && t[next] == ',':
			open = chars.Blank.Skip(t, next+1)
		case bytes.HasPrefix(t[next:], []byte("-> ")), bytes.HasPrefix(t[next:], []byte("=> ")):
			open = next + len("-> ") // a plan's old and new value
		default:
			return values
		}
		if open >= f.stop || !chars.Quote[t[open]] || p.Level(open) != p.Level(end) {
			return values
		}
	}
}

// QuotedEnd returns the end of the string that opens at open, or stop if that comes first. One that isn't closed ends
// with its line, or with the string around it.
func (p *Page) QuotedEnd(open, stop int) (end int, closed bool) {
	t, level, quote := p.Text, p.Level(open), p.Text[open]
	for end = open + 1; end < stop; end++ {
		switch b := t[end]; {
		case b > '\'' && b != '`' || p.Level(end) > level:
		case b == quote && quote == '\'' && t[end+1] == '\'' && p.Level(end+1) > level && t[end+2] == '\'':
			end += 2 // a shell closes the string around it
		case b == quote && quote == '\'' && t[end+1] == '\'' && (end > open+1 || !afterString[t[end+2]]):
			end++ // YAML and SQL double it
		case b == quote && (b == '"' || !chars.Letter[t[end+1]]):
			return end, p.Level(end) == level
		case chars.LineEnd[b], b == '"' && (p.Level(end) < level || afterString[t[end+1]] && isInString(p, open)):
			return end, false
		}
	}
	return min(end, max(stop, open+1)), false
}

// lookBack is how much of a line before a key is read to learn what encloses it.
const lookBack = 1024

// isInString reports whether a double quote is open at at, or may be.
func isInString(p *Page, at int) bool {
	start := p.LineStart(at, lookBack)
	if !chars.LineEnd[p.Text[start-1]] || p.Level(start-1) > 0 {
		return true
	}
	var open uint64
	for i := chars.IndexIn(p.Text, start, at, '"'); i < at; i = chars.IndexIn(p.Text, i+1, at, '"') {
		open ^= 1 << (p.Level(i) % 64)
	}
	return open != 0
}

// encloses reports whether the quote at quote may close a string that holds the key.
func encloses(p *Page, key, quote int) bool {
	if p.Text[quote] == '"' {
		return isInString(p, key)
	}
	return bytes.Count(p.Text[p.LineStart(key, lookBack):key], p.Text[quote:quote+1])%2 == 1
}

// isNested reports whether a quote or a bracket is open at at, so that the one that closes it may end a value.
func isNested(p *Page, at int) bool {
	before := p.Text[p.LineStart(at, lookBack):at]
	return (bytes.Count(before, []byte("'"))+bytes.Count(before, []byte("`")))%2 == 1 || p.Text[at-1] == '<' ||
		isInBrackets(p, at) || isInString(p, at)
}

func isInBrackets(p *Page, at int) bool {
	depth := 0
	for i := p.LineStart(at, lookBack); i < at; i++ {
		switch p.Text[i] {
		case '(':
			if p.Text[i+1] != ' ' { // or else it opens a shell's commands
				depth++
			}
		case '[', '{':
			depth++
		case ')', ']', '}':
			depth = max(0, depth-1)
		}
	}
	return depth > 0
}
