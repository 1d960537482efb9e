package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

// This file reads a shell's transcript, in which a command is the key of the lines that it prints.

// Command is what stands after a prompt.
type Command struct {
	// Range ends before any pipe, redirection or further command.
	Range
	// prompt is what stands before it, without an envelope, and lineEnd the end of its line.
	prompt  []byte
	lineEnd int
}

var (
	// A plus is the prompt of a shell's trace.
	promptEnds  = []string{"$", "#", "%", ">", "+", "❯"}
	commandByte = chars.NewSet("|;&<>").Inverse()
)

// CommandAt reports whether the program whose name starts at program stands after a prompt.
func (p *Page) CommandAt(program int) (c Command, isCommand bool) {
	t := p.Text
	start := p.LineStart(program, maxName)
	before := bytes.TrimSuffix(t[start:program], []byte("sudo "))
	before = before[:chars.Blank.SkipBack(before, len(before))]
	if !endsLikePrompt(before) {
		return Command{}, false
	}
	c.lineEnd = p.LineEnd(program, 4*maxName)
	c.Range = Range{program, commandByte.Skip(t[:c.lineEnd], program)}
	c.prompt = before[min(len(before), readEnvelope(p.Words, t[start:c.lineEnd]).size):]
	return c, true
}

func endsLikePrompt(text []byte) bool {
	for _, end := range promptEnds {
		if bytes.HasSuffix(text, []byte(end)) {
			return true
		}
	}
	return false
}

// maxPrinted is the most bytes of a command's output that are read.
const maxPrinted = Reach / 4

// AppendPrinted appends the lines after a command, for as long as each is a single value.
func (p *Page) AppendPrinted(values []Range, c Command) []Range {
	start, end, ok := p.nextLineWithin(c.lineEnd, maxPrinted)
	for ; ok && end <= c.lineEnd+maxPrinted; start, end, ok = p.nextLineWithin(end, maxPrinted) {
		value, isLast := printedValue(p, c, start, end)
		if values = appendRange(values, value); isLast || value.Start >= value.End {
			break
		}
	}
	return values
}

// printedValue returns the value that the line Text[start:end] is, if any, and whether the next prompt follows it.
func printedValue(p *Page, c Command, start, end int) (value Range, isLast bool) {
	t := p.Text
	if start < end && t[start] != '>' {
		start += readEnvelope(p.Words, t[start:end]).size
	}
	// Output without a line end runs into the next prompt. A short one could as well be a part of the value.
	if len(c.prompt) >= len("a@b$") {
		if at := bytes.Index(t[start:end], c.prompt); at >= 0 {
			end, isLast = start+at, true
		}
	}
	if bytes.HasPrefix(t[start:end], []byte("* ")) {
		start += len("* ") // the current one of a list
	}
	start, end = chars.Blank.Trim(t, start, end)
	if end-start > 2 && t[start] == '"' && t[end-1] == '"' {
		start, end = start+1, end-1
	}
	if start >= end || !cellByte.All(t[start:end]) || hasOwnSyntax(p, start, end) {
		return Range{}, isLast
	}
	return Range{start, end}, isLast
}

// hasOwnSyntax reports whether a line without blanks is a prompt, a label, a field or a row rather than a value.
func hasOwnSyntax(p *Page, start, end int) bool {
	text := p.Text[start:end]
	if IsScrambled(p.Words, text) {
		return false
	}
	isPrompt := endsLikePrompt(text) && (!chars.Alnum.Any(text) || bytes.ContainsAny(text, ":]"))
	return isPrompt || text[len(text)-1] == ':' || opener[text[0]] || isField(p, start) || bytes.Count(text, []byte(":")) >= 3
}
