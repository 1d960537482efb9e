package match

import "github.com/logalias/logalias/internal/text/chars"

// guard says which byte comes next in one direction, and whether blanks come first.
type guard struct {
	blanks bool
	// Either set is not nil, or letter is the byte, or any byte will do.
	set    *chars.Set
	letter byte
}

func guardOf(elements []element, index, direction int) (g guard) {
	if index > 0 && index < len(elements)-1 && elements[index].is == blanks {
		g.blanks, index = true, index+direction
	}
	if index >= 0 && index < len(elements) {
		switch e := elements[index]; e.is {
		case literal:
			g.letter = loose[e.edge(direction)]
		case anyQuote:
			g.set = chars.Quote
		case blanks:
			g.set = chars.Space
		case wordEdge:
			g.set = chars.NotAlnum
		case lineEdge:
			if direction == backward {
				g.set = chars.Space // an envelope ends with a blank
			} else {
				g.blanks, g.set = true, chars.LineEnd
			}
		case hole:
			g.set = e.hole.takes
		}
	}
	return g
}

// mayStartWith reports whether b can be the next byte.
func (g *guard) mayStartWith(b byte) bool {
	return g.blanks && chars.Blank[b] || g.isMetBy(b)
}

func (g *guard) isMetBy(b byte) bool {
	if g.set != nil {
		return g.set[b]
	}
	return g.letter == 0 || loose[b] == g.letter
}

func (g *guard) admits(t []byte, at, direction int) bool {
	for g.blanks && chars.Blank[t[at]] {
		if at += direction; uint(at) >= uint(len(t)) {
			return true
		}
	}
	return g.isMetBy(t[at])
}

// mayMatch turns down most places where the anchor stands, in a fraction of the time that matching takes.
func (p *template) mayMatch(t []byte, at int) bool {
	return p.after.admits(t, at+p.anchorSize, forward) && p.before.admits(t, at-1, backward)
}
