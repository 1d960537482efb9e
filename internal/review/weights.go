package review

import (
	"net/netip"
	"strings"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact"
)

const (
	// minInnerWord is the shortest word that --hide finds inside a longer one.
	minInnerWord = 4
	// innerFactor is for a part of an identifier such as NodeApplyableResource.
	innerFactor = 0.35
	hostWeight  = 7
)

// lexicon turns what is known of a text beforehand into its weight.
type lexicon struct{ *vocab.Vocabulary }

// wordWeight says how much a run of letters looks like a name. It is 1 for a word that no public source has.
func (l lexicon) wordWeight(text []byte) float64 {
	length, known, weight := utf8.RuneCount(text), vocab.Known(text), 1.0
	switch rarity := l.Rarity(text); {
	case length < 3 || !rarity.IsUncommon() || l.PublicOwners.Has(text) || l.SystemAccounts.Has(text):
		return 0
	case rarity == vocab.Obscure:
		weight = 0.25
	case length == 3:
		weight = 0.3
	case known.Given || known.Family:
		weight = 1.3
	case l.IsCompound(text):
		weight = 0.6
	case length == len(text) && !vowel.Any(text):
		weight = 0.3
	}
	switch {
	case chars.Upper.All(text):
		return weight * 0.5
	case chars.Upper[text[0]]:
		return weight * 1.3
	}
	return weight
}

// joinedWeight is wordWeight for a word of several parts. It is 0 if one of those has a weight itself.
func (l lexicon) joinedWeight(text []byte) float64 {
	switch letters := chars.Letter.Skip(text, 0); {
	case len(text) == len("W0131") && letters == 1 && chars.Upper[text[0]]:
		return 0 // a level and a date, or a compiler's code
	case letters <= 2 && len(text)-letters >= 4 && chars.Digit.All(text[letters:]):
		return 0.8 // an account or a machine, as in u4711
	case l.Rarity(text) == vocab.Joined && letters == len(text):
		return 0.5
	}
	return 0
}

var vowel = chars.NewSet("aeiouyAEIOUY")

// identifierFactor lowers the weight of the words in a resource type, a source file's name or a qualified identifier.
func (l lexicon) identifierFactor(text []byte) float64 {
	underscore, last := chars.IndexIn(text, 0, len(text), '_'), vocab.LastLabel(text)
	switch {
	case underscore < len(text) && last == 0 && l.TerraformProviders.Has(text[:underscore]):
		return 0.3
	case last > 1 && l.SourceExtensions.Has(text[last:]):
		return 0.4
	case last > 1 && last < len(text) && chars.Upper[text[last]]:
		return 0.5
	}
	return 1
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
