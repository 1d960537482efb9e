package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

var mailboxByte = chars.NameByte.With("+%")

// afterAtSign deals with t[start:end] as what follows an at sign, and with what stands before that, back to first. It
// reports whether they are an e-mail address or a login.
func afterAtSign(f *Found, t []byte, first, start, end int) (found bool) {
	at := start - 1
	local := max(first, at-maxName)
	local += mailboxByte.SkipBack(t[local:at], at-local)
	if local, _ = chars.NextWord(t[:at], local); local >= at || t[at] != '@' {
		return false
	}
	domain := t[start:end]
	recogniser := match.Email
	if !f.Words.IsHostName(domain) || f.Words.IsFileName(domain) {
		if recogniser = match.Login; !isLogin(f, t, local, start, end) {
			return false
		}
	}
	for _, r := range f.With(recogniser) {
		if found = true; !f.takes(r, t, local, end) {
			continue
		}
		if recogniser == match.Email {
			email(f, t, local, start, end, r)
			continue
		}
		user(f, t, local, at, namingOf(r, span.UserKind))
		hostValue(f, t, start, end, r)
		f.cover(local, end)
	}
	return found
}

// email deals with the address that starts at local, and whose domain is t[start:end].
func email(f *Found, t []byte, local, start, end int, r *match.Rule) {
	at, domain, n := start-1, t[start:end], namingOf(r, span.EmailKind)
	isPublic := f.Words.IsPublicHost(domain)
	isRole := f.Words.RoleMailboxes.Has(t[local:at]) || isPublic && f.Words.MailingListEndings.Ending(t[local:at]) > 0 &&
		!f.Words.MailDomains.Has(domain)
	switch {
	case f.Words.AlgorithmDomains.Has(domain):
		f.cover(local, end)
		return
	case isRole && isPublic:
		f.cover(local, at)
		host(f, t, start, end, n, false)
		return
	case isToken(t[local:at]) && t[end] == '/':
		secret(f, t, local, at, r) // TOKEN@host/path is a URL without its scheme
		hostValue(f, t, start, end, r)
		return
	case !isRole:
		// The tag in mira+shop@ is as often the name of the service that was given the address.
		tag, tagging := chars.IndexIn(t, local, at, '+'), n
		tagging.isLocal = chars.Letter.Any(t[local:tag])
		user(f, t, local, tag, n)
		user(f, t, min(tag+1, at), at, tagging)
	}
	if f.cover(local, at); f.Words.MailDomains.Has(domain) {
		f.cover(start, end)
		return
	}
	// An address at a well-known company still says who the employer is.
	mark := len(f.Spans)
	n.isLocal = isPublic
	host(f, t, start, end, n, true)
	// However plain its words, a domain in a public registry is someone's.
	if owner, suffix := start+f.Words.DomainStart(domain), start+f.Words.SuffixStart(domain); !isPublic && !f.hidesSince(mark) &&
		!holdsAlias(domain) && isRegistry(f, t[suffix:end]) && f.Words.ProviderStart(domain) < 0 {
		everyWord(f, t, owner, suffix-1, n)
		markDomain(f, end, mark)
	}
}

// isRegistry reports whether the end of a domain is a public suffix that code and file names seldom have.
func isRegistry(f *Found, suffix []byte) bool {
	return !f.Words.PrivateTLDs.Has(suffix) && !f.Words.WordlikeTLDs.Has(suffix) && !f.Words.Extensions.Has(suffix) &&
		(len(suffix) <= len("com") || bytes.IndexByte(suffix, '.') > 0)
}

// isLogin tells user@host from pkg@version, unit@instance and Class@hash, by what surrounds it.
func isLogin(f *Found, t []byte, local, start, end int) bool {
	account, host := t[local:start-1], t[start:end]
	if !chars.Letter[account[0]] || t[local-1] == '/' || chars.Upper.Any(account[1:]) && chars.Lower.Any(account) {
		return false
	}
	if q := readQuad(t, start, end); chars.Digit[host[0]] {
		return q.valid && q.end == end && (q.large > 0 || q.isPrivate())
	}
	if !chars.Letter[host[0]] || len(host) > 1 && host[0] == 'v' && chars.Digit[host[1]] {
		return false
	}
	hasTail := t[end] == ':' && end+1 < len(t) && (t[end+1] == '~' || t[end+1] == '/' || chars.Digit[t[end+1]]) &&
		string(host) != "sha256" && !bytes.HasPrefix(t[end:], []byte("://"))
	// Nothing but a login has root or the like before a name.
	isAdministrator := f.Words.LoginAccounts.Has(account) && (!chars.Hex.All(host) || len(host) == len("0123456789ab")) && len(f.Words.Stem(host)) == len(host)
	isPerson := vocab.Known(account).Given && !vocab.Known(account).Program && f.Words.Rarity(account) == vocab.Rare &&
		f.Words.HasUncommon(host) && len(f.Words.Stem(host)) == len(host)
	// Ubuntu's installer names a machine after its user.
	isOwnMachine := len(account) > 2 && len(host) > len(account)+1 && bytes.HasPrefix(host, account) && host[len(account)] == '-' &&
		chars.Letter[host[len(account)+1]]
	return hasTail || isOwnMachine || t[local-1] == '[' && t[end] == ' ' || string(host) == "localhost" || isAdministrator || isPerson
}
