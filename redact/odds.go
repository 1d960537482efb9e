package redact

import (
	"bytes"
	"math"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/span"
)

// aliasSpace is a set of aliases so small that a large log can draw one twice.
type aliasSpace uint8

// The spaces. An id's alias is as long as the id, but has at least 11 characters, of which 5 are its mark.
const (
	roomy aliasSpace = iota
	digits11
	digits12
	digits13
	hex11
	hex12
	macs
	publicIPv4
	spaceCount
)

var spaceSizes = [spaceCount]float64{
	digits11: 1e6, digits12: 1e7, digits13: 1e8, hex11: 4 << 20, hex12: 4 << 24, macs: 1 << 24, publicIPv4: 1 << 27,
}

// wordAliases is the size of the one space from which all kinds of names draw.
const wordAliases = 7.8e11

func spaceOf(kind span.Kind, made []byte) aliasSpace {
	switch {
	case kind == span.MACKind:
		return macs
	case kind == span.IPKind:
		// The others are permuted, and never meet.
		if len(made) > 3 && bytes.HasPrefix(made, []byte("24")) && made[2] <= '7' && !chars.Alnum[made[3]] {
			return publicIPv4
		}
		return roomy
	case !alias.IsAccount(made):
		return roomy
	}
	length, isNumber, isHex := 0, true, true
	for _, b := range made {
		if chars.Alnum[b] {
			length, isNumber, isHex = length+1, isNumber && chars.Digit[b], isHex && chars.Hex[b]
		}
	}
	switch {
	case isNumber && length <= 13:
		return digits11 + aliasSpace(length-11)
	case isHex && length <= 12:
		return hex11 + aliasSpace(length-11)
	}
	return roomy
}

// Merged estimates how many values have got the alias of another, as short numbers do when there are thousands. It is 0
// while it is more likely that none has. It goes by the odds; a map names the aliases.
func (s *Summary) Merged() int64 {
	expected := func(values int64, aliases float64) float64 {
		return float64(values) + aliases*math.Expm1(-float64(values)/aliases)
	}
	var words int64
	for _, kind := range []span.Kind{span.UserKind, span.NameKind, span.HostKind, span.PathKind, span.EmailKind} {
		words += s.kinds[kind].sampled()
	}
	merged := expected(words, wordAliases)
	for space := roomy + 1; space < spaceCount; space++ {
		merged += expected(s.spaces[space].sampled(), spaceSizes[space])
	}
	if merged < math.Ln2 {
		return s.merged
	}
	return s.merged + int64(math.Round(merged))
}
