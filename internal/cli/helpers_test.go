package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

const (
	repositoryDir = "../.."
	commandDir    = repositoryDir + "/cmd/logalias"
)

// program returns a command that runs in dir and sees none of the user's configuration.
func program(dir, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), isolatedEnv(filepath.Join(dir, ".home"))...)
	return cmd
}

// logalias runs the test binary, which TestMain has put on the PATH under that name.
func logalias(dir string, args ...string) *exec.Cmd { return program(dir, "logalias", args...) }

func mustRun(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	return string(output)
}

func writeFiles(t testing.TB, dir string, contents map[string]string) {
	t.Helper()
	for name, content := range contents {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func readFile(t testing.TB, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
