//go:build unix

package cli

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
)

// session is a shell command on a pseudo-terminal, with someone at the keyboard.
type session struct {
	t        *testing.T
	cmd      *exec.Cmd
	keyboard *os.File
	arrivals chan string
	// screen is all that has been shown, and seen is how much of it await has passed.
	screen string
	seen   int
}

func startSession(t *testing.T, dir, script string, env ...string) *session {
	s := &session{t: t, cmd: program(dir, "sh", "-c", script), arrivals: make(chan string, 1024)}
	s.cmd.Env = append(append(s.cmd.Env, "NO_COLOR=1"), env...)
	var err error
	if s.keyboard, err = pty.StartWithSize(s.cmd, &pty.Winsize{Rows: 40, Cols: 100}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if s.cmd.ProcessState == nil {
			syscall.Kill(-s.cmd.Process.Pid, syscall.SIGKILL)
			s.cmd.Wait()
		}
		s.keyboard.Close()
	})
	go func() {
		defer close(s.arrivals)
		for buffer := make([]byte, 4096); ; {
			n, err := s.keyboard.Read(buffer)
			if err != nil {
				return
			}
			s.arrivals <- string(buffer[:n])
		}
	}()
	return s
}

// watch reports whether more has been shown. If not, the session has ended.
func (s *session) watch() bool {
	s.t.Helper()
	select {
	case text, open := <-s.arrivals:
		s.screen += text
		return open
	case <-time.After(2 * time.Minute):
		s.t.Fatalf("stuck at:\n%s", s.screen)
		return false
	}
}

// await waits for text to be shown, and then types keys.
func (s *session) await(text, keys string) {
	s.t.Helper()
	for !strings.Contains(s.screen[s.seen:], text) {
		if !s.watch() {
			s.t.Fatalf("%q is not in:\n%s", text, s.screen)
		}
	}
	s.seen += strings.Index(s.screen[s.seen:], text) + len(text)
	s.keyboard.WriteString(keys)
}

func (s *session) endsWith(status int) {
	s.t.Helper()
	for s.watch() {
	}
	if s.cmd.Wait(); s.cmd.ProcessState.ExitCode() != status {
		s.t.Fatalf("%v, want status %d, after:\n%s", s.cmd.ProcessState, status, s.screen)
	}
}

// expectText checks that a text has each of the words, but none of those with a ! in front.
func expectText(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if bare, unwanted := strings.CutPrefix(word, "!"); strings.Contains(text, bare) == unwanted {
			t.Errorf("expected %q in:\n%s", word, text[:min(len(text), 4000)])
		}
	}
}
