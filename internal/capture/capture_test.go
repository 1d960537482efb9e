//go:build unix

package capture

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
)

func shell(script string, log io.Writer) Command {
	return Command{Args: []string{"sh", "-c", script}, Stdin: os.Stdin, Log: log}
}

func TestBytesArriveUnchangedAndInOrder(t *testing.T) {
	screen, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer screen.Close()
	defer terminal.Close()
	pty.Setsize(screen, &pty.Winsize{Rows: 30, Cols: 101})
	go io.Copy(io.Discard, screen)
	const script = `printf 'J\303\274rgen\n\377\t'; printf 'error\r\n' >&2; head -c 300000 /dev/zero
		test -t 1 && stty size <&1; exit 3`
	want := "Jürgen\n\xff\terror\r\n" + strings.Repeat("\x00", 300000)
	for terminal, size := range map[*os.File]string{nil: "", terminal: "30 101\n"} {
		var log bytes.Buffer
		command := shell(script, &log)
		command.Terminal = terminal
		if result, err := command.Run(); err != nil || result != (Result{Status: 3}) || log.String() != want+size {
			t.Errorf("got %+v, %v and %d bytes that start with %.20q", result, err, log.Len(), &log)
		}
	}
}

// signalOnWrite sends a signal once the command has shown that it is running.
type signalOnWrite chan os.Signal

func (s signalOnWrite) Write(p []byte) (int, error) {
	s <- syscall.SIGTERM
	return len(p), nil
}

func TestSignalReachesTheCommand(t *testing.T) {
	signals := make(signalOnWrite, 1)
	command := shell("echo started; exec sleep 60", signals)
	command.Signals = signals
	if result, err := command.Run(); err != nil || result.Status != 128+int(syscall.SIGTERM) {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestDaemonIsNotWaitedFor(t *testing.T) {
	var log bytes.Buffer
	result, err := shell("(while echo tick; do sleep 0.1; done) & echo done", &log).Run()
	if err != nil || !result.Lingering || !strings.Contains(log.String(), "done\n") {
		t.Errorf("got %+v, %v and %q", result, err, &log)
	}
}

func TestCommandOutlivesAFailingLog(t *testing.T) {
	closed, log := io.Pipe()
	closed.Close()
	result, err := shell("head -c 1000000 /dev/zero && exit 7", log).Run()
	if !errors.Is(err, io.ErrClosedPipe) || result.Status != 7 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestCommandThatCannotStart(t *testing.T) {
	plain := filepath.Join(t.TempDir(), "plain")
	os.WriteFile(plain, nil, 0o600)
	for name, cause := range map[string]string{
		"no-such-program": "executable file not found in $PATH", plain: "permission denied",
	} {
		_, err := Command{Args: []string{name}, Stdin: os.Stdin}.Run()
		if want := "can't run " + name + ": " + cause; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
