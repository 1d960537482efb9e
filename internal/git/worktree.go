package git

import (
	"context"
	"errors"
	"slices"
	"strings"
)

// Listing is what git makes of a directory. Its paths start there.
type Listing struct {
	// Taken holds what git tracks or would add. That may be a file that is gone, or another repository.
	Taken []string
	// Ignored counts the other files, and a wholly ignored directory as one.
	Ignored int
	// Unread is set if git could not look everywhere.
	Unread error
}

// List lists the directory that the repository was opened at.
func (r Repository) List(ctx context.Context) (Listing, error) {
	taken, warnings, err := run(r.command(ctx, "ls-files", "-z", "--cached", "--others", "--exclude-standard"))
	if err != nil {
		return Listing{}, err
	}
	// An unmerged file is listed once for each side.
	listing := Listing{Taken: slices.Compact(slices.SortedFunc(slices.Values(split(taken)), inWalkOrder))}
	for line := range strings.Lines(warnings) {
		if cause, ok := strings.CutPrefix(line, "warning: could not open directory"); ok {
			listing.Unread = errors.Join(listing.Unread, errors.New("can't open "+strings.TrimSpace(cause)))
		}
	}
	ignored, err := r.records(ctx, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
	listing.Ignored = len(ignored)
	return listing, err
}

func inWalkOrder(a, b string) int {
	return strings.Compare(strings.ReplaceAll(a, "/", "\x00"), strings.ReplaceAll(b, "/", "\x00"))
}

// IsIgnored reports whether git ignores the directory that the repository was opened at.
func (r Repository) IsIgnored(ctx context.Context) bool {
	_, err := r.line(ctx, "check-ignore", "--quiet", "--no-index", ".")
	return err == nil
}

// Holding returns the tracked text files that hold one of the words. The paths start at the repository's root.
func (r Repository) Holding(ctx context.Context, words []string) []string {
	args := []string{"grep", "-z", "-I", "--files-with-matches", "--full-name", "--no-color", "--fixed-strings"}
	for _, word := range words {
		args = append(args, "-e", word)
	}
	// grep fails when it finds nothing.
	paths, _ := r.records(ctx, append(args, "--", ":/")...)
	return paths
}
