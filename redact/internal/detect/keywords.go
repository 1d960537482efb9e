package detect

import (
	"bytes"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
)

// keyword is text within one atom that wakes a template, a pattern or a recogniser.
type keyword struct {
	text string
	form Form
	rule *rule
	// template is an index into Config.templates.
	template uint16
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
}

const (
	gramSize = 3
	gramBits = 13
)

// loose makes capitals equal to small letters, and a backslash equal to a slash.
var loose = func() (table [256]byte) {
	for b := range table {
		table[b] = chars.ToLower(byte(b))
	}
	table['\\'] = '/'
	return table
}()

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

// longestAtom returns the range of the longest atom in text.
func longestAtom(text []byte) (start, end int) {
	for i := 0; i < len(text); i++ {
		next := atomByte.Skip(text, i)
		if next-i > end-start {
			start, end = i, next
		}
		i = next
	}
	return start, end
}

func (c *Config) addRecogniserKeywords() {
	if r := c.recognisers[findPEM]; r != nil {
		c.keywords.add(keyword{text: "--BEGIN", form: cueRecogniser, rule: r})
	}
	if r := c.recognisers[findURLPassword]; r != nil {
		c.keywords.add(keyword{text: "://", form: cueRecogniser, rule: r})
	}
}

// woken is a keyword whose rule has read an atom up to end.
type woken struct {
	rule     *rule
	template uint16
	end      int
}

func (d *Detector) findKeywords(t []byte) {
	var buffer [8]woken
	x, read := &d.keywords, buffer[:0]
	gram := uint32(loose[t[1]])
	for i := 1; i < len(t)-1; i++ {
		gram = gram<<8 | uint32(loose[t[i+1]])
		if at := x.short[byte(gram>>8)]; at != 0 && x.pairs[uint16(gram)/64]>>(gram%64)&1 != 0 {
			read = d.wake(t, i, at, read)
		}
		if at := x.long[gramBucket(gram)]; at != 0 && i > 1 {
			read = d.wake(t, i-1, at, read)
		}
	}
}

// wake runs the keywords of one bucket that stand at t[i].
func (d *Detector) wake(t []byte, i int, at int32, read []woken) []woken {
	for at != 0 {
		k := &d.keywords.keywords[at-1]
		if at = k.next; !hasLiteral(t[i:], k.text) || k.form == cueTemplate && !d.templates[k.template].mayMatch(t, i) {
			continue
		}
		before := slices.IndexFunc(read, func(w woken) bool { return w.rule == k.rule && w.template == k.template })
		if before >= 0 && i < read[before].end {
			continue
		}
		end := len(t)
		switch {
		case k.form == cueTemplate:
			end = d.tryTemplate(t, k.template, i)
		case k.form == cuePattern && k.rule.Pattern.Token:
			end = d.tokenPattern(t, k.rule, i)
		case k.rule.recogniser == findURLPassword:
			if end = i; mayHoldUser(t[i+len(k.text):]) {
				d.cue(k.form, k.rule, i+len(k.text), i+len(k.text))
			}
		default:
			d.cue(k.form, k.rule, i, i+len(k.text))
		}
		if before >= 0 {
			read[before].end = end
		} else if end > i {
			read = append(read, woken{k.rule, k.template, end})
		}
	}
	return read
}

// mayHoldUser reports whether the text after a URL's scheme has a user, or could have one that a delimiter cuts short.
func mayHoldUser(t []byte) bool {
	t = t[:min(len(t), maxName)]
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
