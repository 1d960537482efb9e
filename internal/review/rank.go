package review

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/logalias/logalias/redact"
)

const (
	// alwaysListed is how many leftovers are listed whatever their scores, since a short list costs its reader little.
	alwaysListed = 100
	// listedScore is the least score of the others. An unknown word has it, but not in code, or as one of a crowd.
	listedScore = 0.5
)

// rank returns the leftovers that deserve a look, and the number of those that don't. What a rule has found in another
// place comes first. For the rest, position counts most and frequency little, since a name leaks if it stands once, and
// jargon is frequent.
func rank(t *leftoverTable, replaced *valueTable, r *redact.Redactor) (ranked []*Leftover, slight int) {
	for _, value := range replaced.inOrder {
		if left := t.byText[keyOf(value.Original)]; left != nil && utf8.RuneCountInString(left.Text) > 1 {
			left.replaced = append(left.replaced, value)
			left.ReplacedElsewhere, left.Why = true, "replaced elsewhere"
		}
	}
	kin := kinOf(replaced.inOrder)
	for _, left := range t.inOrder {
		if !t.kept[keyOf(left.Text)] && left.weigh(r, kin, replaced.weakSecrets[strings.ToLower(left.Text)]) {
			variety := float64(bits.OnesCount32(left.positions &^ dullPositions))
			left.score = left.weight * (1 + math.Log10(float64(left.Count))/5) * (1 + variety/5)
			ranked = append(ranked, left)
		}
	}
	slices.SortStableFunc(ranked, bySuspicion)
	// A thousand request ids mustn't push everything else off the screen.
	ahead := map[crowd]float64{}
	for _, left := range ranked {
		if left.crowd.position != inHome {
			left.score /= math.Sqrt(max(1, ahead[left.crowd]))
			ahead[left.crowd]++
		}
	}
	slices.SortStableFunc(ranked, bySuspicion)
	isSlight := func(left *Leftover) bool { return left.certainty() == 0 && left.score < listedScore }
	if cut := slices.IndexFunc(ranked[min(len(ranked), alwaysListed):], isSlight); cut >= 0 {
		return ranked[:alwaysListed+cut], len(ranked) - alwaysListed - cut
	}
	return ranked, 0
}

func bySuspicion(a, b *Leftover) int {
	return cmp.Or(b.certainty()-a.certainty(), cmp.Compare(b.score, a.score))
}

func (l *Leftover) certainty() int {
	switch {
	case l.Sort == password:
		return 2
	case l.givesAway:
		return 1
	}
	return 0
}
