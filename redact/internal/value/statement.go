package value

import (
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

// cueStatement notes the words of SQL after which a statement has its data.
func cueStatement(f *Found, t []byte, s shape) {
	if atom := t[1 : len(t)-1]; s.letters == len(atom) && chars.EqualsAny(atom, "where", "values", "set") &&
		(chars.Space[t[0]] || t[0] == ')') {
		for _, r := range f.With(match.Statement) {
			f.Cue(span.RecogniserCue, r, 1, len(t)-1)
		}
	}
}

var wildcard = chars.NewSet("%")

// confirmStatement finds the string literals of the statement that goes on at at, and returns how far it has read.
func confirmStatement(f *Found, page *record.Page, r *match.Rule, at int) int {
	t := page.Text
	if !isInStatement(f, page, at) || f.Words.CatalogQueries.Within(t[page.LineStart(at, maxName):at]) {
		return 0
	}
	end := page.LineEnd(at, record.Reach/2)
	for open := chars.IndexIn(t, at, end, '\''); open < end; open = chars.IndexIn(t, open+1, end, '\'') {
		// A quote after a word or a bracket closes the string that holds the statement.
		if chars.Alnum[t[open-1]] && chars.Alnum[t[open-2]] || t[open-1] == ')' {
			return open
		}
		closing, isClosed := page.QuotedEnd(open, end)
		if !isClosed {
			break
		}
		from, to := wildcard.Trim(t, open+1, closing)
		f.Add(r, match.AsKind, from, to)
		open = closing
	}
	return end
}

// isInStatement reports whether the line has a statement's first word before at, in the same case as the word there,
// or starts there in capitals.
func isInStatement(f *Found, page *record.Page, at int) bool {
	t, start := page.Text[:at], page.LineStart(at, 4*maxName)
	isUpper := chars.Upper[page.Text[at+1]]
	for from, to := chars.NextWord(t, start); from < to; from, to = chars.NextWord(t, to) {
		if f.Words.StatementWords.Has(t[from:to]) && chars.Upper[t[to-1]] == isUpper && t[to-1] != '_' && page.Text[to] == ' ' {
			return true
		}
	}
	return isUpper && chars.Blank.All(t[start:])
}
