// Command logalias rewrites logs so that they can be shared. Run it with --help, or see docs/command-line.md.
package main

import (
	"os"

	"github.com/logalias/logalias/internal/cli"
)

func main() { os.Exit(cli.Main()) }
