package vocab

import (
	"sync/atomic"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/internal/vocab/lexicon"
)

// Rarity says how much a word gives away. Each rarity gives away more than those before it.
type Rarity uint8

const (
	// Generic words say what a thing is and not whose: vpc, test, small numbers.
	Generic Rarity = iota
	// Technical words are in no dictionary, but many public packages use them: vhost, dmesg, nvidia.
	Technical
	// Ordinary words are those of prose: payments, will.
	Ordinary
	// Joined words are ordinary ones joined by capitals or digits, such as nodeReconciler. They are as often an
	// identifier as a name.
	Joined
	// Obscure words are known from a public package or two.
	Obscure
	// Rare words are unknown, or people's names.
	Rare
)

var rarityNames = [...]string{
	Generic: "generic", Technical: "technical", Ordinary: "ordinary", Joined: "joined from ordinary words",
	Obscure: "obscure", Rare: "rare",
}

func (r Rarity) String() string { return rarityNames[r] }

// IsUncommon reports whether a word of this rarity would stand out in prose or code.
func (r Rarity) IsUncommon() bool { return r >= Obscure }

// MinNumber is the fewest digits that identify anything.
const MinNumber = 6

// Rarity returns the rarity of a word in any text.
func (v *Vocabulary) Rarity(word []byte) Rarity { return v.rarity(word, false) }

// RarityInName returns the rarity of a word of a name, which depends on Options.Strict.
func (v *Vocabulary) RarityInName(word []byte) Rarity { return v.rarity(word, v.options.Strict) }

// recentRarities holds the rarities of recent words, each in the low bits of the word's hash. Several recognisers ask
// for the same word in turn, and all workers for the same few thousand.
type recentRarities [1 << 13]atomic.Uint64

func (v *Vocabulary) rarity(word []byte, strict bool) Rarity {
	const rarityMask = 7
	seed := uint64(0)
	if strict {
		seed = 1
	}
	hash := scan.Hash(seed, word)
	slot := &v.recent[hash>>32%uint64(len(v.recent))]
	if known := slot.Load(); known&^rarityMask == hash&^rarityMask {
		return Rarity(known & rarityMask)
	}
	rarity := v.weigh(word, strict)
	slot.Store(hash&^rarityMask | uint64(rarity))
	return rarity
}

func (v *Vocabulary) weigh(word []byte, strict bool) Rarity {
	if len(word) > MaxName {
		return Rare
	}
	if chars.Digit.All(word) && (len(word) < MinNumber || isDate(word)) || len(word) == 1 || IsHash(word) ||
		isSize(word) || isDayAndHour(word) || v.isQuantity(word) || word[0] == 'v' && chars.Digit.All(word[1:]) && isDate(word[1:]) {
		return Generic
	}
	var buffer [shortWord]byte
	lower := chars.AppendFold(buffer[:0], word)
	if v.IsAlias(word) || v.options.Kept[string(lower)] || v.Neutral.HasLower(lower) || v.isDevice(word) {
		return Generic
	}
	rarity := v.listedRarity(lower)
	switch isOnePart := chars.PartEnd(word, 0) == len(word); {
	case chars.Digit[word[0]] && (isOnePart || len(word) >= len("1234abcd") && chars.Hex.All(word)):
		return Rare // also if its letters spell a word by chance
	case !isOnePart && (rarity > Ordinary || rarity > Generic && chars.Digit[word[len(word)-1]]):
		rarity = min(rarity, v.rarityOfParts(word, strict))
	case rarity > Ordinary && v.isCompoundOf(&v.Generic, word):
		// Such a word may be a firm's, unless public software uses it too.
		if rarity == Rare {
			return Joined
		}
		return Ordinary
	}
	if strict && (rarity == Technical || rarity == Generic && v.Generic.HasLower(lower)) {
		return Ordinary
	}
	return rarity
}

// IsAlias reports whether word has the form of an alias.
func (v *Vocabulary) IsAlias(word []byte) bool {
	return v.options.IsAlias != nil && v.options.IsAlias(word)
}

// listedRarity returns what the lists and the lexicon say of a word as a whole. A user's edit of a list comes first.
func (v *Vocabulary) listedRarity(lower []byte) Rarity {
	if v.Generic.HasLower(lower) {
		return Generic
	}
	if v.Programs.HasLower(lower) {
		return Technical
	}
	known, isCommon := lexicon.Lookup(lower), v.Common.HasLower(lower)
	isPerson := known.Given || known.Family
	// Nearly any three letters mean something somewhere.
	isPublic := (known.Use == lexicon.Widespread || known.Use == lexicon.Known && known.Program) && (len(lower) > 3 || isCommon)
	switch {
	case v.Common.entries.Removed(view(lower)):
		return Rare
	case isPublic && !known.English && !isPerson && len(lower) > 2 && !v.Generic.entries.Removed(view(lower)):
		return Technical
	case !isPerson && len(lower) > 4 && lower[len(lower)-1] == 's' && v.Generic.HasLower(lower[:len(lower)-1]):
		return Technical // the plural of a generic word
	case isCommon:
		return Ordinary
	case isPerson && !(known.Program && known.Use == lexicon.Widespread):
		return Rare
	case isPublic && known.Use == lexicon.Widespread && !isPerson:
		return Ordinary
	case known.English || known.Program || known.Use > lexicon.Unknown:
		return Obscure
	case len(lower) > 6 && lower[len(lower)-1] == 'd' && v.Common.HasLower(lower[:len(lower)-1]):
		return Obscure // a daemon, such as schedulerd
	}
	return Rare
}

