package match

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/span"
)

// template is a piece of text with holes. It is matched outwards from its anchor, a literal within one atom.
type template struct {
	rule *Rule
	text string
	// anchor is the index of that element, and anchorSize the length of its text.
	anchor, anchorSize int
	// before and after are quick tests of what stands next to the anchor.
	before, after guard
	// parsed is set when the template is first tried. Most never are, and start-up is quicker without their room.
	parsed atomic.Pointer[[]element]
}

// elements returns the template's pieces.
func (p *template) elements() []element {
	if parsed := p.parsed.Load(); parsed != nil {
		return *parsed
	}
	elements, _ := appendElements(nil, p.rule, p.text) // addTemplate has reported any error
	for i := range elements {
		direction := forward
		if i < p.anchor {
			direction = backward
		}
		if next := i + direction; elements[i].is == hole && next >= 0 && next < len(elements) {
			elements[i].whole = !elements[next].mayStartIn(elements[i].hole.takes, direction)
		}
	}
	p.parsed.Store(&elements)
	return elements
}

type elementType uint8

const (
	literal elementType = iota
	blanks
	anyQuote
	lineEdge
	wordEdge
	hole
)

type element struct {
	is   elementType
	text string
	hole holeType
	// whole says that a hole has no choice: what comes next can't start with anything that it takes.
	whole bool
}

// holeType says what a hole takes, and what that is read as.
type holeType struct {
	takes *chars.Set
	as    Reading
	// lazy holes take as little as lets the rest match.
	lazy bool
}

var (
	pathByte  = chars.NameByte.With(`/\@~+#$%*`)
	tokenByte = chars.Space.With("\"'`\x00").Inverse()
	textByte  = chars.LineEnd.With("\"").Inverse()
)

