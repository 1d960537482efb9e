package align

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"

	"github.com/logalias/logalias/internal/text/chars"
)

// maxRowSize is the longest line that may be a row of a table.
const maxRowSize = 2 << 10

const (
	// bars stand between cells, and fillers make the rule under a heading.
	bars    = "|+│┃║┼╋╬┬┴├┤┌┐└┘┏┓┡┩┳╇╭╮╰╯"
	fillers = "-=─━═"
)

// row is a line, cut into cells at its blanks. A rule is cut at its fillers.
type row struct {
	rewritten []byte
	cells     []cell
	// added is the padding that the row has gained so far.
	added int
}

// cell is a run of text. Its places count the columns of a terminal.
type cell struct {
	// left, right and gap, the width of the padding before it, are those of the original.
	left, right, gap int
	// newLeft and newRight are its edges in the rewritten line, in which the padding ends with filler at offset.
	newLeft, newRight, offset int
	filler                    rune
	isBar, mayMove            bool
	// isTaken says of each of its edges that a column has it.
	isTaken [2]bool

	row    *row
	column *column
	// padding is how many fillers it gains or loses.
	padding int
}

// read leaves a row without cells if it can't be part of a table, or if a value with blanks was replaced in it.
func (r *row) read(original, rewritten []byte) {
	r.rewritten = rewritten
	if len(original) > maxRowSize || bytes.IndexByte(original, '\t') >= 0 {
		return
	}
	cells := split(original)
	moved := cells
	if !bytes.Equal(original, rewritten) {
		moved = split(rewritten)
	}
	if len(cells) != len(moved) {
		return
	}
	for i, m := range moved {
		c := &cells[i]
		c.row, c.newLeft, c.newRight, c.offset = r, m.left, m.right, m.offset
	}
	r.cells = cells
}

func split(line []byte) (cells []cell) {
	line = bytes.TrimRight(line, "\r\n")
	isRule := isRule(line)
	cells = make([]cell, 0, 1+min(bytes.Count(line, []byte(" ")), 16))
	next, quoted := cell{}, false
	for at, place := 0, 0; at < len(line); {
		if size := colourCode(line[at:]); size > 0 {
			at += size
			continue
		}
		char, size := utf8.DecodeRune(line[at:])
		width := 1
		if char < ' ' || char > '~' {
			width = runewidth.RuneWidth(char)
		}
		switch {
		case char != ' ' && (!isRule || !strings.ContainsRune(fillers+":", char)):
			if next.gap > 0 || len(cells) == 0 {
				next.left, next.isBar = place, strings.ContainsRune(bars, char)
				next.mayMove = next.gap > 0 && !quoted && (len(cells) > 0 || isRule && next.filler != ' ')
				cells, next = append(cells, next), cell{}
			}
			cells[len(cells)-1].right = place + width
			quoted = quoted != (char == '"')
		case char != ':':
			next.filler, next.offset = char, at+size
			fallthrough
		default:
			next.gap++
		}
		at, place = at+size, place+width
	}
	return cells
}

func isRule(line []byte) bool {
	return len(bytes.TrimLeft(line, bars+fillers+" :")) == 0 && bytes.ContainsAny(line, bars) &&
		bytes.ContainsAny(line, fillers)
}

var colourParameter = chars.Digit.With(";")

func colourCode(text []byte) (size int) {
	if text[0] != 0x1b || !bytes.HasPrefix(text, []byte("\x1b[")) {
		return 0
	}
	return min(colourParameter.Skip(text, len("\x1b["))+1, len(text))
}

func (c *cell) edges() [2]edge { return [2]edge{{c.left, false}, {c.right, true}} }

// find returns the index of the first cell that doesn't end before an edge.
func (r *row) find(e edge) int {
	i, _ := slices.BinarySearchFunc(r.cells, e.at, func(c cell, at int) int { return c.right - at })
	return i
}

func (r *row) cellAt(e edge) *cell {
	if i := r.find(e); i < len(r.cells) && r.cells[i].mayMove {
		if edges := r.cells[i].edges(); e == edges[0] || e == edges[1] {
			return &r.cells[i]
		}
	}
	return nil
}

// isBlankAt reports whether the row has an empty cell at an edge, which doesn't end a column.
func (r *row) isBlankAt(e edge) bool {
	i := r.find(e)
	return 0 < i && i < len(r.cells) && r.cells[i].left > e.at+1 && r.cells[i].gap > 2
}

// place returns where an edge of the cell is now.
func (c *cell) place(isRight bool) int {
	if isRight {
		return c.newRight + c.row.added
	}
	return c.newLeft + c.row.added
}

func (c *cell) pad(count int) {
	c.padding = count
	c.row.added += count
}

func (r *row) appendTo(dst []byte) []byte {
	copied := 0
	for _, c := range r.cells {
		if c.padding == 0 || c.offset == 0 {
			continue
		}
		filler := []byte(string(c.filler))
		dst, copied = append(dst, r.rewritten[copied:c.offset]...), c.offset
		dst = append(dst, bytes.Repeat(filler, max(c.padding, 0))...)
		for range -c.padding {
			dst = bytes.TrimSuffix(dst, filler)
		}
	}
	return append(dst, r.rewritten[copied:]...)
}
