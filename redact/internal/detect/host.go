package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
)

// hostValue deals with t[start:end], which stands where a host belongs.
func (d *Detector) hostValue(t []byte, start, end int, r *rule) {
	if isLocation(t[start:end]) || d.ipValue(t, start, end, r) {
		return
	}
	if colon := indexIn(t, start, end, ':'); colon < end && colon > start && chars.Digit.All(t[colon+1:end]) {
		d.hostValue(t, start, colon, r)
		return
	}
	n := d.namingIn(t[start:end], r, kindHost)
	if value := t[start:end]; nameByte.All(value) && d.isHostName(value) && value[0] != '.' {
		d.host(t, start, end, n, false)
		return
	}
	d.nameOrPath(t, start, end, n)
}

// host deals with the dotted name t[start:end]. With private, a public service's domain is replaced like any other.
func (d *Detector) host(t []byte, start, end int, n naming, private bool) {
	name, mark := t[start:end], len(d.spans)
	switch provider := d.providerStart(name); {
	case d.isWellKnown(name), provider == 0, chars.HasSuffixFold(name, ".arpa") &&
		!chars.HasSuffixFold(name, ".home.arpa"):
	case provider > 0 && d.in(d.publicOwners, name[:provider-1]) && chars.HasPrefixFold(name[provider:], "git"):
	case provider > 0:
		d.labels(t, start, start+provider-1, n)
	case !private && d.isPublicHost(name) && !hasInternalLabel(name[:d.domainStart(name)]):
		n.local = true
		d.labels(t, start, max(start, start+d.domainStart(name)-1), n.leniently())
	default:
		domain, suffix := start+d.domainStart(name), start+d.suffixStart(name)
		d.labels(t, start, max(start, domain-1), n)
		n.local = n.local || d.isPublicHost(name)
		d.labels(t, domain, suffix-1, n)
		if !chars.HasSuffixFold(name, alias.DomainSuffix) {
			d.markDomain(end, mark)
		}
	}
	d.cover(start, end)
}

func hasInternalLabel(labels []byte) bool {
	for label := range bytes.SplitSeq(labels, []byte(".")) {
		if chars.EqualsAny(label, "corp", "intranet", "intra") {
			return true
		}
	}
	return false
}

// labels treats each label of t[start:end] as a name. One common word is too little to learn: it is as often www's
// sibling, such as blog, as a machine's name.
func (d *Detector) labels(t []byte, start, end int, n naming) {
	if start >= end {
		return
	}
	mark := len(d.spans)
	d.uuids(t, start, end)
	if d.ipv4s(t, start, end); len(d.spans) > mark {
		d.wordsAround(t, start, end, mark, n)
		return
	}
	for start < end {
		stop, each := indexIn(t, start, end, '.'), n
		each.partial = !joiner.Any(t[start:stop]) && d.rarityOf(t[start:stop]) <= common
		if !d.isWellKnown(t[start:stop]) {
			d.words(t, start, stop, each)
		}
		start = stop + 1
	}
}

// markDomain makes the last word that was replaced since mark reach to the end of its host's name.
func (d *Detector) markDomain(end, mark int) {
	for i := len(d.spans) - 1; i >= mark; i-- {
		if s := &d.spans[i]; s.Form == Word && end-int(s.Start) <= maxName {
			s.Form, s.arg, s.End = Domain, uint16(s.End-s.Start), int32(end)
			return
		} else if s.Form != covered {
			return
		}
	}
}

