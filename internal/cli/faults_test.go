//go:build unix

package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func temporaryFiles(dir string) []string {
	paths, _ := filepath.Glob(filepath.Join(dir, ".logalias-*"))
	return paths
}

// startWriting returns once cmd has begun its output, or reports false if cmd finished too soon to be caught.
func startWriting(t *testing.T, cmd *exec.Cmd) (wait func() error, caught bool) {
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	done := make(chan error, 1)
	go func() { done <- cmd.Wait() }()
	wait = func() error { return <-done }
	for len(temporaryFiles(cmd.Dir)) == 0 {
		if len(done) > 0 {
			return wait, false
		}
		time.Sleep(100 * time.Microsecond)
	}
	return wait, true
}

var longLog = strings.Repeat("reading /home/zorvath/main.tf from 10.20.3.7\n", 50_000)

func TestSignalLeavesTheOriginalOrTheFinishedFile(t *testing.T) {
	heedInterrupts(t)
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"in.log": longLog})
	finished := mustRun(t, logalias(dir, "-q", "in.log"))
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		for _, line := range []string{"-i out.log", "-f -o out.log in.log", "check --fix out.log"} {
			args := strings.Fields(line)
			dir := t.TempDir()
			writeFiles(t, dir, map[string]string{"in.log": longLog, "out.log": longLog})
			out := filepath.Join(dir, "out.log")
			os.Chown(out, 4321, 4322) // only root can
			os.Chmod(out, 0o640)
			before := ownerAndMode(t, out)
			cmd := logalias(dir, args...)
			wait, _ := startWriting(t, cmd)
			cmd.Process.Signal(signal)
			err := wait()
			if after := ownerAndMode(t, out); after != before {
				t.Errorf("%v during %q turned %s into %s", signal, args, before, after)
			}
			if got := readFile(t, dir, "out.log"); got != finished && (got != longLog || err == nil) {
				t.Errorf("%v during %q (%v) left %d bytes that are not the finished file", signal, args, err, len(got))
			}
			for _, path := range temporaryFiles(dir) {
				if signal != syscall.SIGKILL || !strings.HasPrefix(finished, readFile(t, path)) {
					t.Errorf("%v during %q left %s", signal, args, path)
				}
			}
		}
	}
}

func TestSignalWhileWaitingForInput(t *testing.T) {
	heedInterrupts(t)
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		for _, args := range [][]string{{}, {"-o", "out.log"}, {"check"}} {
			t.Run(fmt.Sprint(signal, args), func(t *testing.T) {
				t.Parallel()
				var output strings.Builder
				cmd := logalias(t.TempDir(), args...)
				cmd.Stdout = &output
				input, err := cmd.StdinPipe()
				if err = cmp.Or(err, cmd.Start()); err != nil {
					t.Fatal(err)
				}
				// This is more than a pipe holds, so the command is reading when the write returns.
				io.WriteString(input, longLog)
				cmd.Process.Signal(signal)
				cmd.Wait()
				if cmd.ProcessState.Sys().(syscall.WaitStatus).Signal() != signal {
					t.Errorf("ended with %v, not by the signal", cmd.ProcessState)
				}
				if left, _ := os.ReadDir(cmd.Dir); len(left) > 0 || output.Len() > 0 {
					t.Errorf("left %v, and wrote %d bytes", left, output.Len())
				}
			})
		}
	}
}

// heedInterrupts keeps the commands of a test that runs as a shell's background job from ignoring SIGINT as it does.
func heedInterrupts(t *testing.T) {
	if signal.Ignored(os.Interrupt) {
		signal.Notify(make(chan os.Signal, 1), os.Interrupt)
		t.Cleanup(func() { signal.Ignore(os.Interrupt) })
	}
}

func ownerAndMode(t *testing.T, path string) string {
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	owner := info.Sys().(*syscall.Stat_t)
	return fmt.Sprintf("%d:%d %v", owner.Uid, owner.Gid, info.Mode())
}

