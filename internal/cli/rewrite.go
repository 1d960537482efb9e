package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/ask"
	"github.com/logalias/logalias/internal/batch"
	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/redact/bundle"
)

func rewriteCommand() command {
	return command{
		usage: []string{"[flags] [FILE|-]...", "[flags] -o OUT PATH...", "[flags] -i PATH...",
			"--run [flags] -- PROGRAM [ARG]...", "COMMAND [flags] [ARGS]"},
		summary: "make logs safe to share",
		about: `Rewrites a log so that it can be shared. Whatever identifies a person, a company, a machine or an
account gets an alias, the same one everywhere, and every other byte stays.`,
		examples: []example{
			{"logalias debug.log > clean.log", "rewrite a log"},
			{"logalias --run --ask -o debug.log -- terraform apply", "run a command, and check its log"},
			{"kubectl logs -f deploy/api | logalias --follow", "rewrite a live log line by line"},
			{"logalias -o clean.tar.gz bundle.tar.gz", "clean a support bundle"},
			{"logalias --separate -o out/ --report report.json incoming/*.tgz", "clean those of many customers"},
			{"logalias --hide falcon --skip ip -i debug.log",
				"hide one more word, keep addresses, and change the file in place"},
		},
		define: func(flags *pflag.FlagSet) action {
			var options rewriteFlags
			options.define(flags)
			return options.run
		},
	}
}

type rewriteFlags struct {
	output, report, mapFile string
	inPlace, force, follow  bool
	apart                   bool
	showVersion, runs, asks bool
	engine                  engineFlags
	keys                    keyFlags
	bundles                 bundle.Options
}

func (o *rewriteFlags) define(flags *pflag.FlagSet) {
	pathFlag(flags, &o.output, "output", "o",
		"write to `OUT`: a file, directory or archive like the input, or a directory for several inputs")
	flags.BoolVarP(&o.inPlace, "in-place", "i", false, "replace each input, atomically")
	flags.BoolVarP(&o.force, "force", "f", false, "overwrite an output that exists")
	flags.BoolVar(&o.follow, "follow", false,
		"print a pipe's lines as they come, without looking ahead for names (the default on a terminal)")
	flags.BoolVar(&o.apart, "separate", false,
		"give each input its own names, key and map; --map then names a directory")
	defineRun(flags, &o.runs)
	flags.BoolVar(&o.asks, "ask", false, "ask on the terminal about each doubtful word, before writing")
	pathFlag(flags, &o.report, "report", "", "write to `FILE`, as JSON, what was replaced and left out in each file")
	o.engine.define(flags)
	o.keys.define(flags)
	pathFlag(flags, &o.mapFile, "map", "", "add the aliases and their originals to the private `FILE`, for reveal")
	defineBundleFlags(flags, &o.bundles)
	defineQuiet(flags)
	flags.BoolVar(&o.showVersion, "version", false, "print the version")
}

func (o *rewriteFlags) toStdout() bool {
	return !o.inPlace && (o.output == "" || o.output == fileio.StdinPath)
}

// rewriter is one run of the rewrite, with its flags and console.
type rewriter struct {
	*batch.Rewriter
	*engine
	con      *console
	progress *progress
	options  *rewriteFlags
}

func (o *rewriteFlags) run(ctx context.Context, con *console, paths []string) error {
	switch {
	case o.showVersion:
		_, err := fmt.Fprintln(con.out, "logalias", version())
		return err
	case o.inPlace && o.output != "":
		return usageError("-i and -o exclude each other")
	case o.inPlace && len(paths) == 0:
		return usageError("-i needs a path")
	case o.force && o.toStdout() && o.report == "":
		return usageError("-f is --force, and there is no file to overwrite; for a live log, use --follow")
	case o.apart && (o.toStdout() || len(paths) == 0 || slices.Contains(paths, fileio.StdinPath)):
		return usageError("--separate needs files or directories, and -o or -i")
	case o.follow && !o.toStdout():
		return usageError("--follow writes to standard output, so it can't go with -i or -o")
	case o.follow && (o.runs || o.asks):
		return usageError("--run and --ask write when the input has ended, so they can't go with --follow")
	case o.apart && (o.runs || o.asks):
		return usageError("--separate can't go with --run or --ask")
	case o.runs && o.inPlace:
		return usageError("--run has no file to change in place; use -o")
	case o.runs && len(paths) == 0:
		return usageError("--run needs a command, as in: logalias --run -- terraform apply")
	case o.runs:
		// An argument such as TOKEN=value, or --password=value, counts as a variable does.
		o.engine.secrets.environment = append(os.Environ(), paths...)
		command := &commandRun{con: con, args: paths}
		return command.outcome(o.rewriteInputs(ctx, command.inputs(o.bundles), nil))
	}
	b, err := findInputs(con, paths, o.bundles)
	if err != nil {
		return err
	}
	return o.rewriteInputs(ctx, b, paths)
}

