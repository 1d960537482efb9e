package review

import (
	"net/netip"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

const (
	// minInnerWord is the shortest word that --hide finds inside a longer one.
	minInnerWord = 4
	// innerFactor is for a part of an identifier such as NodeApplyableResource.
	innerFactor = 0.35
	hostWeight  = 7
)

// lexicon knows public text.
type lexicon struct{ set *rules.Set }

func (l *lexicon) has(text string, lists ...rules.ListName) bool {
	return slices.ContainsFunc(lists, func(name rules.ListName) bool { return l.set.List(name).Has(text) })
}

func (l *lexicon) isOrdinary(text string) bool { return l.has(strings.ToLower(text), rules.Common) }

// identifierFactor lowers the weight of the words in a resource type, a source file's name or a qualified identifier.
func (l *lexicon) identifierFactor(text string) float64 {
	first, _, hasUnderscore := strings.Cut(text, "_")
	root, _, _ := strings.Cut(text, ".")
	dot := strings.LastIndexByte(text, '.')
	switch {
	case hasUnderscore && dot < 0 && l.has(first, rules.TerraformProviders):
		return 0.3
	case dot > 0 && slices.Contains(programExtensions, strings.ToLower(text[dot+1:])):
		return 0.4
	case dot > 0 && dot+1 < len(text) && chars.Upper[text[dot+1]], slices.Contains(packageRoots, root):
		return 0.5
	}
	return 1
}

var (
	programExtensions = strings.Fields("go c h cc cpp rs java py rb js ts so dll exe jar service socket target ko")
	packageRoots      = strings.Fields("org java javax jdk sun")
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
	case redact.IsAlias(text):
		return 0
	case err != nil && (strings.HasPrefix(text, "00:00:00") || strings.EqualFold(text[:8], "ff:ff:ff")):
		return 0
	case err == nil && (!ip.IsGlobalUnicast() && !ip.IsLinkLocalUnicast() || strings.HasPrefix(text, "255.")):
		return 0
	case ip.Is4() && (ip.As4()[0] < 10 || ip.As4()[3] == 0):
		return 0.8
	}
	return 4
}
