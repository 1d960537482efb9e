//go:build unix

package capture

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// openOutput gives a command that is being watched a pseudo-terminal. On a pipe, most programs hold their output back,
// prompts included.
func openOutput(terminal *os.File) (out output, err error) {
	if terminal == nil {
		return openPipe()
	}
	if out.ours, out.theirs, err = pty.Open(); err != nil {
		return out, fmt.Errorf("can't open a pseudo-terminal: %w", err)
	}
	pty.InheritSize(terminal, out.ours)
	// Otherwise each line feed would gain a carriage return.
	if _, err = term.MakeRaw(int(out.theirs.Fd())); err != nil {
		out.close()
	}
	return out, err
}

func (c Command) relaySignals(process *os.Process, out output, done <-chan struct{}) {
	// Ctrl-\ is meant for the command, and would end this process with a dump of its stacks.
	others := make(chan os.Signal, 1)
	signal.Notify(others, syscall.SIGWINCH, syscall.SIGQUIT)
	defer signal.Stop(others)
	for {
		var received os.Signal
		select {
		case <-done:
			return
		case received = <-c.Signals:
		case received = <-others:
		}
		// The terminal has sent a key's signal to the command too, and Terraform takes a second one for "abort".
		fromKeyboard := (received == syscall.SIGINT || received == syscall.SIGQUIT) && isInForeground(c.Terminal)
		if received == syscall.SIGWINCH && c.Terminal != nil {
			pty.InheritSize(c.Terminal, out.ours)
		}
		if !fromKeyboard {
			process.Signal(received)
		}
	}
}

func isInForeground(terminal *os.File) bool {
	if terminal == nil {
		return false
	}
	foreground, err := unix.IoctlGetInt(int(terminal.Fd()), unix.TIOCGPGRP)
	own, _ := unix.Getpgid(0)
	return err == nil && foreground == own
}

func statusOf(state *os.ProcessState) int {
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		return 128 + int(status.Signal())
	}
	return state.ExitCode()
}
