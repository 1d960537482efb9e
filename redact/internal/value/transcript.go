package value

import (
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

// cueCommand notes the name of a program that people run to see a value.
func cueCommand(f *Found, t []byte) {
	if (t[0] == ' ' || t[0] == '>') && chars.Lower[t[1]] && chars.Space[t[len(t)-1]] && f.Words.PrintingPrograms.Has(t[1:len(t)-1]) {
		for _, r := range f.With(match.Transcript) {
			f.Cue(span.RecogniserCue, r, 1, len(t)-1)
		}
	}
}

var (
	argumentByte  = chars.NameByte.With("/")
	notInArgument = argumentByte.Inverse()
)

// confirmCommand treats what a command prints as the value of a field. Its key is the last word of the command that any
// rule knows: whoami, or the password of "terraform output -raw password | tee".
func confirmCommand(f *Found, page *record.Page, program int) {
	command, isCommand := page.CommandAt(program)
	if !isCommand {
		return
	}
	printed := page.AppendPrinted(nil, command)
	for text := page.Text[command.Start:command.End]; len(printed) > 0 && len(text) > 0; {
		end := notInArgument.SkipBack(text, len(text))
		start := argumentByte.SkipBack(text, end)
		key := f.Words.Stem(text[start:end])
		if text = text[:start]; len(key) == 0 || key[0] == '-' {
			continue
		}
		named := f.ForColumn(nil, key)
		for _, r := range named {
			for _, v := range printed {
				f.Add(r, match.AsKind, v.Start, v.End)
			}
		}
		if len(named) > 0 {
			return
		}
	}
}
