package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/fileio"
)

// command is one entry of the table from which parsing, help, completions and the man page are all made.
type command struct {
	// name is empty for the rewrite, which needs no command word.
	name string
	// usage holds what may follow the name, one form an entry.
	usage []string
	// summary is a phrase for lists of commands, and about is a paragraph.
	summary, about string
	examples       []example
	// words are what a shell completes as arguments. Without them it completes paths.
	words []string
	// define declares the flags, and returns what to do once they are parsed. In a flag's help, a word in back quotes
	// names its value; FILE, PATH, PAGE, MAP and OUT complete as paths.
	define func(flags *pflag.FlagSet) action
}

type example struct{ line, purpose string }

type action func(ctx context.Context, con *console, args []string) error

func commands() []command {
	return []command{
		rewriteCommand(),
		checkCommand(),
		reviewCommand(),
		revealCommand(),
		learnCommand(),
		keygenCommand(),
		rulesCommand(),
		completionCommand(),
		manCommand(),
	}
}

func (c command) title() string { return strings.TrimSpace("logalias " + c.name) }

func (c command) flags() (*pflag.FlagSet, action) {
	flags := pflag.NewFlagSet(c.title(), pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	run := c.define(flags)
	flags.BoolP("help", "h", false, "show this help")
	return flags, run
}

// usageError is a mistake in the command line.
type usageError string

func (e usageError) Error() string { return string(e) }

func dispatch(ctx context.Context, con *console, args []string) error {
	table := commands()
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:], "--help")
	}
	chosen := table[0]
	if at := slices.IndexFunc(table, func(c command) bool { return len(args) > 0 && c.name == args[0] }); at > 0 {
		chosen, args = table[at], args[1:]
	}
	err := chosen.run(ctx, con, args)
	if _, misused := err.(usageError); misused {
		return fmt.Errorf("%w; see '%s --help'", err, chosen.title())
	}
	return err
}

func (c command) run(ctx context.Context, con *console, args []string) error {
	flags, run := c.flags()
	if err := flags.Parse(args); err != nil {
		return usageError(err.Error() + flagHint(flags, err))
	}
	if help, _ := flags.GetBool("help"); help {
		_, err := io.WriteString(con.out, c.help(con.out))
		return err
	}
	con.quiet, _ = flags.GetBool("quiet")
	args = flags.Args()
	// git expands the globs of --staged itself, against its index.
	if staged, _ := flags.GetBool("staged"); runtime.GOOS == "windows" && !staged {
		plain := len(args)
		if dash := flags.ArgsLenAtDash(); dash >= 0 {
			plain = dash
		}
		args = append(fileio.ExpandGlobs(args[:plain]), args[plain:]...)
	}
	return run(ctx, con, args)
}

// flagHint names the flag that an unknown one was probably meant to be.
func flagHint(flags *pflag.FlagSet, err error) (hint string) {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return ""
	}
	given, nearest := unknown.GetSpecifiedName(), maxTypos+1
	flags.VisitAll(func(flag *pflag.Flag) {
		distance := levenshtein.Distance(given, flag.Name, nil)
		if strings.HasPrefix(flag.Name, given) {
			distance = 0
		}
		if distance < nearest {
			hint, nearest = " (did you mean --"+flag.Name+"?)", distance
		}
	})
	return hint
}

// maxTypos is the most edits by which a word is taken for a misspelt command or flag.
const maxTypos = 2

const choicesAnnotation = "choices"

// offerChoices makes shells complete a flag's value from a list.
func offerChoices[T ~string](flags *pflag.FlagSet, name string, choices []T) {
	flags.SetAnnotation(name, choicesAnnotation, asStrings(choices))
}

func asStrings[T ~string](values []T) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = string(value)
	}
	return texts
}

func defineQuiet(flags *pflag.FlagSet) {
	flags.BoolP("quiet", "q", false, "print only warnings and errors on standard error")
}
