package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/batch"
	"github.com/logalias/logalias/internal/fileio"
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
	if o.page == fileio.StdinPath {
		return usageError("--html needs a file, since the page is private")
	}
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
	r := &reviewer{inputs: b, collector: review.NewCollector(b.rules.Set)}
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
	*inputs
	collector *review.Collector
	// unread counts the files that can't be cleaned.
	unread int64
}

func (r *reviewer) toPage(ctx context.Context, o *reviewFlags) error {
	page := review.Page{Title: r.Items[0].String(), All: o.all, Quote: shellQuote}
	if others := len(r.Items) - 1; others > 0 {
		page.Title += " and " + counted(int64(others), "other input")
	}
	// Reviewing inside the write has a page that can't be written refused before the work, not after it.
	force := o.force || isReviewPage(o.page)
	err := fileio.WriteOutput(ctx, o.page, force, fileio.PrivateMode, func(w io.Writer) (err error) {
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
	file, ok := fileio.OpenIfRegular(path)
	if !ok {
		return false
	}
	defer file.Close()
	head, _, _ := fileio.Peek(file)
	return review.IsPage(head)
}

// review fails if any input does: a review of a part would pass for one of the whole.
func (r *reviewer) review(ctx context.Context) (review.Report, error) {
	err := r.collect(ctx)
	r.progress.stop()
	if err = errors.Join(append(r.Failures(), err)...); err != nil {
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
	if it := r.Items[0]; len(r.Items) == 1 && !it.Info.IsDir() {
		file, err := it.Open()
		if err != nil {
			return err
		}
		defer file.Close()
		head, content, err := fileio.Peek(file)
		switch {
		case err != nil:
			return it.Named(err)
		case r.TakesAsText(head):
			return it.Named(r.collectAlone(ctx, it, content))
		case it.HasOwnPath():
			r.Open(ctx, r.Items)
		default:
			it.Err = r.Hold(ctx, it, content)
		}
	} else {
		r.Open(ctx, r.Live())
	}
	if err := r.Learn(ctx, 2); err != nil || len(r.Failures()) > 0 {
		return err
	}
	for _, it := range r.Items {
		if err := it.Bundle.Walk(ctx, func(m bundle.Member) error { return r.collectMember(ctx, it, m) }); err != nil {
			return err
		}
	}
	return nil
}

func (r *reviewer) collectAlone(ctx context.Context, it *batch.Item, text io.Reader) error {
	return r.collector.AddText("", func(w io.Writer, observe func(redact.Line)) error {
		in := r.input(it.Path, text)
		in.Observe = observe
		summary, err := r.Rewrite(ctx, w, in)
		if err == nil && summary.Late > 0 {
			r.con.warn("%s revealed %s late, so earlier lines may hold them", it, counted(summary.Late, "name"))
		}
		return err
	})
}

func (r *reviewer) collectMember(ctx context.Context, it *batch.Item, m bundle.Member) error {
	if !r.IsRewritten(m) {
		if m.Reason != bundle.Excluded {
			r.unread++
		}
		return nil
	}
	inner := it.InnerPath(m)
	shown := inner
	if len(r.Items) > 1 {
		shown = m.Name
	}
	through := func(text io.Reader) review.Rewrite {
		return func(w io.Writer, observe func(redact.Line)) error {
			return r.ApplyInside(ctx, w, it, inner, text, observe)
		}
	}
	if inner != "" {
		if err := r.collector.AddName(shown, through(batch.AsSegments(inner))); err != nil {
			return err
		}
	}
	return r.collector.AddText(shown, through(m.Reader))
}
