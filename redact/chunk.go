package redact

import (
	"bytes"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/detect"
)

// chunk is a piece of the input, text[start:end], with the lines around it for the rules that span lines.
type chunk struct {
	text       []byte
	start, end int
	// number counts the chunks before this one.
	number int
}

// sizes are the measures by which an input is cut. Only tests change them.
type sizes struct {
	// chunk is the usual size of a chunk, and line the longest line that is never cut.
	chunk, line int
	// context is the most text on either side of a chunk.
	context int
	// window is how far a pipe is read ahead, and batch how much of it is written at a time.
	window, batch int
}

var defaultSizes = sizes{chunk: 1 << 20, line: 4 << 20, context: detect.Reach, window: 32 << 20, batch: 16 << 20}

// chunker cuts a text into chunks. The cuts depend on the text alone, not on the way it arrives.
type chunker struct {
	sizes
	source io.Reader
	// carry is what has been read and is needed again: carry[:start] as context, and the rest as the next chunk.
	carry []byte
	start int
	count int
	// ended says that source has no more.
	ended bool
}

func (c *chunker) done() bool { return c.ended && c.start == len(c.carry) }

// next reads a chunk into buffer, which it may grow.
func (c *chunker) next(buffer []byte) (chunk, error) {
	text, start := append(buffer[:0], c.carry...), c.start
	end, inLine, number := 0, false, c.count
	c.count++
	for size := c.chunk; end == 0; size = min(2*size, c.line) {
		var err error
		if text, err = c.fill(text, start+size+c.context); err != nil {
			return chunk{}, err
		}
		if c.ended && len(text) <= start+size+c.context {
			c.carry, c.start = c.carry[:0], 0
			return chunk{text, start, len(text), number}, nil
		}
		if cut := bestCut(text[start : start+size+1]); cut > 0 {
			end = start + cut
		} else if size >= c.line {
			end, inLine = start+cutInLine(text[start:start+size+1], c.context), true
		}
	}
	from, to := max(0, end-c.context), end+c.context
	if inLine {
		from, to = end-cutInLineBack(text[from:end]), end+cutInLine(text[end:to], c.context/2)
	} else {
		from, to = from+firstLineStart(text[from:end]), end+lastLineStart(text[end:to])
	}
	c.carry, c.start = append(c.carry[:0], text[from:]...), end-from
	return chunk{text[:to], start, end, number}, nil
}

// fill reads until text has the given size or the source ends. A small input gets no large buffer.
func (c *chunker) fill(text []byte, size int) ([]byte, error) {
	const first = 64 << 10
	for empty := 0; len(text) < size && !c.ended; {
		if len(text) == cap(text) {
			more := size + c.context - len(text)
			if len(text) < first {
				more = min(more, first)
			}
			text = slices.Grow(text, more)
		}
		n, err := c.source.Read(text[len(text):min(size, cap(text))])
		if text, c.ended = text[:len(text)+n], err == io.EOF; err != nil && !c.ended {
			return nil, err
		}
		if empty++; n > 0 {
			empty = 0
		} else if empty > 100 {
			return nil, io.ErrNoProgress
		}
	}
	return text, nil
}

// lastLineStart returns the start of the last line of text, or 0. Half of a CRLF at the very end ends no line.
func lastLineStart(text []byte) int {
	if at := bytes.LastIndexByte(text, '\n'); at >= 0 {
		return at + 1
	}
	return bytes.LastIndexByte(text[:max(0, len(text)-1)], '\r') + 1
}

// firstLineStart returns the start of the second line of text, which ends with a line end.
func firstLineStart(text []byte) int {
	if at := bytes.IndexByte(text, '\n'); at >= 0 {
		return at + 1
	}
	return bytes.IndexByte(text, '\r') + 1
}

// bestCut returns the start of a line near the end of text, or 0. It prefers one that no block or table runs across.
func bestCut(text []byte) int {
	near := len(text) - len(text)/32
	if at := bytes.Index(text[near:], []byte("\n\n")); at >= 0 {
		return near + at + 1
	}
	last := lastLineStart(text[:len(text)-1])
	for cut := last; cut > near; cut = lastLineStart(text[:cut-1]) {
		if !chars.Blank[text[cut]] {
			return cut
		}
	}
	return last
}

var separatorByte = chars.NewSet(" \t,;")

// cutInLine returns a place between two values, or else two characters, in the last bytes of text.
func cutInLine(text []byte, within int) int {
	for cut := len(text) - 1; cut > max(0, len(text)-within); cut-- {
		if separatorByte[text[cut-1]] {
			return cut
		}
	}
	cut := len(text) - 1
	for back := 1; back < utf8.UTFMax && cut > 1 && !utf8.RuneStart(text[cut]); back++ {
		cut--
	}
	return cut
}

// cutInLineBack returns how much of the end of text can serve as context.
func cutInLineBack(text []byte) int {
	for from := 1; from < len(text)/2; from++ {
		if separatorByte[text[from-1]] {
			return len(text) - from
		}
	}
	return len(text)
}
