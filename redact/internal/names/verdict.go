// Package names decides which words are private, on all the evidence that an input gives, and finds them again.
//
// The first pass adds [Evidence] for each word to a [Store]. Evidence joins by union, so that neither order nor shards
// can change it. [Evidence.Verdict] is the one place where it is weighed. A [Search] then finds the words wherever
// their verdict reaches.
package names

import "github.com/logalias/logalias/redact/internal/span"

// Evidence is all that is known of a word, or of a name of several words.
type Evidence struct {
	// Rule, Kind and Form are those under which it is replaced.
	Rule uint16
	Kind span.Kind
	Form span.Form
	// Grade is that of the surest position that it stood in, and Lesson the furthest-reaching one.
	Grade  span.Grade
	Lesson span.Lesson
	Marks  Marks
}

// Marks hold what else is known of a word.
type Marks uint8

const (
	// InPublicUse says that the input uses the word as a program's own: as a type, a key, a unit or a command.
	InPublicUse Marks = 1 << iota
	// Kept says that the user asked to keep it.
	Kept
	// startsPhrase marks the first words of a known name, also with the separator after them.
	startsPhrase
	// pinned marks what came from the user and not from the input, and so is never forgotten.
	pinned
)

// Reach says where a word is replaced. Each reach holds those before it.
type Reach uint8

const (
	Nowhere Reach = iota
	// InCertainPositions: only where a position is certain of it, such as the user of a home directory.
	InCertainPositions
	// InItsPositions: where a rule has found it.
	InItsPositions
	// BesidePrivateWords: also in any compound name that has another private word.
	BesidePrivateWords
	// InNames: also in other dashed names, and as a whole value or a segment of a path.
	InNames
	// Everywhere: also in prose, and inside longer words.
	Everywhere
)

// Verdict weighs the evidence.
//
//	           rare         obscure      ordinary    obscure or ordinary, and in public use
//	certain    everywhere   everywhere   in names    obscure: everywhere; ordinary: in certain positions
//	likely     everywhere   everywhere   in names    nowhere
//	weak       everywhere*  in place     nowhere     nowhere
//
// * unless it is in public use. In a surer position a rare word is private whatever else is seen, since a company names
// its own units and classes. Two sorts of weak position count as a likely one; see Join.
func (e Evidence) Verdict() Reach {
	isDisputed := e.Marks&InPublicUse != 0 && e.Grade < span.Stored
	switch {
	case e.Lesson == span.NoLesson:
		return Nowhere
	case !isDisputed && e.Grade == span.Weak && e.Lesson != span.RareWord:
		return InItsPositions
	case !isDisputed && e.Lesson == span.NamePart:
		return BesidePrivateWords
	case !isDisputed && e.Lesson == span.WholeName:
		return InNames
	case !isDisputed, e.Grade == span.Certain && e.Lesson >= span.ObscureWord, e.Grade == span.Likely && e.Lesson == span.RareWord:
		return Everywhere
	case e.Grade == span.Certain:
		return InCertainPositions
	}
	return Nowhere
}

// IsDoubtful reports whether the evidence points both ways, or is too slight to go by.
func (e Evidence) IsDoubtful() bool {
	isSettled := e.Grade >= span.Stored || e.Grade == span.Certain && e.Lesson >= span.CutWord
	return e.Lesson != span.NoLesson && !isSettled &&
		(e.Marks&InPublicUse != 0 || e.Grade == span.Weak || e.Lesson == span.ObscureWord)
}

// Join returns what e and other say together. It doesn't depend on their order.
func (e Evidence) Join(other Evidence) Evidence {
	e.Marks |= other.Marks
	if other.Lesson == span.NoLesson {
		return e
	}
	if e.Grade == span.Weak && other.Grade == span.Weak && e.Rule != other.Rule {
		e.Grade = span.Likely
	}
	if e.Lesson == span.NoLesson || other.rank() < e.rank() {
		e.Rule, e.Kind, e.Form = other.Rule, other.Kind, other.Form
	}
	e.Grade, e.Lesson = max(e.Grade, other.Grade), max(e.Lesson, other.Lesson)
	return e
}

// rank picks the rule that a word is reported under: an id's before a word's, and then the first kind and rule.
func (e Evidence) rank() int {
	rank := int(e.Kind)<<16 | int(e.Rule)
	if e.Form == span.Word {
		rank |= 1 << 24
	}
	return rank
}

// evidenceOf returns what a span says of its word.
func evidenceOf(s span.Span) Evidence {
	if s.Lesson == span.PublicUse {
		return Evidence{Marks: InPublicUse}
	}
	e := Evidence{Rule: s.Rule, Kind: s.Kind, Form: s.Form, Grade: s.Grade, Lesson: s.Lesson}
	if s.Form != span.Account && s.Form != span.UUID {
		e.Form = span.Word
	}
	return e
}
