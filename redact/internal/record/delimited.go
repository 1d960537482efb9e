package record

import (
	"bytes"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
)

// This file reads the rows of a delimited table.

func (r *tableReader) readDelimitedRow(t *table, start, end int) bool {
	from, c := start, &r.cells
	if afterDiffMark(t.heading, 0) > 0 {
		from = afterDiffMark(c.page.Text, start)
	}
	if c.split(t.delimiter, from, end); t.rival != nil {
		t.settleRival(c)
	}
	if t.rows == 0 && continuesHeading(t, c) {
		*t = table{}
		return false
	}
	if t.width > 1 && r.startsOtherTable(t) {
		return false
	}
	if !isRow(t, c, c.page.Text[start:end], r.isLogLine(start)) {
		return false
	}
	r.visitRest(t, 0, end)
	for i, cell := range c.list {
		if bytes.HasPrefix(c.text(i), []byte("{")) {
			r.owner.readInner(cell.Start, cell.End)
		}
	}
	return true
}

// continuesHeading reports whether the cells start with the same two as the heading, which then was a row itself. So it is
// in a log whose lines each have a job and a step between tabs.
func continuesHeading(t *table, c *cells) bool {
	return t.delimiter == '\t' && len(c.list) > 2 && len(c.text(0)) > 0 &&
		bytes.HasPrefix(t.heading, c.page.Text[c.list[0].Start:c.list[2].Start])
}

// startsOtherTable reports whether r.cells are sure to be the headings of another table. A row can look like headings
// too, as "user,welcome,local" does, and must not end its table. So in doubt the line is a row, and leaves a rival.
func (r *tableReader) startsOtherTable(t *table) bool {
	c := &r.cells
	if c.isOpen || !hasOnlyCommonWords(c) {
		return false
	}
	likeness, columns := likenessToHeadings(c), wantedColumns(c, r.owner.visitor)
	if likeness == noHeadings || len(columns) == 0 {
		return false
	}
	// Each of these signs may be chance, but hardly two.
	signs := sharedHeadings(t, c)
	for _, sign := range []bool{t.afterBlank, c.count(t.width) != t.width, len(columns) > 1 && likeness == plainHeadings} {
		if sign {
			signs++
		}
	}
	if signs < 2 && t.proof == proven {
		t.rival = &table{width: len(c.list), columns: columns}
		return false
	}
	*t = table{}
	return true
}

// settleRival decides by the row after a doubtful one whether that was a heading. If both fit, both count.
func (t *table) settleRival(c *cells) {
	switch rival := t.rival; {
	case rival.width == t.width:
		for _, other := range rival.columns {
			if !slices.ContainsFunc(t.columns, other.equals) {
				t.columns = append(slices.Clip(t.columns), other)
			}
		}
	case c.count(rival.width) == rival.width && len(c.list) != t.width:
		// Both rows may have been short ones, so the old headings stay in the running.
		t.rival = &table{width: t.width, columns: t.columns}
		t.width, t.columns = rival.width, rival.columns
	}
	if t.rival.width == t.width {
		t.rival = nil
	}
}

func hasOnlyCommonWords(c *cells) bool {
	// Most rows start with a number.
	if first := c.text(0); len(first) == 0 || chars.Digit[first[0]] {
		return false
	}
	return !slices.ContainsFunc(c.list, func(cell Range) bool {
		return c.page.Words.HasUncommon(c.page.Text[cell.Start:cell.End])
	})
}

// sharedHeadings counts the cells that are headings of t too.
func sharedHeadings(t *table, c *cells) (count int) {
	for heading := range bytes.SplitSeq(t.heading, []byte{t.delimiter}) {
		heading = bytes.Trim(heading, `"' `)
		if len(heading) > 0 && slices.ContainsFunc(c.list, func(cell Range) bool {
			return bytes.Equal(c.page.Text[cell.Start:cell.End], heading)
		}) {
			count++
		}
	}
	return count
}

// isRow tells a row of t from the other lines of a log. The line has been split into c.
func isRow(t *table, c *cells, line []byte, isLogLine bool) bool {
	isFull := c.count(t.width) == t.width
	switch {
	case startsObject(line) && (t.delimiter == ',' || !isFull):
		return false
	case t.proof != proven && t.heading[0] == '\t' && line[0] == '\t':
		return false // a list that tabs indent
	case len(c.list) == 1 && !c.isOpen && opensRecord(bytes.Trim(line, " ")):
		return false
	case t.width == 1:
		return !c.isOpen && isLoneCell(t, c.page, line)
	case isSentence(t, c, line):
		return false
	case isFull:
		// A log's line may have the right number of commas by chance.
		return !isLogLine || t.misses == 0 && !startsWithClause(c)
	}
	// Any line may hold a comma, so one with too few or too many must follow a row, or have no blank.
	hasCells, isTight := len(c.list) > 1 || c.isOpen, !chars.Blank.Any(bytes.TrimLeft(line, "+- "))
	return t.proof == proven && (isTight && (hasCells || t.misses == 0) ||
		hasCells && t.misses == 0 && !startsWithClause(c) && !isLogLine)
}

