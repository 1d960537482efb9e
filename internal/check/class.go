package check

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/logalias/logalias/internal/formats"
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
	// privateFile is one of logalias's own files that undo its aliases: a key, a map or the like.
	privateFile
	// savedPlan is what "terraform plan -out" writes. It holds every variable in the clear, and can't be cleaned.
	savedPlan
	classCount
)

func extensionOf(name string) string { return strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")) }

func isHandWritten(name string) bool {
	return slices.Contains(known().HandWrittenExtensions, extensionOf(name)) ||
		slices.Contains(known().HandWrittenNames, strings.TrimSuffix(strings.ToLower(path.Base(name)), ".txt"))
}

func classify(set *rules.Set, name string, head []byte) class {
	if bundle.Sniff(head) != bundle.Text {
		if formats.Of(head) == formats.TerraformPlan {
			return savedPlan
		}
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

// logLines are tried one by one. Joined, they would lose their anchors and prefixes, and take several times as long.
var logLines = sync.OnceValue(func() (all []*regexp.Regexp) {
	for _, expression := range known().LogLines {
		all = append(all, regexp.MustCompile(expression))
	}
	return all
})

func isLogLine(line []byte) bool {
	start := codec.Plain(line[:min(len(line), lineStartSize)])
	return slices.ContainsFunc(logLines(), func(form *regexp.Regexp) bool { return form.Match(start) })
}

const (
	// A text is a log if one line in logLineShare, or enoughLogLines in all, look like a log's. The lines between may
	// be stack traces and dumps.
	logLineShare   = 3
	enoughLogLines = 20
	// linesSniffed and lineStartSize bound the time that a file's class takes.
	linesSniffed  = 200
	lineStartSize = 160
)

func (m logMark) isIn(text []byte) bool {
	for _, mark := range m.Texts {
		if !bytes.Contains(text, []byte(mark)) {
			return false
		}
	}
	return m.Regex == "" || regexp.MustCompile(m.Regex).Match(text)
}

func looksLikeLog(text []byte) bool {
	if slices.ContainsFunc(known().LogMarks, func(m logMark) bool { return m.isIn(text) }) {
		return true
	}
	lines, likeLog := 0, 0
	for line := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if isLogLine(line) || isJSONRecord(line) {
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
	return line[0] == '{' && slices.ContainsFunc(known().LogRecordMarks, has)
}
