package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

var csvHeaderByte = nameByte.With(`, "`)

// confirmCSVColumn finds the cells below the key text[start:end], if its line is the header of comma-separated values.
func (d *Detector) confirmCSVColumn(r *rule, start, end int) {
	const maxHeader = 2048
	t := d.text
	first := max(0, start-d.reach(maxHeader))
	first += csvHeaderByte.SkipBack(t[first:], start-first)
	lineEnd := d.spend(first, csvHeaderByte.Skip(t[:d.ahead(end, maxHeader)], end))
	header := t[first:lineEnd]
	columns := bytes.Count(header, []byte(",")) + 1
	if first == 0 || !chars.LineEnd[t[first-1]] || !chars.LineEnd[t[lineEnd]] || columns < 2 ||
		bytes.Contains(header, []byte(", ")) ||
		header[len(header)-1] == ',' || chars.Digit[header[0]] || start < int(d.done[r.index]) && first != d.csvHeader {
		return
	}
	column := bytes.Count(t[first:start], []byte(","))
	for d.csvHeader = first; ; {
		rowStart, rowEnd, ok := d.nextLine(lineEnd)
		cells, from, to := 0, 0, 0
		for at := rowStart; ok && at <= rowEnd; cells++ {
			cellStart, cellEnd, next := d.csvCell(at, rowEnd)
			if at = next; cells == column {
				from, to = cellStart, cellEnd
			}
		}
		if cells != columns || bytes.Equal(t[rowStart:rowEnd], header) {
			return
		}
		d.oneValue(r, from, to)
		lineEnd, d.done[r.index] = rowEnd, max(d.done[r.index], int32(rowEnd))
	}
}

// csvCell returns the text of the cell at at, without its quotes, and the start of the next one.
func (d *Detector) csvCell(at, lineEnd int) (start, end, next int) {
	t := d.text
	if t[at] != '"' {
		end = indexIn(t, at, lineEnd, ',')
		if bytes.IndexByte(t[at:end], '"') >= 0 {
			return at, at, end + 1
		}
		return at, end, end + 1
	}
	for end = indexIn(t, at+1, lineEnd, '"'); end+1 < lineEnd && t[end+1] == '"'; {
		end = indexIn(t, end+2, lineEnd, '"')
	}
	return at + 1, end, indexIn(t, end, lineEnd, ',') + 1
}

// inCSVRow reports whether at lies in a cell without quotes, after the first, of what may be comma-separated values.
func (d *Detector) inCSVRow(at int) bool {
	before := d.text[d.lineStart(at, maxName):at]
	comma := bytes.LastIndexByte(before, ',')
	return comma >= 0 && (comma+1 == len(before) || before[comma+1] != ' ') && bytes.Count(before, []byte(`"`))%2 == 0 &&
		!opener.Any(before) && !bytes.Contains(before, []byte(", "))
}
