package fileio

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// RealPath makes a path absolute and resolves its links, as far as it can.
func RealPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// Ancestors returns dir and the directories above it, nearest first.
func Ancestors(dir string) []string {
	dirs := []string{dir}
	for filepath.Dir(dir) != dir {
		dir = filepath.Dir(dir)
		dirs = append(dirs, dir)
	}
	return dirs
}

// MayExist is true of a file that can't be read, or a broken link, so that loading it fails aloud.
func MayExist(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) && !errors.Is(err, fs.ErrPermission)
}

// SameFile reports whether two paths lead to one file that exists.
func SameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// Holds reports whether dir is inner or a directory above it.
func Holds(dir, inner string) bool {
	return slices.ContainsFunc(Ancestors(RealPath(inner)), func(above string) bool { return SameFile(dir, above) })
}

// IsAtOrBelow reports whether path is top or lies inside it, by whatever links. Neither needs to exist.
func IsAtOrBelow(path, top string) bool {
	return Holds(top, FuturePath(path)) || slices.Contains(Ancestors(FuturePath(path)), FuturePath(top))
}

// FuturePath is the real path that a file will have once it is made.
func FuturePath(path string) string {
	dir, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), string(filepath.Separator)))
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return RealPath(resolved)
	}
	if name == "" {
		return RealPath(path)
	}
	return filepath.Join(FuturePath(cmp.Or(dir, ".")), name)
}
