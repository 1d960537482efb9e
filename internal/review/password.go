package review

import (
	"regexp"
	"strings"

	"github.com/logalias/logalias/internal/text/chars"
)

// maxWordSize is the longest password that may be an ordinary word.
const maxWordSize = 24

// maskPasswords masks, in all that the report shows, the passwords that the output repeats.
func (r *Report) maskPasswords() {
	var patterns []string
	for _, left := range r.Leftovers {
		if left.Sort == password {
			patterns = append(patterns, regexp.QuoteMeta(left.unmasked))
		}
	}
	if len(patterns) == 0 {
		return
	}
	passwords := regexp.MustCompile("(?i)" + strings.Join(patterns, "|"))
	passwords.Longest()
	masked := func(text string) string { return maskWords(text, passwords) }
	maskSample := func(sample []Span) {
		for i := range sample {
			sample[i].Text = masked(sample[i].Text)
		}
	}
	for _, left := range r.Leftovers {
		maskSample(left.Sample)
	}
	for _, value := range r.Values {
		if shown := masked(value.Original); shown != value.Original {
			value.Original, value.Doubtful = shown, false // nobody could say whether to keep it
		}
		maskSample(value.Sample)
	}
	r.Log.replaceText(masked)
}

// maskWords masks the matches that are words or parts of one: the pass in passAll, but not that in bypassed.
func maskWords(text string, pattern *regexp.Regexp) string {
	var masked []byte
	copied := 0
	for _, at := range pattern.FindAllStringIndex(text, -1) {
		if isPartBoundary(text, at[0]) && isPartBoundary(text, at[1]) {
			masked, copied = append(append(masked, text[copied:at[0]]...), stars...), at[1]
		}
	}
	return string(masked) + text[copied:]
}

func isPartBoundary(text string, at int) bool {
	return at == 0 || at == len(text) || !chars.Letter[text[at-1]] || !chars.Lower[text[at]]
}
