package record

import (
	"bytes"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
)

// This file decides whether a line heads a delimited table. Its functions keep no state, but leave the line in c.

var (
	delimiterByte = chars.NewSet(",;\t|")
	// headingByte is what a heading without quotes is made of. One without blanks may have any of oddHeadingByte.
	headingByte     = delimiterByte.With("={}\"\r\n").Inverse()
	oddHeadingByte  = delimiterByte.With(" \"\r\n").Inverse()
	loneHeadingByte = chars.Letter.With("_")
)

const (
	// usualHeading is the length beyond which a cell is more likely a message than a heading.
	usualHeading = 80
	// maxHeadingBreaks is the most line ends within the quotes of a table's headings.
	maxHeadingBreaks = 32
	// mostLabelWords is the most words of a heading that is no question.
	mostLabelWords = 5
)

// delimitedHeading returns the table that Text[start:end] heads, if it can head one.
func delimitedHeading(c *cells, v Visitor, start, end int) table {
	start = afterDiffMark(c.page.Text, start)
	delimiter := firstDelimiter(c.page.Text[start:end])
	if delimiter == 0 {
		return table{}
	}
	opened := table{layout: delimited, delimiter: delimiter}
	for c.split(delimiter, start, end); c.isOpen; c.split(delimiter, start, end) {
		var hasNext bool
		if _, end, hasNext = c.page.NextLine(end); !hasNext || opened.headingBreaks == maxHeadingBreaks ||
			len(c.text(len(c.list)-1)) > usualHeading {
			return table{}
		}
		opened.headingBreaks++
	}
	likeness := likenessToHeadings(c)
	if likeness == noHeadings || delimiter == ',' && c.isSpaced() && hasClause(c) {
		return table{}
	}
	opened.width, opened.columns = len(c.list), wantedColumns(c, v)
	switch {
	case len(opened.columns) == 0, likeness == oddHeadings && !slices.ContainsFunc(opened.columns, hasPlainHeading),
		delimiter == '\t' && isLaidOutByTabs(c, opened.columns):
		return table{}
	case isBar(delimiter) && c.isSpaced():
		opened.proof = needsRule
	case c.isSpaced() || likeness == oddHeadings || isMessage(c.text(0)):
		opened.proof = needsFullRow
	}
	return opened
}

// firstDelimiter returns the delimiter after what could be a line's first heading, or 0. It sees every line of a log,
// so it reads as little as it can.
func firstDelimiter(line []byte) byte {
	end := chars.Blank.Skip(line, 0)
	switch {
	case end == len(line):
		return 0
	case line[0] == '\t':
		return '\t'
	case line[len(line)-1] >= 0x80 && startsWithBoxBar(line[max(0, len(line)-len("│")):]):
		return boxBar
	case line[end] == '"':
		if end = chars.IndexIn(line, end+1, len(line), '"') + 1; end > len(line) && len(line) <= usualHeading {
			return ',' // a line end within the first heading
		}
	default:
		end = firstHeadingEnd(line, end)
	}
	if end >= len(line) || !delimiterByte[line[end]] {
		return 0
	}
	// The first heading may hold a comma itself, as in "size, MB;user".
	for _, other := range []byte(";\t") {
		if line[end] == ',' && bytes.Count(line, []byte{other}) > bytes.Count(line, []byte(",")) {
			return other
		}
	}
	return line[end]
}

// firstHeadingEnd returns the end of the heading without quotes that starts at start. One of unusual length counts
// only before a delimiter without a blank.
func firstHeadingEnd(line []byte, start int) int {
	near := line[:min(len(line), start+usualHeading)]
	end := headingByte.Skip(near, start)
	if end < len(near) {
		return max(end, oddHeadingByte.Skip(near, start))
	}
	if end = headingByte.Skip(line, end); end+1 < len(line) && line[end+1] == ' ' {
		return len(line)
	}
	return end
}

// loneHeading returns the table of one column that Text[start:end] heads, if it can head one.
func loneHeading(c *cells, v Visitor, start, end int) table {
	t, proof := c.page.Text, needsFullRow
	if t[start] == ' ' {
		start, proof = chars.Blank.Skip(t[:end], start), needsRule // as an SQL client prints it
	}
	if end-start > len(`""`) && t[start] == '"' && t[end-1] == '"' {
		start, end = start+1, end-1
	}
	if end-start > usualHeading || !chars.Letter[t[start]] || !loneHeadingByte.All(t[start:end]) {
		return table{}
	}
	c.setOne(start, end)
	columns := wantedColumns(c, v)
	if len(columns) == 0 || c.page.Words.HasUncommon(t[start:end]) {
		return table{}
	}
	// With a tab for the delimiter, a comma stays in its cell.
	return table{layout: delimited, delimiter: '\t', width: 1, columns: columns, proof: proof}
}

// likeness says how much the cells of a line look like headings.
type likeness uint8

const (
	noHeadings likeness = iota
	// oddHeadings could as well be data or code, as with 2fa, 2024, a=b and {tag}, or a single name.
	oddHeadings
	plainHeadings
)

