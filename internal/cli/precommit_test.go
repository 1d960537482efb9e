package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// snapshot commits the working tree's files to a new repository, so that changes are tested before they are committed.
func snapshot(t *testing.T) (url, revision string) {
	dir := t.TempDir()
	tree, _ := filepath.Abs(repositoryDir)
	mustRun(t, program(dir, "git", "init", "-q"))
	mustRun(t, program(dir, "git", "--work-tree", tree, "add", "--all"))
	mustRun(t, program(dir, "git", "commit", "-qm", "Snapshot"))
	return "file://" + filepath.ToSlash(dir), strings.TrimSpace(mustRun(t, program(dir, "git", "rev-parse", "HEAD")))
}

func TestPreCommitHooks(t *testing.T) {
	if testing.Short() {
		t.Skip("pre-commit builds the command")
	}
	needs(t, "git", "pre-commit")
	url, revision := snapshot(t)
	dir, home := t.TempDir(), t.TempDir()
	// With a home of its own, go would otherwise lose its settings and fetch and build everything again.
	goSettings := []string{"GOENV", "GOCACHE", "GOMODCACHE"}
	for i, name := range goSettings {
		goSettings[i] += "=" + strings.TrimSpace(mustRun(t, exec.Command("go", "env", name)))
	}
	run := func(name string, args ...string) *exec.Cmd {
		cmd := program(dir, name, args...)
		cmd.Env = append(append(cmd.Env, isolatedEnv(home)...), goSettings...)
		// The hook must run the logalias that pre-commit built, not the one that TestMain put first on the PATH.
		_, path, _ := strings.Cut(os.Getenv("PATH"), string(os.PathListSeparator))
		cmd.Env = append(cmd.Env, "PATH="+path, "PRE_COMMIT_HOME="+filepath.Join(home, "pre-commit"))
		return cmd
	}
	commitFails := func(hook, want string) {
		t.Helper()
		config := fmt.Sprintf("repos:\n- repo: %s\n  rev: '%s'\n  hooks:\n  - id: %s\n", url, revision, hook)
		writeFiles(t, dir, map[string]string{".pre-commit-config.yaml": config})
		mustRun(t, run("git", "add", "--all"))
		output, err := run("git", "commit", "-m", "Add files").CombinedOutput()
		if err == nil || !strings.Contains(string(output), want) {
			t.Fatalf("%s: the commit should fail with %q; got %v:\n%s", hook, want, err, output)
		}
	}
	const log = "reading /home/zorvath/main.tf from 10.20.3.7\n"
	const source = "package main\n\nconst server = \"10.20.3.7\"\n"
	writeFiles(t, dir, map[string]string{"-odd name.log": log, "main.go": source})
	mustRun(t, run("git", "init", "-q"))
	mustRun(t, run("pre-commit", "install"))

	commitFails("logalias", "-odd name.log:1:15: user")
	if readFile(t, dir, "-odd name.log") != log {
		t.Error("the checking hook changed the log")
	}
	commitFails("logalias-fix", "files were modified by this hook")
	mustRun(t, run("git", "commit", "-am", "Add files"))
	got := mustRun(t, run("git", "show", "HEAD:-odd name.log"))
	if strings.Contains(got, "zorvath") || !strings.Contains(got, "from 250.") {
		t.Errorf("committed %q", got)
	}
	if got := mustRun(t, run("git", "show", "HEAD:main.go")); got != source {
		t.Errorf("the source became %q", got)
	}
}
