package review

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact"
)

// atom is all that can be said of an atom of package scan without its neighbours. Its segments are what stands between
// slashes, colons and the like: /srv/zorvath-api/main.go:12 has four.
type atom struct {
	text       string
	candidates []candidate
	// announces is the position of the atom that follows, if that is assigned to this one.
	announces position
}

// candidate is the part text[start:end] of an atom, which may be a leftover.
type candidate struct {
	sort       Sort
	text       string
	start, end int
	// weight is 1 for an unknown word.
	weight float64
	// position is inProse unless the rest of the atom says more.
	position position
	// needsPosition marks what is an identifier unless it stands where names do.
	needsPosition bool
	leftover      *Leftover
}

var (
	segmentByte = chars.Alnum.With("._-*").WithNonASCII()
	idByte      = chars.Alnum.With(":")
	colonForm   = chars.Hex.With(":")
)

func (l lexicon) analyse(text []byte) *atom {
	a := &atom{text: string(text)}
	var path pathState
	for start, end, last := 0, 0, 0; start < len(text); start = end {
		if end = segmentByte.Skip(text, start); end == start {
			end++
			continue
		}
		first := len(a.candidates)
		at := path.next(l, a.announces, text, last, start, end)
		a.announces = inProse
		if stop := aliasedIDEnd(text, start); stop > end {
			end = stop
		} else if stop := colonAddressEnd(text, start); stop > 0 {
			end = stop
			a.addAddress(start, end)
		} else if stop := blobEnd(text, start); stop >= end {
			end = stop
			l.addBlob(a, start, end)
		} else {
			l.addSegment(a, start, start+len(bytes.TrimRight(text[start:end], "._-")))
		}
		for i := range a.candidates[first:] {
			if c := &a.candidates[first+i]; c.position == inProse || positions[at].word > positions[c.position].word {
				c.position = at
			}
		}
		last = end
	}
	return a
}

func (a *atom) add(sort Sort, start, end int, weight float64) {
	c := candidate{sort: sort, text: a.text[start:end], start: start, end: end, weight: weight}
	a.candidates = append(a.candidates, c)
}

func (a *atom) addAddress(start, end int) {
	if weight := addressWeight(a.text[start:end]); weight > 0 {
		a.add(address, start, end, weight)
	}
}

// aliasedIDEnd returns the end of an alias at text[start] that keeps the colons of its id, or 0.
func aliasedIDEnd(text []byte, start int) int {
	if !bytes.HasPrefix(text[start:], []byte("999")) {
		return 0
	}
	end := idByte.Skip(text[:min(len(text), start+maxHideSize)], start)
	if !redact.IsAlias(string(text[start:end])) {
		return 0
	}
	return end
}

// colonAddressEnd returns the end of the MAC or IPv6 address at text[start], or 0.
func colonAddressEnd(text []byte, start int) int {
	const longest = len("0000:") * 8
	run := bytes.TrimSuffix(text[start:colonForm.Skip(text[:min(len(text), start+longest)], start)], []byte(":"))
	if bytes.Count(run, []byte(":")) < 2 || !hasColonAddressForm(string(run)) {
		return 0
	}
	return start + len(run)
}

// blobEnd returns the end of the base64 at text[start], or 0. A run that has a word between slashes is a path.
func blobEnd(text []byte, start int) int {
	if start > 1 && codec.Base64Byte.All(text[start-2:start]) && len(text)-start > maxHideSize {
		return 0 // the run has been looked at, and is too long to look at again for each segment
	}
	run := text[start:codec.Base64Byte.Skip(text, start)]
	if !isBase64(run) || holdsAlias(run) {
		return 0
	}
	for folder := range bytes.SplitSeq(run[:bytes.LastIndexByte(run, '/')+1], []byte("/")) {
		if len(folder) >= 6 && chars.Lower.All(folder) {
			return 0
		}
	}
	return start + len(run)
}

func (l lexicon) addBlob(a *atom, start, end int) {
	if decoded, ok := readableBase64([]byte(a.text[start:end])); ok {
		inner := &atom{text: string(decoded)}
		l.addWords(inner, 0, len(decoded))
		for _, c := range inner.candidates {
			if c.start, c.end = start, end; !l.PublicValues.Has([]byte(c.text)) {
				a.candidates = append(a.candidates, c)
			}
		}
	} else if weight := l.randomWeight(a.text[start:end]); weight > 0 {
		a.add(random, start, end, weight)
	} else {
		l.addWords(a, start, end)
	}
}

// readableBase64 decodes base64 that is better judged by the words in it. Some was rewritten inside, so that --hide could
// not remove it whole. Some is JSON, which Terraform keeps for each resource.
func readableBase64(run []byte) (decoded []byte, ok bool) {
	if run = bytes.TrimRight(run, "="); !isBase64(run) {
		return nil, false
	}
	decoded, ok = codec.AppendBase64Text(nil, run)
	return decoded, ok && (holdsAlias(decoded) || bytes.HasPrefix(decoded, []byte(`{"`)))
}

