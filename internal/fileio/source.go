// Package fileio finds, opens and writes the files that the commands work on.
package fileio

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"sync/atomic"
)

// StdinPath names standard input, or as an output, standard output.
const StdinPath = "-"

// Source is a path from the command line that is known to exist.
type Source struct {
	Path string
	Info fs.FileInfo
	// stdin is nil for any other path than "-".
	stdin *Stdin
	// name and produce are set by Produced.
	name    string
	produce func(io.Writer) error
}

// Stdin is standard input.
type Stdin struct {
	*os.File
	// ReadingPipe is set once it is being read from another program.
	ReadingPipe atomic.Bool
}

// Find looks a path up without opening it.
func Find(path string, stdin *Stdin) (Source, error) {
	if path == StdinPath {
		info, err := stdin.Stat()
		return Source{Path: path, Info: info, stdin: stdin}, err
	}
	info, err := os.Stat(path)
	return Source{Path: path, Info: info}, err
}

// DistinctFiles drops a source that is an earlier one again, by the same path or through a symbolic link.
func DistinctFiles(sources []Source) []Source {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(sources), func(s Source) bool {
		path := RealPath(s.Path)
		again := seen[path]
		seen[path] = true
		return again
	})
}

func (s Source) String() string {
	if s.Path == StdinPath {
		return cmp.Or(s.name, "standard input")
	}
	return s.Path
}

// IsStream reports whether the source can be read only once: a pipe, a FIFO or a terminal.
func (s Source) IsStream() bool { return !s.Info.Mode().IsRegular() && !s.Info.IsDir() }

// Read calls use with the open file, and puts the source's name in an error.
func (s Source) Read(use func(*os.File) error) error {
	file, err := s.Open()
	if err != nil {
		return err
	}
	defer s.Release(file)
	return s.Named(use(file))
}

// Release closes a file that Open gave, unless it is standard input.
func (s Source) Release(file *os.File) {
	if s.stdin == nil {
		file.Close()
	}
}

// Open opens the source for reading.
func (s Source) Open() (file *os.File, err error) {
	if s.Path == StdinPath {
		file = s.stdin.File
		s.stdin.ReadingPipe.Store(s.Info.Mode()&fs.ModeNamedPipe != 0)
	} else if file, err = os.Open(s.Path); err != nil {
		return nil, err
	}
	if s.IsStream() {
		EnlargePipe(file)
	}
	return file, nil
}

// Named puts the source's name in an error.
func (s Source) Named(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", s, err)
}

// OpenIfRegular opens nothing but a regular file, since reading a pipe or a terminal would wait.
func OpenIfRegular(path string) (*os.File, bool) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil, false
	}
	file, err := os.Open(path)
	return file, err == nil
}

// HasOwnPath reports whether the source is a file or directory that can be opened again and again.
func (s Source) HasOwnPath() bool { return s.Path != StdinPath && !s.IsStream() }

// CheckIsNot refuses an output that is the source itself.
func (s Source) CheckIsNot(out fs.FileInfo) error {
	if out.Mode().IsRegular() && os.SameFile(out, s.Info) {
		return fmt.Errorf("%s is also the output; to change a file in place, use -i", s)
	}
	return nil
}
