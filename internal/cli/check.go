package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/check"
	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/redact/bundle"
)

func checkCommand() command {
	return command{
		name:    "check",
		usage:   []string{"[flags] [PATH|-]...", "[flags] --staged [PATH...]", "[flags] --fix PATH..."},
		summary: "report what a rewrite would replace, for a pre-commit hook or CI",
		about: `Prints file:line:column: kind (rule) for each private value, never the value itself, and exits 1 if
there is one. Logs and standard input get every rule; other files only those for real secrets and personal home paths.
Directories are walked, without what git ignores, and archives are opened. "logalias:allow" on a line silences it. With
no PATH it checks what is piped in, or in a pre-push hook the commits, or else the working directory.`,
		examples: []example{
			{"logalias check --staged", "check what is about to be committed"},
			{"logalias check --since origin/main", "report only the values that this branch adds"},
			{"logalias check --format sarif . > logalias.sarif", "check a tree, for code scanning"},
			{"logalias check --fix debug.log", "replace what check reports, in place"},
		},
		define: func(flags *pflag.FlagSet) action {
			var options checkFlags
			options.define(flags)
			return options.run
		},
	}
}

type checkFlags struct {
	staged, fix, all, hook bool
	since, format          string
	engine                 engineFlags
	keys                   keyFlags
	bundles                bundle.Options
}

func (o *checkFlags) define(flags *pflag.FlagSet) {
	flags.BoolVar(&o.staged, "staged", false, "check the changes in git's index, not the working tree")
	pathFlag(flags, &o.since, "since", "", "report only the values that a file didn't hold at the git revision `REV`")
	pathFlag(flags, &o.format, "format", "",
		"print findings as `FORMAT`: "+strings.Join(formatNames, ", ")+" (default: summary on a terminal, else text)")
	offerChoices(flags, "format", formatNames)
	flags.BoolVarP(&o.all, "all", "a", false, "list every finding, in place of a summary or the first annotations")
	flags.BoolVar(&o.fix, "fix", false, "replace what is found, in place; only this needs a key")
	flags.BoolVar(&o.hook, "hook", false,
		"run under pre-commit: summarise, and learn from all parts of a split list of files")
	globFlag(flags, &o.bundles, &o.bundles.Exclude, "exclude",
		"pass over the files and members that match `GLOB` (repeatable)")
	o.engine.define(flags)
	o.keys.define(flags)
	defineLimitFlags(flags, &o.bundles)
	defineQuiet(flags)
}

func (o *checkFlags) run(ctx context.Context, con *console, paths []string) error {
	switch {
	case o.format != "" && !slices.Contains(formatNames, o.format):
		return usageError(fmt.Sprintf("unknown format %q (known: %s)", o.format, strings.Join(formatNames, ", ")))
	case o.fix && o.staged:
		return usageError("--fix changes the working tree, so it can't go with --staged")
	case o.fix && (len(paths) == 0 || slices.Contains(paths, fileio.StdinPath)):
		return usageError("--fix needs paths to change")
	}
	var keys *keyFlags
	if o.fix {
		keys = &o.keys
	}
	started, err := o.engine.start(con, keys, nil)
	if err != nil {
		return err
	}
	out := &checkOutput{con: con, buffer: bufio.NewWriterSize(con.out, 64<<10), format: o.newFormat(con, started.rules)}
	options := check.Options{
		Redactor: started.Redactor, Rules: started.rules.Set, Place: started.rules.Place, Jobs: started.jobs,
		Bundles: o.bundles, Staged: o.staged, Fix: o.fix, Partial: o.hook, Listener: out, Charset: started.charset,
		Find: func(path string) (fileio.Source, error) {
			sources, err := findSources(con, []string{path})
			if err != nil {
				return fileio.Source{}, err
			}
			return sources[0], nil
		},
	}
	if o.hook {
		// In a push, or with --from-ref, pre-commit runs on changes that HEAD already has.
		if options.PartOf = os.Getenv("PRE_COMMIT_FROM_REF"); o.since == "HEAD" {
			o.since = cmp.Or(options.PartOf, o.since)
		}
	}
	options.Since = o.since
	result, err := check.Run(ctx, options, paths)
	if err != nil {
		return err
	}
	if err := out.close(); err != nil && !isClosedPipe(err) {
		return err
	}
	if len(started.rules.files) > 0 {
		started.rules.announce(con)
	}
	remains := (&checkAdvice{checkFlags: o, con: con, Result: result, asked: paths}).print()
	switch {
	case len(out.failures) > 0:
		return fmt.Errorf("%s could not be checked", counted(int64(len(out.failures)), "path"))
	case remains:
		return errFound
	}
	return nil
}

// checkOutput is the [check.Listener] of the command.
type checkOutput struct {
	con *console
	// buffer keeps the first write error until close.
	buffer   *bufio.Writer
	format   check.Format
	failures []string
}

func (o *checkOutput) Found(f check.Finding)           { o.format.Add(o.buffer, f) }
func (o *checkOutput) Warn(format string, args ...any) { o.con.warn(format, args...) }
func (o *checkOutput) Note(format string, args ...any) { o.con.note(format, args...) }

func (o *checkOutput) Failed(err error) {
	o.con.fail(err)
	o.failures = append(o.failures, explain(err))
}

func (o *checkOutput) close() error {
	warning := o.format.End(o.buffer, o.failures)
	err := o.buffer.Flush()
	if warning != "" {
		o.con.warn("%s", warning)
	}
	return err
}
