package record

import (
	"bytes"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
)

// tableReader reads headings and rows. What must outlast a line is in a table.
type tableReader struct {
	// owner is the Reader whose lines it gets, and page is the owner's.
	owner *Reader
	page  *Page
	// cells are those of the line being read.
	cells []Range
}

// table is the heading of a table whose rows are being read.
type table struct {
	layout layout
	// envelope is the heading's. A row has the same parts, and a time or a level after those is one of its cells.
	envelope envelope
	// delimiter parts the cells of a delimited table.
	delimiter byte
	// heading is the line itself, which may be repeated, and width is its number of cells.
	heading []byte
	width   int
	// columns holds those that are wanted, from left to right. It doesn't change.
	columns []column
	proof   proof
	// rows counts the rows, and misses the lines since the last one.
	rows, misses int
	afterBlank   bool
	// openCell is the number of the cell, plus one, whose quotes hold a line end, or in which a long row was cut.
	// isCutBare says that the cut lies outside quotes.
	openCell  int
	isCutBare bool
}

type layout uint8

const (
	noTable layout = iota
	// delimited: CSV with any delimiter, and the tables of Markdown and SQL clients.
	delimited
	// aligned: columns that blanks keep below their headings, as kubectl and ps print them.
	aligned
	// blankSeparated: the W3C log format.
	blankSeparated
)

// proof is what the line after a heading must be, if the heading could as well be prose.
type proof uint8

const (
	proven proof = iota
	needsFullRow
	needsRule
)

type column struct {
	heading []byte
	index   int
	// start and end are the heading's place in an aligned table, in characters.
	start, end int
}

const (
	// minMisses and maxMisses bound the other lines that may stand between two rows. A table of few rows may have been
	// none, and gets fewer.
	minMisses, maxMisses = 10, 200
	// maxLooseMisses takes their place where no delimiter tells a row from other lines.
	maxLooseMisses = 2
	// maxHeading is the longest heading of a column.
	maxHeading = 80
)

func (t *table) isOpen() bool { return t.layout != noTable }

func (t *table) blankLine() {
	if t.afterBlank = true; t.layout == aligned || t.proof != proven || t.delimiter == '|' || t.width == 1 {
		*t = table{}
	}
}

// miss notes a line that is no row.
func (t *table) miss() {
	if t.misses++; t.misses > t.allowedMisses() {
		*t = table{}
	}
}

func (t *table) allowedMisses() int {
	switch mayBeProse := t.proof != proven && bytes.IndexByte(t.heading, ' ') >= 0; {
	case mayBeProse || t.proof == needsRule:
		return 0
	case t.layout == aligned || t.width == 1:
		return maxLooseMisses
	}
	return min(max(minMisses, 2*t.rows), maxMisses)
}

var ruleByte = chars.Blank.With("-=+|:")

// isRule reports whether a line is the one below a table's heading.
func isRule(line []byte) bool {
	return ruleByte.All(line) && (bytes.Contains(line, []byte("--")) || bytes.Contains(line, []byte("==")) ||
		bytes.Contains(line, []byte("|-")) || bytes.Contains(line, []byte(":-")))
}

// readEnvelopedRow reports whether the line Text[start:end] belongs to a table, and visits its cells. Where the table
// is a message of the latest writer, only its first line may have an envelope.
func (r *tableReader) readEnvelopedRow(t *table, start, end int, isLatest bool) bool {
	r.owner.envelope = r.owner.envelopes.upTo(t.envelope.parts)
	isOwn := r.owner.envelope.source == t.envelope.source || isLatest && r.owner.envelope.source == 0
	return isOwn && r.readRow(t, start+r.owner.envelope.size, end)
}

// afterDiffMark returns start, or the place after the + or - that stands there.
func afterDiffMark(t []byte, start int) int {
	if t[start] == '+' || t[start] == '-' {
		return start + 1
	}
	return start
}

