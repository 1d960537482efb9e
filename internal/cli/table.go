package cli

import (
	"cmp"
	"strings"

	"github.com/mattn/go-runewidth"
)

const (
	columnGap = "  "
	// minShrunk is the width below which no column is cut.
	minShrunk = 12
	// maxAligned keeps one huge cell from widening every row.
	maxAligned = 64
)

type column struct {
	title string
	look  style
	right bool
	// shrinks lets the end of a cell be cut to fit the screen, and isPath its start.
	shrinks, isPath bool
	// most, if set, is the width beyond which a cell pushes the rest of its row aside.
	most  int
	width int
}

// table aligns printable text. Its first row holds the titles.
type table struct {
	columns []column
	rows    [][]string
}

func newTable(columns ...column) *table {
	t := &table{columns: columns}
	titles := make([]string, len(columns))
	for i, c := range columns {
		titles[i] = c.title
	}
	t.add(titles...)
	return t
}

func (t *table) add(cells ...string) {
	for i := range cells {
		cells[i] = printable(cells[i])
		c := &t.columns[i]
		if width := runewidth.StringWidth(cells[i]); width <= cmp.Or(c.most, maxAligned) {
			c.width = max(c.width, width)
		} else if c.isPath {
			c.width = maxAligned
		}
	}
	t.rows = append(t.rows, cells)
}

// fit narrows the widest columns that allow it.
func (t *table) fit(width int) {
	for excess := t.width(0) - width; excess > 0; excess-- {
		widest := &column{width: minShrunk}
		for i, c := range t.columns {
			if (c.shrinks || c.isPath) && c.width > widest.width {
				widest = &t.columns[i]
			}
		}
		widest.width--
	}
	for _, row := range t.rows {
		for i, c := range t.columns {
			if c.isPath {
				row[i] = cutStart(row[i], c.width)
			} else if c.shrinks {
				row[i] = cutEnd(row[i], c.width)
			}
		}
	}
}

func (t *table) width(row int) (width int) {
	for i, c := range t.columns {
		width += len(columnGap) + max(c.width, runewidth.StringWidth(t.rows[row][i]))
	}
	return width
}

func (t *table) line(out stream, row int) string {
	var line strings.Builder
	for i, c := range t.columns {
		cell := t.rows[row][i]
		padding := strings.Repeat(" ", max(0, c.width-runewidth.StringWidth(cell)))
		if row == 0 {
			cell = out.paint(dim, cell)
		} else if c.look != "" {
			cell = out.paint(c.look, cell)
		}
		if c.right {
			cell, padding = padding+cell, ""
		}
		line.WriteString(columnGap + cell + padding)
	}
	return line.String()
}

func cutEnd(text string, width int) string { return runewidth.Truncate(text, width, "…") }

func cutStart(text string, width int) string {
	if excess := runewidth.StringWidth(text) - width; excess > 0 {
		return runewidth.TruncateLeft(text, excess+1, "…")
	}
	return text
}
