package bundle

import (
	"archive/tar"
	"archive/zip"
	"io"
	"io/fs"

	"github.com/logalias/logalias/internal/spool"
)

type memberKind int

const (
	regularFile memberKind = iota
	directory
	symlink
	hardLink
	// bareHeader is a tar entry without content: a device, a named pipe, a label or a set of global records.
	bareHeader
)

// member is one entry of an archive or directory. Every text in it that reaches the output is in a field of its own,
// where the labeller finds it: sinks take only numbers and times from the original headers.
type member struct {
	kind         memberKind
	name, link   string
	owner, group string
	comment      string
	attributes   map[string]string

	size int64
	// open gives the content of a regular file.
	open func() (io.ReadCloser, error)
	// streamed says that the content must be read before the next member is asked for.
	streamed bool
	// trouble is set if the member can't be cleaned, whatever it holds.
	trouble Reason

	// One of these is set.
	tar  *tar.Header
	zip  *zip.File
	info fs.FileInfo
}

// archive gives members in order, and io.EOF after the last.
type archive interface {
	next() (*member, error)
}

// sink writes members in the form of the archive that they came from.
type sink interface {
	// pack has fill write a file's content, and holds it in the form that add needs. It is safe for concurrent use.
	pack(m *member, into *packed, fill func(io.Writer) error) error
	add(m *member, content *packed) error
	close() error
}

// packed is the content of a member on its way to a sink.
type packed struct {
	spool.Spool
	// A zip entry is held compressed, so its plain size and checksum are noted.
	plainSize int64
	checksum  uint32
}

// Reason says why a member was not cleaned.
type Reason string

// The reasons. [Options.Binary] decides about the first four; members with another are always left out.
const (
	BinaryFile Reason = "binary"
	SecretFile Reason = "secret"
	Encrypted  Reason = "encrypted"
	// Unreadable is a file without read permission, or in a compression method that is not supported.
	Unreadable Reason = "unreadable"
	// SpecialFile is a socket, device or named pipe in a directory, an unknown sort of tar entry, or stray data behind
	// the end of a tar archive or compressed stream.
	SpecialFile Reason = "special"
	// Excluded is a member that Options.Include or Options.Exclude rules out.
	Excluded Reason = "excluded"
	// Damaged is a member that is corrupt, or of which too little is left, under Options.Salvage.
	Damaged Reason = "damaged"
	// LostTarget is a hard link to a member that is left out or missing.
	LostTarget Reason = "lost-target"
)
