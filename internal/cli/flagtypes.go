package cli

import (
	"errors"
	"strings"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/rules"
)

// errEmptyValue catches an unset shell variable, which would otherwise turn a flag off without a word.
var errEmptyValue = errors.New("it is empty")

func pathFlag(flags *pflag.FlagSet, into *string, name, shorthand, usage string) {
	flags.FuncP(name, shorthand, usage, func(path string) error {
		if *into = path; path == "" {
			return errEmptyValue
		}
		return nil
	})
}

// wordsFlag splits "acme,mira" in two, but not "Acme, Inc".
func wordsFlag(flags *pflag.FlagSet, into *rules.Lines, name, usage string) {
	flags.Func(name, usage, func(value string) error {
		words := []string{strings.TrimSpace(value)}
		if !strings.Contains(words[0], " ") {
			words = strings.FieldsFunc(words[0], func(r rune) bool { return r == ',' })
		}
		if len(words) == 0 {
			return errEmptyValue
		}
		*into = append(*into, words...)
		return nil
	})
}

func kindsFlag(flags *pflag.FlagSet, into *[]rules.Kind, name, usage string) {
	flags.Func(name, usage, func(value string) error {
		for name := range strings.SplitSeq(value, ",") {
			kind, err := rules.ParseKind(strings.ToLower(strings.TrimSpace(name)))
			if err != nil {
				return err
			}
			*into = append(*into, kind)
		}
		return nil
	})
	offerChoices(flags, name, rules.Kinds())
}
