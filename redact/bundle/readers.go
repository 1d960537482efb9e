package bundle

import (
	"context"
	"io"
	"sync/atomic"
)

// meter counts what is read, and stops when the count is refused or the context ends. It repeats its last error.
type meter struct {
	ctx    context.Context
	reader io.Reader
	count  func(n int64) error // may be nil
	// decodes says that reader unpacks something, so that its errors are damage.
	decodes bool
	err     error
}

func (m *meter) Read(p []byte) (n int, err error) {
	if m.err == nil {
		m.err = m.ctx.Err()
	}
	if m.err != nil {
		return 0, m.err
	}
	if n, m.err = m.reader.Read(p); m.err != nil && m.ctx.Err() != nil {
		m.err = m.ctx.Err()
	} else if m.decodes || m.err == io.ErrUnexpectedEOF {
		m.err = asDamage(m.err)
	}
	if m.count != nil {
		if err := m.count(int64(n)); err != nil {
			n, m.err = 0, err
		}
	}
	return n, m.err
}

// input is a file of known size, of which a pass reports its progress.
type input struct {
	file     io.ReaderAt
	size     int64
	progress func(n int64)
	read     atomic.Int64
}

func (in *input) section() *io.SectionReader { return io.NewSectionReader(in, 0, in.size) }

// ReadAt is only asked for bytes below size, so an end of file means that the file has shrunk.
func (in *input) ReadAt(p []byte, offset int64) (int, error) {
	n, err := in.file.ReadAt(p, offset)
	in.advance(int64(n))
	if err == io.EOF && n < len(p) {
		err = ErrChanged
	}
	return n, err
}

// advance reports no more than size in all, though a zip archive is partly read twice.
func (in *input) advance(n int64) {
	before := in.read.Add(n) - n
	if in.progress != nil && before < in.size {
		in.progress(min(n, in.size-before))
	}
}

// finish reports what was not read, such as the rest of a binary file.
func (in *input) finish() { in.advance(in.size) }

// randomAccess is content that a zip reader can use where it lies.
type randomAccess interface {
	io.ReaderAt
	Size() int64
}

// section is an io.ReadCloser with random access.
type section struct {
	*io.SectionReader
	close func() error
}

func (s section) Close() error { return s.close() }

// failing is a reader that gives nothing but an error.
type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }
