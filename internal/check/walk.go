package check

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/internal/git"
)

// walk collects the regular files that git would take. It follows no link.
type walk struct {
	Listener
	fix     bool
	files   []fileio.Source
	ignored int64
}

// addDirectory asks git inside a repository. Elsewhere it reads the .gitignore files itself.
func (w *walk) addDirectory(ctx context.Context, dir string) {
	real := fileio.RealPath(dir)
	root := fileio.RepositoryRoot(real)
	// A directory that is named is checked even if it is ignored, but git would list nothing in it.
	if repository := git.At(real); isRepository(root) && (real == root || !repository.IsIgnored(ctx)) {
		listing, err := repository.List(ctx)
		switch {
		case err == nil:
			w.addListed(ctx, dir, real, listing)
			return
		case w.fix:
			w.Failed(fmt.Errorf("%s: can't tell which files git ignores, and so has no copy of: %w", dir, err))
			return
		}
		w.Warn("%s: going by .gitignore alone, which misses a file that is tracked in spite of it (%v)", dir, err)
	}
	ignores, err := ignoresAbove(root, real)
	if err != nil {
		w.Failed(err)
	}
	w.enter(ctx, dir, real, ignores)
}

func isRepository(dir string) bool { return fileio.MayExist(filepath.Join(dir, ".git")) }

func (w *walk) addListed(ctx context.Context, dir, real string, listing git.Listing) {
	w.ignored += int64(listing.Ignored)
	if listing.Unread != nil {
		w.Failed(fmt.Errorf("%s: %w", dir, listing.Unread))
	}
	for _, name := range listing.Taken {
		path := filepath.Join(dir, name)
		switch info, err := os.Lstat(path); {
		case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		case err == nil && isBehindLink(real, name):
		case err == nil && info.IsDir() && isRepository(path):
			w.addDirectory(ctx, path)
		default:
			w.add(path)
		}
	}
}

// isBehindLink is true of a tracked file whose directory has been replaced by a link.
func isBehindLink(real, name string) bool {
	parent := filepath.Join(real, filepath.Dir(name))
	// Windows gives a resolved path the case that it has on disk.
	return !strings.EqualFold(fileio.RealPath(parent), parent)
}

func (w *walk) enter(ctx context.Context, dir, real string, ignores ignoreList) {
	entries, err := os.ReadDir(dir)
	if err == nil {
		ignores, err = ignores.with(real, filepath.Join(dir, ignoreFileName))
	}
	if err != nil {
		w.Failed(err)
	}
	for _, entry := range entries {
		path, realEntry := filepath.Join(dir, entry.Name()), filepath.Join(real, entry.Name())
		switch {
		case entry.Name() == ".git":
		case ignores.match(realEntry, entry.IsDir()):
			w.ignored++
		case entry.IsDir() && isRepository(path):
			w.addDirectory(ctx, path)
		case entry.IsDir():
			w.enter(ctx, path, realEntry, ignores)
		default:
			w.add(path)
		}
	}
}

func (w *walk) add(path string) {
	if info, err := os.Lstat(path); err != nil {
		w.Failed(err)
	} else if info.Mode().IsRegular() {
		w.files = append(w.files, fileio.Source{Path: notStdin(path), Info: info})
	}
}
