package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

var (
	// generatedByte is the alphabet of the suffixes that Kubernetes generates.
	generatedByte = chars.NewSet("bcdfghjklmnpqrstvwxz2456789")
	podNameByte   = chars.Lower.With("0123456789-")
)

func isSuffix(word []byte) bool {
	return (len(word) == 5 || len(word) >= 8 && len(word) <= 10) && generatedByte.All(word) && !chars.Digit.All(word)
}

// isGenerated reports whether the word t[start:end] is a pod's suffix within a longer name, such as pod_namespace.
func isGenerated(t []byte, start, end int) bool {
	if t[start-1] != '-' || !isSuffix(t[start:end]) {
		return false
	}
	return t[end] == '_' || t[end] == '-' && isSuffix(t[end+1:chars.Alnum.Skip(t, end+1)])
}

// generatedStart returns where the suffixes start that Kubernetes added to the name t[start:end], or else its end.
func generatedStart(t []byte, start, end int) int {
	for range 2 {
		dash := start + bytes.LastIndexByte(t[start:end], '-')
		if dash < start || !isSuffix(t[dash+1:end]) {
			break
		}
		end = dash
	}
	return end
}

// findPods finds the pods of deployments in an atom, which their two generated suffixes give away.
func (d *Detector) findPods(t []byte, s shape) {
	const bothSuffixes = len("-12345678-12345")
	r := d.recognisers[findPod]
	for at, end := 1, len(t)-1; r != nil && s.joiners >= 2 && at+bothSuffixes < end; at++ {
		stop := podNameByte.Skip(t[:end], at)
		if stop-at > bothSuffixes && stop-at <= maxName && t[stop-len("-12345")] == '-' && !chars.Alnum[t[at-1]] &&
			!chars.Alnum[t[stop]] &&
			generatedStart(t, at, stop) <= stop-bothSuffixes {
			d.name(t, at, stop, namingOf(r, kindName))
		}
		at = stop
	}
}
