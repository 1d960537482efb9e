package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/review"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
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
			{"logalias review --html review.html bundle.tar.gz", "browse, search and tick what else to hide"},
		},
		define: func(flags *pflag.FlagSet) action {
			var options reviewFlags
			flags.BoolVarP(&options.all, "all", "a", false, "list every value and leftover, in full")
			pathFlag(flags, &options.page, "html", "", "write the review to `PAGE`, a private, self-contained web page")
			flags.BoolVarP(&options.force, "force", "f", false, "overwrite a PAGE that isn't an earlier review")
			options.engine.define(flags)
			options.keys.define(flags)
			defineBundleFlags(flags, &options.bundles)
			defineQuiet(flags)
			return options.run
		},
	}
}

type reviewFlags struct {
	page       string
	all, force bool
	engine     engineFlags
	keys       keyFlags
	bundles    bundle.Options
}

func (o *reviewFlags) run(ctx context.Context, con *console, paths []string) error {
	if o.page == stdinPath {
		return usageError("--html needs a file, since the page is private")
	}
	b, err := newBatch(con, paths, o.bundles)
	if err != nil {
		return err
	}
	defer b.close()
	if o.page != "" {
		if err := b.checkOutsideInputs("page", o.page); err != nil {
			return err
		}
	}
	if b.engine, err = o.engine.start(con, &o.keys, paths); err != nil {
		return err
	}
	r := &reviewer{batch: b, collector: review.NewCollector(b.rules.Set)}
	if o.page != "" {
		return r.toPage(ctx, o)
	}
	report, err := r.review(ctx)
	if err != nil {
		return err
	}
	return newReviewScreen(con.out, o.all).print(report)
}

// reviewer is one run of review. It reads its inputs just as the rewrite does.
type reviewer struct {
	*batch
	collector *review.Collector
	// unread counts the files that can't be cleaned.
	unread int64
}

func (r *reviewer) toPage(ctx context.Context, o *reviewFlags) error {
	page := review.Page{Title: r.items[0].String(), All: o.all, Quote: shellQuote}
	if others := len(r.items) - 1; others > 0 {
		page.Title += " and " + counted(int64(others), "other input")
	}
	// Reviewing inside the write has a page that can't be written refused before the work, not after it.
	err := writeOutput(ctx, o.page, o.force || isReviewPage(o.page), privateMode, func(w io.Writer) (err error) {
		if page.Report, err = r.review(ctx); err != nil {
			return err
		}
		return page.Write(w)
	})
	if err == nil {
		r.con.note("wrote %s, with %s and %s. It shows original names, so don't share it", o.page,
			counted(int64(len(page.Report.Values)), "value"), counted(int64(len(page.Report.Leftovers)), "leftover"))
	}
	return err
}

// isReviewPage lets one review after another go to the same page.
func isReviewPage(path string) bool {
	file, ok := openIfRegular(path)
	if !ok {
		return false
	}
	defer file.Close()
	head, _, _ := peek(file)
	return review.IsPage(head)
}

// review fails if any input does: a review of a part would pass for one of the whole.
func (r *reviewer) review(ctx context.Context) (review.Report, error) {
	err := r.collect(ctx)
	r.progress.stop()
	if err = errors.Join(append(r.failures(), err)...); err != nil {
		return review.Report{}, err
	}
	if r.unread > 0 {
		r.con.warn("did not review %s that can't be cleaned: binary, unreadable or nothing but secrets",
			counted(r.unread, "file"))
	}
	r.rules.announce(r.con)
	return r.collector.Report(), nil
}

func (r *reviewer) collect(ctx context.Context) error {
	if it := r.items[0]; len(r.items) == 1 && !it.info.IsDir() {
		file, err := it.open(r.con)
		if err != nil {
			return err
		}
		defer file.Close()
		head, content, err := peek(file)
		switch {
		case err != nil:
			return it.named(err)
		case r.takesAsText(head):
			return it.named(r.collectAlone(ctx, it, content))
		case it.hasOwnPath():
			r.open(ctx, r.items)
		default:
			it.err = r.hold(ctx, it, content)
		}
	} else {
		r.open(ctx, r.live())
	}
	if err := r.learn(ctx, 2); err != nil || len(r.failures()) > 0 {
		return err
	}
	for _, it := range r.items {
		if err := it.bundle.Walk(ctx, func(m bundle.Member) error { return r.collectMember(ctx, it, m) }); err != nil {
			return err
		}
	}
	return nil
}

func (r *reviewer) collectAlone(ctx context.Context, it *item, text io.Reader) error {
	return r.collector.AddText("", func(w io.Writer, observe func(redact.Line)) error {
		in := r.input(it.path, text)
		in.Observe = observe
		summary, err := r.Rewrite(ctx, w, in)
		if err == nil && summary.Late > 0 {
			r.con.warn("%s revealed %s late, so earlier lines may hold them", it, counted(summary.Late, "name"))
		}
		return err
	})
}

func (r *reviewer) collectMember(ctx context.Context, it *item, m bundle.Member) error {
	if !r.isRewritten(m) {
		if m.Reason != bundle.Excluded {
			r.unread++
		}
		return nil
	}
	inner := it.innerPath(m)
	shown := inner
	if len(r.items) > 1 {
		shown = m.Name
	}
	through := func(text io.Reader) review.Rewrite {
		return func(w io.Writer, observe func(redact.Line)) error {
			return r.applyInside(ctx, w, it, inner, text, observe)
		}
	}
	if inner != "" {
		if err := r.collector.AddName(shown, through(asSegments(inner))); err != nil {
			return err
		}
	}
	return r.collector.AddText(shown, through(m.Reader))
}
