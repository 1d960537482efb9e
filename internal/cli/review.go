package cli

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/internal/review"
	"github.com/logalias/logalias/redact/bundle"
	"github.com/logalias/logalias/rules"
)

func reviewCommand() command {
	return command{
		name:    "review",
		usage:   []string{"[flags] [PATH|-]..."},
		summary: "show what a rewrite replaces, and what it leaves",
		about: `Shows each value that a rewrite with the same flags would replace, then what would still be in there and
deserves a look: uncommon words, unknown hosts, addresses and random strings, each with the --hide that removes it. PATH
is a file, a directory or an archive. The review holds original names, so don't share it.`,
		examples: []example{
			{"logalias review debug.log", "look before posting"},
			{"logalias review --all debug.log | less", "list everything"},
			{"logalias review --why falcon debug.log", "see why a word is replaced or left"},
			{"logalias review --html review.html bundle.tar.gz", "browse, search and tick what else to hide"},
		},
		define: func(flags *pflag.FlagSet) action {
			var options reviewFlags
			flags.BoolVarP(&options.all, "all", "a", false, "list every value and leftover, in full")
			pathFlag(flags, &options.page, "html", "", "write the review to `PAGE`, a private, self-contained web page")
			flags.BoolVarP(&options.force, "force", "f", false, "overwrite a PAGE that isn't an earlier review")
			wordsFlag(flags, &options.why, "why",
				"say why `WORD` is replaced or left, with the evidence (repeatable)")
			options.engine.define(flags)
			options.keys.define(flags)
			defineBundleFlags(flags, &options.bundles)
			noteGivenFlags(flags, &options.given)
			defineQuiet(flags)
			return options.run
		},
	}
}

type reviewFlags struct {
	page       string
	why        rules.Lines
	all, force bool
	engine     engineFlags
	keys       keyFlags
	bundles    bundle.Options
	given      []givenFlag
}

func (o *reviewFlags) run(ctx context.Context, con *console, paths []string) error {
	if o.page == fileio.StdinPath {
		return usageError("--html needs a file, since the page is private")
	}
	if len(o.why) > 0 && o.page != "" {
		return usageError("--why and --html exclude each other")
	}
	o.engine.traces, o.engine.reviews = len(o.why) > 0, true
	b, err := findInputs(con, paths, o.bundles)
	if err != nil {
		return err
	}
	defer b.Close()
	if o.page != "" {
		if err := b.CheckOutsideInputs("page", o.page); err != nil {
			return err
		}
	}
	if err := b.start(&o.engine, &o.keys, paths); err != nil {
		return err
	}
	if o.page != "" {
		return o.toPage(ctx, b, paths)
	}
	report, err := b.review(ctx, review.NoLines)
	if err != nil {
		return err
	}
	screen := newReviewScreen(con.out, o.all)
	if len(o.why) > 0 {
		return screen.printWhy(o.why, report, b)
	}
	return screen.print(report)
}

// review fails if any input does: a review of a part would pass for one of the whole.
func (b *inputs) review(ctx context.Context, extent review.Extent) (report review.Report, err error) {
	if err = b.LearnAll(ctx); err == nil {
		report, err = review.Of(ctx, b.Batch, b.reviewOptions(extent))
	}
	if b.progress.stop(); err != nil {
		return report, err
	}
	warnOfUnread(b.con, report.Unread)
	b.rules.announce(b.con)
	return report, nil
}

func (e *engine) reviewOptions(extent review.Extent) review.Options {
	return review.Options{Redactor: e.Redactor, Rules: e.rules.Set, Charset: e.charset, Log: extent}
}

// unreadNamed is the most files that the warning about unread ones names.
const unreadNamed = 5

func warnOfUnread(con *console, unread []review.Unread) {
	isExcluded := func(file review.Unread) bool { return file.Reason == bundle.Excluded }
	unread = slices.DeleteFunc(slices.Clone(unread), isExcluded)
	if len(unread) == 0 {
		return
	}
	con.warn("did not review %s that can't be cleaned:", counted(int64(len(unread)), "file"))
	printUnread(con.err, unread[:min(len(unread), unreadNamed)])
	if more := len(unread) - unreadNamed; more > 0 {
		fmt.Fprintf(con.err, "  and %s more; review --all lists them\n", withCommas(int64(more)))
	}
}

func printUnread(w io.Writer, unread []review.Unread) {
	for _, file := range unread {
		fmt.Fprintf(w, "  %-10s  %s\n", file.Reason, printable(file.File))
	}
}
