package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

const (
	helpWidth = 100
	flagWidth = 24
)

const exitStatuses = "0 done or clean, 1 check found something, 2 error"

func (c command) help(out stream) string {
	var text strings.Builder
	heading := func(title string) {
		if text.Len() > 0 {
			text.WriteByte('\n')
		}
		fmt.Fprintln(&text, out.paint(bold, title+":"))
	}
	if len(c.examples) > 0 {
		heading("Examples")
	}
	for _, example := range c.examples {
		fmt.Fprintf(&text, "  %s\n      %s\n", example.line, out.paint(dim, example.purpose))
	}
	heading("Usage")
	for _, form := range c.usage {
		fmt.Fprintln(&text, " ", strings.TrimSpace(c.title()+" "+form))
	}
	fmt.Fprintf(&text, "\n%s\n", strings.Join(wrap(c.about, helpWidth), "\n"))
	if c.name == "" {
		heading("Commands")
		for _, other := range commands()[1:] {
			fmt.Fprintf(&text, "  %-12s%s\n", other.name, other.summary)
		}
	}
	heading("Flags")
	for _, flag := range c.flagDocs() {
		lead := "    --" + flag.name
		if flag.short != "" {
			lead = "-" + flag.short + ", --" + flag.name
		}
		lead += " " + flag.value
		for _, line := range wrap(flag.help, helpWidth-flagWidth-3) {
			fmt.Fprintf(&text, "  %-*s %s\n", flagWidth, lead, line)
			lead = ""
		}
	}
	if c.name == "" {
		fmt.Fprintf(&text, "\nExit status: %s.\nRun 'logalias COMMAND --help' for a command's flags.\n", exitStatuses)
	}
	return text.String()
}

func wrap(text string, width int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// flagDoc is what help, completions and the man page say of a flag.
type flagDoc struct {
	name, short, help string
	// value names the flag's value, and is empty for a switch.
	value   string
	choices []string
}

func (c command) flagDocs() []flagDoc {
	var docs []flagDoc
	flags, _ := c.flags()
	flags.VisitAll(func(flag *pflag.Flag) {
		doc := flagDoc{name: flag.Name, short: flag.Shorthand, choices: flag.Annotations[choicesAnnotation]}
		if doc.value, doc.help = pflag.UnquoteUsage(flag); flag.NoOptDefVal != "" {
			doc.value = ""
		}
		docs = append(docs, doc)
	})
	return docs
}

func (f flagDoc) spellings() []string {
	if f.short == "" {
		return []string{"--" + f.name}
	}
	return []string{"-" + f.short, "--" + f.name}
}

func (f flagDoc) takesPath() bool {
	return slices.Contains([]string{"FILE", "PATH", "PAGE", "MAP", "OUT"}, f.value)
}
