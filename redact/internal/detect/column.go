package detect

import (
	"bytes"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
)

var (
	headingByte     = chars.Upper.With("0123456789-_")
	headingLineByte = headingByte.With(" \t%()/@.+#")
	cellByte        = chars.Space.With(`"`).Inverse()
)

// findHeading notes an atom that may head a column of a table, as kubectl, docker, helm and ps print them.
func (d *Detector) findHeading(t []byte) {
	if chars.Upper[t[1]] && chars.Space[t[0]] && chars.Space[t[len(t)-1]] {
		for _, r := range d.columns[string(t[1:len(t)-1])] {
			d.cue(cueColumn, r, 1, len(t)-1)
		}
	}
}

// confirmColumn finds the cells below the heading text[start:end].
func (d *Detector) confirmColumn(r *rule, start, end int) {
	const maxWidth = 1024
	t := d.text
	first, lineEnd := d.lineStart(start, maxWidth), d.spend(end, d.lineEnd(end, d.reach(maxWidth)))
	// The lines may have a prefix, such as a CI job's time.
	left := first + headingLineByte.SkipBack(t[first:], start-first)
	if left > first {
		left = cellByte.Skip(t[:start], left)
	}
	headings := bytes.TrimSpace(t[left:lineEnd])
	// NOMINATED NODE is one heading.
	endsHeading := start > left+2 && t[start-1] == ' ' && chars.Upper[t[start-2]] &&
		bytes.Contains(headings, []byte("   "))
	if !headingLineByte.All(headings) || !hasGap(headings) || endsHeading {
		return
	}
	tabs, width := bytes.Count(t[first:start], []byte("\t")), utf8.RuneCount(t[first:start])
	for {
		rowStart, rowEnd, ok := d.nextLine(lineEnd)
		if !ok || rowStart+left-first >= rowEnd {
			return
		}
		lineEnd = rowEnd
		row := bytes.TrimSpace(t[rowStart+left-first : rowEnd])
		if !hasGap(row) || headingLineByte.All(row) && !chars.Digit.Any(row) {
			return
		}
		cell := rowStart
		for range width {
			_, size := utf8.DecodeRune(t[cell:rowEnd])
			cell += size
		}
		if tabs > 0 {
			cell = rowStart
			for range tabs {
				cell = min(indexIn(t, cell, rowEnd, '\t')+1, rowEnd)
			}
		}
		// A cell may be flush with the right of its heading.
		if right := cell + end - start; right <= rowEnd && cellByte[t[right-1]] && chars.Space[t[right]] {
			cell = cellByte.SkipBack(t, right)
		}
		if cell < rowEnd && chars.Space[t[cell-1]] {
			d.confirmed(r, asKind, cell, cellByte.Skip(t, cell))
		}
	}
}

func hasGap(line []byte) bool {
	return bytes.Contains(line, []byte("  ")) || bytes.IndexByte(line, '\t') >= 0
}
