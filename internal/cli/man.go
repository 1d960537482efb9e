package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

func manCommand() command {
	return command{
		name:     "man",
		usage:    []string{""},
		summary:  "print the man page",
		about:    "Prints the man page, in roff.",
		examples: []example{{"logalias man > logalias.1", "save the page; 'man ./logalias.1' shows it"}},
		define: func(*pflag.FlagSet) action {
			return func(_ context.Context, con *console, args []string) error {
				if len(args) > 0 {
					return usageError("man takes no arguments")
				}
				_, err := con.out.WriteString(manPage(commands()))
				return err
			}
		},
	}
}

type roff struct{ strings.Builder }

// put writes a request, and then text as it is meant: no character of it is taken for roff.
func (r *roff) put(request, text string) {
	escape := strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "`", `\(ga`, "~", `\(ti`, "^", `\(ha`)
	fmt.Fprintf(r, "%s\n\\&%s\n", request, escape.Replace(strings.Join(strings.Fields(text), " ")))
}

func (r *roff) entry(term, meaning string) {
	r.put(".TP\n.B", term)
	r.put(".", meaning)
}

func (r *roff) synopsis(c command) {
	for _, form := range c.usage {
		r.put(".br\n.B", c.title())
		r.put(".", form)
	}
}

func (r *roff) flags(c command) {
	for _, flag := range c.flagDocs() {
		if flag.name != "help" || c.name == "" {
			r.entry(strings.Join(flag.spellings(), ", ")+" "+flag.value, flag.help)
		}
	}
}

func manPage(table []command) string {
	var page roff
	root := table[0]
	fmt.Fprintf(&page, ".TH LOGALIAS 1 \"\" \"logalias %s\" \"User Commands\"\n.nh\n.ad l\n", version())
	fmt.Fprintf(&page, ".SH NAME\nlogalias \\- %s\n.SH SYNOPSIS\n", root.summary)
	page.synopsis(root)
	page.put(".SH DESCRIPTION", root.about)
	page.WriteString(".SH OPTIONS\n")
	page.flags(root)
	page.WriteString(".SH COMMANDS\n")
	for _, c := range table[1:] {
		page.put(".SS", c.name)
		page.synopsis(c)
		page.put(".PP", c.about)
		page.flags(c)
	}
	page.WriteString(".SH EXAMPLES\n")
	for _, c := range table {
		for _, example := range c.examples {
			page.entry(example.line, example.purpose)
		}
	}
	page.WriteString(".SH ENVIRONMENT\n")
	page.entry(keyVariable, "the key, or a passphrase of 16 characters or more; --key-file wins over it")
	page.entry("XDG_CONFIG_HOME", "the directory that holds the per-user files, in place of the system's usual one")
	page.entry("NO_COLOR", "turns colour off")
	page.WriteString(".SH FILES\n")
	page.entry("~/.config/logalias/key",
		"the per-user key, made on first use; on macOS, under ~/Library/Application Support")
	page.entry("~/.config/logalias/"+userRulesName, "the per-user rules, for names that mustn't be committed")
	page.entry(projectRulesName, "a project's rules, in the working directory or above it, up to the repository's root")
	page.put(".SH EXIT STATUS", exitStatuses)
	return page.String()
}
