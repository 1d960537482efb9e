package check

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/logalias/logalias/internal/fileio"
)

const ignoreFileName = ".gitignore"

// ignoreList holds the patterns of gitignore(5), weakest first. It serves where git can't be asked.
type ignoreList []ignorePattern

type ignorePattern struct {
	// base is the absolute directory, with a final slash, below which glob matches.
	base, glob        string
	negated, dirsOnly bool
}

// ignoresAbove reads the patterns that hold for dir from further up its repository.
func ignoresAbove(root, dir string) (ignoreList, error) {
	list, err := ignoreList(nil).with(root, filepath.Join(root, ".git", "info", "exclude"))
	above := fileio.Ancestors(dir)
	for _, parent := range slices.Backward(above[1 : slices.Index(above, root)+1]) {
		if err == nil {
			list, err = list.with(parent, filepath.Join(parent, ignoreFileName))
		}
	}
	return list, err
}

// with adds the patterns of a file. Like git, it reads only a regular one.
func (l ignoreList) with(base, file string) (ignoreList, error) {
	if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() {
		return l, nil
	}
	content, err := os.ReadFile(file)
	l = slices.Clip(l)
	for line := range strings.Lines(strings.TrimPrefix(string(content), "\ufeff")) {
		line = strings.TrimRight(line, "\r\n")
		glob := strings.TrimRight(line, " ")
		if strings.HasSuffix(glob, `\`) && glob != line {
			glob += " "
		}
		if glob != "" && glob[0] != '#' {
			l = append(l, parseIgnorePattern(base, glob))
		}
	}
	return l, err
}

func parseIgnorePattern(base, glob string) ignorePattern {
	pattern := ignorePattern{base: strings.TrimSuffix(filepath.ToSlash(base), "/") + "/"}
	glob, pattern.negated = strings.CutPrefix(glob, "!")
	glob, pattern.dirsOnly = strings.CutSuffix(glob, "/")
	if !strings.Contains(glob, "/") {
		glob = "**/" + glob
	}
	// For git, dir/** is what lies inside dir but not dir itself, and braces are plain characters.
	if strings.HasSuffix(glob, "/**") {
		glob += "/*"
	}
	pattern.glob = strings.ReplaceAll(strings.ReplaceAll(strings.TrimPrefix(glob, "/"), "{", `\{`), "}", `\}`)
	return pattern
}

// match reports whether an absolute path is ignored, given that the directory above it isn't.
func (l ignoreList) match(path string, isDir bool) bool {
	path = filepath.ToSlash(path)
	for _, pattern := range slices.Backward(l) {
		below := strings.TrimPrefix(path, pattern.base)
		if (isDir || !pattern.dirsOnly) && doublestar.MatchUnvalidated(pattern.glob, below) {
			return !pattern.negated
		}
	}
	return false
}
