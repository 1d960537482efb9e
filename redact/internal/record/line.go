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
	if at == start && at+1 < end && (t[at] == '+' || t[at] == '-') &&
		(afterMark[t[at+1]] || t[at+1] == '-' && t[at+2] == ' ') {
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
	if t[l.start] == '#' && (chars.Space[t[l.start+1]] || bytes.HasPrefix(t[l.start:], []byte(fieldsDirective))) {
		r.tables.readComment(s, l)
		return
	}
	if top := s.top(); top.opener != byBrace && top.opener != byBracket &&
		r.tables.readHeading(s, start, l.end) {
		return
	}
	depth := len(s.levels)
	l.end = r.readLineStart(s, l)
	r.readFlow(s, l, l.start, depth)
}

var nestingByte = chars.NewSet(`"{}[]`)

// closeLevels closes the levels that a line with this indentation can't lie in.
func (r *Reader) closeLevels(s *stream, l line) {
	first := r.page.Text[l.start]
	for top := s.top(); l.indent <= top.indent; top = s.top() {
		// Comments, JSON and XML need no indentation.
		staysOpen := top.opener == byHeredoc || first == '#' && top.opener != byBlockScalar ||
			top.opener == byBracket && nestingByte[first] ||
			top.opener == byBrace && (first == '"' || first == '}') ||
			top.opener == byTag && (first == '<' || top.lines == 0 && cellByte.All(r.page.Text[l.start:l.end]))
		if staysOpen {
			return
		}
		s.closeTo(len(s.levels) - 1)
	}
}

// readLineStart reads a line that is a field of YAML or HCL, an item of a list, or the text of an element. It
// returns the line's end, without a remark after a key that opens a level.
func (r *Reader) readLineStart(s *stream, l line) (end int) {
	t, top := r.page.Text, s.top()
	keyStart := singleQuote.Skip(t, l.start)
	keyEnd := lineKeyByte.Skip(t[:min(l.end, keyStart+maxName)], keyStart)
	separator := chars.Blank.Skip(t[:l.end], singleQuote.Skip(t[:l.end], keyEnd))
	isField := keyEnd > keyStart && separator < l.end && (t[separator] == ':' && chars.Space[t[separator+1]] ||
		t[separator] == '=' && separator > keyEnd)
	if l.dash >= 0 && (top.hasPlainKey || l.dash > 0) && top.opener != byBrace {
		r.renew(top)
	}
	if !isField {
		r.readKeylessLine(s, l)
		return l.end
	}
	top.hasPlainKey = top.hasPlainKey || l.dash < 0
	switch value := chars.Blank.Skip(t, separator+1); {
	case value >= l.end, t[value] == '"', t[value] == '{', t[value] == '[':
		// Strings and brackets are read with the rest of the line.
	case opensBlock(r.page, value):
		return chars.IndexIn(t, value, l.end, ' ')
	case isRemarkToEnd(r.page, value):
		return separator + 1
	case t[value] == '&' && isRemarkToEnd(r.page, chars.NameByte.Skip(t, value+1)):
		r.visit(Scalar, s.levels, t[keyStart:keyEnd], value, chars.NameByte.Skip(t, value+1)) // if it is no anchor
		return separator + 1
	default:
		start, end := plainScalar(t, value, l.end)
		r.visit(Scalar, s.levels, t[keyStart:keyEnd], start, end)
	}
	return l.end
}

// isRemarkToEnd reports whether only blanks, or a comment, stand between at and the end of its line.
func isRemarkToEnd(p *Page, at int) bool {
	t := p.Text
	at = chars.Blank.Skip(t, at)
	return chars.LineEnd[t[at]] || t[at] == '#' && chars.Blank[t[at-1]] && chars.Space[t[at+1]]
}

var singleQuote = chars.NewSet("'")

var lineKeyByte = chars.NameByte.With("/@")

// readKeylessLine reads a line that doesn't start with a key.
func (r *Reader) readKeylessLine(s *stream, l line) {
	t, top := r.page.Text, s.top()
	if t[l.start] == '"' {
		if closing := chars.IndexIn(t, l.start+1, l.end, '"'); closing < l.end && isRemarkToEnd(r.page, closing+1) {
			l.end = closing + 1
		}
	}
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
	case top.opener == byBracket && isPlural(top.Key):
		r.readPlainItems(s, l.start, l.end)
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
