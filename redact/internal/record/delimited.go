package record

import (
	"bytes"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
)

var (
	delimiterByte = chars.NewSet(",;\t|")
	// headingByte is what a heading without quotes is made of.
	headingByte = delimiterByte.With("={}\"\r\n").Inverse()
)

// delimitedHeading returns the table that Text[start:end] heads, if it can head one.
func (r *tableReader) delimitedHeading(start, end int) table {
	t := r.page.Text[:end]
	if start = afterDiffMark(t, start); chars.Blank.Skip(t, start) == end {
		return table{}
	}
	first := chars.Blank.Skip(t, start)
	if t[first] == '"' {
		first = chars.IndexIn(t, first+1, min(end, first+maxHeading), '"') + 1
	} else if first == start || t[start] != '\t' {
		first = headingByte.Skip(t[:min(end, first+maxHeading)], first)
	} else {
		first = start
	}
	if first >= end || !delimiterByte[t[first]] {
		return table{}
	}
	// The first heading may hold a comma itself, as in "size, MB;user".
	delimiter := t[first]
	for _, other := range []byte(";\t") {
		if delimiter == ',' && bytes.Count(t[start:], []byte{other}) > bytes.Count(t[start:], []byte{delimiter}) {
			delimiter = other
		}
	}
	isOpen := r.splitCells(delimiter, start, end)
	if isOpen || !r.areHeadings() {
		return table{}
	}
	opened := table{layout: delimited, delimiter: delimiter, width: len(r.cells), columns: r.wantedColumns()}
	switch isSpaced := first+1 < end && t[first+1] == ' '; {
	case len(opened.columns) == 0:
		return table{}
	case delimiter == '|' && isSpaced:
		opened.proof = needsRule
	case isSpaced || r.isMessage(r.cells[0]):
		opened.proof = needsFullRow
	}
	return opened
}

// isMessage reports whether a cell is more like the start of a log's message than like a heading.
func (r *tableReader) isMessage(cell Range) bool {
	text := r.page.Text[cell.Start:cell.End]
	return bytes.Count(text, []byte(" ")) > 2 || bytes.IndexByte(text, ':') >= 0
}

// areHeadings reports whether r.cells are short texts, and few of them numbers.
func (r *tableReader) areHeadings() bool {
	numbers, texts := 0, 0
	for _, cell := range r.cells {
		text := r.page.Text[cell.Start:cell.End]
		if len(text) > 2*maxHeading || bytes.IndexByte(text, '=') >= 0 && len(r.cells) < 8 ||
			bytes.IndexByte(text, '{') >= 0 ||
			bytes.Contains(text, []byte(`":`)) {
			return false
		}
		if bytes.HasSuffix(text, []byte(".so")) {
			return false // PAM's "password requisite pam_deny.so"
		}
		if len(text) > 0 && chars.Digit[text[0]] {
			numbers++
		} else if len(text) > 0 {
			texts++
		}
	}
	return texts >= 2 && (numbers == 0 || len(r.cells) > 4 && r.page.Text[r.cells[0].Start]-'0' > 9)
}

// splitCells puts the cells of Text[start:end] in r.cells, without their quotes and the blanks around them. It reports
// whether the last one goes on in the next line.
func (r *tableReader) splitCells(delimiter byte, start, end int) (isOpen bool) {
	t := r.page.Text
	r.cells = r.cells[:0]
	for at := start; at <= end; at++ {
		from := at
		for from < end && t[from] == ' ' {
			from++
		}
		if from < end && t[from] == '"' && delimiter != '|' {
			closing := r.closingCellQuote(delimiter, from+1, end)
			if r.cells = append(r.cells, Range{from + 1, closing}); closing == end {
				return true
			}
			at = r.nextDelimiter(delimiter, closing, end)
			continue
		}
		at = r.nextDelimiter(delimiter, from, end)
		r.cells = append(r.cells, Range{from, from + chars.Blank.SkipBack(t[from:at], at-from)})
	}
	return false
}

func (r *tableReader) nextDelimiter(delimiter byte, at, end int) int {
	t := r.page.Text
	for at = chars.IndexIn(t, at, end, delimiter); at < end && r.page.Level(at) > r.owner.level; {
		at = chars.IndexIn(t, at+1, end, delimiter)
	}
	return at
}

// closingCellQuote returns the quote that ends a cell, or end. CSV doubles a quote, and knows no backslash.
func (r *tableReader) closingCellQuote(delimiter byte, at, end int) int {
	t := r.page.Text
	for ; ; at++ {
		if at = chars.IndexIn(t, at, end, '"'); at == end {
			return end
		}
		if at+1 < end && t[at+1] == '"' {
			at++
		} else if next := at + 1 + len(t[at+1:end]) - len(bytes.TrimLeft(t[at+1:end], " ")); next == end ||
			t[next] == delimiter {
			return at
		}
	}
}

