package fileio

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/logalias/logalias/internal/atomicfile"
)

// PrivateMode is for a file that holds a key or original names.
const PrivateMode fs.FileMode = 0o600

var errChanged = errors.New("the file changed while it was being read")

// WriteOutput makes the file that -o names.
func WriteOutput(ctx context.Context, path string, force bool, mode fs.FileMode, write func(io.Writer) error) error {
	out, err := atomicfile.Create(path, mode, force)
	if err == nil {
		err = fill(ctx, out, write)
	}
	return WithForceHint(err, path)
}

// WithForceHint names the flag that gets past an output that exists.
func WithForceHint(err error, path string) error {
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s: %w; --force overwrites it", path, fs.ErrExist)
	}
	return err
}

// OutputMode keeps a copy as private as its source.
func (s Source) OutputMode() fs.FileMode {
	if s.IsStream() {
		return 0o666
	}
	return s.Info.Mode().Perm()&0o666 | 0o600
}

// Replace changes a file in place, unless it has been written to since it was found: those lines would be lost.
func (s Source) Replace(ctx context.Context, write func(io.Writer) error) error {
	out, err := atomicfile.Replace(s.Path)
	if err != nil {
		return err
	}
	return fill(ctx, out, func(w io.Writer) error {
		if err := write(w); err != nil {
			return err
		}
		now, err := os.Stat(s.Path)
		if err == nil && (now.Size() != s.Info.Size() || !now.ModTime().Equal(s.Info.ModTime())) {
			return s.Named(errChanged)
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
