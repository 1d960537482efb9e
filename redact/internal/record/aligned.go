package record

import (
	"bytes"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
)

var (
	// capitalsByte is what the headings of kubectl, docker and ps are made of.
	capitalsByte = chars.Upper.With("0123456789-_ \t%()/@.+#:")
	titleByte    = capitalsByte.With("abcdefghijklmnopqrstuvwxyz")
)

// appendTokens appends the stretches of t[start:end] that lie between tabs, or runs of at least gap blanks.
func appendTokens(tokens []Range, t []byte, start, end, gap int) []Range {
	t = t[:end]
	for at := chars.Blank.Skip(t, start); at < end; {
		from, to := at, at
		for at < end && (at == from || at-to < gap && t[at-1] != '\t') {
			to = notBlank.Skip(t, at)
			at = chars.Blank.Skip(t, to)
		}
		tokens = append(tokens, Range{from, to})
	}
	return tokens
}

var notBlank = chars.Blank.Inverse()

func hasGap(line []byte) bool {
	line = bytes.TrimSpace(line)
	return bytes.Contains(line, []byte("  ")) || bytes.IndexByte(line, '\t') >= 0
}

// alignedHeading returns the table that Text[start:end] heads, if it can head one. Headings in capitals need no proof.
func (r *tableReader) alignedHeading(start, end int) table {
	t, from := r.page.Text, afterDiffMark(r.page.Text, start)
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
	r.cells = appendTokens(r.cells[:0], t, from, end, 2)
	opened.width = len(r.cells)
	if words := appendTokens(nil, t, from, end, 1); opened.proof == proven && len(words) > opened.width+2 ||
		!bytes.Contains(text, []byte("   ")) || opened.proof == proven && !isEvenlyPadded(t, r.cells) {
		r.cells, opened.width = words, 0
	}
	for _, c := range r.wantedColumns() {
		cell := r.cells[c.index]
		c.start, c.end = cell.Start-start, cell.End-start
		opened.columns = append(opened.columns, c)
	}
	if len(opened.columns) == 0 {
		return table{}
	}
	return opened
}

// isEvenlyPadded tells kubectl's headings, in which a single blank joins two words, from those of ps, in which it may
// part two columns.
func isEvenlyPadded(t []byte, cells []Range) bool {
	for _, cell := range cells {
		if text := t[cell.Start:cell.End]; bytes.Contains(text, []byte("PID ")) ||
			bytes.Contains(text, []byte(" PID")) ||
			bytes.Count(text, []byte(" ")) > 1 {
			return false
		}
	}
	return true
}

func (r *tableReader) readAlignedRow(t *table, start, end int) bool {
	from := afterDiffMark(r.page.Text, start)
	text := r.page.Text[from:end]
	if !hasGap(text) && (t.width > 0 || t.misses > 0 || len(text) < t.columns[0].end) ||
		capitalsByte.All(text) && !chars.Digit.Any(text) {
		return false
	}
	// kubectl aligns each batch of rows by itself, so their number says more than their place.
	if r.cells = appendTokens(r.cells[:0], r.page.Text, from, end, 2); len(r.cells) == t.width {
		r.visitCells(t, 0)
		return true
	}
	if t.misses > 0 || !hasGap(text) && (r.isLogLine(start) || startsObject(text)) {
		return false
	}
	for _, c := range t.columns {
		if cell := cellBelow(r.page.Text, c, start, end); cell.Start < cell.End {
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
