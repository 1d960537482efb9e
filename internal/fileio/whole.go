package fileio

import (
	"io"
	"io/fs"
	"os"

	"github.com/logalias/logalias/internal/spool"
)

// Produced returns a source that stands in for standard input, and whose content is what produce writes. It can only be
// read through [Source.Whole].
func Produced(name string, produce func(io.Writer) error) Source {
	return Source{Path: StdinPath, Info: streamInfo{}, name: name, produce: produce}
}

// IsProduced reports whether the source came from [Produced].
func (s Source) IsProduced() bool { return s.produce != nil }

// streamInfo describes a stream that has no file.
type streamInfo struct{ fs.FileInfo }

func (streamInfo) Mode() fs.FileMode { return fs.ModeIrregular }
func (streamInfo) IsDir() bool       { return false }

// Whole is all the content of a source, which can be read again and again.
type Whole struct {
	content io.ReaderAt
	from    int64
	size    int64
	io.Closer
}

// Reader returns a reader that is at the start of the content.
func (w *Whole) Reader() *io.SectionReader { return io.NewSectionReader(w.content, w.from, w.size) }

// Whole reads a stream to its end, and keeps it off the disk or encrypted. Of a file it takes what is there now: lines
// that come later would be seen by one reading and not by another.
func (s Source) Whole() (*Whole, error) {
	if s.IsStream() {
		return s.spooled()
	}
	file, err := s.Open()
	if err != nil {
		return nil, err
	}
	from, _ := file.Seek(0, io.SeekCurrent)
	// A file in /proc has content, but no size.
	if info, err := file.Stat(); err == nil && info.Size() > from && info.Size() > int64(os.Getpagesize()) {
		return &Whole{file, from, info.Size() - from, file}, nil
	}
	s.Release(file)
	return s.spooled()
}

func (s Source) spooled() (whole *Whole, err error) {
	held := &spool.Spool{}
	if s.IsProduced() {
		err = s.produce(held)
	} else {
		err = s.Read(func(file *os.File) error {
			_, err := io.Copy(held, file)
			return err
		})
	}
	if s.stdin != nil {
		s.stdin.ReadingPipe.Store(false)
	}
	if err != nil {
		held.Close()
		return nil, err
	}
	return &Whole{held, 0, held.Size(), held}, nil
}
