package cli

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/logalias/logalias/internal/ownfile"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact/bundle"
	"github.com/logalias/logalias/rules"
)

// class decides how check treats a file.
type class int

const (
	// sourceFile is any text but a log. It gets only the rules for real secrets and personal home paths.
	sourceFile class = iota
	logFile
	binaryFile
	// privateFile is one of logalias's own files that undo its aliases: a key, a map or a review page.
	privateFile
	classCount
)

// handWrittenExtensions mark the files that are never taken for logs by their content or by a built-in glob.
var handWrittenExtensions = sync.OnceValue(func() []string {
	return strings.Fields(`
		adoc asm bash bat c cc cfg cjs clj cmake conf cpp cs css csv cxx dart diff el erl ex exs fish go gradle
		groovy h hcl hpp hs htm html ini ipynb java js jsx kt kts lock lua m md mdx mjs ml mm nix patch php pl pm
		properties proto ps1 psm1 py r rb rs rst s scala scss sh sql srt svelte svg swift tex tf tmpl toml tpl ts
		tsv tsx txtar vb vtt vue yaml yml zig zsh`)
})

// handWrittenNames do the same for files without an extension, which may well quote a log.
var handWrittenNames = []string{
	"changelog", "changes", "dockerfile", "history", "makefile", "metadata", "news", "pkg-info", "readme",
}

func isHandWritten(name string) bool {
	base := strings.ToLower(path.Base(name))
	return slices.Contains(handWrittenExtensions(), strings.TrimPrefix(path.Ext(base), ".")) ||
		slices.Contains(handWrittenNames, strings.TrimSuffix(base, ".txt"))
}

func classify(set *rules.Set, name string, head []byte) class {
	if bundle.Sniff(head) != bundle.Text {
		return binaryFile
	}
	text := asText(head)
	if ownfile.Recognise(text) != ownfile.None {
		return privateFile
	}
	switch byHand := isHandWritten(name); {
	case byHand && set.IsLog(name) && !rules.Builtin().IsLog(name):
		return logFile
	case !byHand && (set.IsLog(name) || !bytes.HasPrefix(text, []byte("#!/")) && looksLikeLog(text)):
		return logFile
	}
	return sourceFile
}

// asText returns a file's head without UTF-16, a byte order mark, or the zero bytes that a crash leaves in a log.
func asText(head []byte) []byte {
	return bytes.ReplaceAll(codec.Decode(head), []byte{0}, nil)
}

// logMarks holds texts that together give away a state, plan, HAR or crash file, whatever it is called.
var logMarks = [][]string{
	{`"terraform_version"`, `"lineage"`},
	{`"terraform_version"`, `"format_version"`},
	{`"log"`, `"creator"`, `"startedDateTime"`},
	{"will perform the following actions:"},
	{": Refreshing state... [id="},
	{"\ngoroutine ", " [running]:"},
	{"Traceback (most recent call last):", `File "/`},
	{"Traceback (most recent call last):", `:\`},
	{"Exception in thread ", "\tat "},
	{"# A fatal error has been detected by the Java Runtime"},
	{"Crashed Thread:", "Exception Type:"},
	{"PLAY [", "TASK [", "] ****"},
}

// liveObject matches the id that a cluster has given an object. A schema or a fixture has the key, but no such value.
var liveObject = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"uid": ?"[0-9a-f]{8}-`) })

// logLine matches a line that opens with a time or a level, is logfmt, or comes from a shell's trace.
var logLine = sync.OnceValue(func() *regexp.Regexp {
	const (
		time   = `^[^a-z"#]*(?:[A-Za-z]{1,5}[^a-z"#]+){0,3}\d\d:\d\d:\d\d`
		access = `\[\d\d/\w{3}/\d{4}:\d\d:`
		dmesg  = `^\[ *\d+\.\d{6}\]`
		level  = `^\W{0,2}(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL)[\]: ]`
		npm    = `^npm (?:ERR!|WARN|error|warn)|^\d+ (?:verbose|silly) `
		logfmt = `(?:^| )level="?\w|^(?:time|ts|t)="?\d{4}-`
		xtrace = `^\+\++ \S|^\+ (?:'\[|\w+=|echo |cd |export |set )`
	)
	return regexp.MustCompile(strings.Join([]string{time, access, dmesg, level, npm, logfmt, xtrace}, "|"))
})

const (
	// A text is a log if one line in logLineShare, or enoughLogLines in all, look like a log's. The lines between may
	// be stack traces and dumps.
	logLineShare   = 3
	enoughLogLines = 20
	// linesSniffed and lineStartSize bound the time that a file's class takes.
	linesSniffed  = 200
	lineStartSize = 160
)

func looksLikeLog(text []byte) bool {
	if bytes.Contains(text, []byte(`"resourceVersion"`)) && liveObject().Match(text) {
		return true
	}
marks:
	for _, marks := range logMarks {
		for _, mark := range marks {
			if !bytes.Contains(text, []byte(mark)) {
				continue marks
			}
		}
		return true
	}
	lines, likeLog := 0, 0
	for line := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if logLine().Match(codec.Plain(line[:min(len(line), lineStartSize)])) || isJSONRecord(line) {
			likeLog++
		}
		if lines++; likeLog == enoughLogLines || lines == linesSniffed {
			break
		}
	}
	return likeLog == enoughLogLines || likeLog > 0 && likeLog*logLineShare >= lines
}

func isJSONRecord(line []byte) bool {
	has := func(text string) bool { return bytes.Contains(line, []byte(text)) }
	return line[0] == '{' &&
		(has(`level":`) || has(`"severity":`) || has(`"@timestamp":`) || has(`"__REALTIME_TIMESTAMP"`))
}
