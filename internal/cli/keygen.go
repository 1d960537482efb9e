package cli

import (
	"context"
	"io"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/redact"
)

func keygenCommand() command {
	return command{
		name:    "keygen",
		usage:   []string{"[-o FILE]"},
		summary: "make a key to share with a team or between machines",
		about: `Prints a new random key, for --key-file or $` + keyVariable + `. Logs rewritten with one key get
the same aliases, and whoever holds the key can confirm a guess at an original, so keep it as you would a password.`,
		examples: []example{{"logalias keygen -o team.key", "save a key that only you can read"}},
		define: func(flags *pflag.FlagSet) action {
			var output privateOutput
			output.define(flags)
			return func(ctx context.Context, con *console, args []string) error {
				if len(args) > 0 {
					return usageError("keygen takes no arguments; -o names a file")
				}
				return output.write(ctx, con, keyWriter(redact.NewKey()))
			}
		},
	}
}

// privateOutput is standard output, or a file that only its owner can read.
type privateOutput struct {
	path  string
	force bool
}

func (o *privateOutput) define(flags *pflag.FlagSet) {
	pathFlag(flags, &o.path, "output", "o", "write to `FILE`, with mode 0600")
	flags.BoolVarP(&o.force, "force", "f", false, "overwrite an output that exists")
}

func (o *privateOutput) write(ctx context.Context, con *console, write func(io.Writer) error) error {
	if o.path == "" || o.path == fileio.StdinPath {
		return write(con.out)
	}
	return fileio.WriteOutput(ctx, o.path, o.force, fileio.PrivateMode, write)
}
