package review

import (
	"bytes"
	"slices"

	"github.com/logalias/logalias/internal/vocab"
)

// addHost adds the registrable domain of a segment that is a host, unless it is well known. The segment's words are
// the atom's candidates from the first on.
func (l lexicon) addHost(a *atom, first, from, to int) {
	name := []byte(a.text[from:to])
	if !l.IsHostName(name) || bytes.ContainsAny(name, "_") {
		return
	}
	start := l.DomainStart(name)
	domain, owner := name[start:], vocab.FirstLabel(name[start:])
	if len(owner) == 0 || bytes.IndexByte(domain, aliasMark) >= 0 {
		return
	}
	isKnown := holdsAlias(owner) || l.IsPublicHost(name) || l.ProviderStart(name) >= 0 ||
		l.MailDomains.Has(domain) || l.Generic.Has(owner) || l.WellKnown.Has(owner)
	isCertain := l.LooksLikeHost(name)
	if isKnown || isCertain {
		// The domain's own words would be the same leftover again.
		a.candidates = slices.DeleteFunc(a.candidates, func(c candidate) bool { return c.start >= from+start })
	}
	switch {
	case isKnown:
	case isCertain:
		for i := range a.candidates[first:] {
			a.candidates[first+i].position = inHostName
		}
		a.add(host, from+start, to, hostWeight)
	default:
		// Many top-level domains are also field names, so this counts only in a URL or after an @.
		a.add(host, from+start, to, 0)
	}
}
