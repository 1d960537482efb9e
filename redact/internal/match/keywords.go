package match

import (
	"bytes"
	"encoding/binary"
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

// keywordIndex finds keywords at a cost that doesn't grow with their number.
type keywordIndex struct {
	keywords []keyword
	// long is by a hash of a keyword's first gramSize bytes, and short by the first byte of a shorter one.
	long  [1 << gramBits]int32
	short [256]int32
	// pairs has a bit for each two bytes that a short keyword may start with.
	pairs [1 << 16 / 64]uint64
	// hasNumber says that some keyword is all digits.
	hasNumber bool
}

const (
	gramSize = 3
	gramBits = 13
)

var loose = &chars.Loose

func gramBucket(gram uint32) uint32 { return gram << 8 * 0x9e3779b1 >> (32 - gramBits) }

func (x *keywordIndex) add(k keyword) {
	head := &x.short[loose[k.text[0]]]
	if len(k.text) >= gramSize {
		head = &x.long[gramBucket(uint32(loose[k.text[0]])<<16|uint32(loose[k.text[1]])<<8|uint32(loose[k.text[2]]))]
	}
	for second := 0; second < 256 && len(k.text) < gramSize; second++ {
		if len(k.text) == 1 || byte(second) == loose[k.text[1]] {
			x.pairs[(int(loose[k.text[0]])<<8|second)/64] |= 1 << (second % 64)
		}
	}
	for i := range min(len(k.text), 8) {
		// Setting this bit makes capitals small. A slash stands for a backslash too, which differs in more.
		if k.text[i] != '/' {
			k.start, k.mask = k.start|uint64(k.text[i]|0x20)<<(8*i), k.mask|0xff<<(8*i)
		}
	}
	x.hasNumber = x.hasNumber || chars.Digit.All([]byte(k.text))
	k.next = *head
	x.keywords = append(x.keywords, k)
	*head = int32(len(x.keywords))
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
	if !m.keywords.hasNumber && chars.Digit.All(t[1:len(t)-1]) {
		return
	}
	var buffer [8]woken
	x, read := &m.keywords, buffer[:0]
	gram := uint32(loose[t[1]])
	for i := 1; i < len(t)-1; i++ {
		gram = gram<<8 | uint32(loose[t[i+1]])
		if at := x.short[byte(gram>>8)]; at != 0 && x.pairs[uint16(gram)/64]>>(gram%64)&1 != 0 {
			read = m.wake(t, i, at, read)
		}
		if at := x.long[gramBucket(gram)]; at != 0 && i > 1 {
			read = m.wake(t, i-1, at, read)
		}
	}
}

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
		if at = k.next; start&k.mask != k.start || !hasLiteral(t[i:], k.text) || k.form == span.TemplateCue && !m.templates[k.template].mayMatch(t, i) {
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
