package check

import (
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/internal/git"
)

// baseline is the repository at a commit whose values are no findings.
type baseline struct {
	// tree holds the blob of each path there. oldPaths holds the path there of each file that has changed since.
	tree, oldPaths map[string]string
}

// baselines has none without Options.Since, and two while a merge is being committed.
type baselines struct {
	commits []baseline
	place   fileio.Place
}

func (c *checker) findBaselines(ctx context.Context) (baselines, error) {
	found := baselines{place: c.Place}
	if c.Since == "" {
		return found, nil
	}
	if err := c.openRepository(ctx, "--since"); err != nil {
		return found, err
	}
	var commits []string
	if commit, ok := c.repository.Commit(ctx, c.Since); ok {
		// What a branch such as main has gained or lost since this one left it is none of this one's changes.
		commits = append(commits, c.repository.ForkPoint(ctx, commit))
	} else if c.Since != "HEAD" { // which is unborn before the first commit
		return found, fmt.Errorf("--since: git has no commit %s here; a shallow clone has to fetch it first", c.Since)
	}
	if merged, ok := c.repository.Commit(ctx, "MERGE_HEAD"); ok && c.Since == "HEAD" {
		commits = append(commits, merged)
	}
	for _, commit := range commits {
		tree, err := c.repository.Tree(ctx, commit)
		if err != nil {
			return found, err
		}
		oldPaths, err := c.repository.ChangedSince(ctx, commit, c.Staged)
		if err != nil {
			return found, err
		}
		found.commits = append(found.commits, baseline{tree, oldPaths})
	}
	return found, nil
}

// compare gives a target its earlier versions, and reports whether it is the same as one of them.
func (all baselines) compare(t *target) (unchanged bool) {
	if len(all.commits) == 0 || t.readOnce() {
		return false
	}
	name := t.name
	if t.blob == "" {
		// git knows the link, but it is the file behind it that gets read.
		name = filepath.ToSlash(all.place.RuleName(fileio.RealPath(t.Path)))
	}
	for _, b := range all.commits {
		oldPath, changed := b.oldPaths[name]
		if !changed {
			oldPath = name
		}
		switch blob := b.tree[oldPath]; {
		case blob == "" && b.isInUnchangedSubmodule(name),
			blob != "" && t.blob == "" && !changed,
			blob != "" && t.blob == blob && oldPath == name:
			return true
		case blob != "":
			t.earlier = append(t.earlier, git.File{Path: oldPath, Blob: blob})
		}
	}
	return false
}

func (b baseline) isInUnchangedSubmodule(name string) bool {
	for dir := path.Dir(name); dir != path.Dir(dir); dir = path.Dir(dir) {
		if _, changed := b.oldPaths[dir]; b.tree[dir] != "" {
			return !changed
		}
	}
	return false
}

// oldValues returns the values in a target's earlier versions, which are read with what today's logs have taught.
func (c *checker) oldValues(ctx context.Context, t *target) (map[digest]bool, error) {
	values := map[digest]bool{}
	for _, old := range c.inGit(t.earlier...) {
		err := c.eachText(ctx, old, func(x text) error {
			// An edit may tip the guess at a file's class, and every old value would then seem new.
			if x.class == sourceFile && !old.isArchive && t.texts[logFile] > 0 {
				x.class = logFile
			}
			return c.hitsIn(ctx, old, x, func(h hit) { values[h.value] = true })
		})
		if errors.Is(err, errNotFetched) {
			c.Listener.Warn("%s: its content at %s is in Git LFS and isn't here, so every value counts as new",
				t, c.Since)
		} else if err != nil {
			return nil, fmt.Errorf("at %s: %w", c.Since, err)
		}
	}
	return values, nil
}
