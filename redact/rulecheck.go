package redact

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/logalias/logalias/redact/internal/detect"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/names"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/rules"
)

// CheckExamples runs the examples of the rule with the given id, and returns an error that lists those that fail.
func CheckExamples(set *rules.Set, id string) error {
	rule, err := set.Rule(id)
	if err != nil {
		return err
	}
	find, err := finderFor(set, rule)
	if err != nil {
		return err
	}
	var failures []error
	for i, written := range slices.Concat(rule.Examples.Match, rule.Examples.Ignore) {
		text, marked, err := expandExample(written)
		if mustMatch := i < len(rule.Examples.Match); err == nil {
			err = compare(text, marked, find(text), mustMatch, rule.Kind == rules.Secret && rule.Recogniser == "")
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("example %q: %w", written, err))
		}
	}
	return errors.Join(failures...)
}

type extent struct{ start, end int }

func (e extent) overlaps(other extent) bool { return e.start < other.end && other.start < e.end }

// finderFor returns a function that gives what a rule finds. The rule runs alone, unless it works through the others.
func finderFor(set *rules.Set, rule rules.Rule) (func(string) []extent, error) {
	var others []string
	for _, other := range set.Rules() {
		if other.ID != rule.ID {
			others = append(others, other.ID)
		}
	}
	keeps := rule.Kind == "" && rule.Action == rules.Keep
	if !keeps && !match.NeedsOtherRules(rule) {
		if rule.Action == rules.Keep {
			rule.Action = rules.Alias
		}
		set, err := set.With(rules.File{Rules: []rules.Rule{rule}})
		if err != nil {
			return nil, err
		}
		return finderWithout(set, others, rule)
	}
	with, err := finderWithout(set, nil, rules.Rule{})
	without, otherErr := finderWithout(set, []string{rule.ID}, rules.Rule{})
	if keeps {
		with, without = without, with
	}
	return func(text string) []extent {
		anyway := without(text)
		return slices.DeleteFunc(with(text), func(e extent) bool { return slices.Contains(anyway, e) })
	}, errors.Join(err, otherErr)
}

// finderWithout returns a function that gives what is replaced, or for a public rule what it notes as public.
func finderWithout(set *rules.Set, off []string, rule rules.Rule) (func(string) []extent, error) {
	config, err := detect.Compile(set, rules.Settings{Off: off}, false)
	return func(text string) (found []extent) {
		var d detect.Detector
		spans := d.Find(config, nil, []byte(text))
		if rule.Grade == rules.PublicGrade {
			spans = d.PublicWords()
		} else if match.OnlyTeaches(rule) {
			store := names.NewStore()
			notes, _ := d.Learn(store, nil) // an example is too short to fill a store
			spans = d.Resolve(store, notes)
		}
		cursor := d.Flat().Cursor()
		for _, s := range spans {
			if start, end := cursor.Raw(int(s.Start), int(s.End)); s.Form != span.Passed {
				found = append(found, extent{start, end})
			}
		}
		return found
	}, err
}

// compare checks what a rule found against the marks. A name may keep some words, but a secret must go whole.
func compare(text string, marked, found []extent, mustMatch, whole bool) error {
	if mustMatch && len(marked) == 0 {
		if len(found) == 0 {
			return errors.New("nothing is found")
		}
		return nil
	}
	var faults []error
	for _, mark := range marked {
		if at := slices.IndexFunc(found, mark.overlaps); at < 0 {
			faults = append(faults, fmt.Errorf("%q is not found", text[mark.start:mark.end]))
		} else if whole && (found[at].start > mark.start || found[at].end < mark.end) {
			faults = append(faults, fmt.Errorf("only %q is found", text[found[at].start:found[at].end]))
		}
	}
	for _, e := range found {
		if !slices.ContainsFunc(marked, func(mark extent) bool { return mark.start <= e.start && e.end <= mark.end }) {
			faults = append(faults, fmt.Errorf("%q is found, but not marked", text[e.start:e.end]))
		}
	}
	return errors.Join(faults...)
}

const (
	digits, lower, upper = "0123456789", "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	alnum                = digits + lower + upper
)

var exampleClasses = map[string]string{
	"alnum": alnum, "lower": lower + digits, "upper": upper + digits, "letters": lower + upper, "digits": digits,
	"hex": digits + "abcdef", "HEX": digits + "ABCDEF", "base32": upper + "234567", "base64": alnum + "+/", "base64url": alnum + "-_",
}

// expandExample fills in an example's generated parts, always alike, and takes out its marks.
func expandExample(written string) (text string, marked []extent, err error) {
	seed := fnv.New64a()
	seed.Write([]byte(written))
	random := rand.New(rand.NewPCG(seed.Sum64(), 0))
	written = strings.ReplaceAll(written, "{{uuid}}", "{{hex:8}}-{{hex:4}}-4{{hex:3}}-a{{hex:3}}-{{hex:12}}")
	written = regexp.MustCompile(`\{\{\w+:\d{1,4}\}\}`).ReplaceAllStringFunc(written, func(part string) string {
		class, length, _ := strings.Cut(strings.Trim(part, "{}"), ":")
		count, _ := strconv.Atoi(length)
		if exampleClasses[class] == "" {
			err = fmt.Errorf("unknown class %q", class)
			return ""
		}
		return drawText(random, exampleClasses[class], count)
	})
	for {
		before, rest, opened := strings.Cut(written, "<<")
		inside, after, closed := strings.Cut(rest, ">>")
		if !opened || !closed {
			return text + written, marked, err
		}
		// In <tag><<value>></tag> and <<<value>>>, the innermost brackets are the mark.
		for ; strings.HasPrefix(inside, "<"); inside = inside[1:] {
			before += "<"
		}
		marked = append(marked, extent{len(text) + len(before), len(text) + len(before) + len(inside)})
		text, written = text+before+inside, after
	}
}

// drawText starts and ends with a letter or digit, so that a word boundary falls where the example has one.
func drawText(random *rand.Rand, alphabet string, count int) string {
	text := make([]byte, count)
	for i := range text {
		from := alphabet
		if i == 0 || i == count-1 {
			from = strings.TrimRight(alphabet, "+/-_")
		}
		text[i] = from[random.IntN(len(from))]
	}
	return string(text)
}
