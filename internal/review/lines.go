package review

import (
	"bufio"
	"bytes"
	"io"
	"sync"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/internal/text/scan"
)

// pieceSize is how much of a long line is looked at at once.
const pieceSize = 256 << 10

// aliasMark covers an alias in a line, so that no part of it is taken for a word.
const aliasMark = '*'

// line is a line of output, or a piece of a long one, without escapes and colour codes.
type line struct {
	number int64
	// text and masked have a line end on either side, and room behind it, as package scan needs.
	text, masked []byte
	aliases      []placedAlias
}

// placedAlias says that text[start:end] of a line is the alias of a replacement.
type placedAlias struct {
	start, end int
	replacement
}

// replacement is one that the engine has reported, in the spelling that a line's text has.
type replacement struct {
	*spelling
	line int64
	// isFirst says that its value has not stood in this file before.
	isFirst bool
}

// replacements passes from the engine, which reports a line before it writes it, to the reader of its output.
type replacements struct {
	mutex   sync.Mutex
	waiting []replacement
}

func (r *replacements) push(more []replacement) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.waiting = append(r.waiting, more...)
}

// place finds the aliases of l in its text. Those that a piece of a long line lacks wait for the next.
func (r *replacements) place(l *line, isWhole bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	l.aliases = l.aliases[:0]
	for from := 0; len(r.waiting) > 0 && r.waiting[0].line <= l.number; r.waiting = r.waiting[1:] {
		next := r.waiting[0]
		at := bytes.Index(l.text[from:], next.alias)
		if at >= 0 && len(next.alias) > 0 {
			l.aliases = append(l.aliases, placedAlias{from + at, from + at + len(next.alias), next})
			from += at + len(next.alias)
		} else if at < 0 && !isWhole {
			break
		}
	}
}

// readLines calls visit for each line of output, which is UTF-8. The line is valid until visit returns.
func readLines(output io.Reader, replaced *replacements, visit func(*line)) error {
	pieces := bufio.NewScanner(output)
	pieces.Buffer(make([]byte, 16<<10), pieceSize)
	var splitter lineSplitter
	pieces.Split(splitter.split)
	var flat codec.Flat
	for l := (line{number: 1}); pieces.Scan(); {
		piece := pieces.Bytes()
		isWhole := piece[len(piece)-1] == splitter.ending
		flat.Reset(codec.AsUTF8(bytes.TrimRight(piece, "\r\n")))
		l.text = flat.Text
		replaced.place(&l, isWhole)
		l.masked = append(l.masked[:0], l.text[:len(l.text)+scan.Padding]...)[:len(l.text)]
		for _, alias := range l.aliases {
			for i := alias.start; i < alias.end && !alias.isEncoded; i++ {
				l.masked[i] = aliasMark
			}
		}
		if visit(&l); isWhole {
			l.number++
		}
	}
	return pieces.Err()
}

// lineSplitter counts lines as the engine does: a carriage return ends them only in a text that has no line feed.
type lineSplitter struct{ ending byte }

// split gives a line with its end, or as much of a long one as fits, cut between words.
func (l *lineSplitter) split(data []byte, atEOF bool) (int, []byte, error) {
	if l.ending == 0 {
		switch hasLineFeed := bytes.IndexByte(data, '\n') >= 0; {
		case !hasLineFeed && !atEOF && len(data) < pieceSize:
			return 0, nil, nil
		case !hasLineFeed && bytes.Count(data, []byte("\r")) > 1:
			l.ending = '\r'
		default:
			l.ending = '\n'
		}
	}
	end := bytes.IndexByte(data, l.ending) + 1
	switch {
	case end > 0:
	case len(data) == pieceSize:
		if end = bytes.LastIndexAny(data, " ,;\"") + 1; end < pieceSize/2 {
			end = pieceSize
		}
	case atEOF && len(data) > 0:
		end = len(data)
	default:
		return 0, nil, nil
	}
	return end, data[:end], nil
}

// flatten returns a copy of text as it stands in a line.
func flatten(text []byte) []byte {
	var flat codec.Flat
	flat.Reset(codec.AsUTF8(text))
	return bytes.Clone(flat.Text[1 : len(flat.Text)-1])
}
