package detect

import "github.com/logalias/logalias/internal/text/chars"

// matcher matches one template in one text.
type matcher struct {
	t        []byte
	elements []element
	// clipped says that the match ran into an end of t, so that more text could change it.
	clipped bool
	values  [maxHoles]capture
	count   int
	end     int
	// reach is the most that a hole takes, and steps counts the bytes that were tried.
	reach, steps int
}

type capture struct {
	start, end int
	as         reading
}

// Directions of matching.
const (
	forward  = 1
	backward = -1
)

// maxPath is the longest path below a home directory.
const maxPath = 4096

// maxSteps bounds the backtracking of a match.
const maxSteps = 4 * Reach

func (m *matcher) match(p *template, anchorAt int) bool {
	m.elements = p.elements
	after := anchorAt + len(p.elements[p.anchor].text)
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
func (m *matcher) peek(at, direction int) (byte, bool) {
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
func (m *matcher) take(set *chars.Set, at, direction, limit int) int {
	far, limit := at, min(limit, m.reach)
	if direction == forward {
		far = set.Skip(m.t[:min(len(m.t), at+limit)], at)
	} else {
		from := max(0, at-limit)
		far = from + set.SkipBack(m.t[from:], at-from)
	}
	m.peek(far, direction)
	m.steps += (far - at) * direction
	return far
}

// side matches the elements from index on, in one direction from the boundary at.
func (m *matcher) side(index, at, direction int) bool {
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
			ok, at = chars.Blank[b], m.take(chars.Blank, at, direction, maxName)
		case e.is == anyQuote:
			ok, at = chars.Quote[b], at+direction
		case e.is == wordEdge:
			ok = !chars.Alnum[b]
		case e.is == lineEdge:
			b, _ = m.peek(m.take(chars.Blank, at, direction, maxName), direction)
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

func (m *matcher) hole(index, at, direction int) bool {
	h, limit := m.elements[index].hole, maxName
	last := index+direction < 0 || index+direction == len(m.elements)
	if last && direction == forward {
		limit = Reach
	}
	far := m.take(h.takes, at, direction, limit)
	if direction == forward && (h.as == asHome || h.as == asPath) {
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
			if h.as != asNothing {
				m.values[m.count] = capture{min(at, end), max(at, end), h.as}
				m.count++
			}
			return true
		}
	}
	return false
}

var folderWordByte = nameByte.With("()&'+")

// pathEnd extends the path t[start:end] over blanks, where more of it plainly follows.
func (m *matcher) pathEnd(start, end int) int {
	if start == end || start == 0 {
		return end
	}
	separator := m.t[start-1]
	// Folder names with blanks are rare and short outside Windows.
	mostWords := 2
	if separator == '\\' {
		mostWords = 5
	}
	for end-start < maxPath {
		probe, capitals := end, true
		for words := 0; ; words++ {
			b, _ := m.peek(probe, forward)
			if words > 0 && b == separator && (capitals || words == 1 || separator == '\\') {
				break
			}
			if words > 0 && capitals && (b == '"' || words == 1 && chars.LineEnd[b] && isOneSegment(m.t[start:end])) {
				return probe
			}
			if b != ' ' || words == mostWords || isSeparator[m.t[probe-1]] {
				return end
			}
			next := m.take(folderWordByte, probe+1, forward, maxName)
			if next == probe+1 || string(m.t[probe+1:next]) == "HTTP" || words == 0 && hasExtension(m.t[start:probe]) ||
				m.t[probe+1] == '.' || m.t[probe+1] == '\'' || m.t[probe+1] == '-' && next > probe+2 {
				return end
			}
			capitals, probe = capitals && !chars.Lower[m.t[probe+1]], next
		}
		end = m.take(pathByte, probe, forward, maxPath)
	}
	return end
}

// hasExtension reports whether a path ends like a file's, below at least one folder.
func hasExtension(path []byte) bool {
	dot := chars.Alnum.SkipBack(path, len(path)) - 1
	return dot > 0 && path[dot] == '.' && len(path)-dot <= len(".yaml") && chars.Alnum[path[dot-1]] && !isOneSegment(path)
}

func isOneSegment(path []byte) bool { return !isSeparator.Any(path) }

// tryTemplate matches a template whose anchor is at t[at], or leaves a cue if the atom can't settle it. It returns the
// end of the match.
func (d *Detector) tryTemplate(t []byte, index uint16, at int) int {
	p, m := &d.templates[index], matcher{t: t, reach: Reach}
	if len(t) > maxPath {
		m.reach = d.reach(Reach)
	}
	matched := m.match(p, at)
	if d.spend(0, m.steps); matched {
		for _, c := range m.values[:m.count] {
			d.value(t, c.start, c.end, p.rule, c.as)
		}
		return m.end
	}
	if m.clipped {
		d.spans = append(d.spans, Span{Start: int32(at), End: int32(at), Rule: p.rule.index, arg: index,
			Form: cueTemplate})
	}
	return m.end
}

func (d *Detector) confirmTemplate(p *template, at int) {
	m := matcher{t: d.text, reach: d.reach(Reach)}
	matched := m.match(p, at)
	if d.spend(0, m.steps); matched {
		for _, c := range m.values[:m.count] {
			d.confirmed(p.rule, c.as, c.start, c.end)
		}
	}
}
