package review

import (
	"slices"
	"strings"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// hostEndings make a dotted name a host wherever it stands. Other top-level domains are also field names, such as id
// and name, so they count only in a URL or after an @.
var hostEndings = strings.Fields("com net org io edu gov biz internal local lan corp intranet localdomain " +
	"de uk fr nl ru cn jp br au ca ch se eu")

// addHost adds the registrable domain of a segment that is a host, unless it is well known. The segment's words are
// the atom's candidates from the first on.
func (l *lexicon) addHost(a *atom, first, from, to int) {
	text := a.text[from:to]
	folded := strings.ToLower(text)
	parts := strings.Split(folded, ".")
	last := len(parts) - 1
	isCertain := slices.Contains(hostEndings, parts[last]) && folded == text && !slices.Contains(packageRoots, parts[0])
	if last == 0 || len(folded) != len(text) || strings.Contains(folded, "_") ||
		!isCertain && !l.has(parts[last], rules.TopLevelDomains) {
		return
	}
	owner := last - 1
	if owner > 0 && len(parts[last]) == len("uk") &&
		slices.Contains([]string{"co", "com", "org", "net", "ac", "edu", "gov"}, parts[owner]) {
		owner--
	}
	domain := strings.Join(parts[owner:], ".")
	if parts[owner] == "" || strings.ContainsRune(domain, aliasMark) {
		return
	}
	isKnown := redact.IsAlias(parts[owner]) || l.has(parts[owner]+".*", rules.PublicDomains) ||
		l.has(domain, rules.PublicDomains, rules.ProviderDomains, rules.MailDomains, rules.HostingSuffixes) ||
		l.has(parts[owner], rules.Generic, rules.WellKnownNames)
	start := to - len(domain)
	if isKnown || isCertain {
		// The domain's own words would be the same leftover again.
		a.candidates = slices.DeleteFunc(a.candidates, func(c candidate) bool { return c.start >= start })
	}
	switch {
	case isKnown:
	case isCertain:
		for i := range a.candidates[first:] {
			a.candidates[first+i].position = inHostName
		}
		a.add(host, start, to, hostWeight)
	default:
		a.add(host, start, to, 0)
	}
}