func TestReplacingKeepsOwnerAndMode(t *testing.T) {
	for _, line := range []string{"-i app.log", "-i app.log in.log", "-f -o app.log in.log", "check --fix app.log"} {
		dir := t.TempDir()
		path := filepath.Join(dir, "app.log")
		writeFiles(t, dir, map[string]string{"app.log": "from 10.20.3.7\n", "in.log": "from 10.20.3.7\n"})
		os.Chown(path, 4321, 4322) // only root can
		os.Chmod(path, 0o464)
		before := ownerAndMode(t, path)
		mustRun(t, logalias(dir, strings.Fields(line)...))
		after, got := ownerAndMode(t, path), readFile(t, path)
		if after != before || !strings.HasPrefix(got, "from 250.") {
			t.Errorf("%s turned %s into %s, with %q", line, before, after, got)
		}
	}
}

// The second input is a FIFO, which holds the run between the first input's two passes.
func TestFileChangesBetweenPasses(t *testing.T) {
	for _, test := range []struct {
		change, want string
		status       int
	}{
		{"echo 'quennell is in /home/quennell/' >> app.log", "one\ntwo\n", exitDone},
		{"echo one > app.log", "", exitError},
		{"mv app.log app.log.1; echo 'a longer file by quennell' > app.log", "", exitError},
	} {
		dir := t.TempDir()
		writeFiles(t, dir, map[string]string{"app.log": "one\ntwo\n"})
		cmd := program(dir, "sh", "-c", "mkfifo fifo; { "+test.change+"; } > fifo & exec logalias app.log fifo")
		if output, _ := cmd.Output(); string(output) != test.want || cmd.ProcessState.ExitCode() != test.status {
			t.Errorf("after %s: %v with %q", test.change, cmd.ProcessState, output)
		}
	}
}

// An output that isn't read holds the run near the start of its second pass.
func TestOnlyFileChangesInSecondPass(t *testing.T) {
	log := strings.Repeat(longLog, 3)
	for _, test := range []struct {
		change string
		status int
	}{
		{"echo 'quennell is in /home/quennell/' >> app.log", exitDone},
		// The cut leaves "/home/zor".
		{fmt.Sprintf("dd if=/dev/null of=app.log bs=1 seek=%d", strings.LastIndex(log, "vath")), exitError},
	} {
		dir := t.TempDir()
		writeFiles(t, dir, map[string]string{"app.log": log})
		finished := mustRun(t, logalias(dir, "-q", "app.log"))
		cmd := logalias(dir, "-j", "1", "app.log")
		pipe, err := cmd.StdoutPipe()
		if err = cmp.Or(err, cmd.Start()); err != nil {
			t.Fatal(err)
		}
		output := bufio.NewReader(pipe)
		output.Peek(1)
		mustRun(t, program(dir, "sh", "-c", test.change))
		got, _ := io.ReadAll(output)
		cmd.Wait()
		if status := cmd.ProcessState.ExitCode(); status != test.status || !strings.HasPrefix(finished, string(got)) ||
			status == exitDone && len(got) != len(finished) {
			t.Errorf("after %s: status %d, with %d of %d bytes", test.change, status, len(got), len(finished))
		}
	}
}

func TestInPlaceLosesNoAppendedLine(t *testing.T) {
	for _, line := range []string{"-i app.log", "check --fix app.log"} {
		dir := t.TempDir()
		writeFiles(t, dir, map[string]string{"app.log": longLog})
		cmd := logalias(dir, strings.Fields(line)...)
		wait, _ := startWriting(t, cmd)
		cmd.Process.Signal(syscall.SIGSTOP)
		var unfinished bool
		for _, path := range temporaryFiles(dir) {
			written, err := os.Stat(path)
			unfinished = err == nil && written.Size() < int64(len(longLog))/2
		}
		mustRun(t, program(dir, "sh", "-c", "echo appended >> app.log"))
		cmd.Process.Signal(syscall.SIGCONT)
		wait()
		if !unfinished {
			t.Skip("the run was over too soon")
		}
		if cmd.ProcessState.ExitCode() != exitError || readFile(t, dir, "app.log") != longLog+"appended\n" {
			t.Errorf("%s: %v; want an error, and the file as its writer left it", line, cmd.ProcessState)
		}
	}
}