func (r *tableReader) readDelimitedRow(t *table, start, end int) bool {
	from := start
	if afterDiffMark(t.heading, 0) > 0 {
		from = afterDiffMark(r.page.Text, start)
	}
	isOpen := r.splitCells(t.delimiter, from, end)
	count := len(r.cells)
	for count > t.width && r.cells[count-1].Start == r.cells[count-1].End {
		count--
	}
	mayHead := count != t.width || t.afterBlank || r.sharesCellWith(t.heading)
	switch {
	case t.proof != proven && r.isSentence(start, end),
		startsObject(r.page.Text[start:end]) && (t.delimiter == ',' || count != t.width),
		count != t.width && !r.isRaggedRow(t, start, end, isOpen), mayHead && r.isOtherHeading(),
		count == t.width && (t.misses > 0 || r.isProse()) && r.isLogLine(start, end):
		return false
	}
	r.visitRest(t, 0, end, isOpen)
	r.readCellDocuments()
	return true
}

// visitRest visits r.cells, which reach from the cell of the given number to end, and notes where the row goes on.
func (r *tableReader) visitRest(t *table, first, end int, isOpen bool) {
	r.visitCells(t, first)
	if t.openCell, t.isCutBare = 0, false; end > r.owner.cut {
		if at := slices.IndexFunc(r.cells, func(cell Range) bool { return cell.End >= r.owner.cut }); at >= 0 {
			start := r.cells[at].Start
			t.openCell, t.isCutBare = first+at+1, start > r.owner.cut || r.page.Text[start-1] != '"'
		}
	} else if isOpen {
		t.openCell = first + len(r.cells)
	}
}

// startsObject reports whether a line starts as JSON does, whose commas part no cells.
func startsObject(line []byte) bool { return bytes.HasPrefix(line, []byte(`{"`)) }

// isRaggedRow reports whether r.cells are a row although their number is wrong. Any line may hold a comma, so that
// takes a row right before them, or a line without a blank.
func (r *tableReader) isRaggedRow(t *table, start, end int, isOpen bool) bool {
	hasCells, isTight := len(r.cells) > 1 || isOpen, !chars.Blank.Any(bytes.TrimLeft(r.page.Text[start:end], "+- "))
	return t.proof == proven && (isTight && (hasCells || t.misses == 0) ||
		hasCells && t.misses == 0 && !r.isProse() && !r.isLogLine(start, end))
}

// isSentence reports whether a line has only ordinary words, and several in one of r.cells.
func (r *tableReader) isSentence(start, end int) bool {
	hasWords := func(cell Range) bool { return chars.Blank.Any(r.page.Text[cell.Start:cell.End]) }
	line := r.page.Text[start:end]
	return slices.ContainsFunc(r.cells, hasWords) && !chars.Digit.Any(line) && !r.page.Words.HasUncommon(line)
}

// isProse reports whether r.cells start with several words, and a comma and a blank.
func (r *tableReader) isProse() bool {
	end := r.cells[0].End
	return r.page.Text[end] == ',' && r.page.Text[end+1] == ' ' &&
		bytes.Count(r.page.Text[r.cells[0].Start:end], []byte(" ")) > 1
}

// isLogLine reports whether a line has a time and a level that its table's heading lacks, rather than a first cell that
// holds a time.
func (r *tableReader) isLogLine(start, end int) bool {
	start -= r.owner.envelope.size
	e := readEnvelope(r.page.Words, r.page.Text[start:end])
	return e.hasTime && e.source != r.owner.envelope.source|1 && e.size <= r.cells[0].End-start
}

// sharesCellWith reports whether r.cells start or end as a heading does.
func (r *tableReader) sharesCellWith(heading []byte) bool {
	heading = bytes.Trim(heading, `" `)
	first, last := r.cells[0], r.cells[len(r.cells)-1]
	return first.Start < first.End && bytes.HasPrefix(heading, r.page.Text[first.Start:first.End]) ||
		last.Start < last.End && bytes.HasSuffix(heading, r.page.Text[last.Start:last.End])
}

// isOtherHeading reports whether r.cells head another table.
func (r *tableReader) isOtherHeading() bool {
	for _, cell := range r.cells {
		if r.page.Words.HasUncommon(r.page.Text[cell.Start:cell.End]) {
			return false
		}
	}
	return r.areHeadings() && len(r.wantedColumns()) > 0
}

// readCellDocuments reads the cells that hold JSON.
func (r *tableReader) readCellDocuments() {
	for _, cell := range r.cells {
		if cell.Start < cell.End && r.page.Text[cell.Start] == '{' {
			r.owner.readInner(cell.Start, cell.End)
		}
	}
}

// continueCell reads a line that starts within a cell.
func (r *tableReader) continueCell(t *table, start, end int) {
	cell := t.openCell - 1
	if t.isCutBare {
		r.visitRest(t, cell, end, r.splitCells(t.delimiter, start, end))
		return
	}
	closing := r.closingCellQuote(t.delimiter, start, end)
	if closing == end {
		// The quote may be a stray one, so a line that looks like a row is taken for one too.
		if r.splitCells(t.delimiter, start, end); len(r.cells) == t.width {
			r.visitCells(t, 0)
		}
		if t.misses++; t.misses > maxMisses {
			t.openCell, t.misses = 0, 0
		}
	} else if closing < r.owner.cut {
		t.openCell, t.misses = 0, 0
	}
	r.cells = append(r.cells[:0], Range{chars.Blank.Skip(r.page.Text[:closing], start), closing})
	r.visitCells(t, cell)
	if next := r.nextDelimiter(t.delimiter, closing, end); next < end && closing < r.owner.cut {
		r.visitRest(t, cell+1, end, r.splitCells(t.delimiter, next+1, end))
	}
}
