//go:build unix

package fileio

import "syscall"

// hardLinks counts the names of a file. It gives 0 if it can't.
func hardLinks(path string) (identity, uint64) {
	var stat syscall.Stat_t
	if syscall.Stat(path, &stat) != nil {
		return identity{}, 0
	}
	return identity{uint64(stat.Dev), stat.Ino}, uint64(stat.Nlink)
}
