// Package cli is the command line of logalias: flags, help and the console.
package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"strings"
)

const (
	exitDone  = 0
	exitFound = 1
	exitError = 2
)

var (
	// errFound ends a run with exitFound.
	errFound = errors.New("found something")
	// errReported ends a run with exitError after its causes have been printed.
	errReported = errors.New("failed")
)

// Main runs the command that the process was started with, and returns its exit status.
func Main() int {
	paceCollector()
	con := newConsole()
	ctx, finish := watchSignals(con)
	err := dispatch(ctx, con, os.Args[1:])
	finish()
	return exitStatus(con, err)
}

func exitStatus(con *console, err error) int {
	if status, ok := err.(commandFailed); ok {
		return int(status)
	}
	switch {
	case errors.Is(err, errFound):
		return exitFound
	case errors.Is(err, errReported):
	case err == nil, isClosedPipe(err):
		return exitDone
	default:
		con.fail(err)
	}
	return exitError
}

// explain words an error for people: "a.log: permission denied" in place of "open a.log: permission denied".
func explain(err error) string {
	if errors.Is(err, context.Canceled) {
		return "interrupted"
	}
	message := err.Error()
	if cause, ok := errors.AsType[*fs.PathError](err); ok && cause.Op != "write" {
		message = strings.Replace(message, cause.Error(), cause.Path+": "+cause.Err.Error(), 1)
		message = strings.Replace(message, cause.Path+": "+cause.Path+": ", cause.Path+": ", 1)
	}
	return message
}
