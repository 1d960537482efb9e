package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"time"

	"github.com/agext/levenshtein"

	"github.com/logalias/logalias/internal/fileio"
)

const errStdinTwice = usageError("standard input can be read only once")

// findSources checks every path before any is read. No path means standard input.
func findSources(con *console, paths []string) ([]fileio.Source, error) {
	if len(paths) == 0 {
		if isTerminal(con.in.File) {
			return nil, usageError("name a file, or pipe a log in")
		}
		paths = []string{fileio.StdinPath}
	}
	sources := make([]fileio.Source, len(paths))
	for i, path := range paths {
		switch {
		case path == "":
			return nil, usageError("a path is empty")
		case path == fileio.StdinPath && slices.Contains(paths[:i], fileio.StdinPath):
			return nil, errStdinTwice
		}
		var err error
		if sources[i], err = fileio.Find(path, con.in); err != nil {
			return nil, withCommandHint(err, path)
		}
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
