package match

import (
	"github.com/logalias/logalias/redact/internal/dfa"
	"github.com/logalias/logalias/redact/internal/span"
)

// Reading says what a value that a rule found is taken for.
type Reading uint8

// The readings. Most stand for a hole of a template.
const (
	AsNothing Reading = iota
	// AsKind is a value of its rule's kind.
	AsKind
	// AsMatch is the same, but private whatever it looks like, since a pattern matched it or a block holds it.
	AsMatch
	// AsUndecided is text that a rule gave up on at a limit. Its uncommon words are replaced.
	AsUndecided
	AsUser
	AsName
	AsHost
	AsAccount
	AsSecret
	AsPath
	AsHome
	AsRepository
	AsImage
	AsAddress
	AsARN
	AsAzure
	AsGoogle
	AsUUID
	AsMAC
	AsIP
)

// Candidate is a stretch of text that stands in a rule's position.
type Candidate struct {
	Rule       *Rule
	Start, End int
	As         Reading
}

// Matcher applies Rules to texts, for one goroutine. What it finds piles up until the caller takes it.
type Matcher struct {
	*Rules
	Candidates []Candidate
	// Cues holds the places in an atom that only the text around it can settle.
	Cues []span.Span

	automata []*[expressionCount]dfa.Matcher
}

// Use makes m apply other rules.
func (m *Matcher) Use(rules *Rules) {
	if m.Rules = rules; len(m.automata) < len(rules.All) {
		m.automata = make([]*[expressionCount]dfa.Matcher, len(rules.All))
	}
}

// Add adds a candidate, unless it is empty.
func (m *Matcher) Add(r *Rule, as Reading, start, end int) {
	if start < end {
		m.Candidates = append(m.Candidates, Candidate{r, start, end, as})
	}
}

// Cue adds a cue.
func (m *Matcher) Cue(form span.Form, r *Rule, start, end int) {
	m.Cues = append(m.Cues, span.Span{Start: int32(start), End: int32(end), Rule: r.Index, Form: form})
}

// matches reports whether text holds a match of one of a rule's regular expressions.
func (m *Matcher) matches(r *Rule, which int, text []byte) bool {
	if m.automata[r.Index] == nil {
		m.automata[r.Index] = new([expressionCount]dfa.Matcher)
	}
	return m.automata[r.Index][which].Match(r.expressions[which], text)
}

// Accepts reports whether a value passes a rule's if and unless.
func (m *Matcher) Accepts(r *Rule, value []byte) bool {
	return (r.If == "" || m.matches(r, ifRegex, value)) && (r.Unless == "" || !m.matches(r, unlessRegex, value))
}
