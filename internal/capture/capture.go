// Package capture runs a command, shows what it prints as it comes, and keeps a copy.
//
// The command stays on its user's terminal, with the same standard input and in the same process group. So keys such as
// Ctrl-C and Ctrl-Z work as ever, and a password that sudo or ssh asks for never passes through here. Only its standard
// output and error are taken over.
package capture

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"time"
)

// lingerTime is how long output is waited for once the command has ended. A daemon that it started may never close it.
const lingerTime = 2 * time.Second

// noPagers keeps a pager from waiting for keys on the terminal that stands in for the real one.
var noPagers = []string{"PAGER=cat", "GIT_PAGER=cat", "GH_PAGER=cat", "MANPAGER=cat", "SYSTEMD_PAGER=cat", "AWS_PAGER="}

// Command is a program to run.
type Command struct {
	// Args holds the program's name and its arguments.
	Args  []string
	Stdin *os.File
	// Terminal shows the output. If it is nil, nothing is shown and the command writes to a pipe.
	Terminal *os.File
	// Log gets the command's standard output and error, byte for byte and in the order in which they were written.
	Log io.Writer
	// Signals gives the signals that this process receives, so that they reach the command.
	Signals <-chan os.Signal
}

// Result says how a command ended.
type Result struct {
	// Status is the exit status, as a shell reports it: 128 and its number for a signal.
	Status int
	// Lingering says that a process which the command started still held its output open.
	Lingering bool
}

// Run waits for the command to end. A Log that fails doesn't stop it, since a command cut short may do harm.
func (c Command) Run() (Result, error) {
	out, err := openOutput(c.Terminal)
	if err != nil {
		return Result{}, err
	}
	defer out.close()
	cmd := exec.Command(c.Args[0], c.Args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.Env = c.Stdin, out.theirs, out.theirs, append(os.Environ(), noPagers...)
	err = cmd.Start()
	out.theirs.Close()
	if err != nil {
		return Result{}, fmt.Errorf("can't run %s: %w", c.Args[0], causeOf(err))
	}
	pieces, exited, done := make(chan []byte), make(chan struct{}), make(chan struct{})
	defer close(done)
	go readPieces(out.ours, pieces, done)
	go func() {
		cmd.Wait() // its error is the exit status
		close(exited)
	}()
	go c.relaySignals(cmd.Process, out, done)

	lingering, err := c.copy(pieces, exited)
	<-exited
	return Result{statusOf(cmd.ProcessState), lingering}, err
}

// copy passes the pieces on until the last. After the command's exit, only the time spent waiting for a piece counts
// towards lingerTime, so a slow terminal loses nothing.
func (c Command) copy(pieces <-chan []byte, exited <-chan struct{}) (lingering bool, err error) {
	for patience := lingerTime; ; {
		var expired <-chan time.Time
		if exited == nil {
			expired = time.After(patience)
		}
		start := time.Now()
		select {
		case <-exited:
			exited = nil
		case <-expired:
			return true, err
		case piece, open := <-pieces:
			if !open {
				return false, err
			}
			if exited == nil {
				patience -= time.Since(start)
			}
			if c.Terminal != nil {
				c.Terminal.Write(piece) // the log outlives a terminal that was closed
			}
			_, logErr := c.Log.Write(piece)
			err = cmp.Or(err, logErr)
		}
	}
}

// readPieces takes any error for the end, since a pseudo-terminal reports its end as one.
func readPieces(from io.Reader, pieces chan<- []byte, done <-chan struct{}) {
	defer close(pieces)
	buffer := make([]byte, 64<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		select {
		case pieces <- append([]byte(nil), buffer[:n]...):
		case <-done:
			return
		}
	}
}

// causeOf drops the words of an error that only repeat the command's name.
func causeOf(err error) error {
	if lookup, ok := errors.AsType[*exec.Error](err); ok {
		err = lookup.Err
	}
	if start, ok := errors.AsType[*fs.PathError](err); ok {
		err = start.Err
	}
	return err
}

// output is the two ends of what a command writes to.
type output struct{ ours, theirs *os.File }

func openPipe() (out output, err error) {
	out.ours, out.theirs, err = os.Pipe()
	return out, err
}

func (o output) close() {
	o.ours.Close()
	o.theirs.Close()
}
