package redact

import (
	"bytes"
	"unicode/utf8"

	"github.com/logalias/logalias/rules"
)

// Line is a line of input in which something was replaced. Its slices are valid only during the call that gets it.
type Line struct {
	// Number counts from 1.
	Number int64
	// Text is the original line without its line end, secrets and all. UTF-16 is given as UTF-8, and a line of many
	// megabytes in several parts.
	Text     []byte
	Findings []Finding
	// Offset counts the bytes of input before Text, as UTF-8 if the input is UTF-16.
	Offset int64
}

// Finding is one replacement: Alias stands in the output for Text[Start:End] of its [Line].
type Finding struct {
	Kind       rules.Kind
	Rule       string
	Start, End int
	// Column counts characters from 1.
	Column int64
	Alias  []byte
}

// observer turns the replacements of one chunk after another into Lines.
type observer struct {
	// lines counts the line ends so far, and columns the characters since the last.
	lines, columns int64
	// offset counts the bytes of earlier chunks.
	offset int64
	// ending is the byte that ends lines. A carriage return does only in a text that starts without any line feed.
	ending   byte
	findings []Finding
}

func (o *observer) report(j *job, text, out []byte, replaced []replacement) {
	if o.ending == 0 {
		if o.ending = '\n'; bytes.IndexByte(text, '\n') < 0 && bytes.Count(text, []byte("\r")) > 1 {
			o.ending = '\r'
		}
		if bytes.HasPrefix(text, []byte("\ufeff")) {
			o.columns--
		}
	}
	passed := 0
	for len(replaced) > 0 {
		start := passed + bytes.LastIndexByte(text[passed:replaced[0].start], o.ending) + 1
		o.pass(text[passed:start])
		end := len(text)
		if at := bytes.IndexByte(text[replaced[0].end:], o.ending); at >= 0 {
			end = int(replaced[0].end) + at
		}
		o.findings, passed = o.findings[:0], start
		number := o.lines + 1
		for ; len(replaced) > 0 && int(replaced[0].end) <= end; replaced = replaced[1:] {
			r := replaced[0]
			o.pass(text[passed:r.start])
			passed = int(r.start)
			rule := j.config.Rules.All[r.rule].ID
			o.findings = append(o.findings, Finding{r.kind.Name(), rule, passed - start, int(r.end) - start,
				o.columns + 1, out[r.alias:r.aliasEnd]})
		}
		if text[end-1] == '\r' && start+o.findings[len(o.findings)-1].End < end {
			end--
		}
		j.in.Observe(Line{number, text[start:end], o.findings, o.offset + int64(start)})
	}
	o.pass(text[passed:])
	o.offset += int64(len(text))
}

func (o *observer) pass(text []byte) {
	if last := bytes.LastIndexByte(text, o.ending); last >= 0 {
		o.lines, o.columns = o.lines+int64(bytes.Count(text, []byte{o.ending})), 0
		text = text[last+1:]
	}
	o.columns += int64(utf8.RuneCount(text))
}
