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

// confirmCommand treats what a command prints as the value of a field.
func confirmCommand(f *Found, page *record.Page, program int) {
	command, isCommand := page.CommandAt(program)
	if !isCommand {
		return
	}
	printed := page.AppendPrinted(nil, command)
	if len(printed) == 0 {
		return
	}
	for _, r := range rulesOfCommand(f, page.Text[command.Start:command.End]) {
		for _, v := range printed {
			f.Add(r, match.AsKind, v.Start, v.End)
		}
	}
}

// rulesOfCommand returns the rules for the last word of a command that any rule knows as a key: whoami, or the password
// of "terraform output -raw password".
func rulesOfCommand(f *Found, command []byte) (named []*match.Rule) {
	for len(command) > 0 && len(named) == 0 {
		end := notInArgument.SkipBack(command, len(command))
		start := argumentByte.SkipBack(command, end)
		if key := f.Words.Stem(command[start:end]); len(key) > 0 && key[0] != '-' {
			named = f.ForColumn(nil, key)
		}
		command = command[:start]
	}
	return named
}