// likenessToHeadings takes short texts for plain headings, if few of them are numbers.
func likenessToHeadings(c *cells) likeness {
	// Among this many cells, a number or an equals sign raises no doubt.
	const enoughForNumbers, enoughForEquals = 5, 8
	first := c.text(0)
	startsWithNumber := len(first) > 0 && chars.Digit[first[0]]
	switch {
	case startsWithNumber && timeMark.Any(first) && len(first) > len("2024-01"):
		return noHeadings // a log's own line, which starts with its time
	case bytes.Count(first, []byte("/")) > 2:
		return noHeadings // a path with a comma in it
	case len(c.list) == 2 && len(c.text(1)) == 0:
		return noHeadings // an item of a list, and its comma
	}
	numbers, texts, isOdd := 0, 0, false
	for i := range c.list {
		text := c.text(i)
		isArgument := !c.isQuoted(i) && bytes.Count(text, []byte("(")) != bytes.Count(text, []byte(")"))
		if isArgument || bytes.Contains(text, []byte(`":`)) {
			return noHeadings
		}
		isOdd = isOdd || bytes.IndexByte(text, '{') >= 0 || len(text) > 2*usualHeading && !c.isQuoted(i) ||
			bytes.IndexByte(text, '=') >= 0 && len(c.list) < enoughForEquals
		if len(text) > 0 && chars.Digit[text[0]] {
			numbers++
		} else if len(text) > 0 {
			texts++
		}
	}
	if isOdd || texts < 2 || numbers > 0 && (startsWithNumber || len(c.list) < enoughForNumbers) {
		return oddHeadings
	}
	return plainHeadings
}

// hasClause reports whether the cells are parts of a sentence, rather than headings that a comma and a blank set apart.
func hasClause(c *cells) bool {
	for i := range c.list {
		if !c.isQuoted(i) && bytes.Count(c.text(i), []byte(" ")) >= mostLabelWords {
			return true
		}
	}
	return false
}

// isMessage reports whether a first cell is more like the start of a log's message than like a heading.
func isMessage(cell []byte) bool {
	return bytes.Count(cell, []byte(" ")) > 2 || bytes.IndexByte(cell, ':') >= 0
}

// isLaidOutByTabs reports whether the cells are rather a key and its value, a stack frame, or a setting such as PAM's
// "password  required  pam_unix.so".
func isLaidOutByTabs(c *cells, columns []column) bool {
	first, last := c.text(0), c.text(len(c.list)-1)
	if len(c.list) == 2 && len(first) == 0 {
		return !chars.NameByte.All(last)
	}
	if len(c.list) == 2 && (first[len(first)-1] == ':' || chars.Digit[first[0]] || !chars.Letter[last[0]] && last[0] != '@') {
		return true
	}
	const mostOfSetting = 4
	filled, hasFile := 0, false
	for i := range c.list {
		word := c.text(i)[:notBlank.Skip(c.text(i), 0)]
		filled, hasFile = filled+min(1, len(word)), hasFile || len(c.page.Words.Stem(word)) < len(word)
	}
	startsWithKey := !slices.ContainsFunc(c.list[:columns[len(columns)-1].index], func(r Range) bool { return r.Start < r.End })
	return startsWithKey && filled <= mostOfSetting && (hasFile || filled < c.count(0))
}

// wantedColumns returns the columns that a visitor wants of those that the cells would head.
func wantedColumns(c *cells, v Visitor) (columns []column) {
	for i := range c.list {
		if !isLabel(c.text(i), c.isQuoted(i)) {
			continue
		}
		// A unit or a remark may follow, as in "Password (hash)". W3C has cs(Cookie).
		outside, inside, _ := bytes.Cut(bytes.TrimSuffix(c.text(i), []byte(")")), []byte("("))
		if len(outside) <= len("cs") && len(inside) > 0 {
			outside = inside
		}
		if heading := bytes.Trim(outside, " *`:\r\n"); len(heading) > 0 && v.WantsColumn(heading) {
			columns = append(columns, column{heading: slices.Clone(heading), index: i})
		}
	}
	return columns
}

// isLabel tells what could name a column from a piece of a message, a path or a drawn tree that happens to end with a
// key. A form's export has questions for headings, in quotes or with their mark.
func isLabel(text []byte, isQuoted bool) bool {
	text, _, _ = bytes.Cut(text, []byte(" ("))
	if len(text) == 0 {
		return false
	}
	function, _, hasBracket := bytes.Cut(text, []byte("("))
	isCall, isQuestion := hasBracket && bytes.IndexByte(function, '.') >= 0, isQuoted || text[len(text)-1] == '?'
	isPath := text[0] == '/' || bytes.Count(text, []byte("/")) > 1
	return text[0] != '-' && !isPath && !isCall && !bytes.Contains(text, []byte(": ")) &&
		(isQuestion || bytes.Count(text, []byte(" ")) < mostLabelWords)
}

// hasPlainHeading tells a column from a field, such as user=root.
func hasPlainHeading(c column) bool { return !bytes.ContainsAny(c.heading, "={") }
