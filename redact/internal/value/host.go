package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

// hostValue deals with t[start:end], which stands where a host belongs.
func hostValue(f *Found, t []byte, start, end int, r *match.Rule) {
	if start >= end || isLocation(f, t[start:end]) || ipValue(f, t, start, end, r) {
		return
	}
	if colon := chars.IndexIn(t, start, end, ':'); colon < end && colon > start && chars.Digit.All(t[colon+1:end]) {
		hostValue(f, t, start, colon, r)
		return
	}
	if at := chars.IndexIn(t, start, end, '@'); at < end {
		user(f, t, start, at, namingOf(r, span.UserKind))
		hostValue(f, t, at+1, end, r)
		return
	}
	value := t[start:end]
	if n := namingOf(r, span.HostKind).within(value); chars.NameByte.All(value) && f.Words.IsHostName(value) && value[0] != '.' {
		host(f, t, start, end, n, false)
	} else {
		n.least = max(n.least, vocab.Ordinary) // a service's host is named after its program
		mark := len(f.Spans)
		if nameOrPath(f, t, start, end, n); len(f.Spans) == mark && n.grade > span.Weak {
			numberedMachine(f, t, start, end, n)
		}
	}
}

// numberedMachine replaces the word that tells a machine with a generic name from its siblings, as in srv-app01 and
// master25.lab.
func numberedMachine(f *Found, t []byte, start, end int, n naming) {
	if !chars.NameByte.All(t[start:end]) || holdsAlias(t[start:end]) {
		return
	}
	end = chars.IndexIn(t, start, end, '.')
	from := start + chars.Alnum.SkipBack(t[start:end], end-start)
	last := t[from:end]
	// Below ten, a number without a prefix is every tutorial's.
	number := last[chars.Digit.SkipBack(last, len(last)):]
	isTelling := len(number) >= 2 && (from == start && number[0] != '0' || from > start && t[from-1] == '-')
	if isTelling && isNumberedAccount(f, last) {
		wordWithLesson(f, t, from, end, span.ObscureWord, n)
	}
}

// host deals with the dotted name t[start:end]. With private, a public service's domain is replaced like any other.
func host(f *Found, t []byte, start, end int, n naming, private bool) {
	name, mark := t[start:end], len(f.Spans)
	domain, isPublic := start+f.Words.DomainStart(name), f.Words.IsPublicHost(name)
	switch provider := f.Words.ProviderStart(name); {
	case chars.HasSuffixFold(name, ".arpa") && !chars.HasSuffixFold(name, ".home.arpa"):
		// A faulty record puts a machine's name where a number belongs.
		words(f, t, start, start+chars.Letter.Skip(name, 0), n.forPrograms())
	case f.Words.IsWellKnown(name), provider == 0,
		provider > 0 && f.Words.PublicOwners.Has(name[:provider-1]) && chars.HasPrefixFold(name[provider:], "git"):
	case provider > 0:
		// A provider's region may be a town, as in cn-hangzhou.
		if region := vocab.LastLabel(name[:provider-1]); region > 0 && name[region+min(2, provider-1-region)] == '-' &&
			f.Words.RegionPrefixes.Has(name[region:region+2]) && chars.Lower.All(name[region+3:provider-1]) {
			provider = region
		}
		// A name that starts with a region or with the provider's own is seldom a customer's.
		if first := name[:chars.Alnum.Skip(name, 0)]; !f.Words.RegionPrefixes.Has(first) && !bytes.Contains(name[provider:], first) {
			n = n.unique()
		}
		labels(f, t, start, start+provider-1, n.atMost(span.Likely))
	case !private && !isPublic && f.Words.IsKnownSite(name) && !hasInternalLabel(f, t[start:domain]):
	case !private && isPublic && !hasInternalLabel(f, t[start:domain]):
		n.isLocal = true
		labels(f, t, start, domain-1, n.forPrograms())
	default:
		labels(f, t, start, domain-1, n.atMost(span.Likely))
		n.isLocal = n.isLocal || isPublic
		if f.Words.PrivateTLDs.Has(name[vocab.LastLabel(name):]) {
			n = n.atMost(span.Likely) // as in redis.default.svc
		}
		suffix := start + f.Words.SuffixStart(name)
		owner := len(f.Spans)
		labels(f, t, domain, suffix-1, n)
		// However plain its words, a dashed domain in a public registry is someone's.
		if !isPublic && !f.hidesSince(owner) && domain < suffix && bytes.IndexByte(t[domain:suffix], '-') > 0 &&
			!holdsAlias(t[domain:suffix]) && !f.Words.PrivateTLDs.Has(t[suffix:end]) {
			labels(f, t, domain, suffix-1, n.unique())
		}
		if !chars.HasSuffixFold(name, alias.DomainSuffix) {
			markDomain(f, end, mark)
		}
	}
	f.cover(start, end)
}

