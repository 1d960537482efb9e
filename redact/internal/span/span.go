// Package span describes a stretch of text that a rule has found, and settles the overlaps of such stretches.
package span

import (
	"slices"

	"github.com/logalias/logalias/rules"
)

// Span is a range of flat text, and what was found there.
type Span struct {
	Start, End int32
	Rule       uint16
	// Arg is the length of a Domain's word, or the number of a cue's template.
	Arg    uint16
	Form   Form
	Kind   Kind
	Grade  Grade
	Lesson Lesson
}

// Moved returns s shifted by a number of bytes.
func (s Span) Moved(by int32) Span {
	s.Start, s.End = s.Start+by, s.End+by
	return s
}

// Signature returns a number that stands for all of s but its range.
func (s Span) Signature() uint64 {
	return uint64(s.Arg)<<48 | uint64(s.Rule)<<32 | uint64(s.Form)<<24 | uint64(s.Kind)<<16 | uint64(s.Grade)<<8 |
		uint64(s.Lesson)
}

// Kind is the index of a kind in rules.Kinds.
type Kind uint8

// The kinds, in the order of rules.Kinds.
const (
	UserKind Kind = iota
	NameKind
	HostKind
	PathKind
	EmailKind
	IPKind
	UUIDKind
	MACKind
	AccountKind
	SecretKind
	KindCount
)

var kinds = rules.Kinds()

// KindOf returns the index of a kind, or KindCount if there is no such kind.
func KindOf(kind rules.Kind) Kind {
	if i := slices.Index(kinds, kind); i >= 0 {
		return Kind(i)
	}
	return KindCount
}

// Name returns the kind as rules name it.
func (k Kind) Name() rules.Kind { return kinds[k] }

// IsWords reports whether values of the kind are replaced word by word.
func (k Kind) IsWords() bool {
	return k == UserKind || k == NameKind || k == HostKind || k == PathKind || k == EmailKind
}

// Grade says how sure it is that a value is private. Each grade is surer than those before it.
type Grade uint8

const (
	// Ungraded says nothing for the value.
	Ungraded Grade = iota
	Weak
	Likely
	Certain
	// Stored is for a name from a file that has no grades. No public use spares it.
	Stored
	// Forced is for what the user asked to hide. Nothing keeps it.
	Forced
)

var gradeNames = [...]rules.Grade{
	Weak: rules.WeakGrade, Likely: rules.LikelyGrade, Certain: rules.CertainGrade, Stored: "", Forced: "",
}

// GradeOf returns the grade with a name, or else the fallback.
func GradeOf(name rules.Grade, fallback Grade) Grade {
	if name == "" {
		return fallback
	}
	return Grade(max(0, slices.Index(gradeNames[:], name)))
}

// Name returns the grade as rules name it.
func (g Grade) Name() rules.Grade { return gradeNames[g] }

// Lesson says what a span teaches about other places where its text stands.
type Lesson uint8

// From NamePart to RareWord, each lesson holds those before it.
const (
	NoLesson Lesson = iota
	// NamePart is a short or ordinary word of a longer name.
	NamePart
	// WholeName is an ordinary word that is all of a name, or a name of several words.
	WholeName
	// CutWord is the start of a word, as a narrow column shows it.
	CutWord
	ObscureWord
	RareWord

	// StrongSecret is looked for anywhere, and WeakSecret, which is short or an ordinary word, where it stands whole.
	StrongSecret
	WeakSecret
	// PublicUse is a word that stands where only a program's own names do.
	PublicUse
	// Spared is a name that stands where private ones do, but has no word that is rare enough. It changes no verdict.
	Spared
)
