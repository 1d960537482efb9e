package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

// line is a line without its envelope.
type line struct {
	// Text[start:end] is the line without its indentation, the marks of lists and diffs, and trailing blanks.
	start, end int
	// indent counts the marks too, so that a diff's mark moves no line to another level.
	indent int
	// dash is the column of the dash before a list's item, or -1.
	dash int
}

var (
	lineMark = chars.NewSet("-+~!|<")
	// afterMark is what shows a + or - before it to be the mark of a diff.
	afterMark = chars.Letter.With(`"#`)
)

func splitLine(t []byte, start, end int) line {
	l := line{dash: -1}
	at := chars.Blank.Skip(t[:end], start)
	// A unified diff puts its mark right before the text.
	if at == start && at+1 < end && (t[at] == '+' || t[at] == '-') && afterMark[t[at+1]] {
		at++
	}
	for at+1 < end && lineMark[t[at]] && chars.Blank[t[at+1]] {
		next := chars.Blank.Skip(t[:end], at+1)
		if t[at] == '-' && (next == at+2 || at > start) {
			l.dash = at - start
		}
		at = next
	}
	l.start, l.end, l.indent = at, at+chars.Blank.SkipBack(t[at:end], end-at), at-start
	return l
}

// readRecordLine reads Text[start:end], which is a line of a stream without its envelope.
func (r *Reader) readRecordLine(s *stream, start, end int) {
	t := r.page.Text
	l := splitLine(t, start, end)
	if l.start == l.end || s.blocks > 0 && r.endsHeredoc(s, l) {
		return
	}
	r.closeLevels(s, l)
	if s.blocks > 0 {
		r.visitBlockLine(s, start, l)
	}
	if t[l.start] == '#' && !r.tables.readFieldsDirective(&s.table, l) && chars.Space[t[l.start+1]] {
		return
	}
	if top := s.top(); top.opener != byBrace && top.opener != byBracket &&
		r.tables.readHeading(s, start, l.end) {
		return
	}
	depth := len(s.levels)
	r.readLineStart(s, l)
	r.readFlow(s, l, l.start, depth)
}

var nestingByte = chars.NewSet(`"{}[]`)

// closeLevels closes the levels that a line with this indentation can't lie in.
func (r *Reader) closeLevels(s *stream, l line) {
	first := r.page.Text[l.start]
	for top := s.top(); l.indent <= top.indent; top = s.top() {
		// JSON and XML need no indentation.
		staysOpen := top.opener == byHeredoc || top.opener == byBracket && nestingByte[first] ||
			top.opener == byBrace && (first == '"' || first == '}') ||
			top.opener == byTag && (first == '<' || top.lines == 0 && cellByte.All(r.page.Text[l.start:l.end]))
		if staysOpen {
			return
		}
		s.closeTo(len(s.levels) - 1)
	}
}

// readLineStart reads a line that is a field of YAML or HCL, an item of a list, or the text of an element.
func (r *Reader) readLineStart(s *stream, l line) {
	t, top := r.page.Text, s.top()
	keyEnd := lineKeyByte.Skip(t[:min(l.end, l.start+maxName)], l.start)
	separator := chars.Blank.Skip(t[:l.end], keyEnd)
	isField := keyEnd > l.start && separator < l.end && (t[separator] == ':' && chars.Space[t[separator+1]] ||
		t[separator] == '=' && separator > keyEnd)
	if l.dash >= 0 && (top.hasPlainKey || l.dash > 0) && top.opener != byBrace {
		r.renew(top)
	}
	if !isField {
		r.readKeylessLine(s, l)
		return
	}
	top.hasPlainKey = top.hasPlainKey || l.dash < 0
	// Strings and brackets are read with the rest of the line.
	if value := chars.Blank.Skip(t, separator+1); value < l.end && t[value] != '"' && t[value] != '{' &&
		t[value] != '[' &&
		!opensBlock(r.page, value) {
		start, end := plainScalar(t, value, l.end)
		r.visit(Scalar, s.levels, t[l.start:keyEnd], start, end)
	}
}

var lineKeyByte = chars.NameByte.With("/@")

// readKeylessLine reads a line that doesn't start with a key.
func (r *Reader) readKeylessLine(s *stream, l line) {
	t, top := r.page.Text, s.top()
	text := t[l.start:l.end]
	isSingle := cellByte.All(text) && text[len(text)-1] != ':'
	switch isSyntax := nestingByte[text[0]] || text[0] == '<'; {
	case top.opener == byDocument:
		if top.Marks != 0 && !isSyntax || string(text) == "---" {
			r.renew(top) // another document, or a line of the log
		}
	case top.opener == byColon && text[0] == '"' && text[len(text)-1] == '"' && bytes.Count(text, []byte(`"`)) == 2:
		r.visitItem(s, l.start+1, l.end-1)
	case isSyntax && (top.opener != byTag || text[0] == '<'):
	case top.opener == byTag:
		r.visitItem(s, l.start, chars.IndexIn(t, l.start, l.end, '<'))
	case top.opener == byColon && (l.dash >= 0 || isSingle && top.lines == 0 && chars.Alnum[text[0]]),
		top.opener == byBracket && isSingle:
		start, end := plainScalar(t, l.start, l.start+len(bytes.TrimSuffix(text, []byte(","))))
		r.visitItem(s, start, end)
	}
	if !top.isBlock() {
		top.lines++
	}
}

// plainScalar returns a value of YAML without its single quotes, or its comment.
func plainScalar(t []byte, start, end int) (int, int) {
	if end-start > 1 && t[start] == '\'' && t[end-1] == '\'' {
		return start + 1, end - 1
	}
	if comment := chars.IndexIn(t, start, end, '#'); comment < end && t[comment-1] == ' ' {
		return chars.Blank.Trim(t, start, comment)
	}
	return start, end
}

// openAtLineEnd opens the mapping, list or block that a line's last characters announce.
func (r *Reader) openAtLineEnd(s *stream, l line) {
	t := r.page.Text[:l.end]
	level := Level{indent: l.indent, opener: byColon}
	header := l.end
	if t[l.end-1] != ':' {
		header = blockHeaderStart(t, l.start)
		if header == l.end {
			return
		}
		if level.opener = byBlockScalar; t[header] == '<' {
			level.opener, level.terminator = byHeredoc, bytes.Trim(t[header:], `<-~'"`)
		}
	}
	if key, found := keyBefore(r.page, l.start, header); found {
		level.Key, level.Object = key, r.newObject()
		r.visit(Opening, s.levels, key, l.end-1, l.end)
		s.push(level)
	}
}
