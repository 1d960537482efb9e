package value

import "github.com/logalias/logalias/internal/text/chars"

// shape counts the bytes that decide which recognisers an atom needs.
type shape struct {
	digits, letters, dots, colons, joiners, ats, backslashes, slashes int
}

// shapeCounters has, for each byte, a one in the eight-bit counter of its class. They are in the order of shape's fields.
var shapeCounters = func() (counters [256]uint64) {
	classes := []*chars.Set{chars.Digit, chars.Letter.WithNonASCII(), chars.NewSet("."), chars.NewSet(":"), chars.Joiner,
		chars.NewSet("@"), chars.NewSet(`\`), chars.NewSet("/")}
	for class, members := range classes {
		for b, isMember := range members {
			if isMember {
				counters[b] = 1 << (8 * class)
			}
		}
	}
	return counters
}()

func shapeOf(text []byte) (s shape) {
	for len(text) > 0 {
		var sum uint64
		part := text[:min(len(text), 255)]
		for _, b := range part {
			sum += shapeCounters[b]
		}
		count := func(class int) int { return int(uint8(sum >> (8 * class))) }
		s = shape{s.digits + count(0), s.letters + count(1), s.dots + count(2), s.colons + count(3),
			s.joiners + count(4), s.ats + count(5), s.backslashes + count(6), s.slashes + count(7)}
		text = text[len(part):]
	}
	return s
}
