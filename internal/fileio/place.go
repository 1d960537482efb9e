package fileio

import (
	"os"
	"path/filepath"
)

// Place is where the command runs.
type Place struct {
	// Root is the top of the git repository around WorkDir, or WorkDir if there is none.
	WorkDir, Root string
}

// FindPlace looks at the working directory.
func FindPlace() (Place, error) {
	workDir, err := os.Getwd()
	if err != nil {
		return Place{}, err
	}
	// Like git, look above the real directory, not above a link to it.
	workDir = RealPath(workDir)
	return Place{workDir, RepositoryRoot(workDir)}, nil
}

// RepositoryRoot returns the top of the git repository around an absolute directory, or else that directory.
func RepositoryRoot(dir string) string {
	for _, above := range Ancestors(dir) {
		if _, err := os.Lstat(filepath.Join(above, ".git")); err == nil {
			return above
		}
	}
	return dir
}

func (p Place) absolute(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(p.WorkDir, path)
}

// FromWorkDir makes an absolute path relative, if it can be.
func (p Place) FromWorkDir(absolute string) string {
	if relative, err := filepath.Rel(p.WorkDir, absolute); err == nil {
		return relative
	}
	return absolute
}

// RuleName returns the name that per-path rules see for a path: relative to the root, if the path is below it.
func (p Place) RuleName(path string) string {
	if path == StdinPath {
		return ""
	}
	path = p.absolute(path)
	if relative, err := filepath.Rel(p.Root, path); err == nil && filepath.IsLocal(relative) {
		path = relative
	}
	return filepath.ToSlash(path)
}
