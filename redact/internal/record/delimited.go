package record

import (
	"bytes"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
)

var (
	delimiterByte = chars.NewSet(",;\t|")
	// headingByte is what a heading without quotes is made of. One without blanks may have any of oddHeadingByte.
	headingByte    = delimiterByte.With("={}\"\r\n").Inverse()
	oddHeadingByte = delimiterByte.With(" \"\r\n").Inverse()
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
		near := t[:min(end, first+maxHeading)]
		first = max(headingByte.Skip(near, first), oddHeadingByte.Skip(near, first))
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
	likeness := r.likenessToHeadings()
	if isOpen || likeness == noHeadings {
		return table{}
	}
	isSpaced := first+1 < end && t[first+1] == ' '
	if delimiter == ',' && isSpaced && slices.ContainsFunc(r.cells, r.isClause) {
		return table{}
	}
	opened := table{layout: delimited, delimiter: delimiter, width: len(r.cells), columns: r.wantedColumns()}
	switch {
	case len(opened.columns) == 0, likeness == oddHeadings && !slices.ContainsFunc(opened.columns, hasPlainHeading):
		return table{}
	case delimiter == '|' && isSpaced:
		opened.proof = needsRule
	case isSpaced || likeness == oddHeadings || r.isMessage(r.cells[0]):
		opened.proof = needsFullRow
	}
	return opened
}

// isClause reports whether a cell is a part of a sentence, rather than a heading that a comma and a blank set apart.
func (r *tableReader) isClause(cell Range) bool {
	const mostWords = 5
	return r.page.Text[cell.Start-1] != '"' && bytes.Count(r.page.Text[cell.Start:cell.End], []byte(" ")) >= mostWords
}

// hasPlainHeading tells a column from a field, such as user=root.
func hasPlainHeading(c column) bool { return !bytes.ContainsAny(c.heading, "={") }

// loneHeading returns the table of one column that Text[start:end] heads, if it can head one.
func (r *tableReader) loneHeading(start, end int) table {
	t := r.page.Text
	if end-start > len(`""`) && t[start] == '"' && t[end-1] == '"' {
		start, end = start+1, end-1
	}
	if end-start > maxHeading || !chars.Letter[t[start]] || !loneHeadingByte.All(t[start:end]) {
		return table{}
	}
	r.cells = append(r.cells[:0], Range{start, end})
	columns := r.wantedColumns()
	if len(columns) == 0 || r.page.Words.HasUncommon(t[start:end]) {
		return table{}
	}
	// With a tab for the delimiter, a comma stays in its cell.
	return table{layout: delimited, delimiter: '\t', width: 1, columns: columns, proof: needsFullRow}
}

var loneHeadingByte = chars.Letter.With("_")

// isMessage reports whether a cell is more like the start of a log's message than like a heading.
func (r *tableReader) isMessage(cell Range) bool {
	text := r.page.Text[cell.Start:cell.End]
	return bytes.Count(text, []byte(" ")) > 2 || bytes.IndexByte(text, ':') >= 0
}

// likeness says how much the cells of a line look like headings.
type likeness uint8

const (
	noHeadings likeness = iota
	// oddHeadings could as well be data or code, as with 2fa, 2024, a=b and {tag}, or a single name.
	oddHeadings
	plainHeadings
)

// likenessToHeadings judges r.cells. Plain headings are short texts, and few of them numbers.
func (r *tableReader) likenessToHeadings() likeness {
	// Among this many cells, a number or an equals sign raises no doubt.
	const enoughForNumbers, enoughForEquals = 5, 8
	numbers, texts, hasSyntax := 0, 0, false
	for _, cell := range r.cells {
		text := r.page.Text[cell.Start:cell.End]
		if len(text) > 2*maxHeading || bytes.Contains(text, []byte(`":`)) {
			return noHeadings
		}
		hasSyntax = hasSyntax || bytes.IndexByte(text, '{') >= 0 ||
			bytes.IndexByte(text, '=') >= 0 && len(r.cells) < enoughForEquals
		if len(text) > 0 && chars.Digit[text[0]] {
			numbers++
		} else if len(text) > 0 {
			texts++
		}
	}
	first := r.page.Text[r.cells[0].Start:r.cells[0].End]
	startsWithNumber := len(first) > 0 && chars.Digit[first[0]]
	switch {
	case startsWithNumber && timeMark.Any(first):
		return noHeadings // a log's own line, which starts with its time
	case bytes.Count(first, []byte("/")) > 2:
		return noHeadings // a path with a comma in it
	case len(r.cells) == 2 && r.cells[1].Start == r.cells[1].End:
		return noHeadings // an item of a list, and its comma
	case r.isFieldOrIndented(texts + numbers):
		return noHeadings
	case hasSyntax || texts < 2 || numbers > 0 && (startsWithNumber || len(r.cells) < enoughForNumbers):
		return oddHeadings
	}
	return plainHeadings
}

// isFieldOrIndented reports whether r.cells, of which so many hold text, are rather a line that tabs lay out: a key and
// its value, a stack frame, or a setting as in PAM's "password  include  su".
func (r *tableReader) isFieldOrIndented(filled int) bool {
	t, first, last := r.page.Text, r.cells[0], r.cells[len(r.cells)-1]
	if len(r.cells) < 2 || t[r.cells[1].Start-1] != '\t' && t[first.End] != '\t' {
		return false
	}
	isPadded := slices.ContainsFunc(r.cells[1:len(r.cells)-1], func(c Range) bool { return c.Start == c.End })
	isPair := len(r.cells) == 2 && (first.Start == first.End && !chars.NameByte.All(t[last.Start:last.End]) ||
		t[first.End-1] == ':' || chars.Digit[t[first.Start]] || !chars.Letter[t[last.Start]] && t[last.Start] != '@')
	return isPair || isPadded && filled <= 4 || bytes.Contains(t[last.Start:last.End], []byte(".so"))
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
	if r.isOddHeadingAfter(t, count) {
		*t = table{}
		return false
	}
	if !r.isDelimitedRow(t, Range{start, end}, count, isOpen) {
		return false
	}
	r.visitRest(t, 0, end, isOpen)
	r.readCellDocuments()
	return true
}

