package cli

import (
	"cmp"
	"context"
	"io"
	"path"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/internal/ownfile"
	"github.com/logalias/logalias/internal/queue"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
	"github.com/logalias/logalias/rules"
)

// target is one file to check, in the working tree or in git's index.
type target struct {
	// source's info is nil for a file in the index.
	fileio.Source
	open func() (io.ReadCloser, error)
	// stream is nil for a file that can be opened again.
	stream    *openStream
	isArchive bool

	// texts counts the file, or its members, by class. found does the same for their findings.
	texts, found [classCount]int64
	// held is what the first pass found in the texts that need no second one.
	held []finding
	// binaryLogs holds the members that were skipped although they are named like logs; "" is the file itself.
	binaryLogs []string
	err        error
}

func (t *target) findings() int64 {
	return t.found[sourceFile] + t.found[logFile] + t.found[privateFile]
}

// checker is one run of check.
type checker struct {
	*engine
	con     *console
	fix     bool
	bundles bundle.Options
	report  *findingWriter
	// logNames learns from all the logs, as a rewrite of them would. Source code neither teaches it nor hears of it.
	logNames *redact.Redactor
	failures []string
	// ignored counts the paths that git ignores, and excluded the files that a glob rules out.
	ignored, excluded int64
}

// fail records a path that couldn't be checked. The others still are.
func (c *checker) fail(err error) {
	c.con.fail(err)
	c.failures = append(c.failures, explain(err))
}

func (c *checker) isExcluded(name string) bool {
	matches := func(glob string) bool { return rules.MatchPath(glob, name) }
	return name != "" && (c.rules.IsUnchecked(name) || slices.ContainsFunc(c.bundles.Exclude, matches))
}

// checkAll makes a first pass over all targets at once, and a second one in order, which prints.
func (c *checker) checkAll(ctx context.Context, targets []*target) error {
	var group errgroup.Group
	group.SetLimit(cmp.Or(c.jobs, runtime.GOMAXPROCS(0)))
	for _, t := range targets {
		group.Go(func() error {
			t.err = queue.Guarded(func() error { return c.firstPass(ctx, t) })
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, t := range targets {
		if t.err == nil {
			t.err = c.secondPass(ctx, t)
		}
		if t.err == nil && c.fix && t.isFixable() {
			t.err = c.fixTarget(ctx, t)
		}
		if t.stream != nil && t.stream.held != nil {
			t.stream.held.Close()
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if t.err != nil {
			c.fail(t.err)
		}
	}
	return nil
}

// firstPass learns from the logs, and checks all else.
func (c *checker) firstPass(ctx context.Context, t *target) error {
	if err := t.startStream(); err != nil {
		return err
	}
	return c.eachText(ctx, t, func(x text) error {
		hold := func(f finding) {
			t.held = append(t.held, f)
			t.found[x.class]++
		}
		switch t.texts[x.class]++; {
		case x.class == binaryFile && c.rules.IsLog(path.Base(x.name)):
			t.binaryLogs = append(t.binaryLogs, x.member)
		case x.class == privateFile:
			if settings, _ := c.rules.ForPath(x.name); settings.Covers(rules.Secret) {
				rule := string(ownfile.Recognise(asText(x.head)))
				hold(finding{member: x.member, line: 1, column: 1, kind: rules.Secret, rule: rule})
			}
		case x.class == sourceFile:
			if clean, err := c.isCleanAtAGlance(ctx, x); clean || err != nil {
				return err
			}
			return c.scan(ctx, t, x, io.Discard, hold)
		case x.class == logFile && !t.isStreamed():
			return c.logNames.Learn(ctx, x.input())
		}
		return nil
	})
}

// isCleanAtAGlance spares most source files the pass that learns: where nothing is found, nothing can spread. It leaves
// the text ready to be read again.
func (c *checker) isCleanAtAGlance(ctx context.Context, x text) (clean bool, err error) {
	seeker, ok := x.content.(io.Seeker)
	if !ok {
		return false, nil
	}
	in := x.input()
	clean, in.HonourAllow = true, false
	in.Observe = func(redact.Line) { clean = false }
	if _, err = c.Apply(ctx, io.Discard, in); err == nil {
		_, err = seeker.Seek(0, io.SeekStart)
	}
	return clean, err
}

// isStreamed reports whether the target is a text that is learned from and checked in one go.
func (t *target) isStreamed() bool { return t.stream != nil && !t.isArchive }

func (c *checker) secondPass(ctx context.Context, t *target) error {
	fromRoot := cmp.Or(c.rules.RuleName(t.Path), fileio.StdinPath)
	report := func(f finding) {
		f.path, f.fromRoot = t.Path, fromRoot
		c.report.add(f)
	}
	for _, f := range t.held {
		report(f)
	}
	for _, member := range t.binaryLogs {
		c.con.warn("%s is named like a log but is binary, so it was not checked", withMember(t.String(), member))
	}
	if t.texts[logFile] == 0 {
		return nil
	}
	return c.eachText(ctx, t, func(x text) error {
		if x.class != logFile {
			return nil
		}
		return c.scan(ctx, t, x, io.Discard, func(f finding) {
			t.found[logFile]++
			report(f)
		})
	})
}

func (x text) input() redact.Input {
	return redact.Input{Reader: x.content, Name: x.name, SourceCode: x.class == sourceFile, HonourAllow: true}
}

// scan serves both the check and the fix, so that the fix replaces just what the check reports.
func (c *checker) scan(ctx context.Context, t *target, x text, w io.Writer, report func(finding)) error {
	run := c.logNames.Apply
	if x.class == sourceFile {
		run = c.Rewrite
	} else if t.isStreamed() {
		run = c.logNames.Rewrite
	}
	in := x.input()
	in.Observe = func(line redact.Line) {
		for _, f := range line.Findings {
			report(finding{member: x.member, line: line.Number, column: f.Column, kind: f.Kind, rule: f.Rule})
		}
	}
	summary, err := run(ctx, w, in)
	if err == nil && summary.Late > 0 && x.class == logFile {
		c.con.warn("%s revealed %s late: earlier lines may hold them too", t, counted(summary.Late, "name"))
	}
	return err
}
