// Package ownfile recognises the private files that logalias writes, which undo its aliases. It goes by content, since
// they get renamed, and re-saved by editors, formatters and browsers.
package ownfile

import (
	"bytes"
	"regexp"
	"sync"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact"
)

// Kind is a sort of private file. Its value is the rule that check reports.
type Kind string

// The sorts of private file.
const (
	None       Kind = ""
	Key        Kind = "logalias-key-file"
	Map        Kind = "logalias-map-file"
	ReviewPage Kind = "logalias-review-page"
	Learned    Kind = "logalias-learned-file"
)

// A form is a way in which a file opens. A document that only quotes one opens otherwise.
type form struct {
	kind Kind
	// mark is a text that every match holds, which spares other files the expression.
	mark    string
	opening func() *regexp.Regexp
}

func newForm(kind Kind, mark, opening string) form {
	return form{kind, mark, sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\A` + opening) })}
}

const (
	comments = `(?:\s*#[^\r\n]*[\r\n])*\s*`
	// inJSON and inYAML are what may stand before a field.
	inJSON = `\s*(?:\{|\[\s*\{)(?s:.*)`
	inYAML = `(?:(?:(?:[#\t -]|\w+:)[^\r\n]*)?[\r\n])*`
	// A map whose fields have been reordered may have its format far beyond the head.
	pairs        = `"pairs"\s*:\s*\[\s*\{(?:\s*"(?:alias|kind|original|original_base64)"\s*:\s*"(?:[^"\\]|\\.)*"\s*,?){3}`
	learnedField = `(?:kind|rule|words|names|digests)`
)

var forms = []form{
	newForm(Key, redact.KeyPrefix, comments+redact.KeyPrefix+`\d+:[0-9a-fA-F]{16}`),
	newForm(Map, "logalias-map", inJSON+`"format"\s*:\s*"logalias-map"`),
	newForm(Map, `"pairs"`, inJSON+pairs),
	newForm(Map, "logalias-map", inYAML+`format: +["']?logalias-map\b`),
	newForm(ReviewPage, "logalias-review.", `\s*<(?:!|(?i:html))(?s:.*)<!--\s*logalias-review\.`),
	newForm(Learned, "learned:", inYAML+`learned:\s+-\s+`+learnedField+`:`),
	newForm(Learned, `"learned"`, inJSON+`"learned"\s*:\s*\[\s*\{\s*"`+learnedField+`"`),
}

// Recognise tells which private file starts with head, if any.
func Recognise(head []byte) Kind {
	text := codec.Decode(head)
	for _, f := range forms {
		if bytes.Contains(text, []byte(f.mark)) && f.opening().Match(text) {
			return f.kind
		}
	}
	return None
}
