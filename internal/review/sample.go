package review

import (
	"regexp"
	"sync"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

const (
	// A sample shows so many bytes of its line before and after its subject.
	marginBefore, marginAfter = 56, 36
	// maxSpanSize cuts a long value inside a sample.
	maxSpanSize = 120
	ellipsis    = "…"
)

// Span is a piece of a sample line.
type Span struct {
	Text string `json:"text"`
	// Alias and Kind are set if the text was replaced.
	Alias string     `json:"alias,omitempty"`
	Kind  rules.Kind `json:"kind,omitempty"`
	// Subject marks what the sample is of.
	Subject bool `json:"subject,omitempty"`
}

var colourCodes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x1b\[[0-9;]*m`) })

// replacementSample returns the line around one finding. It takes a neighbouring finding whole or not at all, so that
// no part of a secret passes for plain text.
func replacementSample(line redact.Line, subject int) []Span {
	findings := line.Findings
	from := max(0, findings[subject].Start-marginBefore)
	to := min(len(line.Text), findings[subject].End+marginAfter)
	first := subject
	for first > 0 && findings[first-1].End > from {
		first--
	}
	from = min(from, findings[first].Start)
	var spans []Span
	for i := first; i < len(findings) && (findings[i].Start < to || i == subject); i++ {
		f := findings[i]
		spans = append(spans, Span{Text: excerpt(line.Text, from, f.Start, i == first, false)}, Span{
			Text: shortened(shownOriginal(line, f)), Alias: shortened(f.Alias), Kind: f.Kind, Subject: i == subject,
		})
		from = f.End
	}
	spans = append(spans, Span{Text: excerpt(line.Text, from, max(from, to), false, true)})
	for i := range spans {
		spans[i].Text = colourCodes().ReplaceAllString(spans[i].Text, "")
	}
	return spans
}

// leftoverSample returns what is before text[start:end] of a [line], that text, and what is after it.
func leftoverSample(text []byte, start, end int) []Span {
	line := text[1 : len(text)-1]
	start, end = start-1, end-1
	return []Span{
		{Text: excerpt(line, max(0, start-marginBefore), start, true, false)},
		{Text: shortened(line[start:end]), Subject: true},
		{Text: excerpt(line, end, min(len(line), end+marginAfter), false, true)},
	}
}

func shortened(text []byte) string { return excerpt(text, 0, min(len(text), maxSpanSize), false, true) }

// excerpt returns line[from:to] as UTF-8. Where it opens or closes a sample, it drops half a character and marks a cut.
func excerpt(line []byte, from, to int, opens, closes bool) string {
	var lead, tail string
	if opens && from > 0 {
		for lead = ellipsis; from < to && !utf8.RuneStart(line[from]); {
			from++
		}
	}
	if closes && to < len(line) {
		for tail = ellipsis; to > from && !utf8.RuneStart(line[to]); {
			to--
		}
	}
	return lead + string(codec.AsUTF8(line[from:to])) + tail
}
