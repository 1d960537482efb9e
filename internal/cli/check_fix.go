package cli

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/logalias/logalias/internal/batch"
	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/redact/bundle"
)

// isFixable reports whether --fix mends the target. An archive can only be cleaned whole, with every rule. That suits
// one that holds logs, but would damage a jar or a document.
func (t *target) isFixable() bool {
	return t.found[privateFile] == 0 && (t.found[logFile] > 0 || t.found[sourceFile] > 0 && !t.isArchive)
}

func (c *checker) fixTarget(ctx context.Context, t *target) error {
	if t.isArchive {
		return c.fixArchive(ctx, t)
	}
	return t.Replace(ctx, func(w io.Writer) error {
		return c.eachText(ctx, t, func(x text) error { return c.scan(ctx, t, x, w, func(finding) {}) })
	})
}

// fixArchive leaves out no member, since the archive may be the only copy.
func (c *checker) fixArchive(ctx context.Context, t *target) error {
	options := c.bundles
	options.Binary, options.Exclude, options.Name = bundle.Keep, nil, c.rules.RuleName(t.Path)
	archive, err := bundle.Open(ctx, t.Path, options)
	if err != nil {
		return err
	}
	defer archive.Close()
	names := c.logNames.Clone()
	if err := archive.Learn(ctx, names); err != nil {
		return err
	}
	report, err := archive.Replace(ctx, names, false)
	if err == nil {
		printUncleaned(c.con, []*batch.Item{{Source: t.Source, Files: report.Files}})
	}
	return err
}

// maxListedFiles is the most files that the fixing command names, where it could name their directories.
const maxListedFiles = 20

func (o *checkFlags) fixCommand(files, asked []string) string {
	flags := o.engine.asArguments()
	if slices.Contains(files, fileio.StdinPath) {
		return strings.Join(append([]string{"... | logalias"}, flags...), " ")
	}
	for _, glob := range o.bundles.Exclude {
		flags = append(flags, "--exclude", shellQuote(glob))
	}
	if len(files) > maxListedFiles && !o.staged {
		if files = asked; len(asked) == 0 {
			files = []string{"."}
		}
	}
	fix := strings.Join(slices.Concat([]string{"logalias check --fix"}, flags, []string{pathArguments(files)}), " ")
	if o.staged {
		fix += " && " + gitCommand("add", files)
	}
	return fix
}

func gitCommand(verb string, paths []string) string {
	if strings.ContainsAny(strings.Join(paths, ""), "*?[:") {
		verb = "--literal-pathspecs " + verb
	}
	return "git " + verb + " " + pathArguments(paths)
}

func pathArguments(paths []string) string {
	words := make([]string, len(paths))
	for i, path := range paths {
		if strings.HasPrefix(path, "-") {
			path = "./" + path
		}
		words[i] = shellQuote(path)
	}
	return strings.Join(words, " ")
}
