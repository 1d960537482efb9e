// Package check finds the private values in files, in git's index or in a push, and can replace them in place.
package check

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/internal/git"
	"github.com/logalias/logalias/internal/queue"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
	"github.com/logalias/logalias/rules"
)

// Options describe one run.
type Options struct {
	Redactor *redact.Redactor
	Rules    *rules.Set
	Place    fileio.Place
	Jobs     int
	// Charset is the encoding that the Redactor was given.
	Charset codec.Charset
	// Bundles holds the limits on archives, and the globs to exclude.
	Bundles bundle.Options

	// Staged reads git's index in place of the working tree.
	Staged bool
	// Since, if set, is a revision. A value that a file held there is no finding.
	Since string
	// Fix replaces what is found.
	Fix bool
	// Partial says that the paths may be one part of a list that was too long for a command line. The other parts then
	// teach their names too. PartOf is the revision from which the list's changes count, if that isn't HEAD.
	Partial bool
	PartOf  string

	// Find looks up a path that was asked for.
	Find     func(path string) (fileio.Source, error)
	Listener Listener
}

// Listener hears of a run as it goes, from one goroutine at a time.
type Listener interface {
	// Found gets the findings in order, and all of a file before those of the next.
	Found(Finding)
	// Failed is told of a path that couldn't be checked. The others still are.
	Failed(error)
	Warn(format string, args ...any)
	Note(format string, args ...any)
}

// Result is what a run came to.
type Result struct {
	// Files holds those that were read, in order.
	Files []*File
	// Binaries counts binary files and members. Ignored counts the paths that git ignores, Excluded the files that a
	// glob rules out, and Unchanged those that are as they were at Options.Since.
	Binaries, Ignored, Excluded, Unchanged int64
	// IsPush is set if the files came from so many Commits that were about to be pushed.
	IsPush  bool
	Commits int64
	// ReadOtherParts is set if Options.Partial had more files read.
	ReadOtherParts bool
}

// File is what was found in one file.
type File struct {
	fileio.Source
	// Remedies counts the findings by what has to be done about them.
	Remedies [remedyCount]int64
	// Old counts what is no finding because the file held the value at Options.Since.
	Old int64
	// KeptByLink is set if the file was fixed, and another hard link still holds the original.
	KeptByLink bool
	// Members says what became of those of an archive that was fixed.
	Members []bundle.File
}

// Findings counts them all.
func (f *File) Findings() (total int64) {
	for _, n := range f.Remedies {
		total += n
	}
	return total
}

// Remedy is what has to be done about a finding.
type Remedy int

// The remedies.
const (
	// Replace is what Options.Fix does.
	Replace Remedy = iota
	// Edit is for a home path in source code, which an alias would break.
	Edit
	// Rename is for a value in the file's own name.
	Rename
	// Remove is for a key, a map or the like.
	Remove
	// Remake is for what lies in an archive that can't be cleaned whole, or behind a pointer of Git LFS.
	Remake
	// Export is for a saved plan, of which only the text can be cleaned.
	Export
	remedyCount
)

// checker is one run. Its Redactor learns nothing, and serves source code.
type checker struct {
	Options
	result Result
	// logNames learns from all the logs, as a rewrite of them would. Source code neither teaches it nor hears of it.
	logNames *redact.Redactor
	// repository is the one around the working directory, if any. blobs is nil until a file is read from it.
	repository git.Repository
	blobs      *git.Blobs
	lfsStore   func() (git.LFSStore, error)
}

// Run checks the paths. With none it checks what is piped in, or else the working directory.
func Run(ctx context.Context, options Options, paths []string) (*Result, error) {
	c := &checker{Options: options, logNames: options.Redactor.Clone()}
	c.lfsStore = sync.OnceValues(func() (git.LFSStore, error) { return c.repository.LFSStore(ctx) })
	defer func() {
		if c.blobs != nil {
			c.blobs.Close()
		}
	}()
	before, err := c.findBaselines(ctx)
	if err != nil {
		return nil, err
	}
	targets, err := c.findTargets(ctx, paths)
	if err != nil {
		return nil, err
	}
	teachers, err := c.otherParts(ctx, targets)
	if err != nil {
		return nil, err
	}
	targets, c.result.Excluded = without(targets, c.isExcludedFile)
	targets, c.result.Unchanged = without(targets, before.compare)
	teachers, _ = without(teachers, func(t *target) bool { return c.isExcludedFile(t) || before.compare(t) })
	if err := c.inParallel(ctx, teachers, c.learn); err != nil {
		return nil, err
	}
	if err := c.inParallel(ctx, targets, c.firstPass); err != nil {
		return nil, err
	}
	services := c.serviceAccounts(ctx, targets)
	for _, t := range targets {
		if err := c.finish(ctx, t, services); err != nil {
			return nil, err
		}
	}
	return &c.result, nil
}

func without(targets []*target, drop func(*target) bool) (kept []*target, dropped int64) {
	kept = slices.DeleteFunc(targets, drop)
	return kept, int64(len(targets) - len(kept))
}

// inParallel works on each target. An error is the target's own; only an interrupt is returned.
func (c *checker) inParallel(ctx context.Context, targets []*target, work func(context.Context, *target) error) error {
	var group errgroup.Group
	group.SetLimit(cmp.Or(c.Jobs, runtime.GOMAXPROCS(0)))
	for _, t := range targets {
		group.Go(func() error {
			t.err = queue.Guarded(func() error { return work(ctx, t) })
			return ctx.Err()
		})
	}
	return group.Wait()
}

// finish reports and fixes a target that has had its first pass. Only an interrupt is returned.
func (c *checker) finish(ctx context.Context, t *target, services accounts) error {
	defer t.close()
	s := &scan{checker: c, target: t, services: services}
	if t.err == nil {
		t.err = s.report(ctx)
	}
	if t.err == nil && c.Fix && t.Remedies[Replace] > 0 {
		t.err = s.fix(ctx)
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case t.err != nil:
		c.Listener.Failed(t.err)
	default:
		c.result.Binaries += t.texts[binaryFile]
		if t.isArchive || t.texts[binaryFile] == 0 || t.Findings() > 0 {
			c.result.Files = append(c.result.Files, &t.File)
		}
	}
	return nil
}

func (c *checker) isExcludedFile(t *target) bool { return c.isExcluded(t.name) }

func (c *checker) isExcluded(name string) bool {
	matches := func(glob string) bool { return rules.MatchPath(glob, name) }
	return name != "" && (c.Rules.IsUnchecked(name) || slices.ContainsFunc(c.Bundles.Exclude, matches))
}

// openRepository gets ready to read files from git, for the sake of what is named.
func (c *checker) openRepository(ctx context.Context, what string) error {
	if c.blobs != nil {
		return nil
	}
	if err := c.repository.Verify(ctx); err != nil {
		return fmt.Errorf("%s needs a git repository (%w)", what, err)
	}
	blobs, err := c.repository.Blobs(ctx)
	if err == nil {
		c.blobs = blobs
	}
	return err
}
