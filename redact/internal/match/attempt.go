package match

import (
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

// attempt matches one template in one text.
type attempt struct {
	t        []byte
	words    *vocab.Vocabulary
	elements []element
	// clipped says that the match ran into an end of t, so that more text could change it.
	clipped bool
	values  [maxHoles]capture
	count   int
	end     int
	// steps counts the choices that were tried, and read is the stretch that they have looked at.
	steps int
	read  record.Range
}

type capture struct {
	start, end int
	as         Reading
}

// Directions of matching.
const (
	forward  = 1
	backward = -1
)

// maxPath is the longest path below a home directory.
const maxPath = 4096

// maxSteps bounds the backtracking of a match. It depends on nothing but the text, and a match that runs into it hides
// what it has read.
const maxSteps = 2048

func (m *attempt) match(p *template, anchorAt int) bool {
	m.elements, m.read = p.elements(), record.Range{Start: anchorAt, End: anchorAt}
	after := anchorAt + p.anchorSize
	// One side that fails for good settles the matter, even if the other needs more text.
	if !m.side(p.anchor-1, anchorAt, backward) && !m.clipped {
		return false
	}
	leftClipped := m.clipped
	m.clipped = false
	if !m.side(p.anchor+1, after, forward) && !m.clipped {
		return false
	}
	m.clipped = m.clipped || leftClipped
	return !m.clipped
}

// peek returns the byte that is next in the given direction from the boundary at.
func (m *attempt) peek(at, direction int) (byte, bool) {
	if direction == backward {
		at--
	}
	if at < 0 || at >= len(m.t) {
		m.clipped = true
		return 0, false
	}
	return m.t[at], true
}

// take returns the far end of the run of members next to at, which is at most limit long.
func (m *attempt) take(set *chars.Set, at, direction, limit int) int {
	far := at
	if direction == forward {
		far = set.Skip(m.t[:min(len(m.t), at+limit)], at)
	} else {
		from := max(0, at-limit)
		far = from + set.SkipBack(m.t[from:], at-from)
	}
	m.peek(far, direction)
	m.read = record.Range{Start: min(m.read.Start, far), End: max(m.read.End, far)}
	return far
}

// side matches the elements from index on, in one direction from the boundary at.
func (m *attempt) side(index, at, direction int) bool {
	for ; index >= 0 && index < len(m.elements); index += direction {
		e := &m.elements[index]
		if e.is == hole {
			return m.hole(index, at, direction)
		}
		b, ok := m.peek(at, direction)
		switch outermost := index == 0 || index == len(m.elements)-1; {
		case !ok:
			return false
		case e.is == literal:
			start := at
			if at += direction * len(e.text); direction == backward {
				start = at
			}
			if edge := e.edge(direction); b != edge && loose[b] != edge {
				return false
			}
			if _, ok := m.peek(at, -direction); !ok || !hasLiteral(m.t[start:], e.text) {
				return false
			}
		case e.is == blanks && outermost:
			ok = chars.Space[b]
		case e.is == blanks:
			ok, at = chars.Blank[b], m.take(chars.Blank, at, direction, vocab.MaxName)
		case e.is == anyQuote:
			ok, at = chars.Quote[b], at+direction
		case e.is == wordEdge:
			ok = !chars.Alnum[b]
		case e.is == lineEdge && direction == backward:
			var isSettled bool
			ok, isSettled = record.StartsLine(m.words, m.t, at)
			m.clipped = m.clipped || !isSettled
		case e.is == lineEdge:
			b, _ = m.peek(m.take(chars.Blank, at, direction, vocab.MaxName), direction)
			ok = chars.LineEnd[b]
		}
		if !ok {
			return false
		}
	}
	if direction == forward {
		m.end = at
	}
	return true
}

func (m *attempt) hole(index, at, direction int) bool {
	h, limit := m.elements[index].hole, vocab.MaxName
	last := index+direction < 0 || index+direction == len(m.elements)
	if last && direction == forward {
		limit = record.Reach / 2
	}
	far := m.take(h.takes, at, direction, limit)
	if direction == forward && (h.as == AsHome || h.as == AsPath) {
		far = m.pathEnd(at, far)
	}
	end, step, stop := far, -direction, at
	if m.elements[index].whole {
		stop = far + step
	} else if h.lazy && !last {
		end, step, stop = at+direction, direction, far+direction
	}
	for ; far != at && end != stop && m.steps < maxSteps; end += step {
		m.steps++
		// A hole ends where a word does.
		if end != far && chars.Alnum[m.t[end]] && chars.Alnum[m.t[end-1]] {
			continue
		}
		if m.side(index+direction, end, direction) {
			if h.as != AsNothing {
				m.values[m.count] = capture{min(at, end), max(at, end), h.as}
				m.count++
			}
			return true
		}
	}
	return false
}

// tryTemplate matches a template whose anchor is at t[at], or leaves a cue if the atom can't settle it. It returns the
// end of the match.
func (m *Matcher) tryTemplate(t []byte, index uint16, at int) int {
	a := attempt{t: t, words: m.words}
	end, isSettled := m.attempt(&a, &m.templates[index], at)
	if !isSettled {
		m.Cue(span.TemplateCue, m.templates[index].rule, at, at)
		m.Cues[len(m.Cues)-1].Arg = index
	}
	return end
}

// MayMatch turns down most of a template's cues, in a fraction of the time that ConfirmTemplate takes.
func (m *Matcher) MayMatch(t []byte, index uint16, at int) bool {
	return m.templates[index].mayMatch(t, at)
}

// ConfirmTemplate matches the template of a cue in the whole text, and returns the end of the match, or 0.
func (m *Matcher) ConfirmTemplate(t []byte, index uint16, at int) int {
	end, _ := m.attempt(&attempt{t: t, words: m.words}, &m.templates[index], at)
	return end
}

func (m *Matcher) attempt(a *attempt, p *template, at int) (end int, isSettled bool) {
	switch {
	case a.match(p, at):
		for _, c := range a.values[:a.count] {
			m.Add(p.rule, c.as, c.start, c.end)
		}
	case a.steps >= maxSteps && !a.clipped:
		m.Add(p.rule, AsUndecided, max(1, a.read.Start), min(len(a.t)-1, a.read.End))
		return a.read.End, true
	default:
		return a.end, !a.clipped
	}
	return a.end, true
}
