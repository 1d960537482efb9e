package review

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"
)

// maxLeftovers bounds memory. Beyond it only what stands in a telling position is taken, up to twice as many.
const maxLeftovers = 100_000

// maxHideSize is the longest value that --hide takes.
const maxHideSize = 256

// Sort is what a leftover looks like.
type Sort string

// The sorts of leftover.
const (
	word    Sort = "word"
	host    Sort = "host"
	address Sort = "address"
	random  Sort = "random"
)

// Leftover is text in the output that may be private.
type Leftover struct {
	Sort Sort `json:"sort"`
	// Text is the value for --hide, or only its start if it is TooLong for that.
	Text    string `json:"text"`
	TooLong bool   `json:"tooLong,omitempty"`
	Count   int64  `json:"count"`
	// Why, Place and Sample are of its most telling occurrence. Why may be empty. Sample has three spans.
	Why    string `json:"why"`
	Place  Place  `json:"place"`
	Sample []Span `json:"sample"`

	weight float64
	// positions has a bit for each position that it was seen in.
	positions uint32
	// crowd is shared by leftovers that stand in the same field or list.
	crowd crowd
	score float64
}

type crowd struct {
	sort     Sort
	position position
	after    string
}

// sighting is one occurrence of a token.
type sighting struct {
	line     []byte
	start    int
	place    Place
	position position
	// after is the token before this one.
	after string
}

type leftoverTable struct {
	inOrder []*Leftover
	byText  map[string]*Leftover
	// kept holds what the user has said may stay.
	kept    map[string]bool
	crowded bool
}

func newLeftoverTable(keep []string) *leftoverTable {
	t := &leftoverTable{byText: map[string]*Leftover{}, kept: map[string]bool{}}
	for _, text := range keep {
		t.kept[strings.ToLower(text)] = true
	}
	return t
}

func (t *leftoverTable) add(c *candidate, seen sighting) {
	weight, at := c.weightAt(seen.position)
	if weight == 0 {
		return
	}
	if c.leftover == nil {
		if c.leftover = t.find(c, weight); c.leftover == nil {
			return
		}
	}
	left := c.leftover
	left.Count++
	left.positions |= 1 << at
	if weight > left.weight {
		left.weight, left.Why, left.Place = weight, positions[at].why, seen.place
		left.crowd = crowd{c.sort, at, strings.Clone(seen.after[:min(len(seen.after), marginBefore)])}
		left.Sample = leftoverSample(seen.line, seen.start+c.start, seen.start+c.end)
	}
}

// find returns the leftover of a candidate, or nil if it isn't to be listed.
func (t *leftoverTable) find(c *candidate, weight float64) *Leftover {
	// A copy lets go of the token, which may be huge.
	text := strings.Clone(strings.ToValidUTF8(c.text[:min(len(c.text), maxHideSize)], ""))
	folded := strings.ToLower(text)
	if left := t.byText[folded]; left != nil || t.kept[folded] {
		return left
	}
	if n := len(t.inOrder); n >= 2*maxLeftovers || n >= maxLeftovers && weight < tellingWeight {
		t.crowded = true
		return nil
	}
	left := &Leftover{Sort: c.sort, Text: text, TooLong: len(text) < len(c.text)}
	t.byText[folded], t.inOrder = left, append(t.inOrder, left)
	return left
}

// ranked puts position first. Frequency counts for little, since a name leaks if it stands once, and jargon is
// frequent. What stands in several sorts of position is more likely a name.
func (t *leftoverTable) ranked(replaced []*Value) []*Leftover {
	// The rules took such a word for private in one place, and their brakes kept it from spreading.
	for _, value := range replaced {
		if left := t.byText[strings.ToLower(value.Original)]; left != nil {
			left.weight, left.Why = max(left.weight, tellingWeight), "replaced elsewhere"
		}
	}
	byScore := func(a, b *Leftover) int { return cmp.Compare(b.score, a.score) }
	for _, left := range t.inOrder {
		variety := float64(bits.OnesCount32(left.positions &^ dullPositions))
		left.score = left.weight * (1 + math.Log10(float64(left.Count))/5) * (1 + variety/5)
	}
	ranked := slices.SortedStableFunc(slices.Values(t.inOrder), byScore)
	// A thousand request ids mustn't push everything else off the screen.
	ahead := map[crowd]float64{}
	for _, left := range ranked {
		if left.crowd.position != inHome {
			left.score /= math.Sqrt(1 + ahead[left.crowd])
			ahead[left.crowd]++
		}
	}
	slices.SortStableFunc(ranked, byScore)
	return ranked
}
