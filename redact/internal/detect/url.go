package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

var schemeByte = chars.Alnum.With("+-")

// authorityPart deals with t[start:end], a run of name bytes between a URL's scheme and its path, if it is the host.
func (d *Detector) authorityPart(t []byte, first, start, end int) {
	r, rest := d.recognisers[findHost], t[end:min(len(t)-1, end+maxName)]
	if slash := bytes.IndexByte(rest, '/'); slash >= 0 {
		rest = rest[:slash]
	}
	lead := dot.SkipBack(t, start) - 1
	isUser := bytes.IndexByte(rest, '@') >= 0 || len(rest) > 1 && rest[0] == ':' && !chars.Digit[rest[1]]
	if r == nil || isUser || t[lead] != '/' && t[lead] != '@' && t[lead] != '*' {
		return
	}
	var scheme []byte
	if t[lead] == '/' && lead >= first+2 {
		from := max(first, lead-32)
		scheme = t[from+schemeByte.SkipBack(t[from:], lead-2-from) : lead-2]
	}
	switch {
	case d.isHostName(t[start:end]) && !(isLocalScheme(scheme) && d.isFileName(t[start:end])):
		d.host(t, start, end, namingOf(r, kindHost), false)
	case !isLocalScheme(scheme):
		d.hostValue(t, start, end, r)
		d.cover(start, end)
	}
}

// isLocalScheme reports whether URLs of the scheme have something other than a host or a bucket after their slashes.
func isLocalScheme(scheme []byte) bool {
	return chars.HasPrefixFold(scheme, "docker") || chars.HasPrefixFold(scheme, "webpack") ||
		chars.HasPrefixFold(scheme, "chrome") ||
		chars.EqualsAny(scheme, "file", "unix", "fd", "npipe", "containerd", "cri-o", "resource", "classpath", "jar",
			"data", "about",
			"sqlite", "passthrough", "fileb", "res", "app", "node", "vscode")
}

var userInfoByte = chars.Space.With("\"<>`\x00").Inverse()

// confirmURLUser finds the user and password of the URL whose authority starts at start. People don't escape
// passwords, so one may hold an at sign or a slash.
func (d *Detector) confirmURLUser(start int) {
	const maxUserInfo = 2048
	t, colon, at := d.text, -1, -1
	for i, stop := start, d.ahead(start, maxUserInfo); i < stop; i++ {
		d.spend(i, i+1)
		if d.isCoded(i, start-1) && t[i] != '\\' {
			continue
		}
		b := t[i]
		inPassword := colon >= 0 && at < 0 && (i > colon+len(":65535") || !chars.Digit.All(t[colon+1:i]))
		if !userInfoByte[b] || (b == '/' || b == '?' || b == '#' || b == ',' || b == '\'') && !inPassword ||
			b == '[' && colon < 0 {
			break
		}
		if b == ':' && colon < 0 {
			colon = i
		} else if b == '@' {
			at = i
			// A user may be an e-mail address.
			if colon < 0 && isPort(t, nameByte.Skip(t, i+1)) {
				break
			}
		}
	}
	if at < 0 || bytes.Contains(t[start:at], []byte("://")) || bytes.HasPrefix(t[at:], []byte("@sha256:")) {
		return
	}
	// A slash or a bracket in the password keeps the host from being seen as one.
	d.confirmed(d.recognisers[findHost], asHost, at+1, nameByte.Skip(t, at+1))
	password, userEnd := d.recognisers[findURLPassword], at
	if colon >= 0 && colon < at {
		userEnd = colon
		d.confirmed(password, asSecret, colon+1, at)
	} else if user := t[start:at]; len(user) >= 20 && chars.Digit.Any(user) && !bytes.ContainsAny(user, ".@") {
		d.confirmed(password, asSecret, start, at) // a token in the user's place
		return
	}
	if user := d.recognisers[findURLUser]; user != nil {
		d.confirmed(user, asUser, start, userEnd)
	}
}

func isPort(t []byte, colon int) bool {
	end := chars.Digit.Skip(t, colon+1)
	return t[colon] == ':' && end > colon+1 && !nameByte[t[end]] && t[end] != '@'
}
