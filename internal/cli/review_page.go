package cli

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/batch"
	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/internal/review"
	"github.com/logalias/logalias/rules"
)

func (o *reviewFlags) toPage(ctx context.Context, b *inputs, paths []string) (err error) {
	page := review.Page{Title: b.Items[0].String(), All: o.all, Quote: shellQuote}
	if others := len(b.Items) - 1; others > 0 {
		page.Title += " and " + counted(int64(others), "other input")
	}
	if page.Choices, err = o.choices(b, paths); err != nil {
		return err
	}
	extent := review.TellingLines
	if o.all {
		extent = review.AllLines
	}
	// Reviewing inside the write has a page that can't be written refused before the work, not after it.
	force := o.force || isReviewPage(o.page)
	err = fileio.WriteOutput(ctx, o.page, force, fileio.PrivateMode, func(w io.Writer) (err error) {
		if page.Report, err = b.review(ctx, extent); err != nil {
			return err
		}
		return page.Write(w)
	})
	if err == nil {
		b.con.note("wrote %s, with %s and %s. It shows original names, so don't share it", o.page,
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

// choices moves this review's --hide, --keep and --strict into the page, with the rules files that hold no more than
// such choices. Every other flag goes into the commands that the page shows.
func (o *reviewFlags) choices(b *inputs, arguments []string) (c review.Choices, err error) {
	var stillNamed []string
	for _, path := range b.rules.files {
		documents, err := rules.Load(path)
		if err != nil {
			return c, err
		}
		switch {
		case !slices.Contains(o.engine.rules.files, path):
			c.AddStanding(documents)
		case !c.AddFile(documents):
			stillNamed = append(stillNamed, path)
		}
	}
	c.AddFile([]rules.File{{Settings: rules.Settings{
		Hide: o.engine.rules.settings.Hide, Keep: o.engine.rules.settings.Keep, Strict: o.engine.rules.settings.Strict,
	}}})
	c.File = "review.yaml"
	for n := 2; slices.ContainsFunc(stillNamed, func(path string) bool { return filepath.Base(path) == c.File }); n++ {
		c.File = fmt.Sprintf("review-%d.yaml", n)
	}

	rewrite, again := []string{"logalias"}, []string{"logalias", "review"}
	for _, flag := range o.given {
		switch flag.name {
		case "hide", "keep", "strict":
		case "html", "all", "force":
			again = append(again, flag.String())
		default:
			if flag.name != "rules" || slices.Contains(stillNamed, flag.value) {
				rewrite, again = append(rewrite, flag.String()), append(again, flag.String())
			}
		}
	}
	// Standard input needs no word, and would be taken for a file called "-".
	paths := localShell.paths(slices.DeleteFunc(slices.Clone(arguments), func(path string) bool {
		return path == fileio.StdinPath && len(arguments) == 1
	}))
	output := shellQuote(suggestedOutput(b.Items))
	c.Rewrite = review.Command{Start: strings.Join(rewrite, " "), End: "-o " + output + " " + paths}
	c.Review = review.Command{Start: strings.Join(again, " "), End: paths}
	return c, nil
}

// suggestedOutput takes only the extension from the input's name, since the rest may be private.
func suggestedOutput(items []*batch.Item) string {
	it := items[0]
	extension := filepath.Ext(it.Path)
	if filepath.Ext(strings.TrimSuffix(it.Path, extension)) == ".tar" {
		extension = ".tar" + extension
	}
	name := "clean" + extension
	switch {
	case len(items) > 1 || it.Info.IsDir():
		name = "clean"
	case extension == "" || len(filepath.Ext(it.Path)) > len(".json"):
		name = "clean.log"
	}
	for _, it := range items {
		if it.Info != nil && it.Info.IsDir() && fileio.IsAtOrBelow(name, it.Path) {
			return filepath.Join(it.Path, "..", name)
		}
	}
	return name
}

// givenFlag is a flag as it stood on the command line.
type givenFlag struct {
	name, value string
	isBare      bool
}

func (f givenFlag) String() string {
	if f.isBare {
		return "--" + f.name
	}
	return "--" + f.name + "=" + shellQuote(f.value)
}

// noteGivenFlags makes each flag that has been defined add itself to given when it is set.
func noteGivenFlags(flags *pflag.FlagSet, given *[]givenFlag) {
	flags.VisitAll(func(flag *pflag.Flag) { flag.Value = notingValue{flag.Value, flag, given} })
}

type notingValue struct {
	pflag.Value
	flag  *pflag.Flag
	given *[]givenFlag
}

func (v notingValue) Set(value string) error {
	*v.given = append(*v.given, givenFlag{v.flag.Name, value, value != "" && value == v.flag.NoOptDefVal})
	return v.Value.Set(value)
}
