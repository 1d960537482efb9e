//go:build !windows

package cli

import (
	"errors"
	"os"
	"syscall"
)

func enableColour(*os.File) bool { return true }

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

const keyboardPath, screenPath = "/dev/tty", "/dev/tty"
