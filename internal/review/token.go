package review

import (
	"encoding/base64"
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// token is all that can be said of a token without its surroundings.
type token struct {
	text       string
	candidates []candidate
	// suspect says that a candidate has weight anywhere. The others have it only in a home path, or as a URL's host.
	suspect, mayBeHost bool
	hasAlias           bool
	// isHome, opensPublicPath and announces are about the token that follows.
	isHome, opensPublicPath bool
	announces               position
}

// candidate is the part text[start:end] of a token, which may be a leftover.
type candidate struct {
	sort       Sort
	text       string
	start, end int
	// weight is 1 for an unknown word.
	weight     float64
	inHostName bool
	leftover   *Leftover
}

// lexicon knows public text.
type lexicon struct{ set *rules.Set }

func (l *lexicon) has(text string, lists ...rules.ListName) bool {
	return slices.ContainsFunc(lists, func(name rules.ListName) bool { return l.set.List(name).Has(text) })
}

// systemFolders open a path that is the same on every machine.
var systemFolders = strings.Fields("usr lib lib64 proc sys dev bin sbin windows system32 vendor pkg")

func (l *lexicon) analyse(text string) *token {
	folded := strings.ToLower(text)
	t := &token{text: text, isHome: folded == "home" || folded == "users"}
	t.opensPublicPath = slices.Contains(systemFolders, folded) || l.has(folded, rules.ToolFolders) ||
		l.has("."+folded, rules.ToolFolders) || l.has(folded, rules.PublicOwners) && !l.has(folded, rules.Generic)
	whole := candidate{text: text, end: len(text)}
	switch {
	case redact.IsAlias(text):
		t.hasAlias = isLetter(text[0])
	case l.has(folded, rules.PublicValues, rules.WellKnownNames, rules.SystemAccounts):
		t.announces = labels[folded]
	case hasAddressForm(text):
		if whole.sort, whole.weight = address, addressWeight(text); whole.weight > 0 {
			t.candidates = []candidate{whole}
		}
	case l.randomWeight(text) > 0 && !holdsAlias(text):
		whole.sort, whole.weight = random, l.randomWeight(text)
		if !l.addRewrittenBase64(t) {
			t.candidates = []candidate{whole}
		}
	default:
		l.addWords(t)
		l.addHost(t)
	}
	t.suspect = slices.ContainsFunc(t.candidates, func(c candidate) bool { return c.weight > 0 })
	return t
}

func (l *lexicon) addWords(t *token) {
	factor := l.identifierFactor(t.text)
	for start, text := range runs(addUUIDs(t), func(_, _, _ rune) bool { return false }) {
		if redact.IsAlias(text) {
			t.hasAlias = true
			continue
		}
		if weight := l.randomWeight(text); weight > 0 {
			t.candidates = append(t.candidates,
				candidate{sort: random, text: text, start: start, end: start + len(text), weight: weight})
			continue
		}
		if l.has(strings.ToLower(text), rules.Generic, rules.StandardFolders) || isCode(text) {
			t.announces = labels[strings.ToLower(text)]
			continue
		}
		isCommon := l.has(strings.ToLower(text), rules.Common)
		for offset, part := range runs(text, startsPart) {
			t.announces = labels[strings.ToLower(part)]
			c := candidate{sort: word, text: part, start: start + offset, end: start + offset + len(part)}
			if !isCommon {
				c.weight = factor * l.wordWeight(part)
			}
			switch inner := len(part) < len(text); {
			case !unicode.IsLetter([]rune(part)[0]), inner && len(part) < minInnerWord:
				continue
			case inner && strings.TrimRight(text, "0123456789") != part:
				c.weight *= innerFactor
			}
			t.candidates = append(t.candidates, c)
		}
	}
}

// addRewrittenBase64 reports whether the token is base64 that was rewritten inside, and adds the words that are left
// in it. The token itself is not in the input, so --hide could not remove it.
func (l *lexicon) addRewrittenBase64(t *token) bool {
	decoded, err := base64.RawStdEncoding.DecodeString(strings.NewReplacer("-", "+", "_", "/", "=", "").Replace(t.text))
	if err != nil || !utf8.Valid(decoded) || !holdsAlias(string(decoded)) {
		return false
	}
	inner := &token{text: string(decoded)}
	l.addWords(inner)
	for _, c := range inner.candidates {
		c.start, c.end = 0, len(t.text)
		t.candidates = append(t.candidates, c)
	}
	return true
}

func holdsAlias(text string) bool {
	words := strings.FieldsFunc(text, func(char rune) bool { return !isWordRune(char) })
	return slices.ContainsFunc(words, redact.IsAlias)
}

var uuidPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}`)
})

// addUUIDs returns the token's text with blanks in their place.
func addUUIDs(t *token) string {
	if strings.Count(t.text, "-") < 4 {
		return t.text
	}
	rest := []byte(t.text)
	for _, at := range uuidPattern().FindAllStringIndex(t.text, -1) {
		if id := t.text[at[0]:at[1]]; !redact.IsAlias(id) && !isMostlyZeros(id) {
			t.candidates = append(t.candidates, candidate{sort: random, text: id, start: at[0], end: at[1], weight: 2})
		}
		copy(rest[at[0]:], strings.Repeat(" ", at[1]-at[0]))
	}
	return string(rest)
}

// identifierFactor lowers the weight of the words in a resource type, a source file's name or a qualified identifier.
func (l *lexicon) identifierFactor(text string) float64 {
	first, _, hasUnderscore := strings.Cut(text, "_")
	root, _, _ := strings.Cut(text, ".")
	dot := strings.LastIndexByte(text, '.')
	switch {
	case hasUnderscore && dot < 0 && l.has(first, rules.TerraformProviders):
		return 0.3
	case dot > 0 && slices.Contains(programExtensions, strings.ToLower(text[dot+1:])):
		return 0.4
	case dot > 0 && unicode.IsUpper(rune(text[dot+1])), slices.Contains(packageRoots, root):
		return 0.5
	}
	return 1
}

var (
	programExtensions = strings.Fields("go c h cc cpp rs java py rb js ts so dll exe jar service socket target ko")
	packageRoots      = strings.Fields("org java javax jdk sun")
)

// runs yields the runs of letters and digits in text, with their offsets. A run also ends where breaks says so.
func runs(text string, breaks func(previous, char, next rune) bool) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		chars := []rune(text + "  ")
		start, at, previous := -1, 0, ' '
		for i, char := range chars[:len(chars)-1] {
			if start >= 0 && (!isWordRune(char) || breaks(previous, char, chars[i+1])) {
				if !yield(start, text[start:at]) {
					return
				}
				start = -1
			}
			if start < 0 && isWordRune(char) {
				start = at
			}
			at, previous = at+len(string(char)), char
		}
	}
}

// startsPart finds the case and digit boundaries inside a word.
func startsPart(previous, char, next rune) bool {
	return unicode.IsDigit(previous) != unicode.IsDigit(char) ||
		unicode.IsUpper(char) && (unicode.IsLower(previous) || unicode.IsUpper(previous) && unicode.IsLower(next))
}
