package fileio

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// onlyWildcards makes brackets and braces plain characters, as they are in names on Windows.
var onlyWildcards = strings.NewReplacer("[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`)

// ExpandGlobs does what the shells of Windows leave to each program: it puts the paths that match *, ? or **, in any
// case, in place of a path that has them. A glob that matches nothing stays, to be reported as missing.
func ExpandGlobs(paths []string) (expanded []string) {
	for _, path := range paths {
		var matches []string
		// The question mark in \\?\C:\logs is no wildcard.
		if first := strings.IndexAny(path[len(filepath.VolumeName(path)):], "*?"); first >= 0 {
			dir, _ := filepath.Split(path[:len(filepath.VolumeName(path))+first])
			glob := onlyWildcards.Replace(filepath.ToSlash(path[len(dir):]))
			matches, _ = doublestar.Glob(os.DirFS(dir+"."), glob,
				doublestar.WithCaseInsensitive(), doublestar.WithNoFollow())
			for i, match := range matches {
				matches[i] = dir + filepath.FromSlash(match)
			}
		}
		if len(matches) == 0 {
			matches = []string{path}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}
