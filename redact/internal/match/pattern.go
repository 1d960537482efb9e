package match

import (
	"fmt"
	"strings"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/dfa"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

const (
	// minToken is the shortest atom on which a token pattern is tried.
	minToken = 16
	// A pattern sees this much of the line before and after its keyword.
	patternBefore, patternAfter = 512, 4096
)

func (c *Rules) addPattern(r *Rule) error {
	r.expressions[patternRegex] = dfa.New(r.Pattern.Regex)
	for _, text := range r.Pattern.Keywords {
		start, end := scan.LongestAtom([]byte(text))
		if start == end {
			return fmt.Errorf("keyword %q has nothing but blanks, quotes and brackets", text)
		}
		c.keywords.add(keyword{text: strings.ReplaceAll(text[start:end], `\`, "/"), form: span.PatternCue, rule: r},
			guard{}, guard{})
	}
	return nil
}

// addMatches adds each value of r's pattern in t[from:to].
func (m *Matcher) addMatches(r *Rule, t []byte, from, to int) {
	if !m.matches(r, patternRegex, t[from:to]) {
		return
	}
	for _, match := range r.expressions[patternRegex].Regexp().FindAllSubmatchIndex(t[from:to], -1) {
		start, end := match[0], match[1]
		if r.Pattern.Token && endsInBase64(t[:from+start]) {
			continue
		}
		for group := 2; group < len(match); group += 2 {
			if match[group] >= 0 {
				start, end = match[group], match[group+1]
				break
			}
		}
		value := t[from+start : from+end]
		if r.Pattern.Random && vocab.IsWords(value) {
			continue
		}
		if r.Pattern.Entropy == 0 || vocab.Entropy(value) >= r.Pattern.Entropy {
			m.Add(r, AsMatch, from+start, from+end)
		}
	}
}

var base64Byte = chars.Alnum.With("+/")

// endsInBase64 reports whether text ends with a long random run, which holds the prefix of some token by chance.
func endsInBase64(text []byte) bool {
	const long = 48
	run := text[max(0, len(text)-long):]
	return len(run) == long && base64Byte.All(run) && chars.Upper.Any(run) && vocab.IsRandom(run)
}

// tokenPattern runs a pattern on an atom that has its keyword at t[at], and returns how far that has read.
func (m *Matcher) tokenPattern(t []byte, r *Rule, at int) int {
	if len(t)-2 < minToken {
		return len(t)
	}
	// A long run of base64 holds every short keyword by chance.
	if len(t) > patternAfter && !m.matches(r, patternRegex, t[max(1, at-patternBefore):min(len(t)-1, at+patternAfter)]) {
		return at + patternAfter/2
	}
	m.addMatches(r, t, 1, len(t)-1)
	return len(t)
}

// ConfirmPattern runs a pattern on the line around its keyword at at. It returns the place up to which another keyword
// of the rule would show nothing new.
func (m *Matcher) ConfirmPattern(page *record.Page, r *Rule, at int) (done int) {
	t := page.Text
	from, to := page.LineStart(at, patternBefore), page.LineEnd(at, patternAfter)
	// A command may go on in the next line.
	for t[to-1] == '\\' && t[to-2] == ' ' && to < at+patternAfter {
		next, _, ok := page.NextLine(to)
		if !ok {
			break
		}
		to = page.LineEnd(next, patternAfter)
	}
	// A window that cuts a word would give the expression a boundary where there is none.
	if !chars.LineEnd[t[from-1]] {
		from = min(chars.Alnum.Skip(t[:at], from), at)
	}
	if done = to; !chars.LineEnd[t[to]] {
		done, to = at+patternAfter/2, scan.AtomByte.Skip(t[:min(len(t)-1, to+record.Reach/2)], to)
	}
	m.addMatches(r, t, from, to)
	return done
}
