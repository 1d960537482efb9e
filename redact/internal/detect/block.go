package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

var (
	diffMark        = chars.NewSet("+-")
	blockHeaderByte = diffMark.With("0123456789")
)

// secretBlock hides the lines of a YAML block scalar or a heredoc, and reports whether the field's value is one.
func (d *Detector) secretBlock(r *rule, f field) bool {
	t, at := d.text, f.value
	var terminator []byte
	switch {
	case (t[at] == '|' || t[at] == '>') && f.syntax == spacedColon:
		at = blockHeaderByte.Skip(t, at+1)
	case t[at] == '<' && t[at+1] == '<':
		from := joiner.Skip(t, at+2)
		at = chars.Alnum.Skip(t, from)
		terminator = t[from:at]
	case chars.LineEnd[t[at]] && f.syntax == spacedColon && !r.Weak && d.startsLine(f):
		// A plain scalar may start on the next line, as may a mapping.
		d.eachLineBelow(r, f, false, func(start, end int) bool {
			if line := t[start:end]; cellByte.All(line) && t[end-1] != ':' && chars.Alnum[line[0]] {
				d.confirmed(r, asSecret, start, end)
			}
			return false
		})
		return true
	default:
		return false
	}
	if !d.atLineEnd(at) {
		return false
	}
	d.eachLineBelow(r, f, len(terminator) > 0, func(start, end int) bool {
		if len(terminator) > 0 && bytes.HasPrefix(t[start:end], terminator) {
			return false
		}
		d.secretLine(r, start, end)
		return true
	})
	return true
}

func (d *Detector) secretLine(r *rule, start, end int) {
	if line := d.text[start:end]; !bytes.HasPrefix(line, []byte("-----")) && !d.source {
		d.confirmed(r, asMatch, start, end)
	}
}

// maxHeredoc is the most lines of a heredoc, so that one without an end doesn't swallow the log.
const maxHeredoc = 200

// eachLineBelow calls visit with the text of each line that is indented more than a field's key, or else of any line,
// until it returns false. The lines may have a prefix, as long as the key's line has it too.
func (d *Detector) eachLineBelow(r *rule, f field, anyLine bool, visit func(start, end int) bool) {
	t := d.text
	first := d.lineStart(f.keyStart, Reach)
	if f.keyStart < int(d.done[r.index]) {
		return
	}
	indent := indentByte.SkipBack(t[first:], f.keyStart-first)
	column := f.keyStart - first
	if f.quotedKey {
		column--
	}
	// An escaped block starts inside a line, but its other lines start after their own line ends.
	if d.flat.Level(d.lineEnd(f.value, Reach)) > 0 && d.flat.Level(first-1) == 0 {
		column, indent = column-indent, 0
	}
	for lineEnd, lines := d.lineEnd(f.value, Reach), 0; !anyLine || lines < maxHeredoc; lines++ {
		start, end, ok := d.nextLine(lineEnd)
		if !ok {
			return
		}
		lineEnd = end
		end, closed := d.stringEnd(start, end)
		from := min(end, start+indent)
		if indent == 0 && column > 0 && diffMark[t[first]] && diffMark[t[from]] && t[first+1] == ' ' &&
			bytes.HasPrefix(t[from+1:], []byte("  ")) {
			from = min(end, from+1)
		}
		from, to := trim(chars.Blank, t, from, end)
		if from < to && (!anyLine && from <= start+column || !visit(from, to)) || closed {
			return
		}
		d.done[r.index] = int32(end)
	}
}
