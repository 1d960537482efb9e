// Package align gives a rewritten text its columns back, by changing only the padding between cells.
//
// It knows no table format. Cells that began, or ended, one under the other in the original do so again, if padding
// shows that this was meant. Indentation, quoted text and lines with tabs are left as they are.
package align

import (
	"bytes"
	"cmp"
	"slices"
)

// minPadding is the least padding, in all the cells of a column, that tells it from words that line up by chance.
const minPadding = 2

// column is cells in adjacent lines that have one edge at the same place.
type column struct {
	edge
	cells []*cell
}

type edge struct {
	at      int
	isRight bool
}

// Append appends rewritten, with the columns that original has. The two differ in replaced values only.
func Append(dst, original, rewritten []byte) []byte {
	before, after := slices.Collect(bytes.Lines(original)), slices.Collect(bytes.Lines(rewritten))
	if len(before) != len(after) || bytes.Equal(original, rewritten) {
		return append(dst, rewritten...)
	}
	rows := make([]row, len(before))
	for i := range rows {
		rows[i].read(before[i], after[i])
	}
	columns := findColumns(rows)
	// A cell moves those to its right, so columns are set from the left.
	slices.SortStableFunc(columns, func(a, b *column) int { return cmp.Compare(a.at, b.at) })
	for _, c := range columns {
		c.set()
	}
	for i := range rows {
		dst = rows[i].appendTo(dst)
	}
	return dst
}

// findColumns gives each cell the longer of the columns that its two edges are in.
func findColumns(rows []row) (columns []*column) {
	var open, continued []*column
	for i := range rows {
		r := &rows[i]
		continued = continued[:0]
		for _, c := range open {
			if found := r.cellAt(c.edge); found != nil {
				c.add(found)
			} else if !r.isBlankAt(c.edge) {
				continue
			}
			continued = append(continued, c)
		}
		for j := range r.cells {
			for side, e := range r.cells[j].edges() {
				if own := &r.cells[j]; own.mayMove && !own.isTaken[side] {
					c := &column{edge: e}
					c.add(own)
					columns, continued = append(columns, c), append(continued, c)
				}
			}
		}
		open, continued = continued, open
	}
	columns = slices.DeleteFunc(columns, func(c *column) bool { return !c.isMeant() })
	for _, c := range columns {
		for _, member := range c.cells {
			if own := member.column; own == nil || len(c.cells) > len(own.cells) ||
				len(c.cells) == len(own.cells) && !c.isRight {
				member.column = c
			}
		}
	}
	return columns
}

func (c *column) add(member *cell) {
	if c.cells = append(c.cells, member); c.isRight {
		member.isTaken[1] = true
	} else {
		member.isTaken[0] = true
	}
}

func (c *column) isMeant() bool {
	padding := 0
	for _, member := range c.cells {
		if padding += member.gap - 1; member.isBar {
			padding++
		}
	}
	return len(c.cells) > 1 && padding >= minPadding
}

// set moves the column as far left as its cells allow, with the narrowest gap before them as it was.
func (c *column) set() {
	cells := slices.DeleteFunc(c.cells, func(member *cell) bool { return member.column != c })
	if len(cells) < 2 {
		return
	}
	narrowest := slices.MinFunc(cells, func(a, b *cell) int { return a.gap - b.gap }).gap
	leftmost := 0
	for _, member := range cells {
		// A single blank can pass for part of a cell, so a wider gap never becomes one.
		spare := member.gap - min(member.gap, max(narrowest, 2))
		leftmost = max(leftmost, member.place(c.isRight)-spare)
	}
	for _, member := range cells {
		member.pad(leftmost - member.place(c.isRight))
	}
}
