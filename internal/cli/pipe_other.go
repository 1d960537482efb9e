//go:build !linux

package cli

import "os"

func enlargePipe(*os.File) {}
