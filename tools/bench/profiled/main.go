// Command profiled is logalias with a CPU profile, which goes to the file that the first argument names.
package main

import (
	"log"
	"os"
	"runtime/pprof"
	"slices"

	"github.com/logalias/logalias/internal/cli"
)

func main() {
	out, err := os.Create(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	if err := pprof.StartCPUProfile(out); err != nil {
		log.Fatal(err)
	}
	os.Args = slices.Delete(os.Args, 1, 2)
	status := cli.Main()
	pprof.StopCPUProfile()
	if err := out.Close(); err != nil {
		log.Fatal(err)
	}
	os.Exit(status)
}
