package git

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// File is a regular file as git stores it.
type File struct {
	// Path starts at the repository's root.
	Path, Blob string
	// Commit is set for a file that was found in the history.
	Commit string
}

// change is a record of git's raw diff format.
type change struct {
	File
	oldPath, mode string
	unmerged      bool
}

var rawFormat = []string{"--raw", "-z", "--no-abbrev", "--no-color"}

// parseRaw reads ":MODE MODE BLOB BLOB STATUS" and one path, or two for a rename. A merge has a colon, a mode and a
// blob more for each further parent. Any other record is the id of the commit that follows.
func parseRaw(records []string) (changes []change, err error) {
	for commit := ""; len(records) > 0; {
		heading := strings.TrimLeft(records[0], ":")
		parents, fields, paths := len(records[0])-len(heading), strings.Fields(heading), 1
		if parents == 0 {
			commit, records = heading, records[1:]
			continue
		}
		if parents == 1 && strings.ContainsAny(heading, "RC") {
			paths = 2
		}
		if len(fields) != 2*parents+3 || len(records) <= paths {
			return nil, fmt.Errorf("can't read git's list of changes at %q", records[0])
		}
		changes = append(changes, change{File: File{records[paths], fields[2*parents+1], commit},
			oldPath: records[1], mode: fields[parents], unmerged: fields[2*parents+2] == "U"})
		records = records[1+paths:]
	}
	return changes, nil
}

// regularFiles drops a deletion, a submodule and a symbolic link, which have no text to check.
func regularFiles(changes []change) (files []File, err error) {
	for _, c := range changes {
		if c.unmerged {
			return nil, fmt.Errorf("%s is unmerged; resolve and stage it first", c.Path)
		}
		if strings.HasPrefix(c.mode, "100") {
			files = append(files, c.File)
		}
	}
	return files, nil
}

// diff takes the place of diff-index, which can't cope with a first commit.
func (r Repository) diff(ctx context.Context, args ...string) ([]change, error) {
	records, err := r.records(ctx, slices.Concat([]string{"diff"}, rawFormat, args)...)
	if err != nil {
		return nil, err
	}
	return parseRaw(records)
}

// pathspecs lets a path be a glob, but takes no colon in it for git's magic.
func pathspecs(paths []string) []string {
	specs := []string{"--"}
	for _, path := range paths {
		if strings.HasPrefix(path, ":") {
			path = "./" + path
		}
		specs = append(specs, path)
	}
	return specs
}

// Staged returns the files that differ between a commit, or HEAD if that is empty, and the index. With paths, it
// returns only those that they match.
func (r Repository) Staged(ctx context.Context, commit string, paths ...string) ([]File, error) {
	args := []string{"--cached", "--no-renames"}
	if commit != "" {
		args = append(args, commit)
	}
	changes, err := r.diff(ctx, append(args, pathspecs(paths)...)...)
	if err != nil {
		return nil, err
	}
	return regularFiles(changes)
}

// Knows reports whether a path or glob matches anything in the index, or a staged deletion.
func (r Repository) Knows(ctx context.Context, path string) bool {
	spec := pathspecs([]string{path})
	if indexed, _ := r.records(ctx, append([]string{"ls-files", "-z"}, spec...)...); len(indexed) > 0 {
		return true
	}
	deleted, _ := r.diff(ctx, append([]string{"--cached"}, spec...)...)
	return len(deleted) > 0
}

// Indexed returns every file in the index.
func (r Repository) Indexed(ctx context.Context) (files []File, err error) {
	records, err := r.records(ctx, "ls-files", "-z", "--stage", "--full-name", "--", ":/")
	for _, record := range records {
		heading, path, _ := strings.Cut(record, "\t")
		if fields := strings.Fields(heading); len(fields) == 3 && strings.HasPrefix(fields[0], "100") {
			files = append(files, File{Path: path, Blob: fields[1]})
		}
	}
	return files, err
}

// Tree returns the id of what each path holds in a commit: a blob, or a submodule's commit.
func (r Repository) Tree(ctx context.Context, commit string) (map[string]string, error) {
	records, err := r.records(ctx, "ls-tree", "-r", "-z", "--full-tree", commit)
	tree := make(map[string]string, len(records))
	for _, record := range records {
		heading, path, _ := strings.Cut(record, "\t")
		tree[path] = heading[strings.LastIndexByte(heading, ' ')+1:]
	}
	return tree, err
}

// ChangedSince maps each tracked path that differs from a commit to the path that the file had there. It looks at the
// index if staged is set, and else at the working tree.
func (r Repository) ChangedSince(ctx context.Context, commit string, staged bool) (map[string]string, error) {
	args := []string{"--find-renames", commit, "--"}
	if staged {
		args = append([]string{"--cached"}, args...)
	}
	changes, err := r.diff(ctx, args...)
	oldPaths := make(map[string]string, len(changes))
	for _, c := range changes {
		// A file that has left the index under its old name may still lie there.
		oldPaths[c.Path], oldPaths[c.oldPath] = c.oldPath, c.oldPath
	}
	return oldPaths, err
}