func (v *Vocabulary) rarityOfParts(word []byte, strict bool) Rarity {
	rarest, letters, words := Generic, 0, 0
	for start, end := 0, 0; start < len(word); start = end {
		end = chars.PartEnd(word, start)
		part := word[start:end]
		isCounted := len(part) == MinNumber-2 && part[0] == '0' && start > 0
		if chars.Digit[part[0]] && !isCounted && (len(part) < MinNumber-1 || isDate(part)) {
			continue
		}
		if len(part) == 1 {
			letters++
			continue
		}
		var buffer [shortWord]byte
		switch rarity := v.listedRarity(chars.AppendFold(buffer[:0], part)); {
		case rarity == Generic:
		case len(part) < 3 || rarity == Rare || rarity == Obscure && len(part) == 3:
			return Rare
		case rarity == Technical && words == 0 && chars.Digit.All(word[end:]):
			rarest = Technical // a program and its version
		default:
			rarest = max(rarest, rarity, Joined)
		}
		words++
	}
	switch {
	// v1 and 1a are numbers of a sort; u12345 and a1b2 are ids.
	case letters > 1 || words == 0 && len(word) > 3:
		return Rare
	case strict && words > 0 && rarest == Generic:
		return Ordinary
	}
	return rarest
}

// Rarest returns the rarity of the rarest word in text, and the number of words.
func (v *Vocabulary) Rarest(text []byte) (rarest Rarity, words int) {
	for start, end := chars.NextWord(text, 0); start < end; start, end = chars.NextWord(text, end) {
		if words++; rarest < Rare {
			rarest = max(rarest, v.Rarity(text[start:end]))
		}
	}
	return rarest, words
}

// HasUncommon reports whether text holds an uncommon word.
func (v *Vocabulary) HasUncommon(text []byte) bool {
	rarest, _ := v.Rarest(text)
	return rarest.IsUncommon()
}

// IsIdentifier reports whether text is made of ordinary words, as the names in code are.
func (v *Vocabulary) IsIdentifier(text []byte) bool {
	return (!chars.Digit.Any(text) || chars.IndexIn(text, 0, len(text), '.') < len(text)) && !v.HasUncommon(text)
}

// IsKept reports whether the user asked to keep a word, or a rule writes it as its fixed text.
func (v *Vocabulary) IsKept(word []byte) bool {
	var buffer [shortWord]byte
	return len(v.options.Kept) > 0 && v.options.Kept[string(chars.AppendFold(buffer[:0], word))]
}

// Known returns what the lexicon says of a word.
func Known(word []byte) lexicon.Entry {
	var buffer [shortWord]byte
	return lexicon.Lookup(chars.AppendFold(buffer[:0], word))
}

// IsCompound reports whether word is common words run together, as the names of services are.
func (v *Vocabulary) IsCompound(word []byte) bool { return v.isCompoundOf(&v.Common, word) }

// IsGenericCompound is IsCompound for generic words.
func (v *Vocabulary) IsGenericCompound(word []byte) bool { return v.isCompoundOf(&v.Generic, word) }

func (v *Vocabulary) isCompoundOf(list *List, word []byte) bool {
	const minPart, maxPart = 3, 18
	var buffer [shortWord]byte
	if len(word) > len(buffer) || len(word) < minPart {
		return false
	}
	lower, reached := chars.AppendFold(buffer[:0], word), uint64(1)
	for start := 0; start < len(lower) && reached>>start != 0; start++ {
		for end := start + minPart; reached>>start&1 == 1 && end <= min(len(lower), start+maxPart); end++ {
			if rest := len(lower) - end; reached>>end&1 == 0 && (rest == 0 || rest >= minPart) &&
				list.HasLower(lower[start:end]) {
				reached |= 1 << end
			}
		}
	}
	return reached>>len(lower)&1 == 1
}

var deviceByte = chars.Digit.With("sfnpud")

// isDevice reports whether word names a network interface or a disk by its place, as enp0s31f6 and nvme0n1 do.
func (v *Vocabulary) isDevice(word []byte) bool {
	if len(word) == len("sda") && (word[0] == 's' || word[0] == 'v') && word[1] == 'd' && word[2]-'a' < 6 {
		return true
	}
	stem := chars.Lower.Skip(word, 0)
	return stem < len(word) && len(word) <= 12 && deviceByte.All(word[stem:]) && v.Devices.Has(word[:stem])
}

// isQuantity reports whether word is a number and its unit, such as 2095ms.
func (v *Vocabulary) isQuantity(word []byte) bool {
	digits := chars.Digit.Skip(word, 0)
	return digits > 0 && digits <= MinNumber && v.Units.Has(word[digits:])
}
