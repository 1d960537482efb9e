package check

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/internal/git"
)

// target is one file to check: in the working tree, in git's index or in a commit.
type target struct {
	// File's Info is nil, and blob is set, for a file that is read from git.
	File
	blob, commit string
	// name is what per-path rules see.
	name string
	open func() (io.ReadCloser, error)
	// stream is nil for a file that can be opened again.
	stream *openStream
	// isPointer is set if the working tree has only a pointer of Git LFS in the file's place.
	isArchive, isPointer bool
	// earlier holds the file as it was at Options.Since.
	earlier []git.File

	// texts counts the file, or its members, by class.
	texts [classCount]int64
	// held is what the first pass found in the texts that need no second one.
	held []hit
	// mayDeclare is set if the start of some source code has a keyword of a service's account.
	mayDeclare bool
	// binaryLogs holds the members that were skipped although they are named like logs; "" is the file itself.
	binaryLogs []string
	err        error
}

func (c *checker) onDisk(s fileio.Source) *target {
	return &target{File: File{Source: s}, name: c.Place.RuleName(s.Path),
		open: func() (io.ReadCloser, error) { return s.Open() }}
}

func (c *checker) inGit(files ...git.File) []*target {
	targets := make([]*target, len(files))
	for i, file := range files {
		path := notStdin(c.Place.FromWorkDir(filepath.Join(c.Place.Root, file.Path)))
		targets[i] = &target{File: File{Source: fileio.Source{Path: path}}, name: file.Path, blob: file.Blob,
			commit: file.Commit, open: func() (io.ReadCloser, error) { return c.blobs.Open(file.Blob) }}
	}
	return targets
}

// notStdin spells the path of a file called "-" so that it isn't taken for standard input.
func notStdin(path string) string {
	if path == fileio.StdinPath {
		return "./" + path
	}
	return path
}

// findTargets turns the paths on the command line into files.
func (c *checker) findTargets(ctx context.Context, paths []string) (targets []*target, err error) {
	if c.Staged {
		return c.stagedTargets(ctx, paths)
	}
	if len(paths) == 0 {
		if piped := c.pipedInput(); piped != nil {
			return c.pushedOr(ctx, piped)
		}
		paths = []string{"."}
	}
	w := walk{Listener: c.Listener, fix: c.Fix}
	for _, path := range paths {
		switch source, err := c.Find(path); {
		case err != nil:
			c.Listener.Failed(err)
		case source.Info.IsDir():
			w.addDirectory(ctx, path)
		default:
			w.files = append(w.files, source)
		}
	}
	c.result.Ignored = w.ignored
	for _, source := range fileio.DistinctFiles(w.files) {
		targets = append(targets, c.onDisk(source))
	}
	return targets, nil
}

// pipedInput returns standard input, unless it gives nothing. CI runners hand their steps an empty pipe, and a bare
// "logalias check" mustn't pass for that.
func (c *checker) pipedInput() *target {
	// A terminal and /dev/null, which git gives its hooks, are character devices.
	stdin, err := c.Find(fileio.StdinPath)
	if err != nil || stdin.Info.Mode()&fs.ModeCharDevice != 0 {
		return nil
	}
	piped := c.onDisk(stdin)
	if err := piped.startStream(); err != nil {
		c.Listener.Failed(err)
	} else if len(piped.stream.head) > 0 {
		return piped
	}
	c.Listener.Note("standard input gave nothing, so the working directory is checked")
	return nil
}

// pushedOr returns the files of a push if what is piped in is git's list of refs for a pre-push hook.
func (c *checker) pushedOr(ctx context.Context, piped *target) ([]*target, error) {
	firstLine, _, _ := strings.Cut(string(piped.stream.head), "\n")
	if _, isPush := git.ParsePush(firstLine); !isPush {
		return []*target{piped}, nil
	}
	refs, err := io.ReadAll(piped.stream.content)
	if err != nil {
		return nil, piped.Named(err)
	}
	push, isPush := git.ParsePush(string(refs))
	if piped.stream.content = strings.NewReader(string(refs)); !isPush {
		return []*target{piped}, nil
	}
	if err := c.openRepository(ctx, "a list of refs to push"); err != nil {
		return nil, err
	}
	files, commits, err := c.repository.Pushed(ctx, push)
	c.result.IsPush, c.result.Commits = true, int64(commits)
	return c.inGit(files...), err
}

func (c *checker) stagedTargets(ctx context.Context, paths []string) ([]*target, error) {
	if err := c.openRepository(ctx, "--staged"); err != nil {
		return nil, err
	}
	files, err := c.repository.Staged(ctx, "", paths...)
	if err != nil {
		return nil, err
	}
	targets := c.inGit(files...)
	staged := map[string]bool{}
	for _, file := range files {
		staged[file.Path] = true
	}
	for _, path := range paths {
		switch info, err := os.Stat(path); {
		case staged[c.Place.RuleName(path)] || err == nil && info.IsDir() || c.repository.Knows(ctx, path):
		case err != nil && strings.ContainsAny(path, "*?["):
			// A hook with a glob has to pass in a repository that has no such file yet.
			c.Listener.Warn("nothing in git's index matches %s", path)
		default:
			c.Listener.Failed(fmt.Errorf("%s: not in git's index", path))
		}
	}
	return targets, nil
}

// shortestCommandLine is the size of a list of paths that fits one command line on any system.
const shortestCommandLine = 28 << 10

// otherParts returns the rest of a list of files that pre-commit may have split: that of the changes if it holds all
// the targets, and else the whole repository's. They come from the index, since an earlier part may have been fixed.
func (c *checker) otherParts(ctx context.Context, targets []*target) ([]*target, error) {
	if !c.Partial || c.Staged {
		return nil, nil
	}
	if err := c.openRepository(ctx, "--hook"); err != nil {
		return nil, err
	}
	from := ""
	if commit, found := c.repository.Commit(ctx, c.PartOf); found {
		from = c.repository.ForkPoint(ctx, commit)
	}
	own := map[string]bool{}
	for _, t := range targets {
		own[t.name] = true
	}
	list, err := c.repository.Staged(ctx, from)
	isOwn := func(file git.File) bool { return own[file.Path] }
	if others := slices.DeleteFunc(slices.Clone(list), isOwn); err != nil || len(list)-len(others) < len(own) {
		if list, err = c.repository.Indexed(ctx); err != nil {
			return nil, err
		}
	}
	size := 0
	for _, file := range list {
		size += len(file.Path) + 1
	}
	if size < shortestCommandLine {
		return nil, nil
	}
	list = slices.DeleteFunc(list, isOwn)
	c.result.ReadOtherParts = len(list) > 0
	return c.inGit(list...), nil
}
