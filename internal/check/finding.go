package check

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// nameRule is the rule of a finding in a file's name, which stands at 1:1.
const nameRule = "file-name"

// Finding is where a private value stands. It never holds the value.
type Finding struct {
	// Path is relative to the working directory or as given; FromRoot is relative to the repository's root.
	Path, FromRoot string
	// Member is the path inside an archive, if the file is one. Commit is set for a file that is being pushed.
	Member, Commit string
	// End is the place behind the value.
	Start, End Position
	Kind       rules.Kind
	Rule       string
	// Value numbers the file's distinct values from 0, as they come. Repeat counts the value's earlier findings there.
	Value, Repeat int
}

// Position counts lines and characters from 1.
type Position struct{ Line, Column int64 }

// What gives the kind and the rule, and the commit if there is one.
func (f Finding) What() string {
	if f.Commit != "" {
		return fmt.Sprintf("%s (%s) in commit %.10s", f.Kind, f.Rule, f.Commit)
	}
	return fmt.Sprintf("%s (%s)", f.Kind, f.Rule)
}

// Message is for a format whose places can't reach into an archive.
func (f Finding) Message() string {
	if f.Member != "" {
		return fmt.Sprintf("%s at %s:%d:%d", f.What(), f.Member, f.Start.Line, f.Start.Column)
	}
	return f.What()
}

// Where gives the path, with the member if there is one.
func (f Finding) Where() string { return withMember(f.Path, f.Member) }

func withMember(file, member string) string {
	if member == "" {
		return file
	}
	return file + "!" + member
}

// digest stands for a value during one run.
type digest uint64

var digestSeed = maphash.MakeSeed()

// digestOf looks through what doesn't make a value another: escapes, line ends and, but for a secret, case.
func digestOf(kind rules.Kind, value []byte) digest {
	if value = codec.Plain(value); kind != rules.Secret {
		value = bytes.ToLower(value)
	}
	return digest(maphash.Bytes(digestSeed, bytes.ReplaceAll(value, []byte("\r"), nil)))
}

// hit is what the engine found, before it is known to be a finding.
type hit struct {
	Finding
	value  digest
	remedy Remedy
	// home is the account whose home path stands in source code.
	home string
}

// wholeFile is a hit that has no place in the text.
func wholeFile(x text, kind rules.Kind, rule string, value digest, remedy Remedy) hit {
	return hit{value: value, remedy: remedy,
		Finding: Finding{Member: x.member, Start: Position{1, 1}, End: Position{1, 1}, Kind: kind, Rule: rule}}
}

// hitsOf turns the findings of a line into hits.
func hitsOf(x text, line redact.Line, visit func(hit, redact.Finding)) {
	// What the engine calls a line has line ends inside where a value has, such as a private key.
	number, counted, lineStart := line.Number, 0, 0
	positionOf := func(offset int, column int64) Position {
		if passed := line.Text[counted:offset]; bytes.IndexByte(passed, '\n') >= 0 {
			number += int64(bytes.Count(passed, []byte("\n")))
			lineStart = counted + bytes.LastIndexByte(passed, '\n') + 1
			column = int64(utf8.RuneCount(line.Text[lineStart:offset])) + 1
		}
		counted = offset
		return Position{number, column}
	}
	for _, f := range line.Findings {
		value := line.Text[f.Start:f.End]
		h := hit{value: digestOf(f.Kind, value), Finding: Finding{Member: x.member, Kind: f.Kind, Rule: f.Rule}}
		h.Start = positionOf(f.Start, f.Column)
		h.End = positionOf(f.End, f.Column+int64(utf8.RuneCount(value)))
		if x.class == sourceFile && isHomePath(f) {
			h.remedy, h.home = Edit, accountAround(line.Text, f.Start, f.End)
		}
		visit(h, f)
	}
}
