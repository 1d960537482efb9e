// Package mask takes the secrets out of a name that a message has to show. The rest of the name stays, since its user
// must be able to find the file.
package mask

import (
	"context"
	"io"
	"strings"
	"sync"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// mark stands for any secret. An alias would differ from run to run where the command has no key.
const mark = "REDACTED"

var builtin = sync.OnceValues(func() (*redact.Redactor, error) { return redact.New(redact.Options{Jobs: 1}) })

// Name returns a path without the secrets that r finds in it, or the built-in rules if r is nil.
func Name(r *redact.Redactor, path string) string { return Secrets(r, path).Replace(path) }

// Secrets returns what masks the secrets of a path in any text, such as an error that repeats it.
func Secrets(r *redact.Redactor, path string) *strings.Replacer {
	whole := strings.NewReplacer(path, mark)
	if path == "" {
		return strings.NewReplacer()
	}
	if r == nil {
		var err error
		if r, err = builtin(); err != nil {
			return whole
		}
	}
	var pairs []string
	observe := func(line redact.Line) {
		for _, found := range line.Findings {
			if found.Kind == rules.Secret && found.Start < found.End {
				pairs = append(pairs, string(line.Text[found.Start:found.End]), mark)
			}
		}
	}
	// On a line of its own, a segment is seen as in a log, and a value in it ends with it.
	text := strings.NewReader(path + "\n" + strings.ReplaceAll(path, "/", "\n") + "\n")
	in := redact.Input{Reader: text, Observe: observe, IsUTF8: true}
	if _, err := r.Apply(context.Background(), io.Discard, in); err != nil {
		return whole
	}
	return strings.NewReplacer(pairs...)
}
