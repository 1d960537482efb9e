package review

import (
	"net/netip"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

const (
	// minInnerWord is the shortest word that --hide finds inside a longer one.
	minInnerWord = 4
	// innerFactor is for a part of an identifier such as NodeApplyableResource.
	innerFactor = 0.35
	hostWeight  = 7
	minRandom   = 16
)

// wordWeight says how much a run of letters looks like a name.
func (l *lexicon) wordWeight(text string) float64 {
	folded, length := strings.ToLower(text), utf8.RuneCountInString(text)
	if length < 3 || l.has(folded, rules.Common, rules.PublicOwners, rules.SystemAccounts, rules.TerraformProviders) {
		return 0
	}
	weight := 1.0
	switch {
	case l.isDerived(folded):
		weight = 0.15
	case l.isCompound(folded):
		weight = 0.45
	case length == 3:
		weight = 0.4
	}
	if length == len(text) && !isPronounceable(folded) {
		weight *= 0.4
	}
	switch {
	case text == strings.ToUpper(text):
		weight *= 0.5
	case text != folded:
		weight *= 1.3
	}
	return weight
}

var (
	prefixes = strings.Fields("un re de pre non sub multi auto lib")
	suffixes = strings.Fields("s es d ed ing er ers able ion ation ize ized izer ly ness fs ctl")
)

// isDerived reports whether a word is a common one with an affix: unmounting, applyable, libcrypto.
func (l *lexicon) isDerived(folded string) bool {
	isStem := func(stem string) bool { return len(stem) >= 4 && l.has(stem, rules.Common) }
	return slices.ContainsFunc(prefixes, func(prefix string) bool {
		stem, found := strings.CutPrefix(folded, prefix)
		return found && isStem(stem)
	}) || slices.ContainsFunc(suffixes, func(suffix string) bool {
		stem, found := strings.CutSuffix(folded, suffix)
		return found && (isStem(stem) || isStem(stem+"e"))
	})
}

// isCompound reports whether a word is two or three common ones. Much jargon is, but so are many companies.
func (l *lexicon) isCompound(folded string) bool { return l.splits(folded, 3) }

func (l *lexicon) splits(text string, most int) bool {
	for cut := 3; cut <= min(len(text)-3, 16); cut++ {
		first, rest := text[:cut], text[cut:]
		if l.has(first, rules.Common) && (l.has(rest, rules.Common) || most > 2 && l.splits(rest, most-1)) {
			return true
		}
	}
	return false
}

// isPronounceable tells names from abbreviations, which have few vowels.
func isPronounceable(folded string) bool {
	vowels := 0
	for _, char := range folded {
		if strings.ContainsRune("aeiouy", char) {
			vowels++
		}
	}
	return vowels*4 >= len(folded)
}

// isCode reports whether a word is a number in hex, or a short mix of letters and digits such as a pod's suffix.
func isCode(text string) bool {
	changes := 0
	for i := 1; i < len(text); i++ {
		if isDigit(text[i]) != isDigit(text[i-1]) {
			changes++
		}
	}
	return changes > 2 || changes > 0 && (isAllHex(text) || strings.HasPrefix(text, "0x"))
}

func isAllHex(text string) bool {
	return !strings.ContainsFunc(text, func(char rune) bool { return char > unicode.MaxASCII || !isHex(byte(char)) })
}

func isMostlyZeros(text string) bool { return strings.Count(text, "0")*2 > len(text) }

// randomWeight is 0 unless text looks like a key, a token or an id. Hex is most often a digest, so it weighs less.
func (l *lexicon) randomWeight(text string) float64 {
	switch {
	case len(text) < minRandom || strings.HasPrefix(text, "0x") || isMostlyZeros(text):
		return 0
	case isAllHex(text) && strings.ContainsFunc(text, unicode.IsLetter):
		return 0.6
	case isBase64([]byte(strings.TrimRight(text, "="))) && !strings.Contains(text, "."):
	case strings.ContainsAny(text, "._-") || !isCode(text):
		return 0
	}
	inWords := 0
	for _, part := range runs(text, startsPart) {
		if len(part) >= 4 && l.has(strings.ToLower(part), rules.Common) {
			inWords += len(part)
		}
	}
	if inWords*3 > len(text) {
		return 0
	}
	return 2.5
}

// isBase64 reports whether text changes between capitals, small letters and digits as often as random text does.
func isBase64(text []byte) bool {
	if len(text) < minRandom {
		return false
	}
	var upper, lower, changes, signs int
	for i, char := range text {
		switch {
		case 'A' <= char && char <= 'Z':
			upper++
		case 'a' <= char && char <= 'z':
			lower++
		case !isDigit(char):
			signs++
		}
		if i > 0 && char>>5 != text[i-1]>>5 {
			changes++
		}
	}
	n := len(text)
	return upper*5 >= n && lower*5 >= n && changes*5 >= n*2 && signs*8 <= n
}

func hasAddressForm(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil || hasColonAddressForm(text)
}

// hasColonAddressForm reports whether text is a MAC address, or an IPv6 address that is too long to be a C++ scope.
func hasColonAddressForm(text string) bool {
	if len(text) == len("00:00:00:00:00:00") && strings.Count(text, ":") == 5 && text[2] == ':' && text[14] == ':' {
		return true
	}
	_, err := netip.ParseAddr(text)
	return err == nil && strings.IndexByte(text, ':') == 4 && len(text) > len("0000::0")
}

// addressWeight is 0 for an address that is the same everywhere. What the rules have left is most often a version.
func addressWeight(text string) float64 {
	ip, err := netip.ParseAddr(text)
	switch {
	case err != nil && (strings.HasPrefix(text, "00:00:00") || strings.EqualFold(text[:8], "ff:ff:ff")):
		return 0
	case err == nil && (!ip.IsGlobalUnicast() && !ip.IsLinkLocalUnicast() || strings.HasPrefix(text, "255.")):
		return 0
	case ip.Is4() && (ip.As4()[0] < 10 || ip.As4()[3] == 0):
		return 0.8
	}
	return 4
}

// hostEndings make a dotted name a host wherever it stands. Other top-level domains are also field names, such as id
// and name, so they count only in a URL or after an @.
var hostEndings = strings.Fields("com net org io edu gov biz internal local lan corp intranet localdomain " +
	"de uk fr nl ru cn jp br au ca ch se eu")

// addHost adds the registrable domain of a token that is a host, unless it is well known.
func (l *lexicon) addHost(t *token) {
	folded := strings.ToLower(t.text)
	parts := strings.Split(folded, ".")
	last := len(parts) - 1
	isCertain := slices.Contains(hostEndings, parts[last]) && folded == t.text &&
		!slices.Contains(packageRoots, parts[0])
	if last == 0 || len(folded) != len(t.text) || strings.Contains(folded, "_") ||
		!isCertain && !l.has(parts[last], rules.TopLevelDomains) {
		return
	}
	owner := last - 1
	if owner > 0 && len(parts[last]) == len("uk") &&
		slices.Contains([]string{"co", "com", "org", "net", "ac", "edu", "gov"}, parts[owner]) {
		owner--
	}
	domain := strings.Join(parts[owner:], ".")
	start := len(folded) - len(domain)
	isKnown := redact.IsAlias(parts[owner]) || l.has(parts[owner]+".*", rules.PublicDomains) ||
		l.has(domain, rules.PublicDomains, rules.ProviderDomains, rules.MailDomains, rules.HostingSuffixes) ||
		l.has(parts[owner], rules.Generic, rules.WellKnownNames)
	if isKnown || isCertain {
		// The domain's own words would be the same leftover again.
		t.candidates = slices.DeleteFunc(t.candidates, func(c candidate) bool { return c.start >= start })
		for i := range t.candidates {
			t.candidates[i].inHostName = !isKnown
		}
	}
	if !isKnown {
		c := candidate{sort: host, text: domain, start: start, end: len(folded)}
		if isCertain {
			c.weight = hostWeight
		}
		t.candidates, t.mayBeHost = append(t.candidates, c), true
	}
}
