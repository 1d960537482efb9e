package review

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

const (
	// alwaysListed is how many leftovers are listed whatever their scores, since a short list costs its reader little.
	alwaysListed = 100
	// listedScore is the least score of the others. An unknown word has it, but not in code, or as one of a crowd.
	listedScore = 0.5
	// publicFactor is for a word that the input uses as a program's own: as a type, a key, a unit or a command.
	publicFactor = 0.2
	// survivorShare is the least share of its places in which a public word is replaced, for the others to come first.
	survivorShare = 0.1
)

// rank returns the leftovers that deserve a look, and the number of those that don't. What a rule has found in another
// place comes first. For the rest, position counts most and frequency little, since a name leaks if it stands once, and
// jargon is frequent.
func rank(t *leftoverTable, replaced *valueTable, r *redact.Redactor) (ranked []*Leftover, slight int) {
	for _, value := range replaced.inOrder {
		if left := t.byText[strings.ToLower(value.Original)]; left != nil && utf8.RuneCountInString(left.Text) > 1 {
			left.replaced = append(left.replaced, value)
			left.ReplacedElsewhere, left.Why = true, "replaced elsewhere"
		}
	}
	for _, left := range t.inOrder {
		if folded := strings.ToLower(left.Text); !t.kept[folded] && left.weigh(r, replaced.weakSecrets[folded]) {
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

// weigh adds the engine's evidence to what the positions of a leftover say, and reports whether it may be private.
func (l *Leftover) weigh(r *redact.Redactor, isSecretElsewhere bool) bool {
	if l.Sort == public && (l.ReplacedElsewhere || isSecretElsewhere) {
		l.Sort = word
	}
	if l.Sort != word {
		return l.weight > 0
	}
	switch x := r.Explain(l.Text); {
	case isSecretElsewhere:
		l.Sort, l.unmasked, l.Text, l.Why = password, l.Text, stars, "a secret elsewhere"
		return true
	case l.ReplacedElsewhere:
		l.weighSurvivor(x)
		return true
	case x.Doubtful && l.weight > 0:
		l.weight = max(l.weight, 1)
		isPrivate := func(e redact.Evidence) bool { return e.Grade != rules.PublicGrade }
		if i := slices.IndexFunc(x.Evidence, isPrivate); i >= 0 {
			l.Why = "in a position of the rule " + x.Evidence[i].Rule
		}
	case x.PublicUse:
		l.weight *= publicFactor
	}
	return l.weight > 0
}

// weighSurvivor weighs what is left of a word that is replaced elsewhere. If the word is public and nearly always left,
// as "socket" is in a bundle, then it is rather the replacement that is wrong.
func (l *Leftover) weighSurvivor(x redact.Explanation) {
	var replaced int64
	for _, value := range l.replaced {
		replaced += value.Count
	}
	isPrivate := l.weight > 0 && !x.PublicUse
	share := float64(replaced) / float64(replaced+l.Count)
	l.weight = (l.weight + 1) * math.Sqrt(share)
	if l.givesAway = isPrivate || share >= survivorShare; !l.givesAway {
		for _, value := range l.replaced {
			value.Doubtful = true
		}
	}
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
