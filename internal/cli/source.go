package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/agext/levenshtein"
)

// stdinPath names standard input, or as an output, standard output.
const stdinPath = "-"

const errStdinTwice = usageError("standard input can be read only once")

// source is a path from the command line that is known to exist.
type source struct {
	path string
	info fs.FileInfo
}

// findSources checks every path before any is read. No path means standard input.
func findSources(con *console, paths []string) ([]source, error) {
	if len(paths) == 0 {
		if isTerminal(con.in) {
			return nil, usageError("name a file, or pipe a log in")
		}
		paths = []string{stdinPath}
	}
	sources := make([]source, len(paths))
	for i, path := range paths {
		var info fs.FileInfo
		var err error
		switch {
		case path == "":
			err = usageError("a path is empty")
		case path != stdinPath:
			info, err = os.Stat(path)
		case slices.Contains(paths[:i], stdinPath):
			err = errStdinTwice
		default:
			info, err = con.in.Stat()
		}
		if err != nil {
			return nil, withCommandHint(err, path)
		}
		sources[i] = source{path, info}
	}
	return sources, nil
}

// withCommandHint helps with a command that was misspelt or put after a flag, and so taken for a file.
func withCommandHint(err error, path string) error {
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if path == "version" {
		return fmt.Errorf("%w; for the version, run 'logalias --version'", err)
	}
	for _, c := range commands()[1:] {
		if levenshtein.Distance(path, c.name, nil) <= min(maxTypos, len(c.name)/2) {
			return fmt.Errorf("%w; for the command, start with '%s'", err, c.title())
		}
	}
	return err
}

// distinctFiles drops a source that is an earlier one again, by the same path or through a symbolic link.
func distinctFiles(sources []source) []source {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(sources), func(s source) bool {
		path := realPath(s.path)
		again := seen[path]
		seen[path] = true
		return again
	})
}

func (s source) String() string {
	if s.path == stdinPath {
		return "standard input"
	}
	return s.path
}

// isStream reports whether the source can be read only once: a pipe, a FIFO or a terminal.
func (s source) isStream() bool { return !s.info.Mode().IsRegular() && !s.info.IsDir() }

// read calls use with the open file, and puts the source's name in an error.
func (s source) read(con *console, use func(*os.File) error) error {
	file, err := s.open(con)
	if err != nil {
		return err
	}
	if file != con.in {
		defer file.Close()
	}
	return s.named(use(file))
}

func (s source) open(con *console) (file *os.File, err error) {
	if s.path == stdinPath {
		file = con.in
		con.readingPipe.Store(s.info.Mode()&fs.ModeNamedPipe != 0)
	} else if file, err = os.Open(s.path); err != nil {
		return nil, err
	}
	if s.isStream() {
		enlargePipe(file)
	}
	return file, nil
}

func (s source) named(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", s, err)
}

// quietTime is how long a held pipe may be silent before its user is told why nothing comes out.
const quietTime = 2 * time.Second

// hintingReader tells the user about --follow, once, when a pipe that has given something goes quiet.
type hintingReader struct {
	io.Reader
	con   *console
	timer *time.Timer
	done  bool
}

func (h *hintingReader) Read(p []byte) (int, error) {
	armed := h.timer != nil && !h.done
	if armed {
		h.timer.Reset(quietTime)
	}
	n, err := h.Reader.Read(p)
	if h.timer == nil {
		h.timer = time.AfterFunc(quietTime, func() {
			h.con.note("holding output until the input ends, to learn its names first; " +
				"--follow prints lines as they come")
		})
	}
	h.done = !h.timer.Stop()
	return n, err
}

// openIfRegular opens nothing but a regular file, since reading a pipe or a terminal would wait.
func openIfRegular(path string) (*os.File, bool) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil, false
	}
	file, err := os.Open(path)
	return file, err == nil
}
