// Package git asks the git program about a repository. It only reads, and never lets git go to the network.
package git

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// Repository is where git runs. The zero value is the working directory's, as git's variables describe it in a hook.
type Repository struct{ dir string }

// At returns the repository around dir, which needn't be the one whose hook is running.
func At(dir string) Repository { return Repository{dir} }

// hookVariables would tie git to the hook's own repository and index.
var hookVariables = []string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX"}

func (r Repository) command(ctx context.Context, args ...string) *exec.Cmd {
	// A checked directory may have come from anyone, and its fsmonitor setting names a program to run.
	settings := []string{"--no-replace-objects", "-c", "core.fsmonitor=", "-c", "diff.relative=false"}
	cmd := exec.CommandContext(ctx, "git", append(settings, args...)...)
	// A partial clone would otherwise go to the network for a missing blob.
	cmd.Env = append(os.Environ(), "GIT_NO_LAZY_FETCH=1", "GIT_OPTIONAL_LOCKS=0", "LC_ALL=C")
	if cmd.Dir = r.dir; r.dir != "" {
		cmd.Env = slices.DeleteFunc(cmd.Env, func(entry string) bool {
			name, _, _ := strings.Cut(entry, "=")
			return slices.Contains(hookVariables, name)
		})
	}
	return cmd
}

// run returns what a command printed, also on standard error. An error has git's own words.
func run(cmd *exec.Cmd) (output, warnings string, err error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil && stderr.Len() > 0 {
		cause, _, _ := strings.Cut(stderr.String(), "\n")
		err = errors.New("git: " + strings.TrimPrefix(cause, "fatal: "))
	}
	return string(stdout), stderr.String(), err
}

// line runs a command that prints one line.
func (r Repository) line(ctx context.Context, args ...string) (string, error) {
	output, _, err := run(r.command(ctx, args...))
	return strings.TrimSuffix(output, "\n"), err
}

// records runs a command that ends each record with a zero byte.
func (r Repository) records(ctx context.Context, args ...string) ([]string, error) {
	output, _, err := run(r.command(ctx, args...))
	return split(output), err
}

func split(output string) []string {
	return strings.FieldsFunc(output, func(r rune) bool { return r == 0 })
}

// Verify fails if there is no repository that git will read.
func (r Repository) Verify(ctx context.Context) error {
	_, err := r.line(ctx, "rev-parse", "--git-dir")
	return err
}

// Commit returns the id of the commit that a revision names, if there is one.
func (r Repository) Commit(ctx context.Context, revision string) (id string, found bool) {
	id, err := r.line(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", revision+"^{commit}")
	return id, err == nil
}

// ForkPoint returns the last commit that HEAD shares with the given one, or that one if their history isn't here.
func (r Repository) ForkPoint(ctx context.Context, commit string) string {
	if base, err := r.line(ctx, "merge-base", commit, "HEAD"); err == nil {
		return base
	}
	return commit
}
