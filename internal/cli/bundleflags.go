package cli

import (
	"errors"
	"math"
	"strconv"

	"github.com/dustin/go-humanize"
	"github.com/spf13/pflag"

	"github.com/logalias/logalias/redact/bundle"
)

// defineBundleFlags declares the flags of every command that opens directories and archives.
func defineBundleFlags(flags *pflag.FlagSet, into *bundle.Options) {
	const binaryUsage = "the `POLICY` for binary, unreadable and secret files: skip (the default), keep or fail"
	flags.Func("binary", binaryUsage, func(value string) error {
		if into.Binary = bundle.Policy(value); value == "" {
			return errEmptyValue
		}
		return into.Validate()
	})
	offerChoices(flags, "binary", []bundle.Policy{bundle.Skip, bundle.Keep, bundle.Fail})
	flags.BoolVar(&into.Salvage, "salvage", false,
		"clean what can be read of a file that is cut short, and leave out a corrupt member")
	flags.BoolVar(&into.Journals, "journals", false, "turn systemd's binary journals into text, with journalctl")

	globFlag(flags, into, &into.Include, "include",
		"take only the members of a bundle that match `GLOB` (repeatable)")
	globFlag(flags, into, &into.Exclude, "exclude",
		"leave out the members of a bundle that match `GLOB` (repeatable)")
	defineLimitFlags(flags, into)
}

// globFlag adds to globs, which is a field of options.
func globFlag(flags *pflag.FlagSet, options *bundle.Options, globs *[]string, name, usage string) {
	flags.Func(name, usage, func(glob string) error {
		if *globs = append(*globs, glob); glob == "" {
			return errEmptyValue
		}
		return options.Validate()
	})
}

func defineLimitFlags(flags *pflag.FlagSet, into *bundle.Options) {
	limitFlag(flags, &into.MaxDepth, parseCount, "max-depth", "refuse archives nested more than `N` deep (default: 32)")
	limitFlag(flags, &into.MaxMembers, parseCount, "max-members",
		"refuse a bundle of more than `N` members (default: 1000000)")
	limitFlag(flags, &into.MaxSize, humanize.ParseBytes, "max-size",
		"refuse a bundle that expands beyond `SIZE`, such as 50GB (default: 2000 times its own, at least 4GiB)")
}

func parseCount(text string) (uint64, error) { return strconv.ParseUint(text, 10, 64) }

func limitFlag[T int | int64](flags *pflag.FlagSet, into *T, parse func(string) (uint64, error), name, usage string) {
	flags.Func(name, usage, func(text string) error {
		limit, err := parse(text)
		if *into = T(limit); err != nil || limit == 0 || limit > math.MaxInt64/2 || uint64(*into) != limit {
			return errors.New("it isn't a positive amount")
		}
		return nil
	})
}
