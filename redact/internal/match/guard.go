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
			g.set = notAlnum
		case lineEdge:
			g.blanks, g.set = true, chars.LineEnd
		case hole:
			g.set = e.hole.takes
		}
	}
	return g
}

func (g *guard) admits(t []byte, at, direction int) bool {
	for g.blanks && chars.Blank[t[at]] {
		if at += direction; uint(at) >= uint(len(t)) {
			return true
		}
	}
	if g.set != nil {
		return g.set[t[at]]
	}
	return g.letter == 0 || loose[t[at]] == g.letter
}

// mayMatch turns down most places where the anchor stands, in a fraction of the time that matching takes.
func (p *template) mayMatch(t []byte, at int) bool {
	return p.after.admits(t, at+p.anchorSize, forward) && p.before.admits(t, at-1, backward)
}
