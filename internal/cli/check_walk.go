package cli

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/logalias/logalias/internal/fileio"
)

// findTargets turns the paths on the command line into files.
func (c *checker) findTargets(ctx context.Context, paths []string) []*target {
	if len(paths) == 0 {
		if piped := c.pipedInput(); piped != nil {
			return []*target{piped}
		}
		paths = []string{"."}
	}
	var found []fileio.Source
	for _, path := range paths {
		sources, err := findSources(c.con, []string{path})
		switch {
		case err != nil:
			c.fail(err)
		case sources[0].Info.IsDir():
			found = append(found, c.filesBelow(ctx, path)...)
		default:
			found = append(found, sources[0])
		}
	}
	var targets []*target
	for _, s := range fileio.DistinctFiles(found) {
		targets = append(targets, c.newTarget(s))
	}
	return targets
}

func (c *checker) newTarget(s fileio.Source) *target {
	return &target{Source: s, open: func() (io.ReadCloser, error) { return s.Open() }}
}

// pipedInput returns standard input, unless it gives nothing. CI runners hand their steps an empty pipe, and a bare
// "logalias check" mustn't pass for that.
func (c *checker) pipedInput() *target {
	// A terminal and /dev/null, which git gives its hooks, are character devices.
	info, err := c.con.in.Stat()
	if err != nil || info.Mode()&fs.ModeCharDevice != 0 {
		return nil
	}
	stdin, _ := fileio.Find(fileio.StdinPath, c.con.in)
	piped := c.newTarget(stdin)
	if err := piped.startStream(); err != nil {
		c.fail(err)
	} else if len(piped.stream.head) > 0 {
		return piped
	}
	c.con.note("standard input gave nothing, so the working directory is checked")
	return nil
}

// filesBelow returns the regular files below dir that git would take. It follows no link.
func (c *checker) filesBelow(ctx context.Context, dir string) []fileio.Source {
	real := fileio.RealPath(dir)
	root := fileio.RepositoryRoot(real)
	ignores, err := ignoresAbove(root, real)
	if err != nil {
		c.fail(err)
	}
	w := walk{checker: c}
	w.enter(ctx, dir, real, ignores)
	if len(w.skipped) > 0 && fileio.MayExist(filepath.Join(root, ".git")) {
		w.addTracked(ctx, root, dir)
	}
	c.ignored += int64(len(w.skipped))
	return w.files
}

type walk struct {
	*checker
	files   []fileio.Source
	skipped []string
}

func (w *walk) enter(ctx context.Context, dir, real string, ignores ignoreList) {
	entries, err := os.ReadDir(dir)
	if err == nil {
		ignores, err = ignores.with(real, filepath.Join(dir, ignoreFileName))
	}
	if err != nil {
		w.fail(err)
	}
	for _, entry := range entries {
		path, realEntry := filepath.Join(dir, entry.Name()), filepath.Join(real, entry.Name())
		switch {
		case entry.Name() == ".git":
		case ignores.match(realEntry, entry.IsDir()):
			w.skipped = append(w.skipped, path)
		case entry.IsDir() && fileio.MayExist(filepath.Join(path, ".git")):
			// A submodule has its own patterns and its own index.
			w.files = append(w.files, w.filesBelow(ctx, path)...)
		case entry.IsDir():
			w.enter(ctx, path, realEntry, ignores)
		case entry.Type().IsRegular():
			w.add(path)
		}
	}
}

func (w *walk) add(path string) {
	if info, err := os.Lstat(path); err != nil {
		w.fail(err)
	} else if info.Mode().IsRegular() {
		w.files = append(w.files, fileio.Source{Path: notStdin(path), Info: info})
	}
}

// addTracked takes back the files that git tracks though it is told to ignore them, as after `git add -f debug.log`.
func (w *walk) addTracked(ctx context.Context, root, dir string) {
	// In a hook, git's variables would otherwise tie the command to the hook's own repository and directory.
	listing, err := gitOutput(ctx, "-C", dir, "--git-dir", filepath.Join(root, ".git"), "--work-tree", root,
		"ls-files", "-z", "--cached", "--ignored", "--exclude-standard")
	if err != nil {
		w.con.warn("%s: can't tell whether git tracks any ignored file: %s", dir, explain(err))
	}
	tracked := map[string]bool{}
	for name := range strings.SplitSeq(listing, "\x00") {
		if path := filepath.Join(dir, name); name != "" && fileio.MayExist(path) {
			tracked[path] = true
			w.add(path)
		}
	}
	w.skipped = slices.DeleteFunc(w.skipped, func(path string) bool { return tracked[path] })
}

// notStdin spells the path of a file called "-" so that it isn't taken for standard input.
func notStdin(path string) string {
	if path == fileio.StdinPath {
		return "./" + path
	}
	return path
}
