// Package rules holds what logalias knows about logs, as data: the schema of a rules file, its loader, and the
// built-in packs and word lists.
//
// Start from [Builtin], read more with [Load] or [Parse], and layer it on with [Set.With]. Built-in packs and users'
// files share one schema, which docs/rules.md describes.
package rules

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// Version is the version of the rules file format.
const Version = 1

// File is one document of a rules file.
type File struct {
	Version  int `yaml:"version"`
	Settings `yaml:",inline"`
	// Readable makes the aliases of words pronounceable, and keeps the columns of tables aligned. It is no setting of an
	// override, since a value has one alias in all files.
	Readable bool `yaml:"readable,omitempty"`
	// Rules adds rules. An entry that only has the id of an earlier rule and an action changes that rule's action.
	Rules []Rule `yaml:"rules,omitempty"`
	// Lists edits the word lists.
	Lists map[ListName]ListEdit `yaml:"lists,omitempty"`
	// Overrides holds settings for some paths only.
	Overrides []Override `yaml:"overrides,omitempty"`
	// Logs holds globs of more files that are to be checked as logs, not as source code.
	Logs []string `yaml:"logs,omitempty"`
	// Unchecked holds globs of files that check passes over. Unlike an override, it has no bearing on a rewrite.
	Unchecked []string `yaml:"unchecked,omitempty"`
	// Learned holds names that an earlier run found.
	Learned []Learned `yaml:"learned,omitempty"`
	// Origin names the file in messages.
	Origin string `yaml:"-"`
}

// Settings are the switches that a file, or one of its overrides, can set. Flags of the same names set them too.
type Settings struct {
	// Hide holds words and values to replace wherever they stand.
	Hide Lines `yaml:"hide,omitempty"`
	// Keep holds words and values to leave wherever they stand, unless Hide names them.
	Keep Lines `yaml:"keep,omitempty"`
	// Off holds the ids of rules to turn off.
	Off []string `yaml:"off,omitempty"`
	// Only, if set, turns off every other kind.
	Only []Kind `yaml:"only,omitempty"`
	// Skip turns kinds off.
	Skip []Kind `yaml:"skip,omitempty"`
	// Strict replaces generic words in names too.
	Strict bool `yaml:"strict,omitempty"`
}

// Override applies settings to the inputs whose path matches one of Paths.
type Override struct {
	// Paths holds globs; see [MatchPath].
	Paths    []string `yaml:"paths"`
	Settings `yaml:",inline"`
}

// Rule finds one sort of private value by keys, templates, a pattern or a recogniser.
type Rule struct {
	ID          string `yaml:"id"`
	Kind        Kind   `yaml:"kind,omitempty"`
	Description string `yaml:"description,omitempty"`

	// Keys holds names of fields, in any syntax and case style, whose value is private. A leading * stands for any
	// words, or none; so does a trailing one, unless a word there is on the list setting-words.
	Keys []string `yaml:"keys,omitempty,flow"`
	// NotKeys holds exceptions to Keys, in the same form.
	NotKeys []string `yaml:"not_keys,omitempty,flow"`
	// Paths holds places in JSON, YAML, HCL or XML whose value is private, such as metadata.name.
	Paths []string `yaml:"paths,omitempty"`
	// Templates holds pieces of text in which {} marks the private value.
	Templates []string `yaml:"templates,omitempty"`
	// Columns holds headings of table columns whose cells are private.
	Columns []string `yaml:"columns,omitempty,flow"`
	// Pattern is a regular expression behind keywords.
	Pattern *Pattern `yaml:"pattern,omitempty"`
	// Recogniser names a built-in recogniser, for syntax that the forms above can't express.
	Recogniser string `yaml:"recogniser,omitempty"`

	// If and Unless are regular expressions that a found value must, and must not, match.
	If     string `yaml:"if,omitempty"`
	Unless string `yaml:"unless,omitempty"`
	// Grade says what the position proves of a word. It is Certain unless this or Weak is set.
	Grade Grade `yaml:"grade,omitempty"`
	// Weak marks a position that often holds public text: only uncommon words are replaced there.
	Weak bool `yaml:"weak,omitempty"`
	// Local stops what the rule finds from being learned and replaced elsewhere.
	Local bool `yaml:"local,omitempty"`
	// InSource makes the rule apply to source code as well as to logs.
	InSource bool `yaml:"in_source,omitempty"`

	// Action is Alias unless set. Text is the fixed text of Replace.
	Action Action `yaml:"action,omitempty"`
	Text   string `yaml:"text,omitempty"`

	Examples Examples `yaml:"examples,omitempty"`

	// Origin and Line say where the rule is written.
	Origin string `yaml:"-"`
	Line   int    `yaml:"-"`
}

