package bundle

import (
	"archive/tar"
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"strconv"
	"strings"
)

const tarBlock = 512

// Entry types of GNU tar that archive/tar has no name for.
const (
	typeGNUDumpDir = 'D'
	typeGNULabel   = 'V'
)

// isTar goes by the header's checksum, since the oldest format has no magic.
func isTar(head []byte) bool {
	if len(head) < tarBlock {
		return false
	}
	want, err := strconv.ParseUint(strings.Trim(string(head[148:156]), " \x00"), 8, 32)
	if err != nil {
		return false
	}
	var unsigned, signed int64
	hasNUL := false
	for i, b := range head[:tarBlock] {
		if 148 <= i && i < 156 {
			b = ' '
		}
		unsigned, signed, hasNUL = unsigned+int64(b), signed+int64(int8(b)), hasNUL || b == 0
	}
	return hasNUL && (int64(want) == unsigned || int64(want) == signed)
}

type tarArchive struct {
	ctx    context.Context
	limits *limits
	source *bufio.Reader
	reader *tar.Reader
	// offset counts the bytes that reader has taken, and end is where the last member's content ends, if that is known.
	offset, end int64
	// zeros counts the zero bytes with which those bytes end.
	zeros    int
	finished bool
}

func readTar(ctx context.Context, source *bufio.Reader, limits *limits) *tarArchive {
	a := &tarArchive{ctx: ctx, limits: limits, source: source}
	a.reader = tar.NewReader(a)
	return a
}

func (a *tarArchive) Read(p []byte) (int, error) {
	n, err := a.source.Read(p)
	a.offset += int64(n)
	if filled := len(bytes.TrimRight(p[:n], "\x00")); filled > 0 {
		a.zeros = n - filled
	} else {
		a.zeros = min(a.zeros, tarBlock) + n
	}
	return n, err
}

func (a *tarArchive) next() (*member, error) {
	for !a.finished {
		header, err := a.reader.Next()
		if err == nil || errors.Is(err, tar.ErrInsecurePath) {
			return a.member(header)
		}
		if err != io.EOF {
			return nil, asDamage(err)
		}
		// The end marker may be missing. But archive/tar also takes a cut behind an extended header for the end.
		if int64(a.zeros) < min(a.offset-a.end, tarBlock) {
			return nil, errTruncated
		}
		// Reading to the end also has the compression around the archive verify its checksum.
		rest, err := skipZeros(a.source, tarBlock)
		if err != nil {
			return nil, err
		}
		if a.finished = !isTar(rest); a.finished {
			_, err := io.Copy(io.Discard, a.source)
			return &member{kind: bareHeader, name: afterTheEnd, trouble: SpecialFile}, err
		}
		a.reader = tar.NewReader(a)
	}
	return nil, io.EOF
}

func (a *tarArchive) member(h *tar.Header) (*member, error) {
	m := &member{name: h.Name, owner: h.Uname, group: h.Gname, tar: h}
	sparse := h.Typeflag == tar.TypeGNUSparse
	for key, value := range h.PAXRecords {
		switch {
		case strings.HasPrefix(key, "GNU.sparse."):
			sparse = true
		case !isFieldRecord(key):
			if m.attributes == nil {
				m.attributes = map[string]string{}
			}
			m.attributes[key] = value
		}
	}
	a.end = a.offset
	switch h.Typeflag {
	case tar.TypeReg, tar.TypeCont, tar.TypeGNUSparse:
		return m, a.addContent(m, sparse)
	case tar.TypeDir, typeGNUDumpDir:
		m.kind = directory
	case tar.TypeSymlink:
		m.kind, m.link = symlink, h.Linkname
	case tar.TypeLink:
		m.kind, m.link = hardLink, h.Linkname
	case tar.TypeChar, tar.TypeBlock, tar.TypeFifo, tar.TypeXGlobalHeader, typeGNULabel:
		m.kind = bareHeader
	default:
		m.kind, m.trouble = bareHeader, SpecialFile
	}
	return m, nil
}

func (a *tarArchive) addContent(m *member, sparse bool) error {
	m.size, m.streamed = m.tar.Size, true
	content := &meter{ctx: a.ctx, reader: a.reader, decodes: true}
	m.open = func() (io.ReadCloser, error) { return io.NopCloser(content), nil }
	if sparse {
		// lastlog may claim terabytes, of which only the start is ever read.
		content.count = a.limits.expand
		return nil
	}
	a.end += m.size
	return a.limits.declare(m.size)
}

// isFieldRecord reports whether a PAX record only repeats a header field, from which archive/tar writes it anew.
func isFieldRecord(key string) bool {
	switch key {
	case "path", "linkpath", "size", "uid", "gid", "uname", "gname", "mtime", "atime", "ctime", "hdrcharset":
		return true
	}
	return false
}

type tarSink struct{ writer *tar.Writer }

func (tarSink) pack(_ *member, into *packed, fill func(io.Writer) error) error { return fill(into) }

func (s tarSink) add(m *member, content *packed) error {
	old := m.tar
	if old.Typeflag == tar.TypeXGlobalHeader {
		return s.writer.WriteHeader(&tar.Header{Typeflag: old.Typeflag, Name: m.name, PAXRecords: m.attributes})
	}
	header := &tar.Header{
		Typeflag: old.Typeflag, Name: m.name, Linkname: m.link, Uname: m.owner, Gname: m.group,
		Mode: old.Mode, Uid: old.Uid, Gid: old.Gid, Devmajor: old.Devmajor, Devminor: old.Devminor,
		ModTime: old.ModTime, AccessTime: old.AccessTime, ChangeTime: old.ChangeTime, PAXRecords: m.attributes,
	}
	switch m.kind {
	case regularFile:
		header.Typeflag, header.Size = tar.TypeReg, content.Size()
	case directory:
		header.Typeflag = tar.TypeDir
	}
	// An alias may be too long for the old format. Naming a format keeps times exact, and PAX stays plain ustar where
	// that is enough.
	formats := []tar.Format{tar.FormatPAX, tar.FormatGNU}
	if old.Format == tar.FormatGNU {
		formats = []tar.Format{tar.FormatGNU, tar.FormatPAX}
	}
	var err error
	for _, header.Format = range formats {
		if err = s.writer.WriteHeader(header); err == nil {
			_, err = content.WriteTo(s.writer)
			break
		}
	}
	return err
}

func (s tarSink) close() error { return s.writer.Close() }
