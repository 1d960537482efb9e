package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

var (
	chompingByte = chars.NewSet("+-123456789")
	heredocByte  = chars.Alnum.With(`_-~'"`)
)

// blockHeaderStart returns the start of the |, >- or <<EOF that a line ends with, or else the line's end.
func blockHeaderStart(line []byte, start int) int {
	if at := chompingByte.SkipBack(line, len(line)) - 1; at > start && at >= len(line)-3 &&
		(line[at] == '|' || line[at] == '>') && line[at-1] == ' ' {
		// A tag may stand before it, as in "!vault |".
		if tag := chars.Letter.SkipBack(line, at-1) - 1; tag > start && line[tag] == '!' {
			return bang.SkipBack(line, tag)
		}
		return at
	}
	from := max(start, len(line)-32)
	if at := from + heredocByte.SkipBack(line[from:], len(line)-from); at < len(line) && at-2 > start &&
		line[at-1] == '<' && line[at-2] == '<' {
		return at - 2
	}
	return len(line)
}

// opensBlock reports whether all that follows at on its line is the header of a block.
func opensBlock(p *Page, at int) bool {
	t := p.Text
	switch t[at] {
	case '|', '>':
		return t[at-1] == ' ' && isRemarkToEnd(p, chompingByte.Skip(t[:p.ahead(at, 3)], at+1))
	case '<':
		return t[at+1] == '<' && p.AtLineEnd(heredocByte.Skip(t[:p.ahead(at, 32)], at+2))
	}
	return false
}

// visitBlockLine visits a line, which starts at start with its marks, for each block that it lies in.
func (r *Reader) visitBlockLine(s *stream, start int, l line) {
	t := r.page.Text
	for at := 1; at < len(s.levels); at++ {
		if level := &s.levels[at]; level.isBlock() {
			level.lines++
			from := chars.Blank.Skip(t, min(l.start, start+level.indent+1))
			if level.opener == byHeredoc && l.indent <= level.indent {
				from = chars.Blank.Skip(t, start)
			} else if level.opener == byHeredoc {
				from = l.start // a plan marks the lines that change
			}
			r.visit(BlockLine, s.levels[:at], level.Key, from, l.end)
		}
	}
}

// heredoc returns the place of the outermost heredoc among the levels, or 0.
func (s *stream) heredoc() int {
	for at := 1; at < len(s.levels) && s.blocks > 0; at++ {
		if s.levels[at].opener == byHeredoc {
			return at
		}
	}
	return 0
}

// closeHeredoc is for a line of the log, which shows that a heredoc lacks its end.
func (s *stream) closeHeredoc() {
	if at := s.heredoc(); at > 0 {
		s.closeTo(at)
	}
}

// endsHeredoc closes a heredoc at its terminator, and reports whether the line is that. It also closes one that lacks
// its end, at a sentence that is indented no more than its key.
func (r *Reader) endsHeredoc(s *stream, l line) bool {
	at := s.heredoc()
	if at == 0 {
		return false
	}
	level, text := &s.levels[at], r.page.Text[l.start:l.end]
	rest, isTerminator := bytes.CutPrefix(text, level.terminator)
	if isTerminator = isTerminator && (len(rest) == 0 || !chars.Alnum[rest[0]]); isTerminator ||
		l.indent <= level.indent && (level.lines > 0 || s.source != 0) && isLogMessage(text) {
		s.closeTo(at)
	}
	return isTerminator
}

var settingMark = chars.NewSet(`="`)

func isLogMessage(text []byte) bool {
	return bytes.Count(text, []byte(" ")) >= 3 && !settingMark.Any(text) && !bytes.HasPrefix(text, []byte("--"))
}
