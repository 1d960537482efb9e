package record

import (
	"bytes"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
)

var (
	// capitalsByte is what the headings of kubectl, docker and ps are made of.
	capitalsByte = chars.Upper.With("0123456789-_ \t%()/@.+#:")
	titleByte    = capitalsByte.With("abcdefghijklmnopqrstuvwxyz")
)

func hasGap(line []byte) bool {
	line = bytes.TrimSpace(line)
	return bytes.Contains(line, []byte("  ")) || bytes.IndexByte(line, '\t') >= 0
}

// alignedHeading returns the table that Text[start:end] heads, if it can head one. Headings in capitals need no proof.
func alignedHeading(c *cells, v Visitor, start, end int) table {
	t, from := c.page.Text, afterDiffMark(c.page.Text, start)
	text := t[from:end]
	if first := t[chars.Blank.Skip(t, from)]; !chars.Upper[first] && first != '#' && first != '%' ||
		!titleByte.All(text) || !hasGap(text) {
		return table{}
	}
	opened := table{layout: aligned}
	if !capitalsByte.All(text) {
		opened.proof = needsRule
	}
	// Where three blanks part the columns, one joins a heading, as in NOMINATED NODE.
	c.splitAtBlanks(from, end, 2)
	if opened.width = len(c.list); opened.width == 2 && bytes.HasSuffix(c.text(0), []byte(":")) {
		return table{} // a key and its value
	}
	isUneven := opened.proof == proven && (len(bytes.Fields(text)) > opened.width+2 || !isEvenlyPadded(c))
	if isUneven || !bytes.Contains(text, []byte("   ")) {
		c.splitAtBlanks(from, end, 1)
		opened.width = 0
	}
	for _, wanted := range wantedColumns(c, v) {
		cell := c.list[wanted.index]
		wanted.start, wanted.end = cell.Start-start, cell.End-start
		opened.columns = append(opened.columns, wanted)
	}
	if len(opened.columns) == 0 {
		return table{}
	}
	return opened
}

// isEvenlyPadded tells kubectl's headings, in which a single blank joins two words, from those of ps, in which it may
// part two columns.
func isEvenlyPadded(c *cells) bool {
	for i := range c.list {
		first, rest, hasBlank := bytes.Cut(c.text(i), []byte(" "))
		narrow := &c.page.Words.NarrowHeadings
		if hasBlank && (narrow.Has(first) || narrow.Has(rest) || bytes.IndexByte(rest, ' ') >= 0) {
			return false
		}
	}
	return true
}

// mayBeHeading tells the heading of another aligned table from a row that is all in capitals.
func mayBeHeading(c *cells, v Visitor, start, end int) bool {
	text := c.page.Text[start:end]
	if !capitalsByte.All(text) || chars.Digit.Any(text) {
		return false
	}
	rarest, _ := c.page.Words.Rarest(text)
	return rarest < vocab.Rare || alignedHeading(c, v, start, end).layout == aligned
}

func (r *tableReader) readAlignedRow(t *table, start, end int) bool {
	from := afterDiffMark(r.cells.page.Text, start)
	text := r.cells.page.Text[from:end]
	if !hasGap(text) && (t.width > 0 || t.misses > 0 || len(text) < t.columns[0].end) ||
		mayBeHeading(&r.cells, r.owner.visitor, from, end) {
		return false
	}
	// kubectl aligns each batch of rows by itself, so their number says more than their place.
	if r.cells.splitAtBlanks(from, end, 2); len(r.cells.list) == t.width {
		r.visitCells(t, 0)
		return true
	}
	if t.misses > 0 || !hasGap(text) && (r.isLogLine(start) || startsObject(text)) {
		return false
	}
	for _, c := range t.columns {
		if cell := cellBelow(r.cells.page.Text, c, start, end); cell.Start < cell.End {
			r.owner.visit(Cell, nil, c.heading, cell.Start, cell.End)
		}
	}
	return true
}

// cellBelow returns the word of a row that is flush with either end of a column's heading.
func cellBelow(t []byte, c column, start, end int) Range {
	left, from := start, afterDiffMark(t, start)
	for range c.start {
		_, size := utf8.DecodeRune(t[left:end])
		left += size
	}
	if right := left + c.end - c.start; right <= end && cellByte[t[right-1]] &&
		(right == end || chars.Space[t[right]]) {
		left = max(from, cellByte.SkipBack(t, right))
	}
	if left < end && (left == from || chars.Space[t[left-1]]) {
		return Range{left, cellByte.Skip(t[:end], left)}
	}
	return Range{}
}
