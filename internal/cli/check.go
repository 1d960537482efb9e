package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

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
Directories are walked, honouring .gitignore, and archives are opened. "logalias:allow" on a line silences it. With no
PATH it checks what is piped in, or else the working directory.`,
		examples: []example{
			{"logalias check --staged", "check what is about to be committed"},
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
	staged, fix bool
	format      string
	engine      engineFlags
	keys        keyFlags
	bundles     bundle.Options
}

func (o *checkFlags) define(flags *pflag.FlagSet) {
	formats := formatNames()
	flags.BoolVar(&o.staged, "staged", false, "check the changes in git's index, not the working tree")
	flags.StringVar(&o.format, "format", "text",
		"print findings as `FORMAT`: "+strings.Join(formats, ", ")+" (default: text)")
	offerChoices(flags, "format", formats)
	flags.BoolVar(&o.fix, "fix", false, "replace what is found, in place; only this needs a key")
	globFlag(flags, &o.bundles, &o.bundles.Exclude, "exclude",
		"pass over the files and members that match `GLOB` (repeatable)")
	o.engine.define(flags)
	o.keys.define(flags)
	defineLimitFlags(flags, &o.bundles)
	defineQuiet(flags)
}

func (o *checkFlags) run(ctx context.Context, con *console, paths []string) error {
	format := findingFormats()[o.format]
	switch {
	case format == nil:
		return usageError(fmt.Sprintf("unknown format %q (known: %s)", o.format, strings.Join(formatNames(), ", ")))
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
	c := &checker{engine: started, con: con, fix: o.fix, bundles: o.bundles, logNames: started.Clone()}
	var targets []*target
	if o.staged {
		index, err := openIndex(ctx, paths)
		if err != nil {
			return err
		}
		defer index.close()
		targets = index.targets(started.rules.Place)
	} else {
		targets = c.findTargets(ctx, paths)
	}
	all := len(targets)
	targets = slices.DeleteFunc(targets, func(t *target) bool { return c.isExcluded(c.rules.RuleName(t.Path)) })
	c.excluded = int64(all - len(targets))
	c.report = newFindingWriter(con.out, format)
	if err := c.checkAll(ctx, targets); err != nil {
		return err
	}
	if err := c.report.close(c.failures); err != nil && !isClosedPipe(err) {
		return err
	}
	return o.conclude(c, targets, paths)
}

// conclude prints the totals and the command that fixes the findings, and picks the exit status.
func (o *checkFlags) conclude(c *checker, targets []*target, paths []string) error {
	var fixable, private, packed []string
	for _, t := range targets {
		switch {
		case t.err != nil || t.findings() == 0:
		case t.isFixable():
			fixable = append(fixable, t.Path)
		case t.isArchive || t.stream != nil:
			packed = append(packed, t.String())
		default:
			private = append(private, t.Path)
		}
	}
	if len(c.rules.files) > 0 {
		c.rules.announce(c.con)
	}
	c.con.note("%s", c.totals(targets))
	if len(packed) > 0 {
		c.con.note("--fix can't mend source files or keys inside %s: change them where they come from",
			strings.Join(packed, ", "))
	}
	if len(private) > 0 {
		c.con.suggest("a key, map or review page undoes the aliases; keep it out of the repository. To unstage it",
			gitCommand("rm --cached", private))
	}
	if o.fix && len(fixable) > 0 {
		c.con.note("fixed %s", counted(int64(len(fixable)), "file"))
	} else if len(fixable) > 0 {
		c.con.suggest(`mark a line that may stay with "logalias:allow", or replace them all`,
			o.fixCommand(fixable, paths))
	}
	switch {
	case len(c.failures) > 0:
		return fmt.Errorf("%s could not be checked", counted(int64(len(c.failures)), "path"))
	case len(private)+len(packed) > 0, len(fixable) > 0 && !o.fix:
		return errFound
	}
	return nil
}

func (c *checker) totals(targets []*target) string {
	var findings, faulty, checked, binaries int64
	for _, t := range targets {
		if t.err != nil {
			continue
		}
		findings += t.findings()
		faulty += min(t.findings(), 1)
		if binaries += t.texts[binaryFile]; t.isArchive || t.texts[binaryFile] == 0 {
			checked++
		}
	}
	totals := "found nothing in " + counted(checked, "file")
	if findings > 0 {
		totals = fmt.Sprintf("%s in %s of %s",
			counted(findings, "finding"), withCommas(faulty), counted(checked, "file"))
	}
	var skipped []string
	if binaries > 0 {
		skipped = append(skipped, counted(binaries, "binary file"))
	}
	if c.excluded > 0 {
		skipped = append(skipped, counted(c.excluded, "excluded file"))
	}
	if c.ignored > 0 {
		skipped = append(skipped, counted(c.ignored, "path")+" that git ignores")
	}
	if len(skipped) > 0 {
		totals += "; skipped " + strings.Join(skipped, ", ")
	}
	return totals
}
