package batch

import (
	"io"
	"io/fs"
	"os"

	"github.com/logalias/logalias/internal/formats"
	"github.com/logalias/logalias/redact/bundle"
)

// watchedText looks for packed data in a text that is rewritten by itself. A file is read to its end before any output,
// and so is a stream that fits the look-ahead, so nothing is written of one that is refused.
type watchedText struct {
	formats.Watcher
	source io.Reader
	// refuses makes it an error if the text gives way to packed data.
	refuses bool
	ended   bool
}

func (w *watchedText) Read(p []byte) (int, error) {
	n, err := w.source.Read(p)
	if w.ended {
		return n, err
	}
	w.Write(p[:n])
	if format := w.Payload(); err == io.EOF && w.refuses && format != "" {
		return n, format.Explain(bundle.ErrBinary)
	}
	w.ended = err == io.EOF
	return n, err
}

// reader returns the text in a form that can be read twice if its source can.
func (w *watchedText) reader() io.Reader {
	switch source := w.source.(type) {
	case *os.File:
		return watchedFile{watchedSeeker{w, source}, source}
	case io.Seeker:
		return watchedSeeker{w, source}
	}
	return w
}

type watchedSeeker struct {
	io.Reader
	io.Seeker
}

type watchedFile struct {
	watchedSeeker
	file *os.File
}

func (w watchedFile) Stat() (fs.FileInfo, error) { return w.file.Stat() }
