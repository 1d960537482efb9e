package fileio

import (
	"os"
	"syscall"
)

// hardLinks counts the names of a file. It gives 0 if it can't.
func hardLinks(path string) (identity, uint64) {
	file, err := os.Open(path)
	if err != nil {
		return identity{}, 0
	}
	defer file.Close()
	var info syscall.ByHandleFileInformation
	if syscall.GetFileInformationByHandle(syscall.Handle(file.Fd()), &info) != nil {
		return identity{}, 0
	}
	index := uint64(info.FileIndexHigh)<<32 | uint64(info.FileIndexLow)
	return identity{uint64(info.VolumeSerialNumber), index}, uint64(info.NumberOfLinks)
}
