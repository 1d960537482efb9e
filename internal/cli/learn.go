package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/redact/bundle"
)

func learnCommand() command {
	return command{
		name:    "learn",
		usage:   []string{"[flags] [PATH|-]..."},
		summary: "print the names that logs reveal, as a rules file",
		about: `Reads files, directories and archives, and prints the private names that they reveal. A run that is
given the result with --rules hides those names from its first line on. The results of several runs merge with cat.
They hold the names in the clear; secrets stand in them as digests.`,
		examples: []example{
			{"logalias learn -o names.yaml yesterday.log", "save the names, for: logalias --rules names.yaml --follow"},
			{"parallel logalias learn ::: incoming/*.tgz > names.yaml", "learn from many bundles at once"},
		},
		define: func(flags *pflag.FlagSet) action {
			var options learnFlags
			options.output.define(flags)
			options.engine.define(flags)
			options.keys.define(flags)
			defineBundleFlags(flags, &options.bundles)
			defineQuiet(flags)
			return options.run
		},
	}
}

type learnFlags struct {
	output  privateOutput
	engine  engineFlags
	keys    keyFlags
	bundles bundle.Options
}

func (o *learnFlags) run(ctx context.Context, con *console, paths []string) error {
	b, err := findInputs(con, paths, o.bundles)
	if err != nil {
		return err
	}
	defer b.Close()
	if path := o.output.path; path != "" && path != fileio.StdinPath {
		if err := b.CheckOutsideInputs("output", path); err != nil {
			return err
		}
	}
	if err := b.start(&o.engine, &o.keys, paths); err != nil {
		return err
	}
	b.Open(ctx, b.Live())
	// Learning inside the write has an output that exists refused before the work, not after it.
	err = o.output.write(ctx, con, func(w io.Writer) error {
		err := b.Learn(ctx, 1)
		b.progress.stop()
		if err != nil {
			return err
		}
		if len(b.Live()) == 0 {
			return errors.Join(b.Failures()...)
		}
		return b.Learned().Encode(w)
	})
	if err != nil {
		return err
	}
	b.rules.announce(con)
	return errors.Join(b.Failures()...)
}
