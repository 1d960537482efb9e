package rules

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Set is rules files laid over one another. It doesn't change, and is safe for concurrent use.
type Set struct {
	rules     []Rule
	lists     map[ListName]List
	settings  Settings
	overrides []Override
	logs      []string
	unchecked []string
	learned   []Learned
	readable  bool
}

// With returns s with files laid over it, in order. A rule replaces the earlier one with its id, a later Only replaces
// an earlier one, and everything else adds up.
func (s *Set) With(files ...File) (*Set, error) {
	next := &Set{
		rules: s.rules, lists: maps.Clone(s.lists), settings: s.settings,
		overrides: slices.Clip(s.overrides), logs: slices.Clip(s.logs), learned: slices.Clip(s.learned),
		unchecked: slices.Clip(s.unchecked), readable: s.readable,
	}
	for _, file := range files {
		file.Origin = cmp.Or(file.Origin, "rules")
		if err := file.validate(); err != nil {
			return nil, err
		}
		if err := next.add(file.clone()); err != nil {
			return nil, err
		}
	}
	return next, nil
}

func (s *Set) add(file File) error {
	if len(file.Rules) > 0 {
		s.rules = slices.Clone(s.rules) // the set below has the same ones
	}
	for _, rule := range file.Rules {
		switch at := s.index(rule.ID); {
		case at < 0 && rule.finds():
			s.rules = append(s.rules, rule)
		case at < 0:
			return fmt.Errorf("%s: %w", rule.Where(), s.unknownRule(rule.ID))
		case rule.finds():
			s.rules[at] = rule
		default:
			s.rules[at].Action, s.rules[at].Text = rule.Action, rule.Text
		}
	}
	off := slices.Clone(file.Off)
	for _, override := range file.Overrides {
		off = append(off, override.Off...)
	}
	for _, id := range off {
		if s.index(id) < 0 {
			return fmt.Errorf("%s: off: %w", file.Origin, s.unknownRule(id))
		}
	}
	for name, edit := range file.Lists {
		if _, err := oneOf("list", string(name), listNames()); err != nil {
			return err
		}
		s.lists[name] = s.lists[name].edited(edit)
	}
	s.settings = s.settings.with(file.Settings)
	s.readable = s.readable || file.Readable
	s.overrides = append(s.overrides, file.Overrides...)
	s.logs = append(s.logs, file.Logs...)
	s.unchecked = append(s.unchecked, file.Unchecked...)
	s.learned = append(s.learned, file.Learned...)
	return nil
}

func (s Settings) with(later Settings) Settings {
	if len(later.Only) > 0 {
		s.Only = later.Only
	}
	return Settings{
		Hide: slices.Concat(s.Hide, later.Hide), Keep: slices.Concat(s.Keep, later.Keep),
		Off: slices.Concat(s.Off, later.Off), Only: s.Only, Skip: slices.Concat(s.Skip, later.Skip),
		Strict: s.Strict || later.Strict,
	}
}

// Readable reports whether any file asks for readable aliases.
func (s *Set) Readable() bool { return s.readable }

// Covers reports whether values of the kind are replaced under these settings.
func (s Settings) Covers(kind Kind) bool {
	return (len(s.Only) == 0 || slices.Contains(s.Only, kind)) && !slices.Contains(s.Skip, kind)
}

func (s *Set) index(id string) int {
	for i := range s.rules {
		if s.rules[i].ID == id {
			return i
		}
	}
	return -1
}

func (s *Set) unknownRule(id string) error {
	ids := []string{""}
	for _, rule := range s.rules {
		ids = append(ids, rule.ID)
	}
	return fmt.Errorf("no rule has the id %q; did you mean %q?", id, nearest(id, ids[min(1, len(s.rules)):]))
}

// Rules returns every rule, also those that are turned off. The built-in ones lack their description and examples,
// which [Set.Rule] loads.
func (s *Set) Rules() []Rule { return cloneEach(s.rules, Rule.clone) }

// Rule returns the whole rule with the given id.
func (s *Set) Rule(id string) (Rule, error) {
	at := s.index(id)
	if at < 0 {
		return Rule{}, s.unknownRule(id)
	}
	rule := s.rules[at]
	if strings.HasPrefix(rule.Origin, builtinOrigin) {
		whole := documented()[id]
		rule.Description, rule.Examples, rule.Line = whole.Description, whole.Examples, whole.Line
	}
	return rule.clone(), nil
}

// List returns a word list.
func (s *Set) List(name ListName) List { return s.lists[name] }

// Settings returns the settings that hold for every path.
func (s *Set) Settings() Settings { return s.settings.clone() }

// Learned returns the learned names of all files.
func (s *Set) Learned() []Learned { return cloneEach(s.learned, Learned.clone) }

// IsLog reports whether a logs glob matches the path.
func (s *Set) IsLog(name string) bool { return matchesAny(s.logs, name) }

// IsUnchecked reports whether an unchecked glob matches the path.
func (s *Set) IsUnchecked(name string) bool { return matchesAny(s.unchecked, name) }

// ForPath returns the settings for one input, and a label that is equal for the paths to which the same overrides apply.
func (s *Set) ForPath(name string) (settings Settings, label string) {
	settings = s.settings.clone()
	for i, override := range s.overrides {
		if name != "" && matchesAny(override.Paths, name) {
			settings, label = settings.with(override.Settings), fmt.Sprint(label, " ", i)
		}
	}
	return settings, label
}

func matchesAny(globs []string, name string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool { return MatchPath(glob, name) })
}

// MatchPath reports whether glob matches the file name or a directory above it. ** stands for any directories. A glob
// matches at any depth unless it starts with a slash, which ties it to the start of name.
func MatchPath(glob, name string) bool {
	name = strings.TrimPrefix(path.Clean(filepath.ToSlash(name)), "/")
	glob, tied := strings.CutPrefix(strings.TrimSuffix(strings.TrimPrefix(glob, "./"), "/"), "/")
	if !tied {
		glob = "**/" + glob
	}
	return doublestar.MatchUnvalidated(glob, name) || doublestar.MatchUnvalidated(glob+"/**", name)
}
