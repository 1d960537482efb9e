package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

const testKey = "a passphrase for tests only"

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"logalias": func() { os.Exit(Main()) }})
}

// TestScripts runs testdata/script/*.txtar. Each starts with an empty home directory, a git identity, and testKey.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, isolatedEnv(filepath.Join(env.WorkDir, ".home"))...)
			env.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(env.WorkDir))
			env.Values[tKey{}] = env.T()
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"needs": func(ts *testscript.TestScript, _ bool, args []string) {
				needs(ts.Value(tKey{}).(skipper), args...)
			},
			"status": statusCmd,
			"mode":   modeCmd,
		},
	})
}

func isolatedEnv(home string) []string {
	return []string{
		"HOME=" + home, "XDG_CONFIG_HOME=" + filepath.Join(home, ".config"), keyVariable + "=" + testKey,
		"GIT_CONFIG_NOSYSTEM=1", "GIT_AUTHOR_NAME=Test", "GIT_AUTHOR_EMAIL=test@example.com",
		"GIT_COMMITTER_NAME=Test", "GIT_COMMITTER_EMAIL=test@example.com",
		"GORACE=atexit_sleep_ms=0",
	}
}

type tKey struct{}

type skipper interface {
	Skip(...any)
	Fatal(...any)
}

// needs skips a test whose programs are missing, except in CI. In a script: needs PROGRAM...
func needs(t skipper, programs ...string) {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
}

// statusCmd is exec with an exact exit status: status N PROGRAM ARG...
func statusCmd(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("%s: exit status %d, want %s", strings.Join(args[1:], " "), got, args[0])
	}
}

// modeCmd checks a file's permissions: mode 600 FILE
func modeCmd(ts *testscript.TestScript, _ bool, args []string) {
	info, err := os.Stat(ts.MkAbs(args[1]))
	ts.Check(err)
	if got := strconv.FormatInt(int64(info.Mode().Perm()), 8); got != args[0] && filepath.Separator == '/' {
		ts.Fatalf("%s has mode %s, want %s", args[1], got, args[0])
	}
}
