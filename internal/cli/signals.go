package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// cleanUpTime is how long an interrupted run gets to remove its unfinished files. One that is blocked on a read never
// returns by itself.
const cleanUpTime = 500 * time.Millisecond

// watchSignals returns a context that an interrupt cancels. After an interrupt, finish ends the process by that same
// signal, so that a shell loop around logalias stops too.
func watchSignals(con *console) (ctx context.Context, finish func()) {
	// With a listener, a closed pipe fails the write instead of killing the process, so clean-up runs.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	signals := make(chan os.Signal, 1)
	for _, watched := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(watched) {
			signal.Notify(signals, watched)
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	cleanedUp := make(chan struct{})
	go func() {
		received := con.nextSignal(signals)
		// Ctrl-C has also reached the program that feeds the pipe. Ending now would lose the lines that are held back,
		// and kill that program with a broken pipe while it shuts down.
		if received == os.Interrupt && con.err.isTerminal && con.in.ReadingPipe.Load() {
			con.warn("finishing when the input ends; interrupt again to stop now")
			received = <-signals
		}
		cancel()
		select {
		case <-cleanedUp:
		case <-time.After(cleanUpTime):
		}
		dieBy(received)
	}()
	return ctx, func() {
		close(cleanedUp)
		if ctx.Err() != nil {
			select {}
		}
	}
}

// nextSignal returns the next signal that isn't diverted to a command.
func (c *console) nextSignal(signals <-chan os.Signal) os.Signal {
	for {
		received := <-signals
		diverted := c.diverted.Load()
		if diverted == nil {
			return received
		}
		select {
		case *diverted <- received:
		default:
		}
	}
}

func dieBy(received os.Signal) {
	signal.Reset(received)
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(received) == nil {
		time.Sleep(time.Second) // delivery is asynchronous
	}
	os.Exit(exitError)
}
