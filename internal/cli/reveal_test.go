package cli

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

func TestRealLogComesBackByteForByte(t *testing.T) {
	path, _ := filepath.Abs(filepath.Join(repositoryDir, "..", "shared", "corpus", "core-gke-crash.log"))
	if _, err := os.Stat(path); err != nil {
		t.Skip(err)
	}
	dir, original := t.TempDir(), readFile(t, path)
	mustRun(t, logalias(dir, "--map", "names.json", "-o", "clean.log", path))
	if readFile(t, dir, "clean.log") == original {
		t.Fatal("nothing was replaced")
	}
	if mustRun(t, logalias(dir, "reveal", "-q", "--map", "names.json", "clean.log")) != original {
		t.Error("the revealed log differs from the original")
	}
}

// An interrupt ends a run that is blocked on its input, and must not cost the pairs of what has been printed.
func TestInterruptSavesTheMap(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs signals")
	}
	dir := t.TempDir()
	cmd := logalias(dir, "--follow", "--map", "names.json")
	feed, _ := cmd.StdinPipe()
	output, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	// The second line shows that the first is wholly done.
	for lines, i := bufio.NewScanner(output), 0; i < 2; i++ {
		io.WriteString(feed, "reading /home/zorvath/\n")
		lines.Scan()
	}
	cmd.Process.Signal(syscall.SIGTERM)
	cmd.Wait()
	if !strings.Contains(readFile(t, dir, "names.json"), "zorvath") {
		t.Error("the map lacks the name")
	}
}
