package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

// isPublicModule reports whether a path starts with a public host, and an owner there that is well known or not needed.
func (d *Detector) isPublicModule(path []byte) bool {
	stop := segmentByte.Skip(path, 0)
	if stop == len(path) || !d.isPublicHost(path[:stop]) {
		return false
	}
	rest := path[stop+1:]
	return !hasOwners(path[:stop]) || d.isPublicRepository(rest)
}

// hasOwners reports whether anyone can publish at a public host, under a name of their own.
func hasOwners(host []byte) bool {
	return chars.EqualsAny(host, "github.com", "gitlab.com", "bitbucket.org", "codeberg.org", "ghcr.io", "quay.io",
		"gcr.io", "us.gcr.io",
		"eu.gcr.io", "asia.gcr.io", "registry.gitlab.com", "public.ecr.aws", "app.terraform.io") ||
		chars.HasSuffixFold(host, "docker.io") || chars.HasSuffixFold(host, "pkg.dev")
}

func (d *Detector) isPublicRepository(path []byte) bool {
	stop := segmentByte.Skip(path, 0)
	return d.in(d.publicOwners, path[:stop]) || chars.HasPrefixFold(path[min(stop+1, len(path)):], "terraform-provider-")
}

// repository deals with t[start:end], which starts with owner/name. A dependency's path, which has a version or is
// vendored, is public. So is a function's in a stack trace, as far as can be told: the line of its file decides.
func (d *Detector) repository(t []byte, start, end int, n naming) {
	path, before := t[start:end], t[max(0, start-maxName):start]
	owner := indexIn(t, start, end, '/')
	name := indexIn(t, min(owner+1, end), end, '/')
	last := path[bytes.LastIndexByte(path, '/')+1:]
	isURL := bytes.Contains(before, []byte("://")) || bytes.Contains(before, []byte("git@"))
	isFunction := t[end] == '(' || t[end] == '.' && end+1 < len(t) && t[end+1] == '(' ||
		owner < end && bytes.IndexByte(last, '.') > 0 && d.beforeExtension(last, 0, len(last)) == len(last) &&
			!bytes.HasSuffix(last, []byte(".git"))
	if d.isPublicRepository(path) || path[0] == '.' || !isURL &&
		(isFunction || bytes.IndexByte(path, '@') >= 0 || d.isPublicPath(before)) {
		return
	}
	d.user(t, start, owner, n)
	if owner+1 < name {
		d.name(t, owner+1, owner+1+len(bytes.TrimSuffix(t[owner+1:indexIn(t, owner, name, '@')], []byte(".git"))), n)
	}
}

// image deals with the reference t[start:end] to a container image. Its tag and digest stay.
func (d *Detector) image(t []byte, start, end int, n naming) {
	if scheme := bytes.Index(t[start:end], []byte("://")); scheme >= 0 {
		if !bytes.HasPrefix(t[start:end], []byte("docker")) {
			return
		}
		start += scheme + len("://")
	}
	end = indexIn(t, start, end, '@')
	if start == end || t[start] == '/' || !bareNameByte.All(t[start:end]) || chars.Hex.All(t[start:end]) {
		return
	}
	last := start + bytes.LastIndexByte(t[start:end], '/') + 1
	end = indexIn(t, last, end, ':')
	registry := indexIn(t, start, end, '/')
	switch host := t[start:indexIn(t, start, registry, ':')]; {
	case registry == end:
		d.name(t, start, d.beforeExtension(t, start, end), n.settings())
		return
	case bytes.IndexByte(host, '.') < 0 && start+len(host) == registry:
	case d.isPublicHost(host) && d.providerStart(host) <= 0 && (!hasOwners(host) || last == registry+1):
		return
	default:
		d.hostValue(t, start, registry, n.rule)
		start = registry + 1
	}
	if start < end && !d.isPublicRepository(t[start:end]) {
		d.nameOrPath(t, start, end, n)
	}
}
