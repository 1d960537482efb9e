package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

func rulesCommand() command {
	return command{
		name:    "rules",
		usage:   []string{"list [flags]", "show [flags] ID...", "test [flags] [ID...]"},
		summary: "list, show or test the rules in force",
		about: `Rules are layered: built-in, the per-user ` + userRulesName + `, each ` + projectRulesName + `
from the repository's root down to the working directory, --rules, flags. 'list' names them all, 'show' prints one as a
rules file, and 'test' runs their examples and exits 2 if one fails.`,
		examples: []example{
			{"logalias rules list", "see which rules are in force"},
			{"logalias rules test --rules team.yaml", "run the examples of your rules and of the built-in ones"},
		},
		words: []string{"list", "show", "test"},
		define: func(flags *pflag.FlagSet) action {
			var options ruleFlags
			options.define(flags)
			defineQuiet(flags)
			return func(_ context.Context, con *console, args []string) error { return runRules(con, &options, args) }
		},
	}
}

func runRules(con *console, options *ruleFlags, args []string) error {
	var run func(*console, *layers, []rules.Rule) error
	switch {
	case len(args) > 0 && args[0] == "list":
		run = listRules
	case len(args) > 0 && args[0] == "test":
		run = testRules
	case len(args) > 1 && args[0] == "show":
		run = showRules
	default:
		return usageError("expected 'list', 'show ID' or 'test'")
	}
	inForce, err := options.load(con, nil)
	if err != nil {
		return err
	}
	ids := args[1:]
	if len(ids) == 0 {
		for _, rule := range inForce.Rules() {
			ids = append(ids, rule.ID)
		}
	}
	chosen := make([]rules.Rule, len(ids))
	for i, id := range ids {
		if chosen[i], err = inForce.Rule(id); err != nil {
			return err
		}
	}
	return run(con, inForce, chosen)
}

// state is "off", or what the rule does with its values.
func (l *layers) state(rule rules.Rule) string {
	if settings := l.Settings(); slices.Contains(settings.Off, rule.ID) || !settings.Covers(rule.Kind) {
		return "off"
	}
	return string(cmp.Or(rule.Action, rules.Alias))
}

func listRules(con *console, inForce *layers, chosen []rules.Rule) error {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tKIND\tACTION\tFROM\tDESCRIPTION")
	for _, rule := range chosen {
		from := "built-in"
		if slices.Contains(inForce.files, rule.Origin) {
			from = rule.Origin
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", printable(rule.ID), rule.Kind, inForce.state(rule), printable(from),
			printable(strings.Join(strings.Fields(rule.Description), " ")))
	}
	table.Flush()
	if _, err := con.out.WriteString(text.String()); err != nil {
		return err
	}
	inForce.announce(con)
	return nil
}

func showRules(con *console, inForce *layers, chosen []rules.Rule) error {
	for _, rule := range chosen {
		_, err := fmt.Fprintf(con.out, "# %s; action: %s\n", printable(rule.Where()), inForce.state(rule))
		if err != nil {
			return err
		}
		if err := (rules.File{Version: rules.Version, Rules: []rules.Rule{rule}}).Encode(con.out); err != nil {
			return err
		}
	}
	return nil
}

func testRules(con *console, inForce *layers, chosen []rules.Rule) error {
	// This fails on a rule that doesn't compile, even if it has no examples.
	if _, err := redact.New(redact.Options{Rules: inForce.Set}); err != nil {
		return err
	}
	var examples, failed int64
	for _, rule := range chosen {
		count := len(rule.Examples.Match) + len(rule.Examples.Ignore)
		if count == 0 {
			con.note("%s: rule %s has no examples", rule.Where(), rule.ID)
		}
		examples += int64(count)
		if err := redact.CheckExamples(inForce.Set, rule.ID); err != nil {
			failed++
			for failure := range strings.SplitSeq(err.Error(), "\n") {
				con.fail(fmt.Errorf("%s: rule %s: %s", rule.Where(), rule.ID, failure))
			}
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %s failed", failed, counted(int64(len(chosen)), "rule"))
	}
	_, err := fmt.Fprintf(con.out, "ok: %s, %s\n", counted(int64(len(chosen)), "rule"), counted(examples, "example"))
	return err
}
