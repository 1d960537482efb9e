package review

import (
	"bufio"
	"bytes"
	"io"

	"github.com/logalias/logalias/internal/text/codec"
)

const (
	// pieceSize is how much of a long line is looked at at once.
	pieceSize = 256 << 10
	// maxCached bounds the memory for tokens that have been analysed.
	maxCached = 200_000
)

// scanner cuts rewritten text into tokens, and notes those that may be private.
type scanner struct {
	lexicon   *lexicon
	leftovers *leftoverTable
	cache     map[string]*token
	buffer    []byte
}

func newScanner(lexicon *lexicon, leftovers *leftoverTable) *scanner {
	return &scanner{lexicon, leftovers, map[string]*token{}, make([]byte, pieceSize)}
}

func (s *scanner) scan(text io.Reader, placeOf func(line int64) Place) error {
	pieces := bufio.NewScanner(codec.Decoded(text))
	pieces.Buffer(s.buffer, pieceSize)
	var lines lineSplitter
	pieces.Split(lines.split)
	for number := int64(1); pieces.Scan(); {
		piece := pieces.Bytes()
		line := bytes.TrimRight(piece, "\r\n")
		s.scanLine(codec.Plain(line), placeOf(number))
		if piece[len(piece)-1] == lines.ending {
			number++
		}
	}
	return pieces.Err()
}

// lineSplitter counts lines as the engine does: a carriage return ends them only in a text that has no line feed.
type lineSplitter struct{ ending byte }

// split gives a line with its end, or as much of a long one as fits, cut between tokens.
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

// noToken stands before the first token of a line, and for a number.
var noToken = &token{}

func (s *scanner) scanLine(line []byte, place Place) {
	around := surroundings{token: noToken}
	for tokens := (tokenizer{line: line}); ; {
		last := tokens.at
		start, end := tokens.next()
		if start == end {
			return
		}
		around.previous, around.token = around.token, s.analysed(line[start:end])
		around.gap, around.rest = line[last:start], line[end:]
		around.publicPath = (around.publicPath || around.previous.opensPublicPath) && continuesPath(around.gap)
		t := around.token
		if t.suspect || len(t.candidates) > 0 && (around.previous.isHome || around.inPath() || t.mayBeHost) {
			seen := sighting{line, start, place, around.position(), around.previous.text}
			for i := range t.candidates {
				s.leftovers.add(&t.candidates[i], seen)
			}
		}
	}
}

func continuesPath(gap []byte) bool { return len(bytes.Trim(gap, `/\@._-!+~`)) == 0 }

func (s *scanner) analysed(text []byte) *token {
	if isSmallNumber(text) {
		return noToken
	}
	t := s.cache[string(text)]
	if t == nil {
		if len(s.cache) == maxCached {
			clear(s.cache)
		}
		t = s.lexicon.analyse(string(text))
		if len(text) <= maxSpanSize {
			s.cache[t.text] = t
		}
	}
	return t
}

// isSmallNumber spares the cache the times and sizes, which are all different.
func isSmallNumber(text []byte) bool {
	dots := 0
	for _, char := range text {
		if char == '.' {
			dots++
		} else if !isDigit(char) && char != '-' && char != 'T' && char != 'Z' {
			return false
		}
	}
	return isDigit(text[0]) && dots < 3 && len(text) < len("00000000-0000-0000-0000-000000000000")
}
