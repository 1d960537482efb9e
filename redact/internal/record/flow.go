package record

import (
	"bytes"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
)

// readFlow reads the strings, brackets and tags of a line from at on. Depth is the number of levels that were open at
// the line's start.
func (r *Reader) readFlow(s *stream, l line, at, depth int) {
	t, hasLooseBreak := r.page.Text, false
	for at = r.marks.from(at); at < l.end; at = r.marks.from(at + 1) {
		if at >= r.cut {
			break
		}
		switch b := t[at]; {
		case r.page.Level(at) > r.level:
			hasLooseBreak = hasLooseBreak || b == '\n'
		case b == '"':
			if at = r.readString(s, l, at, depth); r.inLine != nil {
				return
			}
		case b == '{' || b == '[':
			r.openBracket(s, l, at)
		case b == '}' || b == ']':
			s.closeBracket(b)
			depth = min(depth, len(s.levels))
		case b == '<':
			at = r.readTag(s, l, at)
			depth = min(depth, len(s.levels))
		}
	}
	if l.end > r.cut {
		r.inLine = &tornLine{depth: depth, skip: r.page.RawOf(max(r.cut, min(at, l.end))) - r.page.RawOf(r.cut)}
		return
	}
	if hasLooseBreak {
		r.readInner(l.start, l.end)
	}
	// What a line leaves open is torn, unless the line ends as one that goes on does.
	if len(s.levels) > depth && !goesOn[t[l.end-1]] && t[l.start] != '<' {
		s.closeTo(depth)
	}
	r.openAtLineEnd(s, l)
}

var goesOn = chars.NewSet("{[,:>")

// resume goes on within a line that the chunk before has read a part of, and returns the line's end.
func (r *Reader) resume(torn *tornLine, cut int) int {
	s, at := &r.streams[0], min(r.stop, r.page.FlatOf(r.page.RawOf(cut)+torn.skip))
	end := r.marks.lineEnd(r, at)
	l := line{start: max(1, cut-2*maxName), end: end, dash: -1}
	if torn.inString {
		closing, isClosed := r.stringEnd(at, end)
		r.readInner(at, closing)
		if !isClosed && end > r.cut {
			r.inLine = &tornLine{depth: torn.depth, inString: true, skip: r.page.RawOf(end) - r.page.RawOf(r.cut)}
			return end
		}
		at = closing + 1
	}
	r.readFlow(s, l, at, torn.depth)
	return end
}

// stringEnd returns the quote that closes the string whose text starts at start, or else the end of the line.
func (r *Reader) stringEnd(start, lineEnd int) (end int, isClosed bool) {
	r.hasInner = false
	for end = r.marks.from(start); end < lineEnd; end = r.marks.from(end + 1) {
		if b := r.page.Text[end]; b == '"' && r.page.Level(end) <= r.level {
			return end, true
		} else if b == '"' || b == '\n' || b == '<' {
			r.hasInner = true
		}
	}
	return lineEnd, false
}

// readString reads the string that opens at open, and returns its end.
func (r *Reader) readString(s *stream, l line, open, depth int) int {
	t := r.page.Text
	end, isClosed := r.stringEnd(open+1, l.end)
	if next := chars.Blank.Skip(t, min(end+1, r.stop)); isClosed && (t[next] == ':' || t[next] == '=') && next < l.end {
		if value := chars.Blank.Skip(t, next+1); bareScalarByte[t[value]] {
			r.visit(Scalar, s.levels, t[open+1:end], value, bareScalarByte.Skip(t, value))
		}
		return end
	}
	if key, found := keyBefore(r.page, l.start, open); found {
		r.visit(Scalar, s.levels, key, open+1, end)
	} else if before := chars.Blank.SkipBack(t, open); s.top().opener == byBracket &&
		(open == l.start || t[before-1] == '[' || t[before-1] == ',') {
		r.visitItem(s, open+1, end)
	}
	if r.hasInner {
		r.readInner(open+1, end)
	}
	if !isClosed && l.end > r.cut {
		r.inLine = &tornLine{depth: depth, inString: true, skip: r.page.RawOf(end) - r.page.RawOf(r.cut)}
	}
	return end
}

var bareScalarByte = chars.Alnum.With(".-+")

// keyBefore returns the key whose value starts at at. It looks no further back than first.
func keyBefore(p *Page, first, at int) (key []byte, found bool) {
	t := p.Text[max(first, at-maxName):at]
	end := chars.Blank.SkipBack(t, len(t)) - 1
	if end > 0 && t[end] == '>' {
		end-- // "key" => value, and the new value of "key = old -> new"
	}
	if end < 1 || t[end] != ':' && t[end] != '=' {
		return nil, false
	}
	if end = chars.Blank.SkipBack(t, end); end > 0 && chars.Quote[t[end-1]] {
		return t[bytes.LastIndexByte(t[:end-1], t[end-1])+1 : end-1], true
	}
	key = t[lineKeyByte.SkipBack(t, end):end]
	return key, len(key) > 0
}

