package vocab

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab/lexicon"
)

// aliasSuffix goes after the alias of a private domain.
const aliasSuffix = ".example"

// LastLabel returns the start of the last label of a dotted name.
func LastLabel(name []byte) int { return bytes.LastIndexByte(name, '.') + 1 }

// FirstLabel returns the first label of a dotted name.
func FirstLabel(name []byte) []byte { return name[:chars.IndexIn(name, 0, len(name), '.')] }

// IsHostName reports whether name has several labels, and a last one that a host's name can have.
func (v *Vocabulary) IsHostName(name []byte) bool {
	last := LastLabel(name)
	return last > 1 && len(name) <= MaxName && (v.PrivateTLDs.Has(name[last:]) || v.TopLevelDomains.Has(name[last:]))
}

// IsFileName reports whether what could be a host's name is rather that of a file or a systemd unit.
func (v *Vocabulary) IsFileName(name []byte) bool {
	last := LastLabel(name)
	return v.Extensions.Has(name[last:]) &&
		(len(name)-last > 2 || !chars.Letter.Any(name[:last]) || chars.Digit[name[0]])
}

// SuffixStart returns where the public suffix of a host's name starts. It leaves at least one label before it. A
// suffix that names a town or an institution counts as private.
func (v *Vocabulary) SuffixStart(name []byte) int {
	start := LastLabel(name)
	if chars.HasSuffixFold(name, aliasSuffix) && v.IsHostName(name[:start-1]) {
		name = name[:start-1]
		start = LastLabel(name)
	}
	if longer := LastLabel(name[:max(0, start-1)]); longer > 0 && len(name)-start == len("uk") &&
		v.OwnerCategories.Has(name[longer:start-1]) {
		return longer
	}
	return start
}

// DomainStart returns where the registrable domain of a host's name starts.
func (v *Vocabulary) DomainStart(name []byte) int {
	return LastLabel(name[:max(0, v.SuffixStart(name)-1)])
}

// IsPublicHost reports whether name lies in the domain of a public service.
func (v *Vocabulary) IsPublicHost(name []byte) bool {
	if !v.IsHostName(name) {
		return false
	}
	domain := name[v.DomainStart(name):]
	if v.PublicDomains.Has(domain) {
		return true
	}
	var buffer [shortWord]byte
	anyCountry := append(chars.AppendFold(buffer[:0], FirstLabel(domain)), ".*"...)
	return v.PublicDomains.HasLower(anyCountry) && !v.PrivateTLDs.Has(name[LastLabel(name):])
}

// IsKnownSite reports whether name is a site that public software refers to, such as www.openssl.org. A machine of its
// owner, with a name of its own, is none.
func (v *Vocabulary) IsKnownSite(name []byte) bool {
	domain := v.DomainStart(name)
	rarest, _ := v.Rarest(name[:domain])
	use, isInstitution := Known(name[domain:]).Use, v.SuffixStart(name) < LastLabel(name) || len(name)-LastLabel(name) == 2 ||
		chars.HasSuffixFold(name, ".edu") || chars.HasSuffixFold(name, ".gov")
	if isInstitution && !chars.HasSuffixFold(name, ".io") {
		return use == lexicon.Widespread && rarest == Generic
	}
	if v.isProgramsDomain(FirstLabel(name[domain:])) && !v.PrivateTLDs.Has(name[LastLabel(name):]) {
		use = max(use, lexicon.Rare)
	}
	return use > lexicon.Unknown && rarest == Generic && bytes.Count(name[:domain], []byte(".")) <= 1 ||
		use == lexicon.Widespread && !rarest.IsUncommon()
}

// isProgramsDomain reports whether a domain's label is the coined name of widespread software, or one with js after it.
func (v *Vocabulary) isProgramsDomain(label []byte) bool {
	library, isLibrary := bytes.CutSuffix(label, []byte("js"))
	known := Known(library)
	isCoined := known.Program && (isLibrary || known.Use == lexicon.Widespread && v.Rarity(label) == Technical)
	return (isCoined || v.Programs.Has(label)) && len(library) > 3
}