func (l lexicon) addSegment(a *atom, start, end int) {
	switch text := a.text[start:end]; {
	case redact.IsAlias(text):
	case l.PublicValues.Has([]byte(text)), l.IsWellKnown([]byte(text)), l.SystemAccounts.Has([]byte(text)):
		a.announces = labels[strings.ToLower(text)]
		a.add(public, start, end, 0)
	case hasAddressForm(text):
		a.addAddress(start, end)
	default:
		first := len(a.candidates)
		l.addWords(a, start, end)
		a.addDashedNames(start, end)
		l.addHost(a, first, start, end)
	}
}

// addDashedNames adds the names of several words in a segment. Their words may all be common, and a rule still have
// taken the whole for someone's name.
func (a *atom) addDashedNames(start, end int) {
	for name := range strings.SplitSeq(a.text[start:end], ".") {
		text, isUUID := []byte(name), len(name) == uuidSize && uuidPattern().MatchString(name) // addWords has those
		if chars.Joiner.Any(text) && chars.NameByte.All(text) && len(text) <= maxHideSize && !holdsAlias(text) && !isUUID {
			a.add(public, start, start+len(name), 0)
		}
		start += len(name) + len(".")
	}
}

func (l lexicon) addWords(a *atom, from, to int) {
	factor, text := l.identifierFactor([]byte(a.text[from:to])), a.addUUIDs(from, to)
	for start, end := chars.NextWord(text, 0); start < end; start, end = chars.NextWord(text, end) {
		whole := a.text[from+start : from+end]
		folded := strings.ToLower(whole)
		if redact.IsAlias(whole) {
			continue
		}
		if chars.Digit.All(text[start:end]) {
			isFraction := start > 1 && text[start-1] == '.' && chars.Digit[text[start-2]]
			if weight := l.numberWeight(whole); weight > 0 && !isFraction {
				a.add(random, from+start, from+end, weight)
			}
			continue
		}
		if weight := l.randomWeight(whole); weight > 0 {
			a.add(random, from+start, from+end, weight)
			continue
		}
		if isCode(whole) {
			continue
		}
		a.announces = labels[folded]
		if l.Generic.Has(text[start:end]) || l.StandardFolders.Has(text[start:end]) {
			a.add(public, from+start, from+end, 0)
			continue
		}
		l.addParts(a, from+start, text[start:end], factor)
	}
}

// addParts adds the parts of the word at an offset in the atom: AllowZorvathVpn2 has Allow and Zorvath.
func (l lexicon) addParts(a *atom, offset int, whole []byte, factor float64) {
	if l.Rarity(whole) < vocab.Joined {
		factor = 0
	}
	for start, end := 0, 0; start < len(whole); start = end {
		end = chars.PartEnd(whole, start)
		part := a.text[offset+start : offset+end]
		a.announces = labels[strings.ToLower(part)]
		if chars.Digit[part[0]] || len(part) < len(whole) && len(part) < minInnerWord {
			continue
		}
		weight := factor * l.wordWeight(whole[start:end])
		if start > 0 || !chars.Digit.All(whole[end:]) {
			weight *= innerFactor
		}
		a.add(word, offset+start, offset+end, weight)
	}
	// The whole may be replaced elsewhere, be a short password such as ab12, or be a name though its parts are none.
	if chars.PartEnd(whole, 0) < len(whole) {
		a.addJoined(offset, offset+len(whole), factor*l.joinedWeight(whole))
	}
}

func (a *atom) addJoined(start, end int, weight float64) {
	if weight == 0 {
		a.add(public, start, end, 0)
		return
	}
	a.add(word, start, end, weight)
	a.candidates[len(a.candidates)-1].needsPosition = !chars.Digit[a.text[end-1]]
}

func holdsAlias(text []byte) bool {
	for start, end := chars.NextWord(text, 0); start < end; start, end = chars.NextWord(text, end) {
		if redact.IsAlias(string(text[start:end])) {
			return true
		}
	}
	return false
}

const uuidSize = len("00000000-0000-0000-0000-000000000000")

var uuidPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}`)
})

// addUUIDs returns text[from:to] of the atom with blanks in their place.
func (a *atom) addUUIDs(from, to int) []byte {
	rest := []byte(a.text[from:to])
	if bytes.Count(rest, []byte("-")) < 4 {
		return rest
	}
	for _, at := range uuidPattern().FindAllIndex(rest, -1) {
		if id := string(rest[at[0]:at[1]]); !redact.IsAlias(id) && !isMostlyZeros(id) {
			a.add(random, from+at[0], from+at[1], 2)
		}
		copy(rest[at[0]:], strings.Repeat(" ", uuidSize))
	}
	return rest
}