var holeTypes = map[string]holeType{
	"*":          {takes: chars.NameByte.With("/*+$"), as: AsNothing, lazy: true},
	"#":          {takes: chars.Digit, as: AsNothing},
	"...":        {takes: textByte, as: AsNothing, lazy: true},
	"text":       {takes: textByte, as: AsKind, lazy: true},
	"part":       {takes: chars.LineEnd.With(`",/=;`).Inverse(), as: AsKind},
	"word":       {takes: chars.Alnum, as: AsKind},
	"letters":    {takes: chars.Letter, as: AsNothing},
	"user":       {takes: chars.NameByte.With(`@\`), as: AsUser},
	"name":       {takes: chars.NameByte, as: AsName},
	"host":       {takes: chars.NameByte, as: AsHost},
	"account":    {takes: chars.Alnum.With("-"), as: AsAccount},
	"secret":     {takes: tokenByte, as: AsSecret},
	"names":      {takes: chars.NameByte.With("/:@+"), as: AsName},
	"path":       {takes: pathByte, as: AsPath},
	"home":       {takes: pathByte, as: AsHome},
	"repository": {takes: chars.NameByte.With("/@"), as: AsRepository},
	"image":      {takes: chars.NameByte.With("/:@"), as: AsImage},
	"arn":        {takes: chars.NameByte.With("/:@+"), as: AsARN},
	"azure":      {takes: chars.NameByte.With("/"), as: AsAzure},
	"google":     {takes: chars.NameByte.With("/@"), as: AsGoogle},
	"address":    {takes: chars.NameByte, as: AsAddress},
}

// defaultHoles says what {} stands for in a rule of each kind.
var defaultHoles = [span.KindCount]holeType{
	span.UserKind: holeTypes["user"], span.NameKind: holeTypes["name"], span.HostKind: holeTypes["host"], span.PathKind: holeTypes["path"],
	span.EmailKind: {takes: chars.NameByte.With("@+"), as: AsKind}, span.IPKind: {takes: chars.Hex.With(".:"), as: AsKind},
	span.UUIDKind: {takes: chars.Hex.With("-"), as: AsKind}, span.MACKind: {takes: chars.Hex.With(":-"), as: AsKind},
	span.AccountKind: holeTypes["account"], span.SecretKind: holeTypes["secret"],
}

const maxHoles = 8

// addTemplate adds one template for each choice of alternatives in text.
func (c *Rules) addTemplate(r *Rule, text string) error {
	for open := 0; open < len(text); open++ {
		if text[open] != '{' {
			continue
		}
		if strings.HasPrefix(text[open:], "{{") {
			open++
			continue
		}
		inside, rest, closed := strings.Cut(text[open+1:], "}")
		if !closed || !strings.Contains(inside, "|") {
			continue
		}
		for choice := range strings.SplitSeq(inside, "|") {
			if err := c.addTemplate(r, text[:open]+choice+rest); err != nil {
				return err
			}
		}
		return nil
	}
	var buffer [32]element
	elements, err := appendElements(buffer[:0], r, text)
	if err != nil {
		return err
	}
	at := anchorOf(elements, c.words)
	switch {
	case at < 0:
		return errors.New("it needs some literal text other than blanks, quotes and brackets")
	case len(c.templates) == math.MaxUint16:
		return fmt.Errorf("there are more than %d templates", math.MaxUint16)
	}
	anchor, before, after := elements[at].text, guardOf(elements, at-1, backward), guardOf(elements, at+1, forward)
	c.keywords.add(keyword{text: anchor, form: span.TemplateCue, rule: r, template: uint16(len(c.templates))},
		before, after)
	c.templates = append(c.templates,
		template{rule: r, text: text, anchor: at, anchorSize: len(anchor), before: before, after: after})
	return nil
}

// appendElements parses a template. The list must be empty.
func appendElements(elements []element, r *Rule, text string) ([]element, error) {
	holes, values := 0, 0
	for i := 0; i < len(text); {
		next, size := element{is: literal, text: text[i : i+1]}, 1
		switch b := text[i]; {
		case b == '^' && i == 0, b == '$' && i == len(text)-1:
			next.is = lineEdge
		case b == ' ':
			next.is, size = blanks, len(text[i:])-len(strings.TrimLeft(text[i:], " "))
		case b == '"':
			next.is = anyQuote
		case strings.HasPrefix(text[i:], "{{"):
			size = 2
		case strings.HasPrefix(text[i:], "{edge}"):
			next.is, size = wordEdge, len("{edge}")
		case b == '{':
			name, _, closed := strings.Cut(text[i+1:], "}")
			known, ok := holeTypes[name]
			if name == "" {
				known, ok = defaultHoles[r.Kind], true
			}
			if !ok || !closed {
				return nil, fmt.Errorf("unknown hole {%s}; write {{ for a brace", name)
			}
			next, size = element{is: hole, hole: known}, len(name)+2
			if holes++; known.as != AsNothing {
				values++
			}
		case scan.AtomByte[b]:
			for i+size < len(text) && scan.AtomByte[text[i+size]] && text[i+size:] != "$" {
				size++
			}
			next.text = text[i : i+size]
		}
		elements, i = append(elements, next), i+size
	}
	if values == 0 || holes > maxHoles {
		return nil, fmt.Errorf("it needs a {} for the private value, and at most %d holes", maxHoles)
	}
	if first := elements[0]; first.is == literal && chars.Alnum[first.text[0]] {
		elements = slices.Insert(elements, 0, element{is: wordEdge})
	}
	if last := elements[len(elements)-1]; last.is == literal && chars.Alnum[last.text[len(last.text)-1]] {
		elements = append(elements, element{is: wordEdge})
	}
	return elements, nil
}

// anchorOf returns the index of the rarest literal, by which a template is searched for, or -1.
func anchorOf(elements []element, words *vocab.Vocabulary) int {
	anchor, best := -1, 0
	for i, e := range elements {
		if e.is != literal || !scan.AtomByte[e.text[0]] {
			continue
		}
		if rareness := rarenessOf(e.text, words); rareness > best {
			anchor, best = i, rareness
		}
	}
	return anchor
}

// mayStartIn reports whether the element, read in one direction, may start with a member of set.
func (e element) mayStartIn(set *chars.Set, direction int) bool {
	switch e.is {
	case literal:
		return set[e.edge(direction)] || e.edge(direction) == '/' && set['\\']
	case blanks, lineEdge:
		return set[' ']
	case anyQuote:
		return set['\'']
	}
	return true
}

// edge returns the byte of a literal that is met first in one direction.
func (e element) edge(direction int) byte {
	if direction == forward {
		return e.text[0]
	}
	return e.text[len(e.text)-1]
}

// rarenessOf guesses how seldom a literal stands in logs: the longer, the rarer, unless it is a word that all logs use.
func rarenessOf(literal string, words *vocab.Vocabulary) int {
	// Of two frequent words, the longer is the rarer too.
	const letter = 16
	if words.FrequentWords.Has([]byte(literal)) {
		return 3*letter/2 + 4*len(literal)
	}
	return letter*len(literal) + min(len(literal)-1, 1)*letter/2
}