func hasInternalLabel(f *Found, labels []byte) bool {
	for label := range bytes.SplitSeq(labels, []byte(".")) {
		if f.Words.InternalLabels.Has(label) {
			return true
		}
	}
	return false
}

// labels treats each label of t[start:end] as a name. One common word is too little to learn: it is as often www's
// sibling, such as blog, as a machine's name.
func labels(f *Found, t []byte, start, end int, n naming) {
	if start >= end {
		return
	}
	mark := len(f.Spans)
	uuids(f, t, start, end)
	if ipv4s(f, t, start, end); len(f.Spans) > mark {
		wordsAround(f, t, start, end, mark, n)
		return
	}
	for start < end {
		stop, each := chars.IndexIn(t, start, end, '.'), n
		n.isUnique = false // the labels after the first are the provider's
		each.isPart = !chars.Joiner.Any(t[start:stop]) && f.Words.RarityInName(t[start:stop]) <= vocab.Ordinary
		if !f.Words.IsWellKnown(t[start:stop]) {
			words(f, t, start, stop, each)
		}
		start = stop + 1
	}
}

// markDomain makes the last word that was replaced since mark reach to the end of its host's name.
func markDomain(f *Found, end, mark int) {
	for i := len(f.Spans) - 1; i >= mark; i-- {
		switch s := &f.Spans[i]; {
		case s.Form == span.Word && end-int(s.Start) <= maxName:
			s.Form, s.Arg, s.End = span.Domain, uint16(s.End-s.Start), int32(end)
			return
		case s.Form != span.Covered && s.Form != span.Taught:
			return
		}
	}
}

// bareHost deals with t[start:end] if it is a host's name, and not that of a file, a package or an attribute.
func bareHost(f *Found, t []byte, start, end int, r *match.Rule) {
	name := t[start:end]
	if len(name) > maxName || t[end] == '(' {
		return
	}
	// In a path, two letters after a dot are more often an extension than a country.
	isFile := chars.Slash[t[start-1]] && !chars.Slash[t[max(0, start-2)]] && !chars.Slash[t[end]] &&
		len(name)-len(vocab.FirstLabel(name)) == len(".au")
	if isFile || !f.Words.LooksLikeHost(name) {
		hostInFileName(f, t, start, end, r)
	} else if f.takes(r, t, start, end) {
		host(f, t, start, end, namingOf(r, span.HostKind), false)
	}
}

// hostInFileName finds a host's name at the start of that of a certificate, a log or a package. Nothing is appended to
// it there.
func hostInFileName(f *Found, t []byte, start, end int, r *match.Rule) {
	name := t[start:end]
	for at := chars.IndexIn(name, 0, len(name), '.') + 1; at < len(name); at = chars.IndexIn(name, at, len(name), '.') + 1 {
		stop := chars.Letter.Skip(name, at)
		if stop == len(name) || !f.Words.StemTLDs.Has(name[at:stop]) {
			continue
		}
		stem, host := f.Words.Stem(name), name[:stop]
		endsHere := stop == len(stem) || stop+1 < len(stem) && (stem[stop] == '_' || chars.Digit[stem[stop+1]] && quadSeparator[stem[stop]])
		if !endsHere || !holdsAlias(host) && !f.Words.LooksLikeHost(host) {
			continue
		}
		if (holdsAlias(host) || f.Words.HasUncommon(host[f.Words.DomainStart(host):])) && !f.Words.IsPublicHost(host) &&
			f.takes(r, t, start, start+stop) {
			labels(f, t, start, start+at-1, namingOf(r, span.HostKind).atMost(span.Weak))
			f.cover(start, end)
		}
		return
	}
}