// ProviderStart returns where the longest suffix starts below which a provider gives out names, or -1.
func (v *Vocabulary) ProviderStart(name []byte) int {
	if len(name) > MaxName {
		return -1
	}
	// The suffix grows at the end of the buffer, without the labels that name regions.
	var buffer [MaxName + 1]byte
	plain, found := len(buffer), -1
	name = bytes.TrimSuffix(name, []byte(".cn"))
	for end := len(name); end > 0; {
		start := LastLabel(name[:end])
		if label := name[start:end]; !v.isRegion(label) {
			if plain < len(buffer) {
				plain--
				buffer[plain] = '.'
			}
			plain -= len(label)
			for i, b := range label {
				buffer[plain+i] = chars.ToLower(b)
			}
			// The public suffix list also has domains below which only their owner has names, such as googleapis.com.
			if suffix := buffer[plain:]; v.ProviderDomains.HasLower(suffix) ||
				v.HostingSuffixes.HasLower(suffix) && !v.PublicDomains.HasLower(suffix) {
				found = start
			}
		}
		end = start - 1
	}
	return found
}

// isRegion reports whether a label is like us-east-1.
func (v *Vocabulary) isRegion(label []byte) bool {
	n := len(label)
	return n >= len("us-west-1") && label[2] == '-' && label[n-2] == '-' && chars.Digit[label[n-1]] &&
		!chars.Digit.Any(label[:n-1]) && v.RegionPrefixes.Has(label[:2])
}

// LooksLikeHost weighs a dotted name that nothing but its own form speaks for. The more a top-level domain is also a
// word of code, the more the rest has to show.
func (v *Vocabulary) LooksLikeHost(name []byte) bool {
	if !v.IsHostName(name) {
		return false
	}
	last, first := LastLabel(name), FirstLabel(name)
	tld, labels := name[last:], bytes.Count(name, []byte("."))+1
	if labels > 2 && v.PackageRoots.Has(first) || chars.Upper.Any(tld) && chars.Lower.Any(name) ||
		bytes.Contains(name, []byte("..")) {
		return false
	}
	if chars.EqualsAny(first, "www") && labels > 2 || v.ProviderStart(name) >= 0 {
		return true
	}
	suffix := v.SuffixStart(name)
	owner := name[v.DomainStart(name) : suffix-1]
	if len(owner) < 2 || !chars.Letter.Any(owner) && len(owner) < 4 && !chars.Letter.Any(name[:suffix]) {
		return false
	}
	if v.IsPublicHost(name) || chars.HasSuffixFold(name, aliasSuffix) || v.SureTLDs.Has(tld) ||
		suffix < last && !v.Extensions.Has(tld) {
		return true
	}
	isUncommon, hasUnderscore := v.HasUncommon(owner), bytes.IndexByte(owner, '_') >= 0
	// As in db1.tolvane.in, eu-west.tolvane.sh and api.tolvane.pl.
	hasMachine := labels > 2 && !v.IsAlias(first) && (chars.Digit.Any(first) || bytes.IndexByte(name, '-') >= 0 ||
		v.Rarity(first) == Generic || v.Rarity(first).IsUncommon() && v.Rarity(owner) == Rare)
	switch isMixedCase := chars.Upper.Any(owner) && chars.Lower.Any(owner); {
	case v.LikelyTLDs.Has(tld):
		isUncommon = isUncommon || v.PrivateTLDs.Has(tld) && v.HasUncommon(name[:suffix])
		return !hasUnderscore && (isUncommon || hasMachine || bytes.IndexByte(owner, '-') > 0)
	case len(tld) == 2 && !v.Extensions.Has(tld) && !v.WordlikeTLDs.Has(tld) && !hasUnderscore && !isMixedCase &&
		bytes.IndexByte(owner, '-') > 0:
		return true
	case hasUnderscore || isMixedCase || !isUncommon || len(owner) < 3:
		return false
	case v.Extensions.Has(tld) || v.WordlikeTLDs.Has(tld):
		return hasMachine && (len(tld) == 2 || v.WordlikeTLDs.Has(tld)) && !chars.EqualsAny(tld, "id") &&
			!v.IsCompound(owner) && bytes.IndexByte(name, '_') < 0 && !chars.Upper.Any(name)
	}
	return (len(tld) == 2 || v.PlainTLDs.Has(tld)) && (labels > 2 || len(owner) > 3 && chars.Letter[owner[0]])
}
