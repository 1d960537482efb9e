package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

var (
	dot         = chars.NewSet(".")
	mailboxByte = nameByte.With("+%")
)

// dottedNames finds the host names, e-mail addresses and Terraform addresses in t[start:end]. It reports whether the
// text ends with the address of a Terraform resource.
func (d *Detector) dottedNames(t []byte, start, end int) (isAddress bool) {
	inAuthority := false
	for at := start; at < end; at++ {
		if !nameByte[t[at]] {
			inAuthority = t[at] != '/' && inAuthority || at >= start+2 && string(t[at-2:at+1]) == "://"
			continue
		}
		stop := nameByte.Skip(t[:end], at)
		from, to := trim(dot, t, at, stop)
		switch {
		case from == to:
		case inAuthority:
			d.authorityPart(t[:end+1], start, from, to)
		case t[at-1] == '@' && at > start+1 && d.mailbox(t, start, from, to):
		case bytes.IndexByte(t[from:to], '.') < 0 || t[stop] == '@' && stop < end &&
			!chars.Digit.All(t[stop+1:min(end, stop+2)]):
		default:
			mark := len(d.spans)
			isAddress = d.terraformAddress(t, at, to, d.recognisers[findAddress], false) && sentenceEnd.All(t[to:end])
			if len(d.spans) == mark {
				d.bareHost(t, from, to)
			}
		}
		at = stop - 1
	}
	return isAddress
}

// mailbox deals with t[start:end] as what follows an at sign, and with what stands before that, back to first. It
// reports whether they are an e-mail address or a login.
func (d *Detector) mailbox(t []byte, first, start, end int) bool {
	at := start - 1
	local := max(first, at-maxName)
	local += mailboxByte.SkipBack(t[local:at], at-local)
	if local, _ = chars.NextWord(t[:at], local); local >= at || t[at] != '@' {
		return false
	}
	domain := t[start:end]
	if isMailDomain := d.isHostName(domain) && !d.isFileName(domain); !isMailDomain {
		return d.login(t, local, start, end)
	}
	r := d.recognisers[findEmail]
	if r == nil {
		return false
	}
	n, isRole := namingOf(r, kindEmail), d.in(d.roleMailboxes, t[local:at])
	isPublic := d.isPublicHost(domain)
	// SSH names its algorithms like addresses.
	if isRole && isPublic || chars.EqualsAny(domain, "openssh.com", "libssh.org", "lysator.liu.se") {
		d.cover(local, end)
		return true
	}
	if !isRole {
		d.user(t, local, at, n)
	}
	d.cover(local, at)
	if d.in(d.mailDomains, domain) {
		d.cover(start, end)
		return true
	}
	// An address at a well-known company still says who the employer is.
	n.local = isPublic
	d.host(t, start, end, n, true)
	return true
}

// login deals with user@host, which its surroundings must tell from pkg@version, unit@instance and Class@hash.
func (d *Detector) login(t []byte, local, start, end int) bool {
	r, host := d.recognisers[findLogin], t[start:end]
	if r == nil || !chars.Letter[t[local]] || t[local-1] == '/' ||
		chars.Upper.Any(t[local+1:start]) && chars.Lower.Any(t[local:start]) {
		return false
	}
	q := readQuad(t, start, end)
	isAddress := q.valid && q.end == end && chars.Digit[host[0]] && (q.large > 0 || q.isPrivate())
	hasTail := t[end] == ':' && end+1 < len(t) && (t[end+1] == '~' || t[end+1] == '/' || chars.Digit[t[end+1]]) &&
		string(host) != "sha256"
	isPrompt := hasTail || t[local-1] == '[' && t[end] == ' ' || string(host) == "localhost"
	if !isAddress && (!isPrompt || !chars.Letter[host[0]] || len(host) > 1 && host[0] == 'v' && chars.Digit[host[1]]) {
		return false
	}
	d.user(t, local, start-1, namingOf(r, kindUser))
	d.hostValue(t, start, end, r)
	d.cover(local, end)
	return true
}
