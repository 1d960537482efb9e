package detect

import (
	"fmt"
	"math"
	"strings"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/dfa"
)

const (
	// minToken is the shortest atom on which a token pattern is tried.
	minToken = 16
	// A pattern sees this much of the line before and after its keyword.
	patternBefore, patternAfter = 512, 4096
)

func (c *Config) addPattern(r *rule) error {
	r.expressions[patternRegex] = dfa.New(r.Pattern.Regex)
	for _, text := range r.Pattern.Keywords {
		start, end := longestAtom([]byte(text))
		if start == end {
			return fmt.Errorf("keyword %q has nothing but blanks, quotes and brackets", text)
		}
		c.keywords.add(keyword{text: strings.ReplaceAll(text[start:end], `\`, "/"), form: cuePattern, rule: r})
	}
	return nil
}

// matches reports whether text holds a match of one of a rule's regular expressions.
func (d *Detector) matches(r *rule, which int, text []byte) bool {
	if len(d.matchers) < len(d.rules) {
		d.matchers = make([]*[3]dfa.Matcher, len(d.rules))
	}
	if d.matchers[r.index] == nil {
		d.matchers[r.index] = new([3]dfa.Matcher)
	}
	return d.matchers[r.index][which].Match(r.expressions[which], text)
}

// accepts reports whether a value passes a rule's if and unless.
func (d *Detector) accepts(r *rule, value []byte) bool {
	return (r.If == "" || d.matches(r, ifRegex, value)) && (r.Unless == "" || !d.matches(r, unlessRegex, value))
}

// eachMatch calls found with the range of each value of r's pattern in t[from:to].
func (d *Detector) eachMatch(r *rule, t []byte, from, to int, found func(start, end int)) {
	if !d.matches(r, patternRegex, t[from:to]) {
		return
	}
	for _, match := range r.expressions[patternRegex].Regexp().FindAllSubmatchIndex(t[from:to], -1) {
		start, end := match[0], match[1]
		for group := 2; group < len(match); group += 2 {
			if match[group] >= 0 {
				start, end = match[group], match[group+1]
				break
			}
		}
		if start < end && (r.Pattern.Entropy == 0 || entropy(t[from+start:from+end]) >= r.Pattern.Entropy) {
			found(from+start, from+end)
		}
	}
}

// tokenPattern runs a pattern on an atom that has its keyword at t[at], and returns how far that has read.
func (d *Detector) tokenPattern(t []byte, r *rule, at int) int {
	if len(t)-2 < minToken {
		return len(t)
	}
	// A long run of base64 holds every short keyword by chance.
	if len(t) > patternAfter && !d.matches(r, patternRegex, t[max(1, at-patternBefore):min(len(t)-1, at+patternAfter)]) {
		return at + patternAfter/2
	}
	d.eachMatch(r, t, 1, len(t)-1, func(start, end int) { d.value(t, start, end, r, asMatch) })
	return len(t)
}

func (d *Detector) confirmPattern(r *rule, at int) {
	if at < int(d.done[r.index]) {
		return
	}
	from, to := d.lineStart(at, patternBefore), d.lineEnd(at, patternAfter)
	// A window that cuts a word would give the expression a boundary where there is none.
	if !chars.LineEnd[d.text[from-1]] {
		from = min(chars.Alnum.Skip(d.text[:at], from), at)
	}
	d.done[r.index] = int32(to)
	if !chars.LineEnd[d.text[to]] {
		d.done[r.index] = int32(at + patternAfter/2)
		to = atomByte.Skip(d.text[:min(len(d.text)-1, to+Reach)], to)
	}
	d.eachMatch(r, d.text, from, to, func(start, end int) { d.confirmed(r, asMatch, start, end) })
}

// entropy returns the Shannon entropy of text, in bits a byte.
func entropy(text []byte) float64 {
	var counts [256]int
	for _, b := range text {
		counts[b]++
	}
	sum := 0.0
	for _, count := range counts {
		if count > 0 {
			share := float64(count) / float64(len(text))
			sum -= share * math.Log2(share)
		}
	}
	return sum
}
