package detect

import (
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/rules"
)

// rarity says how much a word gives away.
type rarity uint8

const (
	// generic words stay even in a name.
	generic rarity = iota
	// common words are replaced in a name, but not in prose.
	common
	// familiar words are common ones joined by capitals or digits, such as nodeReconciler. They are as often an
	// identifier as a name.
	familiar
	uncommon
)

const (
	// maxName is the longest name that is learned or looked up.
	maxName = 256
	// minNumber is the fewest digits that identify anything.
	minNumber = 6
	// minSpreading is the fewest letters of a word that spreads from within a name.
	minSpreading = 4
	// minInside is the fewest letters of a word that is found anywhere inside another.
	minInside = 6
)

func (d *Detector) rarityOf(word []byte) rarity { return d.rarityIf(d.strict, word) }

func (d *Detector) rarityIf(strict bool, word []byte) rarity {
	if len(word) > maxName {
		return uncommon
	}
	d.scratch = chars.AppendFold(d.scratch[:0], word)
	lower := d.scratch
	switch {
	case len(word) == 1, alias.IsWord(word), d.keptWords[string(lower)], isHash(word), has(d.neutral, lower),
		isDevice(word):
		return generic
	case chars.Digit.All(word):
		if len(word) < minNumber || isDate(word) {
			return generic
		}
		return uncommon
	case has(d.generic, lower):
		if strict {
			return common
		}
		return generic
	case has(d.common, lower) && !chars.Digit[word[len(word)-1]]:
		return common
	case has(d.common, lower):
		return min(common, d.rarityOfParts(strict, word))
	}
	return d.rarityOfParts(strict, word)
}

func (d *Detector) rarityOfParts(strict bool, word []byte) rarity {
	if chars.PartEnd(word, 0) == len(word) {
		if d.isCompoundOf(d.generic, word) {
			return common
		}
		return uncommon
	}
	rarest, letters, words := generic, 0, 0
	for start, end := 0, 0; start < len(word); start = end {
		end = chars.PartEnd(word, start)
		switch part := word[start:end]; {
		case chars.Digit[part[0]] && (len(part) < minNumber || isDate(part)):
		case len(part) == 1:
			letters++
		case !d.in(d.generic, part) && (len(part) < 3 || !d.in(d.common, part)):
			return uncommon
		case !d.in(d.generic, part):
			rarest, words = familiar, words+1
		default:
			words++
		}
	}
	switch {
	// v1 and 1a are numbers of a sort; u12345 and a1b2 are ids.
	case letters > 1 || words == 0 && len(word) > 3:
		return uncommon
	case strict && words > 0 && rarest == generic:
		return common
	}
	return rarest
}

// isDevice reports whether word names a network interface or a disk by its place, as enp0s31f6 and nvme0n1 do.
func isDevice(word []byte) bool {
	if len(word) == len("sda") && (word[0] == 's' || word[0] == 'v') && word[1] == 'd' && word[2] >= 'a' &&
		word[2] <= 'f' {
		return true
	}
	stem := chars.Lower.Skip(word, 0)
	return stem < len(word) && len(word) <= 12 && deviceByte.All(word[stem:]) &&
		chars.EqualsAny(word[:stem], "enp", "eno", "ens", "wlp", "wlo", "wlan", "nvme", "sda", "sdb", "vda", "xvda",
			"virbr", "tty", "loop")
}

var deviceByte = chars.Digit.With("sfnpud")

// isHash reports whether word is as long as a commit hash or an image digest.
func isHash(word []byte) bool { return (len(word) == 40 || len(word) == 64) && chars.Hex.All(word) }

// isDate reports whether digits are a date such as 20240131, with or without a time of day, or a Unix time.
func isDate(digits []byte) bool {
	if n := len(digits); n == 10 || n == 13 {
		return digits[0] == '1' && digits[1] >= '4' && digits[1] <= '8'
	}
	if n := len(digits); n != 8 && n != 12 && n != 14 {
		return false
	}
	month, day := string(digits[4:6]), string(digits[6:8])
	return string(digits[:2]) == "20" && digits[2] <= '3' && month >= "01" && month <= "12" && day >= "01" &&
		day <= "31" &&
		(len(digits) == 8 || string(digits[8:10]) <= "23" && digits[10] <= '5')
}

// isCompound reports whether word is common words run together, as the names of services are.
func (d *Detector) isCompound(word []byte) bool { return d.isCompoundOf(d.common, word) }

func (d *Detector) isCompoundOf(list rules.List, word []byte) bool {
	const minPart, maxCompound = 3, 48
	if len(word) > maxCompound {
		return false
	}
	reached := uint64(1)
	for start := range word {
		for end := start + minPart; reached>>start&1 == 1 && end <= len(word); end++ {
			if reached>>end&1 == 0 && d.in(list, word[start:end]) {
				reached |= 1 << end
			}
		}
	}
	return reached>>len(word)&1 == 1
}

// rarest returns the rarity of the rarest word in text, whatever the strictness, and the number of words.
func (d *Detector) rarest(text []byte) (rarest rarity, words int) {
	for start, end := chars.NextWord(text, 0); start < end; start, end = chars.NextWord(text, end) {
		if words++; rarest < uncommon {
			rarest = max(rarest, d.rarityIf(false, text[start:end]))
		}
	}
	return rarest, words
}

// IsAlias reports whether a word or id has the form of an alias.
func IsAlias(value []byte) bool {
	switch s := shapeOf(value); {
	case isUUID(value) || formOf(value) == UUID && !alias.IsWord(value):
		return alias.IsUUID(alias.ReadUUID(value))
	case s.digits+s.letters == 12 && macByte.All(value) && alias.IsMAC(alias.ReadMAC(value)):
		return true
	}
	return alias.IsWord(value) || idByte.All(value) && alias.IsAccount(value)
}

func holdsAlias(text []byte) bool {
	for start, end := chars.NextWord(text, 0); start < end; start, end = chars.NextWord(text, end) {
		if alias.IsWord(text[start:end]) {
			return true
		}
	}
	return false
}

// formOf returns the form of a word's alias, which doesn't depend on where the word was found.
func formOf(word []byte) Form {
	const longResourceID = 17
	switch {
	case len(word) == bareUUIDLength && chars.Hex.All(word):
		return UUID
	case len(word) == longResourceID && chars.Hex.All(word):
		return Account
	}
	return Word
}

func letterCount(word []byte) int {
	if utf8.Valid(word) {
		// A character of a script without an alphabet says as much as two letters.
		if count := utf8.RuneCount(word); len(word) < 3*count {
			return count
		}
		return 2 * utf8.RuneCount(word)
	}
	return len(word)
}
