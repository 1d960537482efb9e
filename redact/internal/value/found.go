// Package value says what is private in a stretch of text. Each file holds one recogniser, as plain functions from a
// slice to spans.
//
// A function that takes t reads no text but t, its spans are positions in t, and t has a byte on either side of
// t[start:end]. Its result depends on nothing else, so that a caller may cache it. Those that need the text around a
// cue take a record.Page.
package value

import (
	"net/netip"

	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/rules"
)

const maxName = vocab.MaxName

// Settings are all that recognisers depend on besides the text. They don't change.
type Settings struct {
	Words *vocab.Vocabulary
	// Covers says which kinds are replaced.
	Covers [span.KindCount]bool
	// IsSource says that the text is a program's.
	IsSource bool
	// NotesSpared asks for the lesson span.Spared, which only serves to explain.
	NotesSpared bool
	// KeptNetworks holds the networks whose addresses the user asked to keep, and KeptIDs such UUIDs, in lower case.
	KeptNetworks []netip.Prefix
	KeptIDs      map[string]bool
}

// Found collects what recognisers find, for one goroutine.
type Found struct {
	*Settings
	*match.Matcher
	Spans []span.Span
	// Spared stands apart from Spans, since recognisers go by those, and must find the same with and without it.
	Spared []span.Span
}

// Emit adds a span, as its rule's action and the kinds in force have it. It reports whether the span hides anything.
func (f *Found) Emit(start, end int, form span.Form, kind span.Kind, r *match.Rule) bool {
	switch isSkipped := !f.Covers[kind] && r.Grade != span.Forced; {
	case form == span.Passed:
	case r.Action == rules.Keep:
		form = span.Kept
	case isSkipped && form.IsID():
		form = span.Shield
	case isSkipped:
		form = span.Covered
	case r.Action == rules.Replace:
		form = span.Fixed
	}
	// Only a word can be spared by its public use, and a rule's grade is the user's only for the list of what to hide.
	f.Spans = append(f.Spans, span.Span{Start: int32(start), End: int32(end), Rule: r.Index, Form: form, Kind: kind,
		Grade: max(r.Grade, span.Certain)})
	return form.Hides()
}

// emitUnless adds a span that passes if its value already looks like an alias.
func (f *Found) emitUnless(isAlias bool, start, end int, form span.Form, kind span.Kind, r *match.Rule) bool {
	if isAlias {
		form = span.Passed
	}
	return f.Emit(start, end, form, kind, r)
}

// mark adds a span that needs no more than its form.
func (f *Found) mark(form span.Form, start, end int) {
	f.Spans = append(f.Spans, span.Span{Start: int32(start), End: int32(end), Form: form})
}

// Keep holds all rules off a stretch of text.
func (f *Found) Keep(start, end int) { f.mark(span.Kept, start, end) }

func (f *Found) cover(start, end int) { f.mark(span.Covered, start, end) }

// teach adds a span that only has a lesson.
func (f *Found) teach(start, end int, lesson span.Lesson, n naming) {
	if !n.isLocal && end-start <= maxName {
		f.Spans = append(f.Spans, taught(start, end, lesson, n))
	}
}

func taught(start, end int, lesson span.Lesson, n naming) span.Span {
	return span.Span{Start: int32(start), End: int32(end), Rule: n.rule.Index, Form: span.Taught, Kind: n.kind, Grade: n.grade,
		Lesson: lesson}
}

// spare notes a name that stays though its position says that it is someone's. A Terraform label of common words, such as
// public_subnet, only says what the resource is.
func (f *Found) spare(t []byte, start, end int, n naming) {
	if f.NotesSpared && n.grade > span.Weak && !n.isLocal && n.rule.Recogniser != match.TerraformAddress &&
		end-start <= maxName && !holdsAlias(t[start:end]) && !isRegion(f, t[start:end]) {
		f.Spared = append(f.Spared, taught(start, end, span.Spared, n))
	}
}

// last returns the span that was added last.
func (f *Found) last() *span.Span { return &f.Spans[len(f.Spans)-1] }

// hidesSince reports whether any span from mark on replaces its text.
func (f *Found) hidesSince(mark int) bool {
	for _, s := range f.Spans[mark:] {
		if s.Form.Hides() {
			return true
		}
	}
	return false
}

// takes reports whether a recogniser's rule is to go on with the value t[start:end]. A rule that keeps it is done here.
func (f *Found) takes(r *match.Rule, t []byte, start, end int) bool {
	if !f.Accepts(r, t[start:end]) {
		return false
	}
	if r.Action == rules.Keep {
		f.Keep(start, end)
	}
	return r.Action != rules.Keep
}
