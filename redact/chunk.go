package redact

import (
	"bytes"
	"hash/maphash"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact/internal/detect"
)

// chunk is a piece of the input, with the lines around it for the rules that span lines.
type chunk struct {
	detect.Chunk
	// key stands for the input up to the chunk's end, and lines counts the line ends before its start.
	key   uint64
	lines int64
}

// own returns the chunk's text without that around it.
func (c *chunk) own() []byte { return c.Text[c.Start:c.End] }

// chain links the chunks of one input, so that each learns what the one before has left open.
type chain struct {
	key   uint64
	lines int64
	last  *detect.Handover
	// countsLines is set only where the places of evidence are noted.
	countsLines bool
}

var chainSeed = maphash.MakeSeed()

// link returns the next chunk of the input.
func (l *chain) link(c detect.Chunk, isLast bool) chunk {
	if c.Before = l.last; !isLast {
		c.After = detect.NewHandover()
	}
	l.key = maphash.Comparable(chainSeed, [...]uint64{l.key, maphash.Bytes(chainSeed, c.Text), uint64(c.Start),
		uint64(c.End)})
	linked := chunk{c, l.key, l.lines}
	if l.last = c.After; l.countsLines {
		l.lines += int64(bytes.Count(linked.own(), []byte("\n")))
	}
	return linked
}

// sizes are the measures by which an input is cut. Only tests change them.
type sizes struct {
	// chunk is the usual size of a chunk, and line the longest line that is never cut.
	chunk, line int
	// context is the most text on either side of a chunk.
	context int
	// window is how far a pipe is read ahead, and batch how much of it is written at a time.
	window, batch int
	// liveNames is the room for the names of a stream that may never end.
	liveNames int
}

var defaultSizes = sizes{
	chunk: 1 << 20, line: 4 << 20, context: detect.Reach, window: 32 << 20, batch: 12 << 20, liveNames: 32 << 20,
}

// chunker cuts a text into chunks. The cuts depend on the text alone, not on the way it arrives.
type chunker struct {
	sizes
	source io.Reader
	// carry is what has been read and is needed again: carry[:start] as context, and the rest as the next chunk.
	carry []byte
	start int
	chain chain
	// ended says that source has no more.
	ended bool
	// isEven asks for chunks of the usual size, which fill the buffers that a pipe holds.
	isEven bool
}

func (c *chunker) done() bool { return c.ended && c.start == len(c.carry) }

// next reads a chunk into buffer, which it may grow.
func (c *chunker) next(buffer []byte) (chunk, error) {
	start, end, inLine := c.start, 0, false
	sampleEnd := start + c.chunk/64
	text, err := c.fill(append(buffer[:0], c.carry...), sampleEnd)
	if err != nil {
		return chunk{}, err
	}
	for size := c.sizeFor(text[start:min(len(text), sampleEnd)]); end == 0; size = min(2*size, c.line) {
		if text, err = c.fill(text, start+size+c.context); err != nil {
			return chunk{}, err
		}
		if c.ended && len(text) <= start+size+c.context {
			c.carry, c.start = c.carry[:0], 0
			return c.chain.link(detect.Chunk{Text: text, Start: start, End: len(text)}, true), nil
		}
		last := lastLineStart(text[start : start+size])
		if cut := wholeCut(text[start:], last); cut > 0 {
			end = start + cut
		} else if size >= c.line && last > 0 {
			end = start + last
		} else if size >= c.line {
			end, inLine = start+cutInLine(text[start:start+size+1], size/2), true
		}
	}
	from, to := max(0, end-c.context), end+c.context
	if inLine {
		from, to = end-cutInLineBack(text[from:end]), end+cutInLine(text[end:to], c.context/4)
	} else {
		// Rules are promised half of the context, even if that ends within a line.
		from, to = from+firstLineStart(text[from:end]), end+cutInLine(text[end:to], c.context/4)
	}
	c.carry, c.start = append(c.carry[:0], text[from:]...), end-from
	return c.chain.link(detect.Chunk{Text: text[:to], Start: start, End: end, IsTorn: inLine}, false), nil
}

// sizeFor returns the size of the chunk that starts with a sample. Short lines, such as a table's rows, hold many more
// values than a log's, and get smaller chunks, since a worker's memory grows with the values of one.
func (c *chunker) sizeFor(sample []byte) int {
	const usualLine = 128
	if c.isEven {
		return c.chunk
	}
	line := len(sample) / max(1, bytes.Count(sample, []byte("\n")))
	return max(c.chunk/4, c.chunk*min(line, usualLine)/usualLine)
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

// wholeCut moves a cut between two lines back past those that a container runtime has split, to 0 at most.
func wholeCut(text []byte, cut int) int {
	for cut > 0 {
		previous := lastLineStart(text[:cut-1])
		if !codec.IsPartial(text[previous : cut-1]) {
			break
		}
		cut = previous
	}
	return cut
}

var separatorByte = chars.NewSet(" \t,;\n")

// cutInLine returns a place between two values, or else two characters, in the last bytes of text.
func cutInLine(text []byte, within int) int {
	from := max(0, len(text)-within)
	if at := bytes.LastIndex(text[from:], []byte(`","`)); at >= 0 {
		return from + at + len(`",`)
	}
	for cut := len(text) - 1; cut > from; cut-- {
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
