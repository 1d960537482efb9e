package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/logalias/logalias/internal/mask"
	"github.com/logalias/logalias/internal/review"
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// whyValuesShown is the most replaced values that an explanation names.
const whyValuesShown = 5

// printWhy explains some words. Of a name that isn't known as a whole, it explains each word.
func (s *reviewScreen) printWhy(names []string, report review.Report, e *inputs) error {
	var subjects []string
	for _, name := range names {
		count := len(subjects)
		// A review holds every dashed name of the output, also those that are no more than their words.
		x, left := e.Explain(name), report.Left(name)
		isLeftWhole := left != nil && (!left.IsDashedName() || len(x.Spared) > 0)
		if len(x.Evidence) == 0 && len(report.Replacing(name)) == 0 && !isLeftWhole && !x.Kept {
			for start, end := chars.NextWord([]byte(name), 0); start < end; start, end = chars.NextWord([]byte(name), end) {
				subjects = append(subjects, name[start:end])
			}
		}
		if len(subjects) == count {
			subjects = append(subjects, name)
		}
	}
	for i, subject := range subjects {
		if i > 0 {
			fmt.Fprintln(s.text)
		}
		s.text.WriteString(s.why(subject, subject, report, e))
	}
	return s.text.Flush()
}

// why gives the verdict on a word, its evidence, and what becomes of it in the output. It calls the word shownAs.
func (s *reviewScreen) why(word, shownAs string, report review.Report, e *inputs) string {
	x, replaced, left := e.Explain(word), report.Replacing(word), report.Left(word)
	var text strings.Builder
	row := func(label, detail string) {
		fmt.Fprintf(&text, "  %s  %s\n", s.paint(dim, fmt.Sprintf("%-10s", label)), detail)
	}
	fmt.Fprintf(&text, "%s: %s\n", s.paint(bold, printable(shownAs)), verdictText(x, len(replaced) > 0))
	if len(x.Evidence) > 0 || len(replaced) == 0 {
		row("beforehand", priorText(x))
	}
	for _, evidence := range x.Evidence {
		row(e.evidenceText(evidence))
	}
	for _, evidence := range x.Spared {
		label, detail := e.evidenceText(evidence)
		row(label, detail+"; too common to be replaced there")
	}
	if len(x.Evidence)+len(x.Spared) == 0 && len(replaced) == 0 && !x.Hidden {
		row("evidence", "none: it stands in no position that a rule knows")
	}
	for _, v := range replaced[:min(len(replaced), whyValuesShown)] {
		row("replaced", printable(fmt.Sprintf("%s by %s, under the rule %s: ", v.Original, v.Alias, v.Rule))+
			whereText(v.Count, v.Place))
	}
	if more := len(replaced) - whyValuesShown; more > 0 {
		row("replaced", "in "+counted(int64(more), "more value"))
	}
	if left != nil {
		row("left", strings.TrimSuffix(whereText(left.Count, left.Place)+", "+left.Why, ", "))
		row("", strings.TrimPrefix(s.sample(left.Sample, s.columns-16), columnGap))
	}
	if left == nil && len(replaced) == 0 && len(x.Evidence) == 0 && !chars.Digit.Any([]byte(word)) {
		row("left", "nowhere, as a word of its own")
	}
	return text.String()
}

func verdictText(x redact.Explanation, isReplaced bool) string {
	verdict := x.Verdict.String()
	switch {
	case x.Hidden:
		verdict += ", since --hide or a rules file says so"
	case x.Kept:
		verdict += ", since --keep or a rules file says so"
	case x.Secret:
		verdict += ", as a secret"
	case x.Verdict == redact.Stays && isReplaced:
		verdict = "replaced where a rule finds it, and not looked for elsewhere"
	}
	if x.Doubtful {
		verdict += " (doubtful)"
	}
	return verdict
}

func priorText(x redact.Explanation) string {
	if x.PersonalName {
		return x.Rarity + ", and a person's name"
	}
	return x.Rarity
}

func (b *inputs) evidenceText(evidence redact.Evidence) (label, detail string) {
	label, detail = cmp.Or(string(evidence.Grade), "given"), "as "+string(evidence.Kind)
	if evidence.Grade == rules.PublicGrade {
		detail = "as a program's own word"
	}
	detail += ", by the rule " + evidence.Rule
	file := evidence.File
	if len(b.Items) == 1 {
		file = strings.TrimPrefix(strings.TrimPrefix(file, b.rules.RuleName(b.Items[0].Path)), "/")
	}
	if file = mask.Name(b.Redactor, file); evidence.Line > 0 && file != "" {
		detail += fmt.Sprintf(", first at %s:%d", file, evidence.Line)
	} else if evidence.Line > 0 {
		detail += fmt.Sprintf(", first in line %d", evidence.Line)
	}
	return label, printable(detail)
}
