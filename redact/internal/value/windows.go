package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

// windowsNames finds DOMAIN\user and \\server\share in an atom.
func windowsNames(f *Found, t []byte, s shape) {
	end := 1 + sentenceEnd.SkipBack(t[1:], len(t)-2)
	if s.backslashes == 0 {
		return
	}
	slash := chars.IndexIn(t, 1, end, '\\')
	if slash+2 >= end {
		return
	}
	for _, r := range f.With(match.DomainUser) {
		if t[slash+1] == '\\' && !chars.Alnum[t[slash-1]] && (t[slash-1] != ':' || slash > 3) {
			share(f, t, slash+2, end, r)
		} else if s.backslashes == 1 {
			domainUser(f, t, slash, end, r)
		}
	}
}

// share deals with the server and the path of a UNC path.
func share(f *Found, t []byte, start, end int, r *match.Rule) {
	server := chars.NameByte.Skip(t[:end], start)
	if server > start+1 && server+1 < end && t[server] == '\\' && !f.Words.LocalServers.Has(t[start:server]) &&
		f.takes(r, t, start, end) {
		hostValue(f, t, start, server, r)
		path(f, t, server+1, end, namingOf(r, span.PathKind))
	}
}

var netBIOSByte = chars.Upper.With("0123456789-_")

func domainUser(f *Found, t []byte, slash, end int, r *match.Rule) {
	const maxNetBIOSName = 15
	start := max(1, chars.NameByte.SkipBack(t, slash))
	domain, account := t[start:slash], bytes.TrimSuffix(t[slash+1:end], []byte("$"))
	isDomain := len(domain) >= 2 && len(domain) <= maxNetBIOSName && netBIOSByte.All(domain) && chars.Upper[domain[0]] &&
		!f.Words.BuiltinDomains.Has(domain) && !bytes.HasPrefix(domain, []byte("HK")) && !f.Words.DeviceRoots.Has(domain)
	isAccount := len(account) >= 2 && chars.NameByte.All(account) && len(f.Words.Stem(account)) == len(account)
	isInPath := chars.Slash[t[start-1]] || t[start-1] == '&' && chars.Digit.Any(domain) // as in VID_1234&PID_5678\0
	if end = slash + 1 + len(account); (isDomain || string(domain) == "AzureAD") && isAccount && !isInPath &&
		f.takes(r, t, start, end) {
		user(f, t, start, end, namingOf(r, span.UserKind))
	}
}
