package bundle

import (
	"archive/zip"
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/flate"
)

// Bits of a zip entry's flags.
const (
	zipEncrypted  = 1 << 0
	zipDescriptor = 1 << 3
	zipUTF8       = 1 << 11
)

func isZip(head []byte) bool { return hasPrefix(head, "PK\x03\x04", "PK\x05\x06", "PK\x07\x08PK") }

type zipArchive struct {
	ctx   context.Context
	files []*zip.File
}

type readCloser struct {
	io.Reader
	io.Closer
}

// isTerraformPlan knows a saved plan by its members. They are of no use without the protobuf one, and hold the values
// of sensitive variables under any name.
func (a *zipArchive) isTerraformPlan() bool {
	has := func(name string) bool {
		return slices.ContainsFunc(a.files, func(file *zip.File) bool { return file.Name == name })
	}
	return has("tfplan") && has("tfstate")
}

func readZip(ctx context.Context, content randomAccess, limits *limits) (a *zipArchive, comment string, err error) {
	reader, err := zip.NewReader(content, content.Size())
	if errors.Is(err, zip.ErrFormat) {
		err = errors.New("the zip archive is truncated or corrupt: it has no valid table of contents")
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, "", asDamage(err)
	}
	if err := limits.checkMembers(int64(len(reader.File))); err != nil {
		return nil, "", err
	}
	reader.RegisterDecompressor(zip.Deflate, flate.NewReader)
	for _, file := range reader.File {
		// archive/zip fails an entry that grows beyond the size it declares.
		if err := limits.declare(int64(file.UncompressedSize64)); err != nil {
			return nil, "", err
		}
	}
	for _, c := range compressions {
		if c.zipMethod != 0 {
			reader.RegisterDecompressor(c.zipMethod, func(r io.Reader) io.ReadCloser {
				z, err := c.reader(bufio.NewReader(r), nil)
				if err != nil {
					return io.NopCloser(failing{err})
				}
				return z
			})
		}
	}
	return &zipArchive{ctx: ctx, files: reader.File}, reader.Comment, nil
}

func (a *zipArchive) next() (*member, error) {
	if len(a.files) == 0 {
		return nil, io.EOF
	}
	file := a.files[0]
	a.files = a.files[1:]
	// The format asks for slashes, but PowerShell has written backslashes, and Windows reads them as separators.
	m := &member{name: strings.ReplaceAll(file.Name, `\`, "/"), comment: file.Comment, zip: file}
	m.size = int64(file.UncompressedSize64)
	m.open = func() (io.ReadCloser, error) {
		content, err := file.Open()
		return readCloser{&meter{ctx: a.ctx, reader: content, decodes: true}, content}, asDamage(err)
	}
	switch {
	case strings.HasSuffix(m.name, "/") || file.Mode().IsDir() && m.size == 0:
		m.kind = directory
	case file.Flags&zipEncrypted != 0:
		m.trouble = Encrypted
	case !knowsZipMethod(file.Method):
		m.trouble = Unreadable
	case file.Mode()&fs.ModeSymlink != 0:
		m.kind = symlink
		content, err := m.open()
		if err != nil {
			return m, err
		}
		defer content.Close()
		target, err := io.ReadAll(io.LimitReader(content, maxPathLength+1))
		m.link = string(target)
		return m, err
	}
	if m.trouble != "" {
		m.open = func() (io.ReadCloser, error) {
			raw, err := file.OpenRaw()
			return io.NopCloser(raw), err
		}
	}
	return m, nil
}

func knowsZipMethod(method uint16) bool {
	return method == zip.Store || method == zip.Deflate ||
		slices.ContainsFunc(compressions, func(c compression) bool { return c.zipMethod == method })
}

// zipSink compresses entries before it writes their headers. That can be done in parallel, and spares the data
// descriptors that Java refuses on a stored entry.
type zipSink struct{ writer *zip.Writer }

var deflaters = sync.Pool{New: func() any {
	deflater, _ := flate.NewWriter(nil, flate.DefaultCompression) // only a bad level fails
	return deflater
}}

// zipMethod is how an entry is written. The rare methods become deflate, which every reader knows.
func zipMethod(m *member) uint16 {
	switch {
	case m.trouble != "":
		return m.zip.Method
	case m.kind != regularFile || m.zip.Method == zip.Store:
		return zip.Store
	}
	return zip.Deflate
}

func (zipSink) pack(m *member, into *packed, fill func(io.Writer) error) error {
	if m.trouble != "" {
		into.plainSize, into.checksum = m.size, m.zip.CRC32
		return fill(into)
	}
	if zipMethod(m) == zip.Store {
		return fill(checksummer{into, into})
	}
	deflater := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(deflater)
	deflater.Reset(into)
	if err := fill(checksummer{deflater, into}); err != nil {
		return err
	}
	return deflater.Close()
}

// checksummer notes the size and checksum of what passes through it.
type checksummer struct {
	out io.Writer
	of  *packed
}

func (c checksummer) Write(p []byte) (int, error) {
	c.of.plainSize += int64(len(p))
	c.of.checksum = crc32.Update(c.of.checksum, crc32.IEEETable, p)
	return c.out.Write(p)
}

func (s zipSink) add(m *member, content *packed) error {
	header := m.zip.FileHeader
	header.Name, header.Comment = m.name, m.comment
	header.Extra, header.Method = harmlessExtra(header.Extra), zipMethod(m)
	if m.kind == symlink {
		if _, err := io.WriteString(checksummer{content, content}, m.link); err != nil {
			return err
		}
	}
	header.CRC32 = content.checksum
	header.UncompressedSize64, header.CompressedSize64 = uint64(content.plainSize), uint64(content.Size())
	if m.trouble == "" {
		header.Flags &= zipUTF8
		header.ReaderVersion = 20
	}
	// archive/zip writes sizes of 4 GiB and more only in a descriptor.
	if max(content.plainSize, content.Size()) >= math.MaxUint32 {
		header.Flags |= zipDescriptor
		header.ReaderVersion = max(header.ReaderVersion, 45)
	}
	w, err := s.writer.CreateRaw(&header)
	if err != nil {
		return err
	}
	_, err = content.WriteTo(w)
	return err
}

// harmlessExtra keeps the extra fields that hold only numbers. Others hold names, link targets or access lists.
func harmlessExtra(extra []byte) (kept []byte) {
	const ntfsTimes, unixTimes, oldUnix, unixOwner, aesParameters = 0x000a, 0x5455, 0x5855, 0x7875, 0x9901
	longest := map[uint16]int{ntfsTimes: 32, unixTimes: 13, oldUnix: 12, unixOwner: 11, aesParameters: 7}
	for len(extra) >= 4 {
		id, size := binary.LittleEndian.Uint16(extra), int(binary.LittleEndian.Uint16(extra[2:]))
		if 4+size > len(extra) {
			break
		}
		if 0 < size && size <= longest[id] {
			kept = append(kept, extra[:4+size]...)
		}
		extra = extra[4+size:]
	}
	return kept
}

func (s zipSink) close() error { return s.writer.Close() }
