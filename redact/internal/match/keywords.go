package match

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/span"
)

// keyword is text within one atom that wakes a template, a pattern or a recogniser.
type keyword struct {
	text string
	form span.Form
	rule *Rule
	// template is an index into Rules.templates.
	template uint16
	// start holds the first bytes of text in their loose form, under mask.
	start, mask uint64
	// next links the keywords of one bucket; it is an index plus one.
	next int32
}

// keywordIndex finds keywords at a cost that doesn't grow with their number. Most places of an atom are turned down
// by a few look-ups in small tables.
type keywordIndex struct {
	keywords []keyword
	// grams has a bit for the hash of each long keyword's first three or four bytes, and long has those keywords by the
	// upper bits of that hash.
	grams [1 << gramBits / 64]uint64
	long  [1 << bucketBits]int32
	// short has the keywords of one or two bytes, in a group for each text while the groups last. A group's bit in
	// admits[b][i] says that it allows the byte b at the place i of a window that starts right before the keyword.
	short      [64]int32
	shortTexts []string
	admits     [256][windowSize]uint64
	// windows lists what admits has been given.
	windows []admission
}

type admission struct {
	group  uint64
	window [windowSize]guard
}

const (
	minLong, windowSize  = 3, 4
	gramBits, bucketBits = 17, 12
)

var loose = &chars.Loose

func gramHash(gram uint32) uint32 { return gram * 0x9e3779b1 >> (32 - gramBits) }

// add files a keyword. The guards say what must stand next to it, if anything.
func (x *keywordIndex) add(k keyword, before, after guard) {
	var head *int32
	if len(k.text) >= minLong {
		var gram uint32
		for i := range min(len(k.text), 4) {
			gram = gram<<8 | uint32(loose[k.text[i]])
		}
		hash := gramHash(gram)
		x.grams[hash/64] |= 1 << (hash % 64)
		head = &x.long[hash>>(gramBits-bucketBits)]
	} else {
		if !slices.Contains(x.shortTexts, k.text) {
			x.shortTexts = append(x.shortTexts, k.text)
		}
		group := slices.Index(x.shortTexts, k.text) % len(x.short)
		head = &x.short[group]
		x.admit(1<<group, k.text, before, after)
	}
	for i := range min(len(k.text), 8) {
		// Setting this bit makes capitals small. A slash stands for a backslash too, which differs in more.
		if k.text[i] != '/' {
			k.start, k.mask = k.start|uint64(k.text[i]|0x20)<<(8*i), k.mask|0xff<<(8*i)
		}
	}
	k.next = *head
	x.keywords = append(x.keywords, k)
	*head = int32(len(x.keywords))
}

// admit notes the bytes that a short keyword allows at each place of the window.
func (x *keywordIndex) admit(group uint64, text string, before, after guard) {
	window := [windowSize]guard{before}
	for i := range len(text) {
		window[1+i].letter = loose[text[i]]
	}
	window[1+len(text)] = after
	if slices.Contains(x.windows, admission{group, window}) {
		return
	}
	x.windows = append(x.windows, admission{group, window})
	for b := range x.admits {
		for place := range window {
			if window[place].mayStartWith(byte(b)) {
				x.admits[b][place] |= group
			}
		}
	}
}

// hasLiteral reports whether t starts with literal. A small letter matches either case, and a slash a backslash.
func hasLiteral(t []byte, literal string) bool {
	if len(t) < len(literal) {
		return false
	}
	for i := range len(literal) {
		if t[i] != literal[i] && loose[t[i]] != literal[i] {
			return false
		}
	}
	return true
}

// woken is a keyword whose rule has read an atom up to end.
type woken struct {
	rule     *Rule
	template uint16
	end      int
}

// FindKeywords runs the templates and patterns whose keyword stands in the atom t[1:len(t)-1].
func (m *Matcher) FindKeywords(t []byte) {
	var buffer [8]woken
	x, read, last := &m.keywords, buffer[:0], len(t)-1
	gram := uint32(loose[t[1]])<<16 | uint32(loose[t[min(2, last)]])<<8 | uint32(loose[t[min(3, last)]])
	for i := 1; i < last; i++ {
		groups := x.admits[t[i-1]][0] & x.admits[t[i]][1] & x.admits[t[i+1]][2] & x.admits[t[min(i+2, last)]][3]
		for ; groups != 0; groups &= groups - 1 {
			read = m.wake(t, i, x.short[bits.TrailingZeros64(groups)], read)
		}
		gram = gram<<8 | uint32(loose[t[min(i+3, last)]])
		if hash := gramHash(gram >> 8); x.hasGram(hash) {
			read = m.wake(t, i, x.long[hash>>(gramBits-bucketBits)], read)
		}
		if hash := gramHash(gram); x.hasGram(hash) {
			read = m.wake(t, i, x.long[hash>>(gramBits-bucketBits)], read)
		}
	}
}

func (x *keywordIndex) hasGram(hash uint32) bool { return x.grams[hash/64]>>(hash%64)&1 != 0 }

// wake runs the keywords of one bucket that stand at t[i].
func (m *Matcher) wake(t []byte, i int, at int32, read []woken) []woken {
	var ahead [8]byte
	if cap(t)-i >= len(ahead) {
		ahead = [8]byte(t[i : i+len(ahead)]) // what lies beyond t can only turn down what hasLiteral would
	} else {
		copy(ahead[:], t[i:])
	}
	for start := binary.LittleEndian.Uint64(ahead[:]) | 0x2020202020202020; at != 0; {
		k := &m.keywords.keywords[at-1]
		if at = k.next; start&k.mask != k.start || !hasLiteral(t[i:], k.text) ||
			k.form == span.TemplateCue && !m.templates[k.template].mayMatch(t, i) {
			continue
		}
		before := slices.IndexFunc(read, func(w woken) bool { return w.rule == k.rule && w.template == k.template })
		if before >= 0 && i < read[before].end {
			continue
		}
		if end := m.run(k, t, i); before >= 0 {
			read[before].end = end
		} else if end > i {
			read = append(read, woken{k.rule, k.template, end})
		}
	}
	return read
}

// run runs the rule of a keyword that stands at t[at], and returns how far that has read.
func (m *Matcher) run(k *keyword, t []byte, at int) int {
	switch after := at + len(k.text); {
	case k.form == span.TemplateCue:
		return m.tryTemplate(t, k.template, at)
	case k.form == span.PatternCue && k.rule.Pattern.Token:
		return m.tokenPattern(t, k.rule, at)
	case k.form == span.PatternCue:
		m.Cue(k.form, k.rule, at, after)
		return len(t)
	case mayHoldUser(t[after:]):
		m.Cue(k.form, k.rule, after, after)
	}
	return at
}

// mayHoldUser reports whether the text after a URL's scheme has a user, or could have one that a delimiter cuts short.
func mayHoldUser(t []byte) bool {
	t = t[:min(len(t), vocab.MaxName)]
	if slash := bytes.IndexByte(t, '/'); slash >= 0 {
		t = t[:slash+1]
	}
	if bytes.IndexByte(t, '@') >= 0 {
		return true
	}
	colon := bytes.IndexByte(t, ':')
	if colon < 0 {
		return false
	}
	end := chars.Digit.Skip(t, colon+1)
	return end == colon+1 || end == len(t) || t[end] != '/' && !chars.Space[t[end]] && !chars.Quote[t[end]]
}
