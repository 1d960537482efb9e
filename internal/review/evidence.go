package review

import (
	"math"
	"strings"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

const (
	// publicFactor is for a word that the input uses as a program's own: as a type, a key, a unit or a command.
	publicFactor = 0.2
	// sparedWeight is for a name of common words in a likely position, and minSpared the length from which it counts.
	sparedWeight, minSpared = 0.8, 3
	// disputedWeight is for an ordinary word that stands in a likely position, but is also in public use.
	disputedWeight = 0.4
	// survivorShare is the least share of its places in which a public word is replaced, for the others to come first.
	survivorShare = 0.1
)

// weigh adds the engine's evidence to what the positions of a leftover say, and reports whether it may be private.
func (l *Leftover) weigh(r *redact.Redactor, kin kin, isSecretElsewhere bool) bool {
	if trait := traitOf(l.Text); kin[trait] && !l.ReplacedElsewhere {
		l.raise(tellingWeight, "like a replaced value", trait)
	}
	if l.Sort != word && l.Sort != public {
		return l.weight > 0
	}
	x := r.Explain(l.Text)
	if !l.ReplacedElsewhere && len(l.Text) >= minSpared {
		l.weighSpared(x)
	}
	switch l.Sort = word; {
	case isSecretElsewhere:
		l.Sort, l.unmasked, l.Text, l.Why = password, l.Text, stars, "a secret elsewhere"
		return true
	case l.ReplacedElsewhere:
		l.weighSurvivor(x)
		return true
	case x.Doubtful:
		l.weighDoubtful(x)
	case x.PublicUse:
		l.weight *= publicFactor
	}
	return l.weight > 0
}

// weighDoubtful weighs a word that a rule has found in its position, and that stays on other evidence.
func (l *Leftover) weighDoubtful(x redact.Explanation) {
	for _, e := range x.Evidence {
		switch {
		case e.Grade == rules.PublicGrade, e.Grade == rules.WeakGrade && l.weight == 0:
			continue
		case l.weight == 0:
			l.weight = disputedWeight
		default:
			l.weight = max(l.weight, 1)
		}
		l.Why = "in a position of the rule " + e.Rule
		return
	}
}

// weighSpared weighs a name that a rule has found in its position, and left since all its words are common. One generic
// word, such as main or src, counts only where the position is certain.
func (l *Leftover) weighSpared(x redact.Explanation) {
	isGeneric := l.Sort == public && !strings.ContainsAny(l.Text, "-_")
	for _, e := range x.Spared {
		switch why := "in a position of the rule " + e.Rule; {
		case e.Grade == rules.CertainGrade:
			l.raise(tellingWeight, why, e.Rule)
		case !isGeneric:
			l.raise(sparedWeight, why, e.Rule)
		}
	}
}

// raise gives a leftover a weight, if that is more than it has. It then shares a crowd with the others of its group.
func (l *Leftover) raise(weight float64, why, group string) {
	if weight > l.weight {
		l.weight, l.Why, l.crowd = weight, why, crowd{after: group}
	}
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