func (r *Reader) openBracket(s *stream, l line, at int) {
	t := r.page.Text
	level := Level{opener: byBracket, indent: l.indent, Object: r.newObject()}
	if t[at] == '{' {
		level.opener = byBrace
	}
	from := at
	if t[at-1] == '(' {
		from = max(l.start, chars.Letter.SkipBack(t, at-1)) // as in toset([
	}
	var found bool
	if level.Key, found = keyBefore(r.page, l.start, from); !found && level.opener == byBrace && at == l.end-1 {
		level.Key = blockName(t[l.start:at])
	} else if found {
		r.visit(Opening, s.levels, level.Key, at, at+1)
	}
	if s.push(level); found && (level.opener == byBrace || isPlural(level.Key)) {
		r.readPlainItems(s, at+1, l.end)
	}
}

func isPlural(key []byte) bool { return chars.HasSuffixFold(key, "s") }

// plainFlowByte is what a list or a map is made of that has no double quotes, and none inside it.
var plainFlowByte = chars.LineEnd.With(`"[]{}`).Inverse()

// readPlainItems reads one line of a list or a map whose values have single quotes or none, as in YAML and Python.
// The list under a key in the singular is that key's value, which a Page reads.
func (r *Reader) readPlainItems(s *stream, start, lineEnd int) {
	t := r.page.Text
	end := plainFlowByte.Skip(t[:min(lineEnd, start+Reach)], start)
	if t[end] != ']' && t[end] != '}' && (end < lineEnd || t[end-1] != ',') {
		return
	}
	for stop := start; start < end; start = stop + 1 {
		stop = chars.IndexIn(t, start, end, ',')
		from, to := chars.Blank.Trim(t, start, stop)
		colon := bytes.Index(t[from:to], []byte(": "))
		if s.top().opener == byBrace && colon > 0 {
			keyStart, keyEnd := plainScalar(t, from, from+colon)
			from, to = plainScalar(t, from+colon+len(": "), to)
			r.visit(Scalar, s.levels, t[keyStart:keyEnd], from, to)
		} else if s.top().opener == byBracket && from < to && (t[from] == '\'' || !chars.Blank.Any(t[from:to])) {
			from, to = plainScalar(t, from, to)
			r.visitItem(s, from, to)
		}
	}
}

// blockName returns the name of a block of HCL: its first label, such as a resource's type, or else its keyword.
func blockName(header []byte) []byte {
	end := lineKeyByte.Skip(header, 0)
	if label := chars.Blank.Skip(header, end); label < len(header) && header[label] == '"' {
		return header[label+1 : chars.IndexIn(header, label+1, len(header), '"')]
	} else if label == len(header) {
		return header[:end]
	}
	return nil
}

// closeBracket closes the innermost level that b can close. A stray bracket closes nothing.
func (s *stream) closeBracket(b byte) {
	opener := byBrace
	if b == ']' {
		opener = byBracket
	}
	for at := len(s.levels) - 1; at > 0 && !s.levels[at].isBlock(); at-- {
		if s.levels[at].opener == opener {
			s.closeTo(at)
			return
		}
	}
}

var tagByte = chars.Alnum.With("_-.:")

// readTag reads the tag that starts at open, with the text after it, and returns the tag's end.
func (r *Reader) readTag(s *stream, l line, open int) int {
	t, start := r.page.Text, open+1
	if t[start] == '/' {
		start++
	}
	nameEnd := tagByte.Skip(t[:min(l.end, start+maxKey)], start)
	if nameEnd <= start || !chars.Letter[t[start]] || t[nameEnd] != '>' && t[nameEnd] != ' ' {
		return open
	}
	end := closingAngle(r.page, nameEnd)
	name := t[start+bytes.IndexByte(t[start:nameEnd], ':')+1 : nameEnd]
	switch {
	case end == 0 || end >= l.end || t[end-1] == '/':
		return open
	case start > open+1:
		for at, level := range slices.Backward(s.levels) {
			if level.opener == byTag && bytes.Equal(level.Key, name) {
				s.closeTo(at)
				break
			}
		}
		return end
	}
	textEnd := chars.IndexIn(t, end, min(l.end, end+Reach), '<')
	hasText := textEnd > end+1 && textEnd < l.end && t[textEnd+1] == '/'
	if hasText {
		r.visit(Scalar, s.levels, name, end+1, textEnd)
	}
	if hasText || textEnd == end+1 {
		s.push(Level{Key: name, opener: byTag, indent: l.indent, Object: r.newObject()})
	}
	if hasText && r.page.Words.ItemTags.Has(name) {
		r.visitItem(s, end+1, textEnd)
	}
	return end
}