// bareHost deals with t[start:end] if it is a host's name, and not that of a file, a package or an attribute.
func (d *Detector) bareHost(t []byte, start, end int) {
	r, name := d.recognisers[findHost], t[start:end]
	if r == nil || len(name) > maxName || t[end] == '(' {
		return
	}
	// In a path, two letters after a dot are more often an extension than a country.
	isFile := isSeparator[t[start-1]] && !isSeparator[t[max(0, start-2)]] && !isSeparator[t[end]] &&
		len(name)-len(firstLabel(name)) == len(".au")
	if !isFile && d.isHostName(name) && d.looksLikeHost(name) {
		d.host(t, start, end, namingOf(r, kindHost), false)
		return
	}
	// A host's name may start that of a certificate, a log or a package. Nothing is appended to it there.
	stem := name[:d.beforeExtension(name, 0, len(name))]
	for at := indexIn(stem, 0, len(stem), '.') + 1; at < len(stem); at = indexIn(stem, at, len(stem), '.') + 1 {
		stop := chars.Letter.Skip(stem, at)
		ends := stop == len(stem) && stop < len(name) ||
			stop+1 < len(stem) && (stem[stop] == '_' || chars.Digit[stem[stop+1]] && quadSeparator[stem[stop]])
		if host := stem[:stop]; ends && chars.EqualsAny(stem[at:stop], "com", "org", "net", "local", "internal",
			"lan") && (holdsAlias(host) || d.looksLikeHost(host)) {
			if rarest, _ := d.rarest(host[d.domainStart(host):]); rarest < uncommon && !holdsAlias(host) || d.isPublicHost(host) {
				return
			}
			d.labels(t, start, start+at-1, namingOf(r, kindHost).weak())
			d.cover(start, end)
			return
		}
	}
}

// looksLikeHost weighs a name that nothing but its own form speaks for. The more a top-level domain is also a word of
// code, the more the rest has to show.
func (d *Detector) looksLikeHost(name []byte) bool {
	last, first := lastLabel(name), firstLabel(name)
	tld, labels := name[last:], bytes.Count(name, []byte("."))+1
	if isPackageRoot(first) && labels > 2 || chars.Upper.Any(tld) && chars.Lower.Any(name) ||
		bytes.Contains(name, []byte("..")) {
		return false
	}
	if chars.EqualsAny(first, "www") && labels > 2 || d.providerStart(name) >= 0 {
		return true
	}
	suffix := d.suffixStart(name)
	owner := name[d.domainStart(name) : suffix-1]
	if len(owner) < 2 || !chars.Letter.Any(owner) && len(owner) < 4 && !chars.Letter.Any(name[:suffix]) {
		return false
	}
	if d.isPublicHost(name) || chars.EqualsAny(tld, "example") {
		return true
	}
	rarest, _ := d.rarest(owner)
	plain := bytes.IndexByte(owner, '_') < 0 && (!chars.Upper.Any(owner) || !chars.Lower.Any(owner))
	hostlike := labels > 2 && (chars.Digit.Any(first) || bytes.IndexByte(name, '-') >= 0 ||
		d.rarityIf(false, first) == generic)
	switch {
	case chars.EqualsAny(tld, "com", "org", "edu", "gov", "mil"), suffix < last && !d.in(d.extensions, tld):
		return true
	case chars.EqualsAny(tld, "net", "io", "local", "internal", "lan", "corp", "localdomain", "intranet", "svc"):
		if rarest < uncommon && isPrivateTLD(tld) {
			rarest, _ = d.rarest(name[:suffix])
		}
		return bytes.IndexByte(owner, '_') < 0 && (rarest == uncommon || hostlike || bytes.IndexByte(owner, '-') > 0)
	case !plain || rarest < uncommon || len(owner) < 3 ||
		d.in(d.extensions, tld) && !(hostlike && chars.EqualsAny(tld, "app")):
		return false
	case len(tld) == 2 && !chars.EqualsAny(tld, "id", "to", "in", "is", "it", "at", "as", "do", "no", "my", "be", "by",
		"ms", "st"),
		chars.EqualsAny(tld, "dev", "cloud", "biz", "xyz", "tech", "online"):
		return labels > 2 || len(owner) > 3 && chars.Letter[owner[0]]
	}
	return hostlike && !d.isCompound(owner) && bytes.IndexByte(name, '_') < 0 && !chars.Upper.Any(name) &&
		(len(tld) == 2 && !chars.EqualsAny(tld, "id") ||
			chars.EqualsAny(tld, "app", "info", "site", "home", "consul", "systems", "digital"))
}

// isPackageRoot reports whether a dotted name that starts with label is that of a package or a class.
func isPackageRoot(label []byte) bool {
	return chars.EqualsAny(label, "com", "org", "net", "io", "java", "javax", "jdk", "sun", "jakarta", "scala",
		"kotlin", "android",
		"androidx", "system", "microsoft", "self", "this", "var", "local")
}