func (o *rewriteFlags) rewriteInputs(ctx context.Context, b *inputs, paths []string) error {
	defer b.Close()
	con := b.con
	r := &rewriter{con: con, progress: b.progress, options: o, Rewriter: &batch.Rewriter{
		Batch: b.Batch, Force: o.force, Nameless: o.toStdout() && o.report == "", Warn: con.warn,
	}}
	if con.err.isTerminal {
		r.WatchStream = func(stream io.Reader) io.Reader { return &hintingReader{Reader: stream, con: con} }
	}
	if o.engine.traces, o.engine.reviews = o.asks, o.asks; o.asks {
		t, err := openTerminal()
		if err != nil {
			return errNoTerminal
		}
		defer t.close()
		r.Survey = interview{b, t}.conduct
	}
	if err := r.checkReportPath(); err != nil {
		return err
	}
	if err := b.start(&o.engine, &o.keys, paths); err != nil {
		return err
	}
	r.engine = b.engine
	return r.conclude(ctx, r.keepingMap(ctx, func() error { return r.rewrite(ctx) }))
}

func (r *rewriter) rewrite(ctx context.Context) error {
	defer r.progress.stop()
	r.Bundles.Observe = r.Observe
	switch {
	case r.options.toStdout():
		return r.toStdout(ctx)
	case r.options.inPlace:
		return r.inPlace(ctx)
	case !r.IsIntoDirectory(r.options.output):
		return r.ToOutput(ctx, r.options.output)
	}
	if at := slices.IndexFunc(r.Items, func(it *batch.Item) bool { return it.Path == fileio.StdinPath }); at >= 0 {
		return usageError(r.Items[at].String() + " has no name to go by in the directory " + r.options.output)
	}
	return r.IntoDirectory(ctx, r.options.output)
}

func (r *rewriter) toStdout(ctx context.Context) error {
	if err := r.checkStdout(); err != nil {
		return err
	}
	out := r.con.out
	fileio.EnlargePipe(out.File)
	r.Follow, r.ToTerminal = r.options.follow || out.isTerminal && !r.options.asks, out.isTerminal
	// The bar would be drawn into the text, here or in a pager.
	r.progress.hidden = !isRegular(out.File)
	return r.ToStream(ctx, out.File)
}

func (r *rewriter) checkStdout() error {
	if failed := r.Failures(); len(failed) > 0 {
		return errors.Join(failed...)
	}
	out, err := r.con.out.Stat()
	if err != nil {
		return err
	}
	for _, it := range r.Items {
		if it.Info.IsDir() {
			return usageError(it.String() + " is a directory, which needs -o or -i")
		}
		if err := it.CheckIsNot(out); err != nil {
			return err
		}
	}
	return nil
}

func isRegular(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

// conclude tells the user how a run went that ended with err.
func (r *rewriter) conclude(ctx context.Context, err error) error {
	if err != nil {
		return batch.WithPolicyHint(err)
	}
	failed := r.Failures()
	if errors.Is(errors.Join(failed...), ask.ErrQuit) {
		return ask.ErrQuit
	}
	if len(failed) < len(r.Items) {
		printUncleaned(r.con, r.Items)
		if len(r.Items) > 1 && !r.options.toStdout() {
			printTable(r.con, r.Items, !r.options.inPlace)
		}
		printSummary(r.con, &r.Total, r.rules)
		warnOfMerges(r.con, r.Merged())
	}
	return errors.Join(append(failed, r.writeReport(ctx))...)
}
