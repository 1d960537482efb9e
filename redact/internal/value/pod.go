package value

import (
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

var podNameByte = chars.Lower.With("0123456789-")

// isInnerSuffix reports whether the word t[start:end] is a pod's suffix within a longer name, such as pod_namespace.
func isInnerSuffix(t []byte, start, end int) bool {
	if t[start-1] != '-' || !vocab.IsGenerated(t[start:end]) || t[end] != '-' && t[end] != '_' {
		return false
	}
	next := t[end+1 : chars.Alnum.Skip(t, end+1)]
	return t[end] == '_' || vocab.IsGenerated(next) || alias.IsWord(next)
}

// pods finds the pods of deployments in an atom, which their two generated suffixes give away.
func pods(f *Found, t []byte, s shape) {
	const bothSuffixes = len("-12345678-12345")
	for at, end := 1, len(t)-1; s.joiners >= 2 && at+bothSuffixes < end; at++ {
		stop := podNameByte.Skip(t[:end], at)
		if size := stop - at; size > bothSuffixes && size <= maxName && t[stop-len("-12345")] == '-' && !chars.Alnum[t[at-1]] &&
			!chars.Alnum[t[stop]] && len(vocab.WithoutGenerated(t[at:stop])) <= size-bothSuffixes {
			for _, r := range f.With(match.Pod) {
				if f.takes(r, t, at, stop) {
					name(f, t, at, stop, namingOf(r, span.NameKind))
				}
			}
		}
		at = stop
	}
}
