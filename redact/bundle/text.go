package bundle

import (
	"bufio"
	"bytes"
	"cmp"
	"io"

	"github.com/logalias/logalias/internal/formats"
)

// textReader gives the text of a file, and notices where that gives way to binary data, as in a script with an archive
// appended.
type textReader struct {
	pass   *pass
	reader *bufio.Reader
	// wide is set for UTF-16, whose other scripts look like binary data far from the byte order mark.
	wide bool
	// checked counts the bytes that may be handed out. sniffed says that the next block is the head, which is text.
	checked int
	sniffed bool
	watcher formats.Watcher

	turnedBinary, cut bool
}

func (p *pass) text(c *content) *textReader {
	return &textReader{pass: p, reader: c.reader, wide: isUTF16(c.head), sniffed: true}
}

// isBinary reports, after the last read, whether the file has turned out to be no text.
func (r *textReader) isBinary() bool { return r.turnedBinary || r.watcher.Payload() != "" }

func (r *textReader) Read(p []byte) (int, error) {
	if r.checked == 0 {
		if err := r.checkBlock(); err != nil {
			return 0, err
		}
	}
	n, err := r.reader.Read(p[:min(len(p), r.checked)])
	r.checked -= n
	return n, err
}

// checkBlock lets some more bytes through, or says why there are none.
func (r *textReader) checkBlock() error {
	if r.cut {
		return io.EOF
	}
	block, err := r.reader.Peek(r.reader.Size())
	if r.pass.bundle.options.Salvage && err != io.EOF {
		// A line that was cut may end in half a secret, which no rule knows. So a line waits until its end is in sight.
		if r.cut = r.pass.salvages(err); r.cut {
			block, err = block[:lastEnd(block, "\n\r")], io.EOF
		} else if end := cmp.Or(lastEnd(block, "\n\r"), lastEnd(block, " \t,")); end > 0 {
			block = block[:end]
		}
	}
	if len(block) == 0 {
		return err
	}
	r.watcher.Write(block)
	// Binary data without a NUL byte is rare, and this search is many times faster than the count. A hole is no data.
	if !r.sniffed && !r.wide && bytes.IndexByte(block, 0) >= 0 && len(bytes.Trim(block, "\x00")) >= 512 &&
		!readsAsText(block) {
		if r.turnedBinary = true; r.pass.bundle.options.Binary != Keep {
			return io.EOF
		}
	}
	r.checked, r.sniffed = len(block), false
	return nil
}

// lastEnd returns the offset behind the last of some characters, with its second byte in UTF-16, or 0 if there is none.
func lastEnd(block []byte, characters string) int {
	end := bytes.LastIndexAny(block, characters) + 1
	if end%2 == 1 && end < len(block) && block[end] == 0 {
		end++
	}
	return end
}

// maxHole is how far a file's first data is looked for. lastlog may claim terabytes, and be all but empty.
const maxHole = 1 << 30

// lookBehindHole judges a file that starts with zeros by what follows them. A log starts like that when it has been
// truncated under a program that goes on writing at its old offset.
func (c *content) lookBehindHole() error {
	var hole int64
	for hole < maxHole {
		block, err := c.reader.Peek(c.reader.Size())
		empty := (len(block) - len(bytes.TrimLeft(block, "\x00"))) &^ 1
		if empty == 0 {
			if err != nil && err != io.EOF && len(block) == 0 {
				return err
			}
			c.head, c.binary = block, len(block) < 2 || Sniff(block) != Text
			break
		}
		c.reader.Discard(empty)
		hole += int64(empty)
	}
	c.head = bytes.Clone(c.head)
	c.reader = bufio.NewReaderSize(io.MultiReader(io.LimitReader(zeros{}, hole), c.reader), SniffSize)
	return nil
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}