// readRow is readEnvelopedRow for a line without its envelope.
func (r *tableReader) readRow(t *table, start, end int) bool {
	text := r.page.Text[start:end]
	switch {
	case t.openCell > 0:
		r.continueCell(t, start, end)
		return true
	case chars.Blank.Skip(r.page.Text, afterDiffMark(r.page.Text, start)) >= end:
		t.blankLine()
		return true
	case isRule(text):
		t.proof = proven
		return true
	case t.proof == needsRule:
		*t = table{}
		return false
	case bytes.Equal(bytes.TrimRight(text, " "), t.heading):
		return true
	}
	isRow := false
	switch t.layout {
	case delimited:
		isRow = r.readDelimitedRow(t, start, end)
	case aligned:
		isRow = r.readAlignedRow(t, start, end)
	case blankSeparated:
		r.cells = appendTokens(r.cells[:0], r.page.Text, afterDiffMark(r.page.Text, start), end, 1)
		if isRow = len(r.cells) == t.width && r.page.Text[r.cells[0].Start] != '#'; isRow {
			r.visitCells(t, 0)
		}
	}
	if !isRow {
		t.miss()
		return false
	}
	t.proof, t.rows, t.misses, t.afterBlank = proven, t.rows+1, 0, false
	return true
}

// visitCells visits the wanted ones of r.cells, which start with the cell of the given number.
func (r *tableReader) visitCells(t *table, first int) {
	for _, c := range t.columns {
		if at := c.index - first; at >= 0 && at < len(r.cells) {
			r.owner.visit(Cell, nil, c.heading, r.cells[at].Start, r.cells[at].End)
		}
	}
}

// wantedColumns returns the columns that the visitor wants of those whose headings are r.cells.
func (r *tableReader) wantedColumns() (columns []column) {
	for i, cell := range r.cells {
		heading := r.page.Text[cell.Start:cell.End]
		if !isLabel(heading, r.page.Text[cell.Start-1] == '"') {
			continue
		}
		// A unit or a remark may follow, as in "Password (hash)". W3C has cs(Cookie).
		outside, inside, _ := bytes.Cut(bytes.TrimSuffix(heading, []byte(")")), []byte("("))
		if len(outside) <= len("cs") && len(inside) > 0 {
			outside = inside
		}
		if heading = bytes.Trim(outside, " *`:"); len(heading) > 0 && r.owner.visitor.WantsColumn(heading) {
			columns = append(columns, column{heading: slices.Clone(heading), index: i})
		}
	}
	return columns
}

// isLabel tells what could name a column from a piece of a message, a path or a drawn tree that happens to end with a
// key. A form's export has questions for headings, in quotes or with their mark.
func isLabel(text []byte, isQuoted bool) bool {
	const mostWords = 5
	text, _, _ = bytes.Cut(text, []byte(" ("))
	if len(text) == 0 {
		return false
	}
	isQuestion := isQuoted || text[len(text)-1] == '?'
	return text[0] != '-' && text[0] != '/' && bytes.Count(text, []byte("/")) < 2 && !bytes.Contains(text, []byte(": ")) &&
		(isQuestion || bytes.Count(text, []byte(" ")) < mostWords) && !isCall(text)
}

// isCall reports whether text is like a.b(c).
func isCall(text []byte) bool {
	function, _, hasBracket := bytes.Cut(text, []byte("("))
	return hasBracket && bytes.IndexByte(function, '.') >= 0
}

// readHeading reports whether Text[start:end] is sure to be a table's heading. If it may be one, it opens the table.
func (r *tableReader) readHeading(s *stream, start, end int) bool {
	t, opened := &s.table, r.delimitedHeading(start, end)
	if !opened.isOpen() {
		opened = r.alignedHeading(start, end)
	}
	// Within a list or a block, a single word is one of its values.
	if !opened.isOpen() && len(s.levels) == 1 {
		opened = r.loneHeading(start, end)
	}
	// A stray line in a table doesn't take its heading away. After a blank line, another table is more likely.
	isStray := t.rows > 0 && !t.afterBlank && opened.proof != proven && t.misses < 3
	if !opened.isOpen() || isStray {
		return false
	}
	opened.heading, opened.envelope = slices.Clone(r.page.Text[start:end]), r.owner.envelope
	*t = opened
	return t.proof == proven && t.layout == aligned
}

// readFieldsDirective reads the line that names the columns of a W3C log, and reports whether it is that.
func (r *tableReader) readFieldsDirective(t *table, l line) bool {
	const directive = "#Fields:"
	if !bytes.HasPrefix(r.page.Text[l.start:l.end], []byte(directive)) {
		return false
	}
	r.cells = appendTokens(r.cells[:0], r.page.Text, l.start+len(directive), l.end, 1)
	*t = table{layout: blankSeparated, envelope: r.owner.envelope, width: len(r.cells), columns: r.wantedColumns()}
	return true
}
