package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

var schemeByte = chars.Alnum.With("+-")

// authorityPart deals with t[start:end], a run of name bytes between a URL's scheme and its path, if it is the host.
func authorityPart(f *Found, t []byte, first, start, end int, r *match.Rule) {
	rest := t[end:min(len(t)-1, end+maxName)]
	rest = rest[:chars.IndexIn(rest, 0, len(rest), '/')]
	lead := dot.SkipBack(t, start) - 1
	isUser := bytes.IndexByte(rest, '@') >= 0 || len(rest) > 1 && rest[0] == ':' && !chars.Digit[rest[1]]
	if isUser || t[lead] != '/' && t[lead] != '@' && t[lead] != '*' || !f.takes(r, t, start, end) {
		return
	}
	var scheme []byte
	if t[lead] == '/' && lead >= first+2 {
		from := max(first, lead-32)
		scheme = t[from+schemeByte.SkipBack(t[from:], lead-2-from) : lead-2]
	}
	name, isFile := t[start:end], chars.EqualsAny(scheme, "file")
	switch isLocal := isFile || f.Words.LocalSchemes.Starts(scheme); {
	case f.Words.IsHostName(name) && !(isLocal && f.Words.IsFileName(name)):
		host(f, t, start, end, namingOf(r, span.HostKind), false)
	case isFile && t[end] == '/' && lead == start-1:
		words(f, t, start, end, namingOf(r, span.HostKind).atMost(span.Weak)) // or else a relative path's first folder
	case !isLocal:
		hostValue(f, t, start, end, r)
		f.cover(start, end)
	}
}

var userInfoByte = chars.Space.With("\"<>`\x00").Inverse()

// confirmURLUser finds the user and password of the URL whose authority starts at start.
func confirmURLUser(f *Found, page *record.Page, r *match.Rule, start int) {
	t := page.Text
	colon, at := userInfo(page, start)
	if at < 0 || bytes.HasPrefix(t[at:], []byte("@sha256:")) {
		return
	}
	// A slash or a bracket in the password keeps the host from being seen as one.
	for _, host := range f.With(match.Host) {
		f.Add(host, match.AsHost, at+1, chars.NameByte.Skip(t, at+1))
	}
	userEnd := at
	if colon >= 0 && colon < at {
		userEnd = colon
		f.Add(r, match.AsSecret, colon+1, at)
	} else if user := t[start:at]; len(user) >= 20 && chars.Digit.Any(user) && !bytes.ContainsAny(user, ".@") {
		f.Add(r, match.AsSecret, start, at) // a token in the user's place
		return
	}
	for _, user := range f.With(match.URLUser) {
		f.Add(user, match.AsUser, start, userEnd)
	}
}

// userInfo returns the colon before a URL's password and the at sign after it, or -1 for either. People don't escape
// passwords, so one may hold an at sign or a slash.
func userInfo(page *record.Page, start int) (colon, at int) {
	const maxUserInfo = 2048
	t := page.Text
	colon, at = -1, -1
	for i := start; i < min(len(t)-1, start+maxUserInfo); i++ {
		b := t[i]
		if chars.Alnum[b] || page.IsCoded(i, start-1) && b != '\\' {
			continue
		}
		inPassword := colon >= 0 && at < 0 && (i > colon+len(":65535") || !chars.Digit.All(t[colon+1:i]))
		endsAuthority := (b == '/' || b == '?' || b == '#' || b == ',' || b == '\'') && !inPassword
		if !userInfoByte[b] || endsAuthority || b == '[' && colon < 0 || bytes.HasPrefix(t[i:], []byte("://")) {
			break
		}
		if b == ':' && colon < 0 {
			colon = i
		} else if b == '@' {
			// A user may be an e-mail address.
			if at = i; colon < 0 && isPort(t, chars.NameByte.Skip(t, i+1)) {
				break
			}
		}
	}
	return colon, at
}

func isPort(t []byte, colon int) bool {
	end := chars.Digit.Skip(t, colon+1)
	return t[colon] == ':' && end > colon+1 && !chars.NameByte[t[end]] && t[end] != '@'
}
