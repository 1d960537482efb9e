package review

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

const (
	// maxValues is the most distinct values of one kind that are listed. It bounds memory.
	maxValues = 50_000
	// maxText is the most bytes of values and aliases that are held. Only many huge ones reach it.
	maxText = 32 << 20
	// stars stands for a secret, whatever its length.
	stars = "********"
)

// Value is one distinct value that was replaced. Its kind, rule, spelling and sample are those of its first place.
type Value struct {
	Kind rules.Kind `json:"kind"`
	Rule string     `json:"rule"`
	// Original is without escapes, and masked for a secret.
	Original string `json:"original"`
	Alias    string `json:"alias"`
	Count    int64  `json:"count"`
	Place    Place  `json:"place"`
	Sample   []Span `json:"sample"`
	// Doubtful says that the evidence for replacing it is weak.
	Doubtful bool `json:"doubtful,omitempty"`

	files tallies
}

// Around returns the sample in three spans: the original text before the value, the value, and the text after it.
func (v *Value) Around() []Span {
	around, at := make([]Span, 3), 0
	for _, span := range v.Sample {
		if span.Subject {
			around[1], at = span, 2
		} else {
			around[at].Text += span.Text
		}
	}
	return around
}

// spelling is one way in which a value and its alias are written.
type spelling struct {
	// value is nil if there was no room to list it.
	value *Value
	// alias and original are without escapes, and original is masked for a secret.
	alias    []byte
	original string
	// isEncoded says that the alias is base64 of a rewritten text, in which words may be left.
	isEncoded bool
}

type valueTable struct {
	inOrder []*Value
	// spellings is keyed by an alias and its original, and byFolded by the same in lower case and without escapes.
	spellings map[string]*spelling
	byFolded  map[string]*Value
	// weakSecrets holds, in lower case, the secrets that are short enough to be words.
	weakSecrets map[string]bool
	perKind     map[rules.Kind]int
	size        int
	unlisted    int64
	byFile      bool

	key      []byte
	replaced []replacement
}

func newValueTable() *valueTable {
	return &valueTable{
		spellings: map[string]*spelling{}, byFolded: map[string]*Value{}, weakSecrets: map[string]bool{},
		perKind: map[rules.Kind]int{},
	}
}

// add counts the findings of a line. What it returns is valid until the next call.
func (t *valueTable) add(line redact.Line, place Place) []replacement {
	t.replaced = t.replaced[:0]
	number, passed := line.Number, 0
	for i, finding := range line.Findings {
		t.key = append(append(t.key[:0], finding.Alias...), 0)
		if finding.Kind != rules.Secret {
			t.key = append(t.key, line.Text[finding.Start:finding.End]...)
		}
		spelled := t.spellings[string(t.key)]
		if spelled == nil {
			spelled = t.addSpelling(line, i, place)
		}
		number, passed = number+int64(bytes.Count(line.Text[passed:finding.Start], []byte("\n"))), finding.Start
		r := replacement{spelling: spelled, line: number}
		if value := spelled.value; value == nil {
			t.unlisted++
		} else {
			value.Count++
			r.isFirst = t.byFile && value.files.add(place)
		}
		t.replaced = append(t.replaced, r)
	}
	return t.replaced
}

func (t *valueTable) addSpelling(line redact.Line, i int, place Place) *spelling {
	finding := line.Findings[i]
	spelled := &spelling{alias: flatten(finding.Alias), original: string(codec.Plain(shownOriginal(line, finding)))}
	_, spelled.isEncoded = readableBase64(spelled.alias)
	folded := strings.ToLower(string(spelled.alias) + "\x00" + spelled.original)
	if spelled.value = t.byFolded[folded]; spelled.value == nil {
		if t.perKind[finding.Kind] == maxValues || t.size > maxText {
			return spelled
		}
		t.perKind[finding.Kind]++
		spelled.value = &Value{
			Kind: finding.Kind, Rule: finding.Rule, Original: spelled.original, Alias: string(finding.Alias),
			Place: place, Sample: replacementSample(line, i),
		}
		t.byFolded[folded], t.inOrder = spelled.value, append(t.inOrder, spelled.value)
	}
	if finding.Kind == rules.Secret && finding.End-finding.Start <= maxWordSize {
		t.weakSecrets[strings.ToLower(string(codec.Plain(line.Text[finding.Start:finding.End])))] = true
	}
	if t.size <= maxText {
		t.spellings[string(t.key)], t.size = spelled, t.size+len(t.key)
	}
	return spelled
}

// shownOriginal is the one way by which the text of a finding gets into a report.
func shownOriginal(line redact.Line, finding redact.Finding) []byte {
	if finding.Kind == rules.Secret {
		return []byte(stars)
	}
	return line.Text[finding.Start:finding.End]
}

func (t *valueTable) sorted() []*Value {
	kinds := rules.Kinds()
	return slices.SortedStableFunc(slices.Values(t.inOrder), func(a, b *Value) int {
		return cmp.Or(slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind), cmp.Compare(b.Count, a.Count))
	})
}

// Foremost returns n of the values, in their order. Each kind gets an equal share, or as many as it has.
func (r Report) Foremost(n int) []*Value {
	has, shares := map[rules.Kind]int{}, map[rules.Kind]int{}
	for _, value := range r.Values {
		has[value.Kind]++
	}
	for n = min(n, len(r.Values)); n > 0; {
		for _, kind := range rules.Kinds() {
			if n > 0 && shares[kind] < has[kind] {
				shares[kind]++
				n--
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(r.Values), func(value *Value) bool {
		shares[value.Kind]--
		return shares[value.Kind] < 0
	})
}
