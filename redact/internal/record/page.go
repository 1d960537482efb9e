// Package record reads the syntax of a log, so that rules need only ask it for values. It is tolerant, since logs hold
// torn and embedded records.
//
// A [Page] answers what the text next to a key says. A [Reader] goes through the text in order, for all that lasts
// longer: paths, lists, blocks and tables. What is open at the end of a chunk is a [State], with which the next goes
// on.
package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/internal/vocab"
)

// Reach is how far a rule is sure to see before and after any point of the input.
const Reach = 32 << 10

// maxName bounds each look around a key, which keeps the time linear.
const maxName = vocab.MaxName

// Page is a flat text. It starts and ends with a line end, so that no one has to check for either end.
type Page struct {
	*codec.Flat
	Words *vocab.Vocabulary
	// IsSource says that the text is a program's, in which most values are expressions.
	IsSource bool
}

var inLine = chars.LineEnd.Inverse()

// ahead returns the position that lies most bytes after at, or the end of the text.
func (p *Page) ahead(at, most int) int { return min(len(p.Text)-1, at+most) }

// LineStart returns the start of the line that at is in, or at-limit if that is nearer.
func (p *Page) LineStart(at, limit int) int {
	from := max(1, at-limit)
	return from + inLine.SkipBack(p.Text[from:], max(0, at-from))
}

// LineEnd returns the end of the line that at is in, or at+limit if that is nearer.
func (p *Page) LineEnd(at, limit int) int {
	line := p.Text[at:p.ahead(at, limit)]
	for from := 0; from < len(line); from += 256 {
		part := line[from:min(from+256, len(line))]
		end := bytes.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			end = cr
		}
		if end >= 0 {
			return at + from + end
		}
	}
	return at + len(line)
}

// NextLine returns the line after the one that ends at end.
func (p *Page) NextLine(end int) (start, nextEnd int, ok bool) {
	return p.nextLineWithin(end, len(p.Text))
}

// nextLineWithin is NextLine for at most limit bytes of that line.
func (p *Page) nextLineWithin(end, limit int) (start, nextEnd int, ok bool) {
	t := p.Text
	if start = end + 1; start < len(t)-1 && t[end] == '\r' && t[start] == '\n' {
		start++
	}
	if start >= len(t)-1 || !chars.LineEnd[t[end]] {
		return 0, 0, false
	}
	return start, p.LineEnd(start, limit), true
}

// AtLineEnd reports whether only blanks stand between at and the end of its line.
func (p *Page) AtLineEnd(at int) bool { return chars.LineEnd[p.Text[chars.Blank.Skip(p.Text, at)]] }

// IsCoded reports whether Text[i] is a percent code or an entity within a syntax that Text[syntax] belongs to, and so
// has no meaning in it.
func (p *Page) IsCoded(i, syntax int) bool {
	return p.Level(i)/codec.Coded > p.Level(syntax)/codec.Coded
}

// WordBefore returns the letters and digits that stand before at, past a few bytes of punctuation.
func (p *Page) WordBefore(at int) []byte {
	t := p.Text[max(0, at-48):at]
	end := len(t)
	for gap := 0; end > 0 && gap < 6 && !chars.Alnum[t[end-1]] && !chars.LineEnd[t[end-1]]; gap++ {
		end--
	}
	return t[chars.Alnum.SkipBack(t, end):end]
}

var indentByte = chars.Blank.With("-+~|><*")

// startsLine reports whether only indentation, or an envelope, stands before a key, as in YAML or an INI file.
func (p *Page) startsLine(key int) bool {
	start := p.LineStart(key, maxName)
	if !chars.LineEnd[p.Text[start-1]] {
		return false
	}
	if indent := indentByte.SkipBack(p.Text[start:], key-start); indent > 0 {
		return readEnvelope(p.Words, p.Text[start:key+1]).size >= indent && !p.hasLevel(start, key)
	}
	return true
}

// hasLevel reports whether Text[start:end] holds a log level, after which comes a message rather than a file's line.
func (p *Page) hasLevel(start, end int) bool {
	t := p.Text[:end]
	for from, to := chars.NextWord(t, start); from < to; from, to = chars.NextWord(t, to) {
		if p.Words.LogLevels.Has(t[from:to]) {
			return true
		}
	}
	return false
}
