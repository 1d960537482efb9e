package review

import (
	"cmp"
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
	// password is a word that a rule has taken for a secret in another place. Its text is masked.
	password Sort = "password"
	// public is a word that is listed only if it turns out to be replaced elsewhere.
	public Sort = "public"
)

// Leftover is text in the output that may be private.
type Leftover struct {
	Sort Sort `json:"sort"`
	// Text is the value for --hide, or only its start if it is TooLong for that.
	Text    string `json:"text"`
	TooLong bool   `json:"tooLong,omitempty"`
	Count   int64  `json:"count"`
	// ReplacedElsewhere says that the word has an alias in other places, which this one gives away.
	ReplacedElsewhere bool `json:"replacedElsewhere,omitempty"`
	// Why, Place and Sample are of its most telling occurrence. Why may be empty. Sample has three spans.
	Why    string `json:"why"`
	Place  Place  `json:"place"`
	Sample []Span `json:"sample"`

	// unmasked is the text of a password.
	unmasked string
	// replaced holds the values that are the same word, and givesAway says that this leftover shows what they hide.
	replaced  []*Value
	givesAway bool
	files     tallies
	weight    float64
	// positions has a bit for each position that it was seen in.
	positions uint32
	// crowd is shared by leftovers that stand in the same field or list.
	crowd crowd
	score float64
}

// Secret returns the text of a leftover that is, or may be, a secret. It must not be shown or saved.
func (l *Leftover) Secret() (text string, ok bool) {
	return cmp.Or(l.unmasked, l.Text), l.Sort == password || l.Sort == random
}

// IsDashedName reports whether the leftover is several words with dashes or underscores between them.
func (l *Leftover) IsDashedName() bool { return l.Sort == word && strings.ContainsAny(l.Text, "-_") }

// IsMasked reports whether Text only stands for the leftover.
func (l *Leftover) IsMasked() bool { return l.Sort == password }

type crowd struct {
	sort     Sort
	position position
	after    string
}

// sighting is one occurrence of an atom.
type sighting struct {
	line  *line
	start int
	place Place
	// around is what the atom's neighbours say of it.
	around   position
	previous *atom
}

// leftoverTable holds every word of the output, since any may turn out to be replaced in a later line.
type leftoverTable struct {
	inOrder []*Leftover
	byText  map[string]*Leftover
	// kept holds what the user has said may stay.
	kept            map[string]bool
	byFile, crowded bool
}

// keyOf is the same for the spellings that --hide takes for one.
func keyOf(text string) string { return strings.ReplaceAll(strings.ToLower(text), "_", "-") }

func newLeftoverTable(keep []string) *leftoverTable {
	t := &leftoverTable{byText: map[string]*Leftover{}, kept: map[string]bool{}}
	for _, text := range keep {
		t.kept[keyOf(text)] = true
	}
	return t
}

func (t *leftoverTable) add(c *candidate, seen sighting, found *news) {
	weight, at := c.weightAt(seen.around)
	if weight == 0 && c.sort == host {
		return
	}
	if c.leftover == nil {
		if c.leftover = t.find(c, weight); c.leftover == nil {
			return
		}
	}
	left := c.leftover
	if left.Count++; left.Count == 1 && c.sort == word {
		found.words = append(found.words, left.Text)
	}
	if t.byFile && left.files.add(seen.place) && weight > 0 && c.sort != random {
		found.inFile = true
	}
	left.positions |= 1 << at
	if weight > left.weight || left.Count == 1 {
		left.weight, left.Why, left.Place = weight, positions[at].why, seen.place
		left.crowd = crowd{c.sort, at, strings.Clone(seen.previous.text[:min(len(seen.previous.text), marginBefore)])}
		left.Sample = leftoverSample(seen.line.text, seen.start+c.start, seen.start+c.end)
	}
}

// find returns the leftover of a candidate, or nil if there is no room for it.
func (t *leftoverTable) find(c *candidate, weight float64) *Leftover {
	// A copy lets go of the atom, which may be huge.
	text := strings.Clone(strings.ToValidUTF8(c.text[:min(len(c.text), maxHideSize)], ""))
	folded := keyOf(text)
	if left := t.byText[folded]; left != nil || text == "" {
		return left
	}
	// Random values are all different, and mustn't take the room of a name that comes late.
	if n := len(t.inOrder); n >= 2*maxLeftovers || n >= maxLeftovers && c.sort != word && weight < tellingWeight {
		t.crowded = true
		return nil
	}
	left := &Leftover{Sort: c.sort, Text: text, TooLong: len(c.text) > maxHideSize}
	t.byText[folded], t.inOrder = left, append(t.inOrder, left)
	return left
}
