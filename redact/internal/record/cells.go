package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/codec"
)

// cells is a line that has been split into the cells of a table. It judges nothing.
type cells struct {
	page *Page
	// level is that of the line. A delimiter below it is escaped.
	level codec.Level
	// list has the cells, without their quotes and the blanks around them.
	list []Range
	// isOpen says that the quotes of the last cell hold a line end.
	isOpen bool
}

// boxBar is the delimiter that stands for the upright lines of a drawn table. It is the first byte of each.
const boxBar = 0xE2

// isBar reports whether a delimiter is that of a table for people, which has no quotes.
func isBar(delimiter byte) bool { return delimiter == '|' || delimiter == boxBar }

func startsWithBoxBar(t []byte) bool {
	return bytes.HasPrefix(t, []byte("│")) || bytes.HasPrefix(t, []byte("┃")) || bytes.HasPrefix(t, []byte("║"))
}

// text returns the cell of the given number.
func (c *cells) text(i int) []byte { return c.page.Text[c.list[i].Start:c.list[i].End] }

func (c *cells) isQuoted(i int) bool { return c.page.Text[c.list[i].Start-1] == '"' }

// count returns the number of cells, without the empty ones beyond a table's width.
func (c *cells) count(width int) int {
	count := len(c.list)
	for count > width && len(c.text(count-1)) == 0 {
		count--
	}
	return count
}

// isSpaced reports whether a blank follows the first delimiter.
func (c *cells) isSpaced() bool { return len(c.list) > 1 && c.page.Text[c.list[1].Start-1] == ' ' }

// split splits Text[start:end] at a delimiter.
func (c *cells) split(delimiter byte, start, end int) {
	t := c.page.Text
	c.list, c.isOpen = c.list[:0], false
	for at := start; at <= end && !c.isOpen; at++ {
		from := at
		for from < end && t[from] == ' ' {
			from++
		}
		if from < end && t[from] == '"' && !isBar(delimiter) {
			closing := closingCellQuote(t, delimiter, from+1, end)
			c.list, c.isOpen = append(c.list, Range{from + 1, closing}), closing == end
			at = c.nextDelimiter(delimiter, closing, end)
			continue
		}
		at = c.nextDelimiter(delimiter, from, end)
		to := from + chars.Blank.SkipBack(t[from:at], at-from)
		if to-from > 1 && t[from] == '\'' && t[to-1] == '\'' {
			from, to = from+1, to-1
		}
		if c.list = append(c.list, Range{from, to}); delimiter == boxBar {
			at += len("│") - 1
		}
	}
}

// splitAtBlanks splits Text[start:end] at tabs, and at runs of at least gap blanks.
func (c *cells) splitAtBlanks(start, end, gap int) {
	t := c.page.Text[:end]
	c.list, c.isOpen = c.list[:0], false
	for at := chars.Blank.Skip(t, start); at < end; {
		from, to := at, at
		for at < end && (at == from || at-to < gap && t[at-1] != '\t') {
			to = notBlank.Skip(t, at)
			at = chars.Blank.Skip(t, to)
		}
		c.list = append(c.list, Range{from, to})
	}
}

var notBlank = chars.Blank.Inverse()

// setOne makes Text[start:end] the only cell.
func (c *cells) setOne(start, end int) {
	c.list, c.isOpen = append(c.list[:0], Range{start, end}), false
}

func (c *cells) nextDelimiter(delimiter byte, at, end int) int {
	t := c.page.Text
	at = chars.IndexIn(t, at, end, delimiter)
	for at < end && (c.page.Level(at) > c.level || delimiter == boxBar && !startsWithBoxBar(t[at:end])) {
		at = chars.IndexIn(t, at+1, end, delimiter)
	}
	return at
}

// closingCellQuote returns the quote that ends a cell, or end. CSV doubles a quote, and knows no backslash.
func closingCellQuote(t []byte, delimiter byte, at, end int) int {
	for ; ; at++ {
		if at = chars.IndexIn(t, at, end, '"'); at == end {
			return end
		}
		if at+1 < end && t[at+1] == '"' {
			at++
		} else if next := end - len(bytes.TrimLeft(t[at+1:end], " ")); next == end || t[next] == delimiter {
			return at
		}
	}
}
