package fileio

import (
	"os"

	"golang.org/x/sys/unix"
)

// pipeSize is the most that Linux grants an ordinary user by default. With the usual 64 KiB, the two ends of a pipe
// spend their time waking each other.
const pipeSize = 1 << 20

// EnlargePipe fails harmlessly on a file that isn't a pipe.
func EnlargePipe(file *os.File) {
	if raw, err := file.SyscallConn(); err == nil {
		raw.Control(func(fd uintptr) { unix.FcntlInt(fd, unix.F_SETPIPE_SZ, pipeSize) })
	}
}
