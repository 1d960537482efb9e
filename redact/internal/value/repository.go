package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
)

// repository deals with t[start:end], which starts with owner/name. A dependency's path, which has a version or is
// vendored, is public. So is a function's in a stack trace, as far as can be told: the line of its file decides.
func repository(f *Found, t []byte, start, end int, n naming) {
	path, before := t[start:end], t[max(0, start-maxName):start]
	owner := chars.IndexIn(t, start, end, '/')
	stop := chars.IndexIn(t, min(owner+1, end), end, '/')
	last := path[bytes.LastIndexByte(path, '/')+1:]
	isURL := bytes.Contains(before, []byte("://")) || bytes.Contains(before, []byte("git@"))
	isFunction := t[end] == '(' || t[end] == '.' && end+1 < len(t) && t[end+1] == '(' ||
		owner < end && bytes.IndexByte(last, '.') > 0 && len(f.Words.Stem(last)) == len(last) && !bytes.HasSuffix(last, []byte(".git"))
	if f.Words.IsPublicRepository(path) || path[0] == '.' || isPartlyAlias(t[start:owner]) ||
		!isURL && (isFunction || bytes.IndexByte(path, '@') >= 0 || f.Words.IsPublicPath(before)) {
		return
	}
	// A message that sends its reader to a page of a repository is a public program's.
	if page := t[min(stop+1, end):chars.IndexIn(t, min(stop+1, end), end, '/')]; f.Words.HelpPages.Has(page) || t[end] == '#' {
		return
	}
	user(f, t, start, owner, n)
	if owner+1 < stop {
		name(f, t, owner+1, owner+1+len(bytes.TrimSuffix(t[owner+1:chars.IndexIn(t, owner, stop, '@')], []byte(".git"))), n.unique())
	}
}

// isPartlyAlias reports whether an owner may have been a public one before one of its words was replaced.
func isPartlyAlias(owner []byte) bool { return holdsAlias(owner) && !alias.IsWord(owner) }

var imageByte = chars.NameByte.With(`/\@:+$*%`)

// image deals with the reference t[start:end] to a container image. Its tag and digest stay.
func image(f *Found, t []byte, start, end int, n naming) {
	if scheme := bytes.Index(t[start:end], []byte("://")); scheme >= 0 {
		if !bytes.HasPrefix(t[start:end], []byte("docker")) {
			return
		}
		start += scheme + len("://")
	}
	end = chars.IndexIn(t, start, end, '@')
	if start == end || t[start] == '/' || !imageByte.All(t[start:end]) || chars.Hex.All(t[start:end]) {
		return
	}
	first, last := start, start+bytes.LastIndexByte(t[start:end], '/')+1
	end = chars.IndexIn(t, last, end, ':')
	registry := chars.IndexIn(t, start, end, '/')
	switch host := t[start:chars.IndexIn(t, start, registry, ':')]; {
	case registry == end:
		name(f, t, start, start+len(f.Words.Stem(t[start:end])), n.forPrograms())
		return
	case bytes.IndexByte(host, '.') < 0 && start+len(host) == registry:
	case f.Words.IsPublicHost(host) && f.Words.ProviderStart(host) <= 0 &&
		(f.Words.HostsWithOwners.Ending(host) == 0 || last == registry+1):
		return
	default:
		hostValue(f, t, start, registry, n.rule)
		start = registry + 1
	}
	if start < end && !f.Words.IsPublicRepository(t[start:end]) {
		if f.Words.HasUncommon(t[first:last]) {
			n = n.unique()
		}
		nameOrPath(f, t, start, end, n)
	}
}
