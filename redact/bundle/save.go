package bundle

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/logalias/logalias/internal/atomicfile"
	"github.com/logalias/logalias/redact"
)

// Save is [Bundle.Apply] into a file or directory at path, which appears only when it is complete. Unless overwrite is
// set, it fails with [fs.ErrExist] if path is anything but an empty directory. Overwriting a directory replaces the
// files that the bundle has too, and leaves the others. A path that is the bundle, or inside or around it, is refused.
func (b *Bundle) Save(ctx context.Context, r *redact.Redactor, path string, overwrite bool) (*Report, error) {
	if err := b.CheckOutput(path, overwrite); err != nil {
		return nil, err
	}
	if b.tree != nil {
		return b.saveTree(ctx, r, filepath.Clean(path), overwrite)
	}
	mode := fs.FileMode(0o666)
	if b.info != nil {
		mode = b.info.Mode().Perm() | 0o600
	}
	out, err := atomicfile.Create(path, mode, overwrite)
	if err != nil {
		return nil, err
	}
	defer out.Discard()
	report, err := b.newCleaner(ctx, r, out.Dir()).toWriter(out)
	if err != nil {
		return nil, err
	}
	return report, out.Commit()
}

// CheckOutput returns the error with which [Bundle.Save] would refuse a path, so that it is known before any work.
func (b *Bundle) CheckOutput(path string, overwrite bool) error {
	if b.contains(path) {
		return fmt.Errorf("the output %s is, or is inside, the input %s", path, b.path)
	}
	existing, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if _, err := os.Stat(filepath.Dir(filepath.Clean(path))); err != nil {
			return err
		}
	case err != nil:
		return err
	case existing.IsDir() && b.tree == nil:
		return fmt.Errorf("the output %s is a directory, and the input %s is not", path, b.path)
	case existing.IsDir():
		return b.checkOutputDirectory(path, existing, overwrite)
	case b.tree != nil:
		return fmt.Errorf("the input %s is a directory, and the output %s is not", b.path, path)
	case !existing.Mode().IsRegular():
		return nil
	}
	if overwrite {
		return nil
	}
	return atomicfile.CheckFree(path)
}

func (b *Bundle) checkOutputDirectory(path string, existing fs.FileInfo, overwrite bool) error {
	if within(b.path, existing) {
		return fmt.Errorf("the input %s is inside the output %s", b.path, path)
	}
	entries, err := os.ReadDir(path)
	if len(entries) > 0 && !overwrite {
		return &fs.PathError{Op: "write", Path: path, Err: fs.ErrExist}
	}
	return err
}

// Replace cleans the bundle where it lies, keeping modes and owners. Its path holds the original or the
// finished result. Leaving a file out of a directory deletes it, so that fails unless mayDelete is set.
func (b *Bundle) Replace(ctx context.Context, r *redact.Redactor, mayDelete bool) (*Report, error) {
	if b.info == nil {
		return nil, fmt.Errorf("%s is not a regular file", b.path)
	}
	if b.tree != nil {
		return b.replaceTree(ctx, r, mayDelete)
	}
	out, err := atomicfile.Replace(b.path)
	if err != nil {
		return nil, err
	}
	defer out.Discard()
	report, err := b.newCleaner(ctx, r, out.Dir()).toWriter(out)
	if err != nil {
		return nil, err
	}
	// What was appended since Open would be lost.
	if now, err := os.Stat(b.path); err != nil || !unchanged(b.info, now) {
		return nil, fmt.Errorf("%s: %w", b.path, ErrChanged)
	}
	return report, out.Commit()
}

// contains reports whether path, which need not exist, is the bundle or lies inside it, by whatever links.
func (b *Bundle) contains(path string) bool { return b.info != nil && within(path, b.info) }

func within(path string, dir fs.FileInfo) bool {
	// Abs would take "link/.." for ".", so links are resolved before it.
	for {
		resolved, err := filepath.EvalSymlinks(path)
		if err == nil {
			path = resolved
			break
		}
		if filepath.Dir(path) == path {
			return false
		}
		path = filepath.Dir(path)
	}
	for previous := fs.FileInfo(nil); ; path = filepath.Join(path, "..") {
		info, err := os.Stat(path)
		if err != nil || previous != nil && os.SameFile(info, previous) {
			return false
		}
		if os.SameFile(info, dir) {
			return true
		}
		previous = info
	}
}