// Pattern is a regular expression that runs only near one of its keywords.
type Pattern struct {
	// Regex is in Go's syntax. Its first capture group that took part, or else the whole match, is the value.
	Regex string `yaml:"regex"`
	// Keywords holds text of which every match has, or is near, one. A keyword without capitals matches in any case.
	Keywords []string `yaml:"keywords,flow"`
	// Entropy is the least Shannon entropy of the value, in bits a byte.
	Entropy float64 `yaml:"entropy,omitempty"`
	// Random says that the value is drawn at random, so a match that is made of words is no secret.
	Random bool `yaml:"random,omitempty"`
	// Token says that a match holds no blank, quote, bracket, or any of , ; = & | ? and makes the rule much cheaper.
	Token bool `yaml:"token,omitempty"`
	// Name says that a match is a name like any other, whose generic words stay. Otherwise every word is replaced.
	Name bool `yaml:"name,omitempty"`
}

// Examples are a rule's tests. In them, <<text>> marks what the rule must replace, and {{class:length}} stands for
// generated characters, so that a rules file needs to hold nothing that looks like a real token.
type Examples struct {
	Match  []string `yaml:"match,omitempty"`
	Ignore []string `yaml:"ignore,omitempty"`
}

// Action is what happens to the values that a rule finds.
type Action string

// The actions.
const (
	Alias   Action = "alias"
	Replace Action = "replace"
	Keep    Action = "keep"
)

// UnmarshalYAML refuses an unknown action.
func (a *Action) UnmarshalYAML(node *yaml.Node) error {
	return decodeEnum(node, a, "action", actions())
}

func actions() []Action { return []Action{Alias, Replace, Keep} }

// Grade says how much a position tells of the words that stand in it.
type Grade string

// The grades.
const (
	// CertainGrade is for a position that holds nothing but private values, such as the user of a home directory.
	CertainGrade Grade = "certain"
	// LikelyGrade is for one that people fill, but sometimes with a public name, such as a namespace.
	LikelyGrade Grade = "likely"
	// WeakGrade is for one that often holds public text, such as any field called name.
	WeakGrade Grade = "weak"
	// PublicGrade is for one that shows a word to be a program's, such as a systemd unit. It replaces nothing.
	PublicGrade Grade = "public"
)

func grades() []Grade { return []Grade{CertainGrade, LikelyGrade, WeakGrade, PublicGrade} }

// UnmarshalYAML refuses an unknown grade.
func (g *Grade) UnmarshalYAML(node *yaml.Node) error { return decodeEnum(node, g, "grade", grades()) }

// Learned holds what one rule revealed.
type Learned struct {
	Kind Kind   `yaml:"kind"`
	Rule string `yaml:"rule,omitempty"`
	// Grade is that of the surest position in which the words stood. Without one, no public use spares them.
	Grade Grade `yaml:"grade,omitempty"`
	// Obscure says that the Words are known from a few public packages, or are made of ordinary words.
	Obscure bool `yaml:"obscure,omitempty"`
	// Words are replaced wherever they stand, also inside longer words.
	Words Lines `yaml:"words,omitempty"`
	// Names are replaced where they stand whole.
	Names Lines `yaml:"names,omitempty"`
	// Digests stand for secrets, which are never written down.
	Digests Lines `yaml:"digests,omitempty"`
	// WeakDigests stand for secrets that are short or an ordinary word, and so are only replaced where they stand whole.
	WeakDigests Lines `yaml:"weak_digests,omitempty"`
	// Parts are short or ordinary words of longer names. They are replaced beside other private words.
	Parts Lines `yaml:"parts,omitempty"`
	// Public holds words that the input uses as a program's own.
	Public Lines `yaml:"public,omitempty"`
}

// Lines is a list of strings, written as a YAML sequence or as one text with an entry a line.
type Lines []string

// UnmarshalYAML accepts both spellings.
func (l *Lines) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.ScalarNode {
		return node.Decode((*[]string)(l))
	}
	for line := range strings.Lines(node.Value) {
		if line = strings.TrimSpace(line); line != "" {
			*l = append(*l, line)
		}
	}
	return nil
}

// MarshalYAML writes one text, which loads many times faster than a sequence.
func (l Lines) MarshalYAML() (any, error) {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Style: yaml.LiteralStyle,
		Value: strings.Join(l, "\n") + "\n"}, nil
}
