//go:build !linux

package fileio

import "os"

func EnlargePipe(*os.File) {}
