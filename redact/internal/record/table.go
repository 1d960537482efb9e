package record

import (
	"bytes"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
)

// tableReader reads headings and rows. What must outlast a line is in a table.
type tableReader struct {
	// owner is the Reader whose lines it gets.
	owner *Reader
	// cells are those of the line being read.
	cells cells
}

// table is the heading of a table whose rows are being read.
type table struct {
	layout layout
	// envelope is the heading's. A row has the same parts, and a time or a level after those is one of its cells.
	envelope envelope
	// depth is the number of levels that were open around the heading.
	depth int
	// delimiter parts the cells of a delimited table.
	delimiter byte
	// heading is the line itself, which may be repeated, and width is its number of cells.
	heading []byte
	width   int
	// headingBreaks counts the lines of the heading that are still to come, since its quotes hold line ends.
	headingBreaks int
	// columns holds those that are wanted. Its elements don't change.
	columns []column
	proof   proof
	// rival has the width and columns of a line that could be a row or a heading. It doesn't change.
	rival *table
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

func (c column) equals(other column) bool {
	return c.index == other.index && bytes.Equal(c.heading, other.heading)
}

const (
	// minMisses and maxMisses bound the other lines that may stand between two rows. A table of few rows may have been
	// none, and gets fewer.
	minMisses, maxMisses = 10, 200
	// maxLooseMisses takes their place where no delimiter tells a row from other lines.
	maxLooseMisses = 2
)

func (t *table) isOpen() bool { return t.layout != noTable }

// isSpaced reports whether the heading has a blank after a delimiter.
func (t *table) isSpaced() bool { return bytes.Contains(t.heading, []byte{t.delimiter, ' '}) }

func (t *table) blankLine() {
	if t.afterBlank = true; t.layout == aligned || t.proof != proven || isBar(t.delimiter) || t.width == 1 {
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
	if len(line) > 0 && line[0] == boxBar {
		return !chars.Alnum.Any(line) && bytes.ContainsAny(line, "─━═")
	}
	return ruleByte.All(line) && (bytes.Contains(line, []byte("--")) || bytes.Contains(line, []byte("==")) ||
		bytes.Contains(line, []byte("|-")) || bytes.Contains(line, []byte(":-")))
}

// readEnvelopedRow reports whether the line Text[start:end] belongs to the table of s, and visits its cells. Where the
// table is a message of the latest writer, only its first line may have an envelope.
func (r *tableReader) readEnvelopedRow(s *stream, start, end int, isLatest bool) bool {
	t, text := &s.table, r.cells.page.Text
	own := r.owner.envelopes.upTo(t.envelope.parts)
	if r.owner.envelope = own; own.source != t.envelope.source && !(isLatest && own.source == 0) {
		return false
	}
	from, message := start+own.size, start+r.owner.envelopes.whole().size
	switch {
	case t.proof == needsRule && from < message && bytes.HasPrefix(t.heading, text[from:message]):
		from = message // a service's name and bar were taken for the first heading, and stand before the rule too
	case len(s.levels) > t.depth && t.openCell == 0 && liesInOtherRecord(s, text, from, end):
		t.miss()
		return false
	}
	return r.readRow(t, from, end)
}

// liesInOtherRecord reports whether a line is indented as one of a record that has started since the table's heading.
func liesInOtherRecord(s *stream, text []byte, start, end int) bool {
	l, heading := splitLine(text, start, end), s.table.heading
	return l.start < l.end && l.indent > s.top().indent && len(heading) > 0 &&
		l.indent != chars.Blank.Skip(heading, afterDiffMark(heading, 0))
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
	text := r.cells.page.Text[start:end]
	switch {
	case t.headingBreaks > 0:
		t.headingBreaks--
		return true
	case t.openCell > 0:
		r.continueCell(t, start, end)
		return true
	case chars.Blank.Skip(r.cells.page.Text, afterDiffMark(r.cells.page.Text, start)) >= end:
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
		r.cells.splitAtBlanks(afterDiffMark(r.cells.page.Text, start), end, 1)
		if isRow = len(r.cells.list) == t.width && r.cells.text(0)[0] != '#'; isRow {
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
		if at := c.index - first; at >= 0 && at < len(r.cells.list) {
			r.owner.visit(Cell, nil, c.heading, r.cells.list[at].Start, r.cells.list[at].End)
		}
	}
}

// isLogLine reports whether a line has a time and a level that its table's heading lacks, rather than a first cell that
// holds a time.
func (r *tableReader) isLogLine(start int) bool {
	start -= r.owner.envelope.size
	e := r.owner.envelopes.whole()
	// A time alone sets only the lowest bit of a source, so any other difference comes from a level or a tag.
	const timeBit = 1
	hasOtherTag := e.source != r.owner.envelope.source|timeBit
	return e.hasTime && hasOtherTag && e.size <= r.cells.list[0].End-start
}

// readHeading reports whether Text[start:end] is sure to be a table's heading. If it may be one, it opens the table.
func (r *tableReader) readHeading(s *stream, start, end int) bool {
	c, visitor := &r.cells, r.owner.visitor
	t, opened := &s.table, delimitedHeading(c, visitor, start, end)
	if !opened.isOpen() {
		opened = alignedHeading(c, visitor, start, end)
	}
	// Within a list or a block, a single word is one of its values.
	if !opened.isOpen() && len(s.levels) == 1 {
		opened = loneHeading(c, visitor, start, end)
	}
	// A stray line in a table doesn't take its heading away. After a blank line, another table is more likely.
	isStray := t.rows > 0 && !t.afterBlank && opened.proof != proven && t.misses < 3
	if !opened.isOpen() || isStray {
		return false
	}
	opened.heading, opened.envelope = slices.Clone(r.cells.page.Text[start:end]), r.owner.envelope
	opened.depth = len(s.levels)
	*t = opened
	return t.proof == proven && t.layout == aligned
}

const fieldsDirective = "#Fields:"

// readComment opens the table whose columns a comment names: a W3C log's, or one with a heading like "# id,user".
func (r *tableReader) readComment(s *stream, l line) {
	c := &r.cells
	if text := c.page.Text[l.start:l.end]; bytes.HasPrefix(text, []byte(fieldsDirective)) {
		c.splitAtBlanks(l.start+len(fieldsDirective), l.end, 1)
		s.table = table{layout: blankSeparated, envelope: r.owner.envelope, width: len(c.list),
			columns: wantedColumns(c, r.owner.visitor)}
	} else if len(text) > len("# ") && !s.table.isOpen() && bytes.IndexByte(text[len("# "):], ' ') < 0 {
		if s.table = delimitedHeading(c, r.owner.visitor, l.start+len("# "), l.end); s.table.isOpen() {
			s.table.heading, s.table.envelope, s.table.proof = slices.Clone(text), r.owner.envelope, needsFullRow
			s.table.depth = len(s.levels)
		}
	}
}
