package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

var (
	typeByte    = chars.Alnum.With("_.*[]&")
	bang        = chars.NewSet("!")
	opener      = chars.NewSet("([{<")
	afterString = chars.Space.With(",:;}])")
	listFiller  = chars.Space.With("+-~")
)

const maxListItems = 1024

// openingQuote returns the position of the quote that opens a field's value, past wrappers such as cty.StringVal( and
// []string{. It returns 0 if the value is bare, and -1 if there is none.
func (d *Detector) openingQuote(f field) (open int, isList bool) {
	t, at := d.text, f.value
	if chars.Quote[t[at]] {
		// In "enter password: ", the quote closes the string that holds the key.
		if !f.quotedKey && afterString[t[at+1]] {
			return -1, false
		}
		return at, false
	}
	if (t[at] == 'b' || t[at] == 'u') && t[at+1] == '\'' {
		return at + 1, false
	}
	for range 3 {
		next := at
		if t[at] != '[' || t[at+1] == ']' {
			next = typeByte.Skip(t[:min(len(t)-1, at+64)], at)
		}
		if !opener[t[next]] || t[next] == '(' && !isWrapper(t[at:next]) ||
			t[next] == '{' && (next == at || bytes.HasPrefix(t[at:], []byte("map["))) {
			break
		}
		at, isList = next+1, isList || t[next] == '[' || t[next] == '{'
		if isList {
			at = listFiller.Skip(t[:min(len(t)-1, at+maxName)], at)
		}
		if chars.Quote[t[at]] && !afterString[t[at+1]] {
			return at, isList
		}
	}
	return 0, false
}

// isWrapper tells a function that only holds a value, such as cty.StringVal or Some, from one that fetches it.
func isWrapper(function []byte) bool {
	name := function[lastLabel(function):]
	return len(name) == 0 || chars.HasSuffixFold(name, "byte") ||
		chars.Upper[name[0]] && !chars.HasPrefixFold(name, "get") &&
			!chars.HasPrefixFold(name, "read") && !chars.HasPrefixFold(name, "lookup") && !chars.HasPrefixFold(name, "sprint")
}

func (d *Detector) quotedValues(r *rule, f field, open int, isList bool) {
	t := d.text
	for range maxListItems {
		end, closed := d.quotedEnd(open)
		if closed && t[end+1] == ':' && (isList || open > f.value) {
			return // the key of a map
		}
		d.oneValue(r, open+1, end)
		if !closed {
			return
		}
		switch next := chars.Blank.Skip(t, end+1); {
		case isList && t[next] == ',':
			open = listFiller.Skip(t[:min(len(t)-1, next+maxName)], next+1)
		case bytes.HasPrefix(t[next:], []byte("-> ")), bytes.HasPrefix(t[next:], []byte("=> ")):
			open = next + len("-> ") // a plan's old and new value
		default:
			return
		}
		if !chars.Quote[t[open]] || d.flat.Level(open) != d.flat.Level(end) {
			return
		}
	}
}

// quotedEnd returns the end of the string that opens at open. One that isn't closed ends with its line, or with the
// string around it.
func (d *Detector) quotedEnd(open int) (end int, closed bool) {
	t, level := d.text, d.flat.Level(open)
	quote, stop := t[open], d.ahead(open, maxValue)
	for end = open + 1; end < stop; end++ {
		switch b := t[end]; {
		case b > '\'' && b != '`' || d.flat.Level(end) > level:
		case b == quote && (b == '"' || !chars.Letter[t[end+1]]):
			return d.spend(open, end), d.flat.Level(end) == level
		case chars.LineEnd[b], b == '"' && (d.flat.Level(end) < level || afterString[t[end+1]]):
			return d.spend(open, end), false
		}
	}
	return d.spend(open, end), false
}

// maxValue is the longest value of a field. It is as long as the longest line that is never cut.
const maxValue = 4 << 20
