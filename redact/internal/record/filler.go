package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

// This file reads the fields that are laid out for people, with a row of dots, an arrow or a remark before the value.

var (
	leaderByte = chars.NewSet(". ")
	arrowByte  = chars.NewSet("<-=>→⇒")
	remarkByte = chars.NameByte.With(" @")
)

// readFiller reads a field whose key, which ends at keyEnd, is followed by such a filler, and reports whether it is.
func readFiller(p *Page, f *Field, keyEnd int) bool {
	t := p.Text[:p.ahead(keyEnd, maxName)+1]
	if t[keyEnd] != ' ' && t[keyEnd] != '.' || t[f.keyStart] == '-' {
		return false
	}
	start := chars.Blank.Skip(t[:len(t)-1], keyEnd)
	end, syntax := fillerEnd(t[:len(t)-1], start)
	if syntax == noField || !chars.Blank[t[end]] {
		return false
	}
	if t[end-1] == ':' && bytes.IndexByte(t[f.keyStart:keyEnd], '_') > 0 {
		syntax = spacedColon // no sentence has such a word
	}
	f.syntax, f.separator, f.value = syntax, end-1, chars.Blank.Skip(p.Text, end)
	return true
}

// fillerEnd returns the end of the filler that starts at t[start], and the syntax of its field. Only a row of dots that
// ends with a colon is sure to be a field's, since sentences have the others too.
func fillerEnd(t []byte, start int) (int, syntax) {
	switch rest := t[start:]; {
	case bytes.HasPrefix(rest, []byte("..")), bytes.HasPrefix(rest, []byte(". .")):
		end := leaderByte.Skip(t, start)
		if end < len(t) && t[end] == ':' {
			return end + 1, spacedColon
		}
		return chars.Blank.SkipBack(t, end), adjacent
	case bytes.HasPrefix(rest, []byte("(")):
		if end := remarkByte.Skip(t, start+1); bytes.HasPrefix(t[end:], []byte("):")) {
			return end + len("):"), adjacent
		}
	default:
		// The signs that assign a value are no arrows.
		end := arrowByte.Skip(t, start)
		if arrow := string(t[start:end]); arrow != "" && arrow != "=" && arrow != "==" && arrow != "=>" {
			return end, adjacent
		}
	}
	return start, noField
}
