package vocab

import (
	"bytes"
	"math"

	"github.com/logalias/logalias/internal/text/chars"
)

const commitLength, digestLength = 40, 64

// IsHash reports whether word is as long as a commit hash or an image digest.
func IsHash(word []byte) bool {
	return (len(word) == commitLength || len(word) == digestLength) && chars.Hex.All(word)
}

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
		day <= "31" && (len(digits) == 8 || string(digits[8:10]) <= "23" && digits[10] <= '5')
}

// isDayAndHour reports whether word is the middle of 2024-01-31T10:20:30, or all of 20240131T102030Z.
func isDayAndHour(word []byte) bool {
	day, clock, hasBoth := bytes.Cut(bytes.TrimSuffix(word, []byte("Z")), []byte("T"))
	return hasBoth && chars.Digit.All(day) && chars.Digit.All(clock) &&
		(len(day) == 2 && len(clock) == 2 || len(day) == 8 && isDate(day) && len(clock) <= len("102030"))
}

// WithoutDigest returns the name that is glued to a digest, as in Terraform's id of a Docker image, or else all of word.
func WithoutDigest(word []byte) []byte {
	if len(word) > digestLength && IsHash(word[:digestLength]) && !chars.Hex.All(word) {
		return word[digestLength:]
	}
	return word
}

// isSize reports whether word is like 640x480.
func isSize(word []byte) bool {
	width := chars.Digit.Skip(word, 0)
	return width >= 2 && width <= 4 && len(word) >= width+3 && len(word) <= width+5 && word[width] == 'x' && chars.Digit.All(word[width+1:])
}

// IsRandom reports whether the case and digits of a text change as often as in a key, and more than in an identifier.
func IsRandom(text []byte) bool {
	parts, size := 0, 0
	for start, end := chars.NextWord(text, 0); start < end; start, end = chars.NextWord(text, end) {
		size += end - start
		for at := start; at < end; at = chars.PartEnd(text[:end], at) {
			parts++
		}
		parts--
	}
	return size >= 10 && 10*parts >= 3*(size-3) || size >= 24 && chars.Hex.All(text)
}

// Entropy returns the Shannon entropy of text, in bits a byte.
func Entropy(text []byte) float64 {
	var counts [256]int
	for _, b := range text {
		counts[b]++
	}
	sum := 0.0
	for _, count := range counts {
		if count > 0 {
			share := float64(count) / float64(len(text))
			sum -= share * math.Log2(share)
		}
	}
	return sum
}

// generatedByte is the alphabet of the suffixes that Kubernetes generates.
var generatedByte = chars.NewSet("bcdfghjklmnpqrstvwxz2456789")

// IsGenerated reports whether word could be a suffix that Kubernetes generated.
func IsGenerated(word []byte) bool {
	return (len(word) == 5 || len(word) >= 8 && len(word) <= 10) && generatedByte.All(word) && !chars.Digit.All(word)
}

// WithoutGenerated returns a name without the suffixes that Kubernetes added to it.
func WithoutGenerated(name []byte) []byte {
	for range 2 {
		dash := bytes.LastIndexByte(name, '-')
		if dash < 0 || !IsGenerated(name[dash+1:]) {
			break
		}
		name = name[:dash]
	}
	return name
}

// IsWellKnown reports whether name is the same everywhere, but for suffixes that Kubernetes generated.
func (v *Vocabulary) IsWellKnown(name []byte) bool {
	stem := WithoutGenerated(name)
	return v.WellKnown.Has(name) || len(stem) < len(name) && v.WellKnown.Has(stem) ||
		v.WellKnownPrefixes.Starts(name) && !chars.Digit.Any(stem)
}
