package rules

import (
	"cmp"
	"errors"
	"fmt"
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Where returns the place of the rule, as file:line.
func (r Rule) Where() string { return fmt.Sprintf("%s:%d", r.Origin, r.Line) }

func (f File) validate() error {
	for _, rule := range f.Rules {
		if err := rule.validate(); err != nil {
			return fmt.Errorf("%s: rule %q: %w", rule.Where(), rule.ID, err)
		}
	}
	globs, kinds := slices.Concat(f.Logs, f.Unchecked), slices.Concat(f.Only, f.Skip)
	for _, override := range f.Overrides {
		if len(override.Paths) == 0 {
			return fmt.Errorf("%s: an override needs paths", f.Origin)
		}
		globs, kinds = append(globs, override.Paths...), slices.Concat(kinds, override.Only, override.Skip)
	}
	for _, glob := range globs {
		if !doublestar.ValidatePattern(glob) {
			return fmt.Errorf("%s: %q is not a valid glob", f.Origin, glob)
		}
	}
	for _, learned := range f.Learned {
		if learned.Kind == "" {
			return fmt.Errorf("%s: an entry of learned needs a kind", f.Origin)
		}
		if err := checkIfSet("grade", learned.Grade, grades()); err != nil {
			return fmt.Errorf("%s: learned: %w", f.Origin, err)
		}
		kinds = append(kinds, learned.Kind)
	}
	for _, kind := range kinds {
		if _, err := ParseKind(string(kind)); err != nil {
			return fmt.Errorf("%s: %w", f.Origin, err)
		}
	}
	return nil
}

func (r Rule) finds() bool {
	return len(r.Keys)+len(r.Paths)+len(r.Templates)+len(r.Columns) > 0 || r.Pattern != nil || r.Recogniser != ""
}

func (r Rule) validate() error {
	switch {
	case r.ID == "":
		return errors.New("id is missing")
	case r.finds() && r.Kind == "" && r.Action != Keep && r.Grade != PublicGrade:
		return errors.New("kind is missing")
	case !r.finds() && r.Action == "":
		return errors.New("it needs keys, paths, templates, columns or a pattern, or else an action for the earlier rule with this id")
	case (r.Action == Replace) != (r.Text != ""):
		return errors.New(`"action: replace" and text go together`)
	case strings.ContainsAny(r.Text, "\"\\\r\n"):
		return errors.New("text must not hold a quote, backslash or line end, which would break the log's syntax")
	case r.Weak && r.Grade != "" && r.Grade != WeakGrade:
		return fmt.Errorf("weak contradicts the grade %q", r.Grade)
	case r.Pattern != nil && r.Pattern.Regex == "":
		return errors.New("pattern needs a regex")
	case r.Pattern != nil && len(r.Pattern.Keywords) == 0:
		return errors.New("pattern needs keywords: the regex runs only near one of them")
	}
	for _, expression := range []string{r.If, r.Unless, cmp.Or(r.Pattern, &Pattern{}).Regex} {
		if _, err := syntax.Parse(expression, syntax.Perl); err != nil {
			return err
		}
	}
	return cmp.Or(checkIfSet("kind", r.Kind, Kinds()), checkIfSet("action", r.Action, actions()),
		checkIfSet("grade", r.Grade, grades()))
}

// checkIfSet refuses an unknown value of a file that was built in Go. The YAML loader has refused it by then.
func checkIfSet[T ~string](what string, value T, known []T) (err error) {
	if value != "" {
		_, err = oneOf(what, string(value), known)
	}
	return err
}
