// Package match finds where rules apply. It turns keys, paths, columns, templates and patterns into candidates: the
// stretches of text that stand in a rule's position. What of them is private is for package value to say.
package match

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/dfa"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/rules"
)

// Rule is a rules.Rule made ready to run. Its regular expressions are compiled when first needed.
type Rule struct {
	*rules.Rule
	Index uint16
	// Kind, Grade and Recogniser stand for the written fields of those names.
	Kind       span.Kind
	Grade      span.Grade
	Recogniser Recogniser
	// IsPublic says that the rule's position shows a word to be public.
	IsPublic bool
	IsOn     bool

	expressions [expressionCount]*dfa.Expression
}

// The places of a rule's regular expressions.
const (
	patternRegex = iota
	ifRegex
	unlessRegex
	expressionCount
)

// Want describes the rule's values to the reader of fields.
func (r *Rule) Want() record.Want {
	want := record.Want{IsWeak: r.Grade == span.Weak}
	switch {
	case r.Recogniser == Cookies:
		want.Content = record.Header
	case r.IsPublic:
	case r.Kind == span.SecretKind:
		want.Content = record.Secret
	case r.Kind == span.UserKind:
		want.Content = record.Person
	case r.Kind == span.NameKind:
		want.Content = record.Title
	case r.Kind == span.HostKind:
		want.Content = record.Host
	}
	return want
}

// Rules is a set of rules, compiled. It doesn't change. All Rules of one rules.Set number their rules alike.
type Rules struct {
	All []Rule
	// Hide, Learned and Given stand for what no rule found: the user's list, a stored name, a secret that the user gave.
	Hide, Learned, Given *Rule

	words       *vocab.Vocabulary
	recognisers [recogniserCount][]*Rule
	templates   []template
	keywords    keywordIndex
	keys        keyIndex
	paths       pathIndex
	columns     map[string][]*Rule
}

// Compile prepares the rules of set, but for those that are off. With source, only the rules for source code are on.
func Compile(set *rules.Set, off []string, source bool, words *vocab.Vocabulary) (*Rules, error) {
	written := append(set.Rules(), rules.Rule{ID: "hide", Kind: rules.Name}, rules.Rule{ID: "learned", Kind: rules.Name},
		rules.Rule{ID: "known-secret", Kind: rules.Secret, InSource: true})
	if len(written) > math.MaxUint16 {
		return nil, fmt.Errorf("there are %d rules; the most is %d", len(written), math.MaxUint16)
	}
	c := &Rules{All: make([]Rule, len(written)), words: words, columns: map[string][]*Rule{}}
	// The built-in rules need half of this. Room that isn't used costs nothing, while growing touches it all again.
	c.templates, c.keywords.keywords = make([]template, 0, 6*len(written)), make([]keyword, 0, 9*len(written))
	c.Hide, c.Learned, c.Given = &c.All[len(written)-3], &c.All[len(written)-2], &c.All[len(written)-1]
	for i := range written {
		w, r := &written[i], &c.All[i]
		*r = Rule{
			Rule: w, Index: uint16(i), Kind: span.KindOf(cmp.Or(w.Kind, rules.Secret)),
			Grade: span.GradeOf(w.Grade, span.Certain), IsPublic: w.Grade == rules.PublicGrade,
			IsOn: !slices.Contains(off, w.ID) && (!source || w.InSource || w.Action == rules.Keep),
		}
		if w.Weak {
			r.Grade = span.Weak
		}
		if r.IsPublic {
			r.Kind = span.NameKind
		}
	}
	// Building the indexes is a third of start-up.
	others := make(chan error)
	go func() { others <- c.addEach(set, c.add) }()
	keywordErr := c.addEach(set, c.addKeywords)
	if err := cmp.Or(<-others, keywordErr); err != nil {
		return nil, err
	}
	c.Hide.Grade, c.Hide.IsOn = span.Forced, true
	return c, nil
}

var headingByte = chars.Upper.With("0123456789-_")

func (c *Rules) add(r *Rule) error {
	r.expressions[ifRegex], r.expressions[unlessRegex] = dfa.New(r.If), dfa.New(r.Unless)
	if name := r.Rule.Recogniser; name != "" {
		at := slices.Index(recogniserNames[:], name)
		if at < 0 {
			return fmt.Errorf("unknown recogniser %q", name)
		}
		r.Recogniser = Recogniser(at)
	}
	if !r.IsOn {
		return nil
	}
	c.addRecogniser(r)
	for _, text := range r.Paths {
		if err := c.paths.add(r, text); err != nil {
			return fmt.Errorf("path %q: %w", text, err)
		}
	}
	for _, heading := range r.Columns {
		if !headingByte.All([]byte(heading)) {
			return fmt.Errorf("column %q: a heading is one word in capitals", heading)
		}
		c.columns[heading] = append(c.columns[heading], r)
	}
	return c.keys.add(r)
}

// addKeywords adds the positions of a rule that are searched for by a keyword. It shares no index with add.
func (c *Rules) addKeywords(r *Rule) error {
	if !r.IsOn {
		return nil
	}
	if r.Rule.Recogniser == recogniserNames[URLPassword] {
		c.keywords.add(keyword{text: "://", form: span.RecogniserCue, rule: r}, guard{}, guard{})
	}
	for _, text := range r.Templates {
		if err := c.addTemplate(r, text); err != nil {
			return fmt.Errorf("template %q: %w", text, err)
		}
	}
	if r.Pattern != nil {
		return c.addPattern(r)
	}
	return nil
}

// addEach calls add for each rule, and says where the first bad one stands.
func (c *Rules) addEach(set *rules.Set, add func(*Rule) error) error {
	for i := range c.All {
		if err := add(&c.All[i]); err != nil {
			whole, _ := set.Rule(c.All[i].ID)
			return fmt.Errorf("%s: rule %q: %w", whole.Where(), c.All[i].ID, err)
		}
	}
	return nil
}

// ByID returns the rule with an id, or nil.
func (c *Rules) ByID(id string) *Rule {
	if at := slices.IndexFunc(c.All, func(r Rule) bool { return r.ID == id }); at >= 0 {
		return &c.All[at]
	}
	return nil
}