// isLoneCell reports whether a line is a row of a table of one column. No delimiter shows that, so it must be a single
// value, and the first must be more than the next word of a list.
func isLoneCell(t *table, page *Page, line []byte) bool {
	if line = bytes.TrimRight(line, " "); t.heading[0] == ' ' {
		line = bytes.TrimLeft(line, " ") // an SQL client pads its cells
	}
	isQuoted := line[0] == '"' && line[len(line)-1] == '"' && !bytes.Contains(line, []byte(`":`))
	if !isQuoted && chars.Blank.Any(line) {
		return false
	}
	return t.proof == proven || chars.Digit.Any(line) || page.Words.HasUncommon(line)
}

// opensRecord reports whether a line is a tag, or ends as the first line of a mapping or a list does.
func opensRecord(line []byte) bool {
	first, last := line[0], line[len(line)-1]
	return first == '<' && last == '>' || last == ':' || last == '{' || last == '['
}

// isSentence reports whether a line has only ordinary words, and several in one cell. Against a proven table, it must
// also have a blank after its comma, which the heading lacks.
func isSentence(t *table, c *cells, line []byte) bool {
	isUnlikeHeading := t.delimiter == ',' && c.isSpaced() && !t.isSpaced()
	if !isUnlikeHeading && (t.proof == proven || chars.Digit.Any(line)) {
		return false
	}
	hasWords := func(cell Range) bool { return chars.Blank.Any(c.page.Text[cell.Start:cell.End]) }
	return slices.ContainsFunc(c.list, hasWords) && !c.page.Words.HasUncommon(line) &&
		(t.proof != proven || chars.Letter[line[0]])
}

// startsWithClause reports whether the cells start with several words, and a comma and a blank.
func startsWithClause(c *cells) bool {
	return bytes.HasPrefix(c.page.Text[c.list[0].End:], []byte(", ")) && bytes.Count(c.text(0), []byte(" ")) > 1
}

// startsObject reports whether a line starts as JSON does, whose commas part no cells.
func startsObject(line []byte) bool { return bytes.HasPrefix(line, []byte(`{"`)) }

// visitRest visits r.cells, which reach from the cell of the given number to end, and notes where the row goes on.
func (r *tableReader) visitRest(t *table, first, end int) {
	c, cut := &r.cells, r.owner.cut
	r.visitCells(t, first)
	if t.openCell, t.isCutBare = 0, false; end > cut {
		if at := slices.IndexFunc(c.list, func(cell Range) bool { return cell.End >= cut }); at >= 0 {
			t.openCell, t.isCutBare = first+at+1, c.list[at].Start > cut || !c.isQuoted(at)
		}
	} else if c.isOpen {
		t.openCell = first + len(c.list)
	}
}

// continueCell reads a line that starts within a cell.
func (r *tableReader) continueCell(t *table, start, end int) {
	c, cell := &r.cells, t.openCell-1
	if c.split(t.delimiter, start, end); t.isCutBare {
		r.visitRest(t, cell, end)
		return
	}
	closing := closingCellQuote(c.page.Text, t.delimiter, start, end)
	// The open quote may be a stray one, so a line that looks like a row is taken for one too.
	mayBeRow := len(c.list) == t.width || startsAsRow(t, c)
	isOwnQuote := slices.ContainsFunc(c.list, func(r Range) bool { return r.End == closing && c.page.Text[r.Start-1] == '"' })
	if mayBeRow && closing < end && isOwnQuote {
		t.misses = 0
		r.visitRest(t, 0, end)
		return
	}
	if closing == end {
		if mayBeRow {
			r.visitCells(t, 0)
		}
		if t.misses++; t.misses > maxMisses {
			t.openCell, t.misses = 0, 0
		}
	} else if closing < r.owner.cut {
		t.openCell, t.misses = 0, 0
	}
	c.setOne(chars.Blank.Skip(c.page.Text[:closing], start), closing)
	r.visitCells(t, cell)
	if next := c.nextDelimiter(t.delimiter, closing, end); next < end && closing < r.owner.cut {
		c.split(t.delimiter, next+1, end)
		r.visitRest(t, cell+1, end)
	}
}

// startsAsRow tells a ragged row from the text of a cell: it starts with one word or a number, and has a blank
// after its delimiter only if the heading has.
func startsAsRow(t *table, c *cells) bool {
	first := c.text(0)
	return len(c.list) > 1 && (!bytes.ContainsAny(first, ` "`) || chars.Digit[first[0]]) && (!c.isSpaced() || t.isSpaced())
}
