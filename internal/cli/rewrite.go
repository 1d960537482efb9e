package cli

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/aliasmap"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
)

func rewriteCommand() command {
	return command{
		usage: []string{"[flags] [FILE|-]...", "[flags] -o OUT PATH...", "[flags] -i PATH...",
			"COMMAND [flags] [ARGS]"},
		summary: "make logs safe to share",
		about: `Rewrites a log so that it can be shared. Whatever identifies a person, a company, a machine or an
account gets an alias, the same one everywhere, and every other byte stays.`,
		examples: []example{
			{"logalias debug.log > clean.log", "rewrite a log"},
			{"terraform apply 2>&1 | logalias | gh gist create -f debug.log -", "share a command's output"},
			{"kubectl logs -f deploy/api | logalias --follow", "rewrite a live log line by line"},
			{"logalias -o clean.tar.gz bundle.tar.gz", "clean a support bundle"},
			{"logalias -o out/ --report report.json incoming/*.tgz", "clean a batch of them"},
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
	showVersion             bool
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
	pathFlag(flags, &o.report, "report", "", "write to `FILE`, as JSON, what was replaced and left out in each file")
	o.engine.define(flags)
	o.keys.define(flags)
	pathFlag(flags, &o.mapFile, "map", "", "add the aliases and their originals to the private `FILE`, for reveal")
	defineBundleFlags(flags, &o.bundles)
	defineQuiet(flags)
	flags.BoolVar(&o.showVersion, "version", false, "print the version")
}

func (o *rewriteFlags) toStdout() bool {
	return !o.inPlace && (o.output == "" || o.output == stdinPath)
}

// rewriter is one run of the rewrite.
type rewriter struct {
	*batch
	options *rewriteFlags
	// observe, if set, sees each line in which something is replaced, whatever the input and the output. Calls for
	// different inputs may overlap.
	observe func(redact.Line)
	// recorder is nil without --map.
	recorder *aliasmap.Recorder

	mutex sync.Mutex
	total redact.Summary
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
	case o.follow && !o.toStdout():
		return usageError("--follow writes to standard output, so it can't go with -i or -o")
	}
	b, err := newBatch(con, paths, o.bundles)
	if err != nil {
		return err
	}
	defer b.close()
	r := &rewriter{batch: b, options: o}
	if err := r.checkReportPath(); err != nil {
		return err
	}
	if r.engine, err = o.engine.start(con, &o.keys, paths); err != nil {
		return err
	}
	return r.conclude(ctx, r.keepingMap(ctx, func() error { return r.rewrite(ctx) }))
}

func (r *rewriter) rewrite(ctx context.Context) error {
	defer r.progress.stop()
	r.bundles.Observe = r.observe
	switch {
	case r.options.toStdout():
		return r.toStdout(ctx)
	case r.options.inPlace:
		return r.inPlace(ctx)
	case r.isIntoDirectory():
		return r.intoDirectory(ctx)
	}
	return r.toOutput(ctx, r.items[0])
}

// conclude tells the user how a run went that ended with err.
func (r *rewriter) conclude(ctx context.Context, err error) error {
	if err != nil {
		return withFlagHint(err)
	}
	failed := r.failures()
	if len(failed) < len(r.items) {
		printUncleaned(r.con, r.items)
		if len(r.items) > 1 && !r.options.toStdout() {
			printTable(r.con, r.items, !r.options.inPlace)
		}
		printSummary(r.con, &r.total, r.rules)
	}
	return errors.Join(append(failed, r.writeReport(ctx))...)
}

// record notes what became of an item.
func (r *rewriter) record(it *item, report *bundle.Report, err error) error {
	if err != nil {
		return err
	}
	it.files = report.Files
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.total.Add(&report.Summary)
	return nil
}
