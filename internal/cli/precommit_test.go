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

// project is a repository that uses the hooks through pre-commit.
type project struct {
	*testing.T
	dir, config string
	env         []string
}

func (p project) run(name string, args ...string) *exec.Cmd {
	cmd := program(p.dir, name, args...)
	cmd.Env = append(cmd.Env, p.env...)
	return cmd
}

// stage writes files and a configuration with one hook, and adds them.
func (p project) stage(hook string, files map[string]string) {
	writeFiles(p, p.dir, files)
	writeFiles(p, p.dir, map[string]string{".pre-commit-config.yaml": p.config + hook + "\n"})
	mustRun(p, p.run("git", "add", "--all"))
}

func (p project) fails(want, name string, args ...string) string {
	p.Helper()
	output, err := p.run(name, args...).CombinedOutput()
	if err == nil || !strings.Contains(string(output), want) {
		p.Fatalf("%s %s should fail with %q; got %v:\n%s", name, args, want, err, output)
	}
	return string(output)
}

func (p project) commitFails(want string) string {
	return p.fails(want, "git", "commit", "-m", "Add files")
}

// goSettings lets go, with a home of its own, keep its settings and not fetch and build everything again.
func goSettings(t *testing.T) []string {
	settings := []string{"GOENV", "GOCACHE", "GOMODCACHE"}
	for i, name := range settings {
		settings[i] += "=" + strings.TrimSpace(mustRun(t, exec.Command("go", "env", name)))
	}
	// What is built must run, not the logalias that TestMain put first on the PATH.
	_, path, _ := strings.Cut(os.Getenv("PATH"), string(os.PathListSeparator))
	return append(settings, "PATH="+path)
}

func TestPreCommitHooks(t *testing.T) {
	if testing.Short() {
		t.Skip("pre-commit builds the command")
	}
	needs(t, "git", "pre-commit")
	url, revision := snapshot(t)
	home := t.TempDir()
	store := filepath.Join(home, "pre-commit")
	env := append(append(isolatedEnv(home), goSettings(t)...), "PRE_COMMIT_HOME="+store)
	config := fmt.Sprintf("repos:\n- repo: %s\n  rev: '%s'\n  hooks:\n  - id: ", url, revision)
	for name, test := range map[string]func(project){
		"check and fix": testCheckAndFix, "only what is new": testOnlyWhatIsNew, "a split list": testSplitList,
	} {
		t.Run(name, func(t *testing.T) {
			p := project{t, t.TempDir(), config, env}
			mustRun(t, p.run("git", "init", "-q"))
			mustRun(t, p.run("pre-commit", "install"))
			test(p)
		})
	}
	installed, _ := filepath.Glob(filepath.Join(store, "*", "golangenv-*", "bin", "*"))
	if len(installed) != 1 || !strings.HasPrefix(filepath.Base(installed[0]), "logalias") {
		t.Errorf("pre-commit installed %q", installed)
	}
}

const dirtyLog = "reading /home/zorvath/main.tf from 10.20.3.7\n"

func testCheckAndFix(p project) {
	const source = "package main\n\nconst server = \"10.20.3.7\"\n"
	p.stage("logalias", map[string]string{"-odd name.log": dirtyLog, "main.go": source})
	p.commitFails("-odd name.log:1:15: user")
	if readFile(p, p.dir, "-odd name.log") != dirtyLog {
		p.Error("the checking hook changed the log")
	}
	p.stage("logalias-fix", nil)
	p.commitFails("files were modified by this hook")
	mustRun(p, p.run("git", "commit", "-am", "Add files"))
	got := mustRun(p, p.run("git", "show", "HEAD:-odd name.log"))
	if strings.Contains(got, "zorvath") || !strings.Contains(got, "from 250.") {
		p.Errorf("committed %q", got)
	}
	if got := mustRun(p, p.run("git", "show", "HEAD:main.go")); got != source {
		p.Errorf("the source became %q", got)
	}
}

func testOnlyWhatIsNew(p project) {
	p.stage("logalias-new", map[string]string{"fixture.log": dirtyLog})
	mustRun(p, p.run("git", "commit", "--no-verify", "-m", "Adopt the hook"))
	p.stage("logalias-new", map[string]string{"fixture.log": "\n" + dirtyLog})
	mustRun(p, p.run("git", "commit", "-m", "Add a blank line"))

	p.stage("logalias-new", map[string]string{"new.log": strings.Repeat(dirtyLog, 3000)})
	if output := p.commitFails("6,000 findings in new.log"); strings.Count(output, "\n") >= 20 {
		p.Errorf("the failure is too long:\n%s", output)
	}
	// A pull request's CI runs on changes that are already committed.
	mustRun(p, p.run("git", "commit", "--no-verify", "-m", "Leak"))
	p.fails("findings in 1 of 2 files", "pre-commit", "run", "--from-ref", "HEAD~2", "--to-ref", "HEAD")
}

// Each quiet log has a finding only by the one log that reveals the name, and they don't fit one command line.
func testSplitList(p project) {
	const quietLogs = 800
	files := map[string]string{"app.log": dirtyLog}
	for i := range quietLogs {
		files[fmt.Sprintf("%0200d.log", i)] = "started by zorvath\n"
	}
	p.stage("logalias", files)
	output := p.commitFails("app.log")
	found, runs := strings.Count(output, ":1:12: user"), strings.Count(output, " files\n")
	if found != quietLogs || runs < 2 {
		p.Errorf("%d runs found the name in %d of %d logs", runs, found, quietLogs)
	}
	p.stage("logalias-fix", nil)
	p.commitFails("files were modified by this hook")
	if left, _ := p.run("git", "grep", "-l", "zorvath").Output(); len(left) > 0 {
		p.Errorf("the fix left the name in %d logs", strings.Count(string(left), "\n"))
	}
}
