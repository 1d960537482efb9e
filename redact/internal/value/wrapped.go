package value

import (
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

// widestWrapped is the longest line that a terminal may have wrapped, with its aliases.
const widestWrapped = 400

// MayBeWrappedPiece reports whether a weak span, or a piece of a path, is the last word of a line that has been
// rewritten before. The line's width showed the first run that a terminal had cut the word, and its aliases hide that from
// the second.
func MayBeWrappedPiece(page *record.Page, s span.Span) bool {
	t := page.Text
	isSlight := s.Grade == span.Weak || s.Grade == span.Likely && s.Kind == span.PathKind && s.End-s.Start < MinSpreading
	if s.Form != span.Word || !chars.LineEnd[t[s.End]] || !isSlight && !startsWordThatStays(page, s) {
		return false
	}
	before := t[page.LineStart(int(s.Start), widestWrapped):s.Start]
	return len(before) < widestWrapped && holdsAlias(before)
}

// startsWordThatStays reports whether a span and the start of the next line spell a generic word, or a folder such as AppData.
func startsWordThatStays(page *record.Page, s span.Span) bool {
	t := page.Text
	next := chars.LineEnd.Skip(t, int(s.End))
	rest := t[next:chars.Letter.Skip(t[:min(len(t), next+maxName)], next)]
	if len(rest) == 0 || s.Kind != span.PathKind && s.Kind != span.NameKind {
		return false
	}
	whole := slices.Concat(t[s.Start:s.End], rest)
	return page.Words.StandardFolders.Has(whole) || page.Words.Generic.Has(whole)
}
