package scan

import "golang.org/x/sys/unix"

// adviseHugePages ignores a refusal, which only costs speed.
func adviseHugePages(room []byte) { _ = unix.Madvise(room, unix.MADV_HUGEPAGE) }
