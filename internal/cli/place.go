package cli

import (
	"os"
	"path/filepath"
	"slices"
)

// place is where the command runs.
type place struct {
	// root is the top of the git repository around workDir, or workDir if there is none.
	workDir, root string
}

func findPlace() (place, error) {
	workDir, err := os.Getwd()
	if err != nil {
		return place{}, err
	}
	// Like git, look above the real directory, not above a link to it.
	workDir = realPath(workDir)
	return place{workDir, repositoryRoot(workDir)}, nil
}

// realPath makes a path absolute and resolves its links, as far as it can.
func realPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// repositoryRoot returns the top of the git repository around an absolute directory, or else that directory.
func repositoryRoot(dir string) string {
	for _, above := range ancestors(dir) {
		if _, err := os.Lstat(filepath.Join(above, ".git")); err == nil {
			return above
		}
	}
	return dir
}

// ancestors returns dir and the directories above it, nearest first.
func ancestors(dir string) []string {
	dirs := []string{dir}
	for filepath.Dir(dir) != dir {
		dir = filepath.Dir(dir)
		dirs = append(dirs, dir)
	}
	return dirs
}

// projectRules returns the project's rules files, outermost first, relative to the working directory.
func (p place) projectRules() []string {
	var paths []string
	dirs := ancestors(p.workDir)
	for _, dir := range slices.Backward(dirs[:slices.Index(dirs, p.root)+1]) {
		if path := filepath.Join(dir, projectRulesName); mayExist(path) {
			paths = append(paths, p.fromWorkDir(path))
		}
	}
	return paths
}

func (p place) absolute(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(p.workDir, path)
}

func (p place) fromWorkDir(absolute string) string {
	if relative, err := filepath.Rel(p.workDir, absolute); err == nil {
		return relative
	}
	return absolute
}

// ruleName returns the name that per-path rules see for a path: relative to the root, if the path is below it.
func (p place) ruleName(path string) string {
	if path == stdinPath {
		return ""
	}
	path = p.absolute(path)
	if relative, err := filepath.Rel(p.root, path); err == nil && filepath.IsLocal(relative) {
		path = relative
	}
	return filepath.ToSlash(path)
}
