package redact

import (
	"bytes"

	"github.com/logalias/logalias/redact/internal/detect"
)

// lineBuffer holds the lines of a live stream that wait, text[start:], behind some that have been written.
type lineBuffer struct {
	sizes
	rewrite func(chunk) error
	text    []byte
	start   int
	chain   chain
}

// flush rewrites the lines that are whole, or at the end of the stream, all. It keeps those that fit in so many bytes
// as the context of the next.
func (b *lineBuffer) flush(all bool, context int) error { return b.flushBut(0, all, context) }

// flushBut is flush without the last so many bytes, which only say what the lines before them hold.
func (b *lineBuffer) flushBut(fresh int, all bool, context int) error {
	waiting := b.text[b.start:]
	c := detect.Chunk{Text: b.text, Start: b.start, End: len(b.text)}
	if cut := wholeLines(waiting[:len(waiting)-fresh], b.line); !all && cut > 0 {
		c.End = b.start + cut
		c.Text = b.text[:c.End+min(b.context, wholeLines(waiting[cut:], b.line))]
	} else if !all && len(waiting) > b.line+b.context {
		c.End, c.IsTorn = b.start+cutInLine(waiting[:len(waiting)-b.context], b.context), true
		context = b.context
	} else if !all {
		return nil
	}
	if err := b.rewrite(b.chain.link(c, all)); err != nil {
		return err
	}
	from := max(0, c.End-context)
	if from > 0 && !c.IsTorn {
		from += firstLineStart(b.text[from:c.End])
	}
	b.text, b.start = append(b.text[:0], b.text[from:]...), c.End-from
	return nil
}

// wholeLines returns the size of the lines that text starts with. One that a container runtime has split waits for its
// rest, unless the text is longer than most.
func wholeLines(text []byte, most int) int {
	cut := bytes.LastIndexAny(text, "\r\n") + 1
	if cut == 0 || text[cut-1] == '\r' || len(text) > most {
		return cut
	}
	return wholeCut(text, cut)
}
