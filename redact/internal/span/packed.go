package span

import "encoding/binary"

// Packed holds sorted spans in about a quarter of their room.
type Packed struct {
	// sorts has each sort of span once, without a range.
	sorts []Span
	// numbers has three for each span: its distance from the start of the one before, its length, and its sort.
	numbers []byte
}

// Pack returns a copy of sorted spans.
func Pack(spans []Span) Packed {
	p, indexes, last := Packed{numbers: make([]byte, 0, 4*len(spans))}, map[uint64]int{}, int32(0)
	for _, s := range spans {
		p.numbers = binary.AppendVarint(p.numbers, int64(s.Start-last))
		p.numbers = binary.AppendVarint(p.numbers, int64(s.End-s.Start))
		last, s.Start, s.End = s.Start, 0, 0
		index, isKnown := indexes[s.Signature()]
		if !isKnown {
			index, p.sorts = len(p.sorts), append(p.sorts, s)
			indexes[s.Signature()] = index
		}
		p.numbers = binary.AppendVarint(p.numbers, int64(index))
	}
	return p
}

// Size returns the number of bytes that p takes.
func (p Packed) Size() int {
	const spanSize = 16
	return cap(p.numbers) + spanSize*cap(p.sorts)
}

// AppendTo appends the spans that were packed.
func (p Packed) AppendTo(spans []Span) []Span {
	rest := p.numbers
	next := func() int32 {
		number, size := binary.Varint(rest)
		rest = rest[size:]
		return int32(number)
	}
	for start := int32(0); len(rest) > 0; {
		start += next()
		end := start + next()
		s := p.sorts[next()]
		s.Start, s.End = start, end
		spans = append(spans, s)
	}
	return spans
}