func (b *Bundle) saveTree(ctx context.Context, r *redact.Redactor, path string, overwrite bool) (*Report, error) {
	staging := atomicfile.TempName(path)
	existing, err := os.Stat(path)
	if err == nil {
		// The directory may be a mount point, or the only place that can be written.
		staging = filepath.Join(path, filepath.Base(staging))
		// An earlier copy of a read-only directory is read-only too.
		if overwrite && existing.Mode()&0o200 == 0 && os.Chmod(path, existing.Mode()|0o200) == nil {
			defer os.Chmod(path, existing.Mode())
		}
	}
	defer removeTree(staging)
	out, report, err := b.stage(ctx, r, staging, false)
	if err != nil {
		return nil, err
	}
	if existing != nil {
		return report, out.mergeInto(path)
	}
	if err := out.finish(staging, b.info); err != nil {
		return nil, err
	}
	return report, os.Rename(staging, path)
}

func (b *Bundle) replaceTree(ctx context.Context, r *redact.Redactor, mayDelete bool) (*Report, error) {
	if b.contains(".") {
		return nil, fmt.Errorf("%s: can't replace the working directory; run this from outside it", b.path)
	}
	path, err := filepath.EvalSymlinks(b.path)
	if err != nil {
		return nil, err
	}
	staging := atomicfile.TempName(path)
	defer removeTree(staging)
	out, report, err := b.stage(ctx, r, staging, true)
	if err != nil {
		return nil, err
	}
	if lost := len(b.tree.members) - out.added; lost > 0 && !mayDelete {
		return nil, fmt.Errorf("%s: cleaning in place would delete the files that are left out (%d); "+
			"write a copy, keep them, or force it", b.path, lost)
	}
	if err := errors.Join(out.finish(staging, b.info), b.checkTreeUnchanged(ctx)); err != nil {
		return nil, err
	}
	// Windows can't rename an open directory.
	b.Close()
	if err := exchange(staging, path); err != nil {
		return nil, err
	}
	if err := removeTree(staging); err != nil {
		return nil, fmt.Errorf("%s is clean, but the original is left in %s: %w", b.path, staging, err)
	}
	return report, nil
}

func (b *Bundle) checkTreeUnchanged(ctx context.Context) error {
	now, err := listTree(ctx, b.path, b.options)
	if err != nil {
		return err
	}
	defer now.root.Close()
	same := func(a, b member) bool { return a.name == b.name && unchanged(a.info, b.info) }
	if !slices.EqualFunc(b.tree.members, now.members, same) {
		return fmt.Errorf("%s: the directory changed while it was being read", b.path)
	}
	return nil
}

// stage writes the clean tree into a new directory that only the user can enter.
func (b *Bundle) stage(ctx context.Context, r *redact.Redactor, dir string, inPlace bool) (*treeSink, *Report, error) {
	if err := os.Mkdir(dir, 0o700); err != nil {
		return nil, nil, fmt.Errorf("can't write in %s: %w", filepath.Dir(dir), errors.Unwrap(err))
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, nil, err
	}
	defer root.Close()
	out := &treeSink{root: root, keepOwners: inPlace}
	c := b.newCleaner(ctx, r, filepath.Dir(dir))
	err = c.run(func(in *content, at place) (err error) {
		c.report.Files, err = c.members(out, in, at, "")
		return err
	})
	return out, &c.report, err
}

// exchangeByRenames swaps two directories where the system can't do it in one step. If the process is killed half way,
// both are there under temporary names.
func exchangeByRenames(a, b string) error {
	aside := atomicfile.TempName(b)
	if err := os.Rename(b, aside); err != nil {
		return err
	}
	if err := os.Rename(a, b); err != nil {
		return errors.Join(err, os.Rename(aside, b))
	}
	return os.Rename(aside, a)
}
