// Package dfa tells whether a regular expression matches, at one table look-up a byte. Package regexp takes a hundred
// times as long, and so is asked only where there is a match to locate.
package dfa

import (
	"encoding/binary"
	"regexp"
	"regexp/syntax"
	"slices"
	"sync"
	"unicode/utf8"
)

// Expression is a regular expression, compiled when first needed. It is safe for concurrent use.
type Expression struct {
	// Regexp returns the expression in the form that can locate a match.
	Regexp  func() *regexp.Regexp
	program func() *program
}

// New returns the Expression for a valid regular expression, or nil for an empty one.
func New(source string) *Expression {
	if source == "" {
		return nil
	}
	return &Expression{
		Regexp:  sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) }),
		program: sync.OnceValue(func() *program { return compile(source) }),
	}
}

// program is an expression's instructions, and the classes of the ASCII bytes that they don't tell apart.
type program struct {
	*syntax.Prog
	class [256]uint8
	// width counts the classes, with nonASCII and textEnd.
	width int
}

const nonASCII, textEnd = 0, 1

func compile(source string) *program {
	parsed, err := syntax.Parse(source, syntax.Perl)
	if err != nil {
		panic(err)
	}
	instructions, err := syntax.Compile(parsed.Simplify())
	if err != nil {
		panic(err)
	}
	p := &program{Prog: instructions}
	var tests []*syntax.Inst
	for i := range p.Inst {
		test := &p.Inst[i]
		if test.Op >= syntax.InstRune && !slices.ContainsFunc(tests,
			func(t *syntax.Inst) bool { return t.Arg == test.Arg && slices.Equal(t.Rune, test.Rune) }) {
			tests = append(tests, test)
		}
	}
	classes := map[string]uint8{}
	var signature []byte
	for b := range rune(utf8.RuneSelf) {
		signature = append(signature[:0], byte(contextOf(b)))
		for i, test := range tests {
			if test.MatchRune(b) {
				signature = binary.LittleEndian.AppendUint32(signature, uint32(i))
			}
		}
		if classes[string(signature)] == 0 {
			classes[string(signature)] = uint8(textEnd + 1 + len(classes))
		}
		p.class[b] = classes[string(signature)]
	}
	p.width = textEnd + 1 + len(classes)
	return p
}

// contextOf returns a character that ^, $ and \b treat like r.
func contextOf(r rune) rune {
	switch {
	case r < 0 || r == '\n':
		return r
	case syntax.IsWordChar(r):
		return 'a'
	}
	return ' '
}

// Matcher builds the automaton of one Expression as far as texts lead it. It serves one goroutine.
type Matcher struct {
	expression *Expression
	program    *program
	// next has a row for each state: by class, the start of the next state's row, or one of the marks below.
	next   []int32
	states []state
	rows   map[string]int32

	seen    []bool
	reached []uint32
	key     []byte
}

// state is the instructions that wait for the next character, and the character before.
type state struct {
	waiting []uint32
	before  rune
}

const (
	unknown = -1 - iota
	matched
	failed
	tooHard

	// maxStates bounds the memory of an expression whose automaton would be huge.
	maxStates = 2048
)

// Match reports whether text holds a match of e. A Matcher is quick as long as it is given the same e.
func (m *Matcher) Match(e *Expression, text []byte) bool {
	if m.expression != e {
		*m = Matcher{expression: e, program: e.program(), rows: map[string]int32{}}
		m.seen = make([]bool, len(m.program.Inst))
		m.row(nil, -1)
	}
	at, class := int32(0), &m.program.class
	for i := 0; i < len(text); i++ {
		// Most bytes leave the state as it is, and then no look-up has to wait for the one before.
		row := m.next[at:]
		for i+1 < len(text) && row[class[text[i]]] == at {
			i++
		}
		b := text[i]
		next := row[class[b]]
		if next == unknown {
			next = m.step(at, class[b], rune(b))
		}
		if at = next; at < 0 {
			return at == matched || at == tooHard && e.Regexp().Match(text)
		}
	}
	if m.next[at+textEnd] == unknown {
		m.step(at, textEnd, -1)
	}
	return m.next[at+textEnd] == matched
}

// step works out where a character leads from the state whose row starts at from.
func (m *Matcher) step(from int32, class uint8, r rune) int32 {
	s := m.states[int(from)/m.program.width]
	context := syntax.EmptyOpContext(s.before, r)
	clear(m.seen)
	m.reached = m.reached[:0]
	found := m.follow(uint32(m.program.Start), context, r)
	for _, pc := range s.waiting {
		found = found || m.follow(pc, context, r)
	}
	to := int32(matched)
	if !found && r < 0 {
		to = failed
	} else if !found {
		slices.Sort(m.reached)
		to = m.row(slices.Compact(m.reached), contextOf(r))
	}
	m.next[from+int32(class)] = to
	return to
}

// follow runs the instructions from pc on, notes where those that take r lead, and reports whether it met a match.
func (m *Matcher) follow(pc uint32, context syntax.EmptyOp, r rune) bool {
	for !m.seen[pc] {
		m.seen[pc] = true
		instruction := &m.program.Inst[pc]
		switch instruction.Op {
		case syntax.InstMatch:
			return true
		case syntax.InstFail:
			return false
		case syntax.InstAlt, syntax.InstAltMatch:
			if m.follow(instruction.Arg, context, r) {
				return true
			}
		case syntax.InstEmptyWidth:
			if syntax.EmptyOp(instruction.Arg)&^context != 0 {
				return false
			}
		case syntax.InstCapture, syntax.InstNop:
		default:
			if r >= 0 && instruction.MatchRune(r) {
				m.reached = append(m.reached, instruction.Out)
			}
			return false
		}
		pc = instruction.Out
	}
	return false
}

// row returns the start of a state's row, and adds the state if it is new.
func (m *Matcher) row(waiting []uint32, before rune) int32 {
	m.key = append(m.key[:0], byte(before))
	for _, pc := range waiting {
		m.key = binary.LittleEndian.AppendUint32(m.key, pc)
	}
	if at, known := m.rows[string(m.key)]; known {
		return at
	}
	if len(m.states) == maxStates {
		return tooHard
	}
	at := int32(len(m.next))
	m.rows[string(m.key)] = at
	m.states = append(m.states, state{slices.Clone(waiting), before})
	for range m.program.width {
		m.next = append(m.next, unknown)
	}
	m.next[at+nonASCII] = tooHard
	return at
}
