package review

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

const (
	// maxValues is the most distinct values of one kind that are listed. It bounds memory.
	maxValues = 50_000
	// maxText is the most bytes of values and aliases that are held. Only many huge ones reach it.
	maxText = 32 << 20
	// mask stands for a secret, whatever its length.
	mask = "********"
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
}

type valueTable struct {
	inOrder []*Value
	// byKey finds a value by its alias and original, both as they were spelled and as they are in lower case.
	byKey    map[string]*Value
	perKind  map[rules.Kind]int
	size     int
	unlisted int64
	key      []byte
}

func newValueTable() *valueTable {
	return &valueTable{byKey: map[string]*Value{}, perKind: map[rules.Kind]int{}}
}

func (t *valueTable) add(line redact.Line, place Place) {
	for i, finding := range line.Findings {
		t.key = append(append(t.key[:0], finding.Alias...), 0)
		if finding.Kind != rules.Secret {
			t.key = append(t.key, line.Text[finding.Start:finding.End]...)
		}
		value := t.byKey[string(t.key)]
		if value == nil {
			value = t.addSpelling(line, i, place)
		}
		if value == nil {
			t.unlisted++
		} else {
			value.Count++
		}
	}
}

// addSpelling returns the value of a finding whose spelling is new, or nil if there is no room for it.
func (t *valueTable) addSpelling(line redact.Line, i int, place Place) *Value {
	finding := line.Findings[i]
	folded := string(bytes.ToLower(codec.Plain(t.key)))
	value := t.byKey[folded]
	if value == nil {
		if t.perKind[finding.Kind] == maxValues || t.size > maxText {
			return nil
		}
		t.perKind[finding.Kind]++
		value = &Value{
			Kind: finding.Kind, Rule: finding.Rule, Original: string(codec.Plain(shownOriginal(line, finding))),
			Alias: string(finding.Alias), Place: place, Sample: replacementSample(line, i),
		}
		t.byKey[folded], t.inOrder = value, append(t.inOrder, value)
	}
	if t.size <= maxText {
		t.byKey[string(t.key)], t.size = value, t.size+len(t.key)
	}
	return value
}

// shownOriginal is the one way by which the text of a finding gets into a report.
func shownOriginal(line redact.Line, finding redact.Finding) []byte {
	if finding.Kind == rules.Secret {
		return []byte(mask)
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
