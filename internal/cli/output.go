package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/logalias/logalias/internal/atomicfile"
)

// privateMode is for a file that holds a key or original names.
const privateMode fs.FileMode = 0o600

var errChanged = errors.New("the file changed while it was being read")

// writeOutput makes the file that -o names.
func writeOutput(ctx context.Context, path string, force bool, mode fs.FileMode, write func(io.Writer) error) error {
	out, err := atomicfile.Create(path, mode, force)
	if err == nil {
		err = fill(ctx, out, write)
	}
	return withForceHint(err, path)
}

func withForceHint(err error, path string) error {
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s: %w; --force overwrites it", path, fs.ErrExist)
	}
	return err
}

// outputMode keeps a copy as private as its source.
func (s source) outputMode() fs.FileMode {
	if s.isStream() {
		return 0o666
	}
	return s.info.Mode().Perm()&0o666 | 0o600
}

// replace changes a file in place, unless it has been written to since it was found: those lines would be lost.
func (s source) replace(ctx context.Context, write func(io.Writer) error) error {
	out, err := atomicfile.Replace(s.path)
	if err != nil {
		return err
	}
	return fill(ctx, out, func(w io.Writer) error {
		if err := write(w); err != nil {
			return err
		}
		now, err := os.Stat(s.path)
		if err == nil && (now.Size() != s.info.Size() || !now.ModTime().Equal(s.info.ModTime())) {
			return s.named(errChanged)
		}
		return err
	})
}

// fill commits what write wrote. An interrupt discards it at once, even if write is blocked on its input.
func fill(ctx context.Context, out *atomicfile.File, write func(io.Writer) error) error {
	defer out.Discard()
	written := make(chan error, 1)
	go func() { written <- write(out) }()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err := <-written:
		if err != nil {
			return err
		}
		return out.Commit()
	}
}