// isDelimitedRow reports whether a line, which has been split into r.cells, is a row of count cells.
func (r *tableReader) isDelimitedRow(t *table, line Range, count int, isOpen bool) bool {
	start, end := line.Start, line.End
	isFull := count == t.width
	switch {
	case t.proof != proven && r.isSentence(start, end):
		return false
	case startsObject(r.page.Text[start:end]) && (t.delimiter == ',' || !isFull):
		return false
	case t.width == 1:
		return !isOpen && r.isLoneCell(t, r.page.Text[start:end])
	case !isFull && !r.isRaggedRow(t, start, end, isOpen):
		return false
	}
	if mayHead := !isFull || t.afterBlank || r.sharesCellWith(t.heading); mayHead && r.canHead(plainHeadings) {
		return false
	}
	// A log's line may have the right number of commas by chance.
	mayBeStray := isFull && (t.misses > 0 || r.isProse())
	return !mayBeStray || !r.isLogLine(start)
}

// isLoneCell reports whether a line is a row of a table of one column. No delimiter shows that, so it must be a single
// value, and the first must be more than the next word of a list.
func (r *tableReader) isLoneCell(t *table, line []byte) bool {
	line = bytes.TrimRight(line, " ")
	first, last := line[0], line[len(line)-1]
	isQuoted := first == '"' && last == '"' && !bytes.Contains(line, []byte(`":`))
	isSyntax := first == '<' && last == '>' || last == ':' || last == '{' || last == '[' || startsObject(line)
	if isSyntax || !isQuoted && chars.Blank.Any(line) {
		return false
	}
	return t.proof == proven || chars.Digit.Any(line) || r.page.Words.HasUncommon(line)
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
		hasCells && t.misses == 0 && !r.isProse() && !r.isLogLine(start))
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
func (r *tableReader) isLogLine(start int) bool {
	start -= r.owner.envelope.size
	e := r.owner.envelopes.whole()
	// A time alone sets only the lowest bit of a source, so any other difference comes from a level or a tag.
	const timeBit = 1
	hasOtherTag := e.source != r.owner.envelope.source|timeBit
	return e.hasTime && hasOtherTag && e.size <= r.cells[0].End-start
}

// sharesCellWith reports whether r.cells start or end as a heading does.
func (r *tableReader) sharesCellWith(heading []byte) bool {
	heading = bytes.Trim(heading, `" `)
	first, last := r.cells[0], r.cells[len(r.cells)-1]
	return first.Start < first.End && bytes.HasPrefix(heading, r.page.Text[first.Start:first.End]) ||
		last.Start < last.End && bytes.HasSuffix(heading, r.page.Text[last.Start:last.End])
}

// canHead reports whether r.cells are headings of the given likeness, in common words, and one of them is wanted.
func (r *tableReader) canHead(want likeness) bool {
	for _, cell := range r.cells {
		if r.page.Words.HasUncommon(r.page.Text[cell.Start:cell.End]) {
			return false
		}
	}
	return r.likenessToHeadings() == want && len(r.wantedColumns()) > 0
}

// isOddHeadingAfter reports whether r.cells, count in number, are the odd headings of a table that follows t. A row
// looks much the same, so they must start with t's first heading, or have another width after a blank line.
func (r *tableReader) isOddHeadingAfter(t *table, count int) bool {
	first := r.page.Text[r.cells[0].Start:r.cells[0].End]
	if len(first) == 0 || !chars.Letter[first[0]] {
		return false
	}
	rest, hasPrefix := bytes.CutPrefix(t.heading, first)
	startsAlike := hasPrefix && len(rest) > 0 && rest[0] == t.delimiter
	return (startsAlike || t.afterBlank && count != t.width) && r.canHead(oddHeadings)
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
	// The open quote may be a stray one, so a line that looks like a row is taken for one too.
	isOpen := r.splitCells(t.delimiter, start, end)
	isRow := len(r.cells) == t.width || r.startsAsRow(t)
	if isRow && closing < end && r.hasQuotedCellTo(closing) {
		t.misses = 0
		r.visitRest(t, 0, end, isOpen)
		return
	}
	if closing == end {
		if isRow {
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

// startsAsRow tells a ragged row from the text of a cell: it starts with one word or a number, and has a blank
// after its delimiter only if the heading has.
func (r *tableReader) startsAsRow(t *table) bool {
	if len(r.cells) < 2 {
		return false
	}
	first := r.page.Text[r.cells[0].Start:r.cells[0].End]
	isSpaced := r.page.Text[r.cells[1].Start-1] == ' '
	isValue := !bytes.ContainsAny(first, ` "`) || chars.Digit[first[0]]
	return isValue && (!isSpaced || bytes.Contains(t.heading, []byte{t.delimiter, ' '}))
}

// hasQuotedCellTo reports whether the quote at closing has its partner in r.cells, and so closes no earlier line's.
func (r *tableReader) hasQuotedCellTo(closing int) bool {
	return slices.ContainsFunc(r.cells, func(cell Range) bool {
		return cell.End == closing && r.page.Text[cell.Start-1] == '"'
	})
}
