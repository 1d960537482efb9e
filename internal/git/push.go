package git

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Push is what git tells a pre-push hook: the commits to be sent, and those that their refs have on the remote.
type Push struct{ local, remote []string }

var refLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\S.* ([0-9a-f]{40}|[0-9a-f]{64}) refs/\S+ ([0-9a-f]{40}|[0-9a-f]{64})\r?\n?$`)
})

// ParsePush reads the standard input of a pre-push hook. It reports false for any other text.
func ParsePush(text string) (push Push, ok bool) {
	for line := range strings.Lines(text) {
		ids := refLine().FindStringSubmatch(line)
		if ids == nil {
			return Push{}, false
		}
		// Zeros stand for a ref that is being deleted, or that is new.
		if strings.Trim(ids[1], "0") != "" {
			push.local = append(push.local, ids[1])
		}
		if strings.Trim(ids[2], "0") != "" {
			push.remote = append(push.remote, ids[2])
		}
	}
	return push, text != ""
}

// Pushed returns each version of a file that a push would send, oldest first, and the number of commits. A file that a
// later commit deletes is sent all the same. Commits that any remote is known to have are left out.
func (r Repository) Pushed(ctx context.Context, push Push) (files []File, commits int, err error) {
	var tips strings.Builder
	for _, id := range push.local {
		tips.WriteString(id + "\n")
	}
	for _, id := range push.remote {
		// A forced push may replace a commit that was never fetched.
		if commit, found := r.Commit(ctx, id); found {
			tips.WriteString("^" + commit + "\n")
		}
	}
	list := r.command(ctx, "rev-list", "--reverse", "--stdin", "--not", "--remotes")
	list.Stdin = strings.NewReader(tips.String())
	ids, _, err := run(list)
	if err != nil {
		return nil, 0, err
	}
	diff := r.command(ctx, append([]string{"diff-tree", "--stdin", "-r", "-c", "--root"}, rawFormat...)...)
	diff.Stdin = strings.NewReader(ids)
	listing, _, err := run(diff)
	if err != nil {
		return nil, 0, err
	}
	changes, err := parseRaw(split(listing))
	if err != nil {
		return nil, 0, err
	}
	files, err = regularFiles(changes)
	seen := map[File]bool{}
	return slices.DeleteFunc(files, func(file File) bool {
		file.Commit = ""
		again := seen[file]
		seen[file] = true
		return again
	}), strings.Count(ids, "\n"), err
}
