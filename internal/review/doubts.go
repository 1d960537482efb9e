package review

import "slices"

const (
	// askedScore is the least score of a leftover that is worth a question. An unknown word in prose has it.
	askedScore = 1
	// mostAsked is the most questions about leftovers that no rule has found in another place.
	mostAsked = 50
)

// Doubt is a leftover that may be private, or else a replaced value that may be public.
type Doubt struct {
	Leftover *Leftover
	Value    *Value
}

// Doubts returns what is worth asking a person, the most suspect first. A leak matters more than a needless alias, so
// the values come last.
func (r Report) Doubts() (doubts []Doubt) {
	guesses := 0
	for _, left := range r.Leftovers {
		if left.certainty() == 0 {
			if guesses++; guesses > mostAsked || left.score < askedScore {
				break
			}
		}
		if !left.TooLong {
			doubts = append(doubts, Doubt{Leftover: left})
		}
	}
	for _, value := range r.DoubtfulValues() {
		doubts = append(doubts, Doubt{Value: value})
	}
	return doubts
}

// DoubtfulValues returns the values that may have been replaced needlessly, the most frequent first.
func (r Report) DoubtfulValues() []*Value {
	doubtful := slices.DeleteFunc(slices.Clone(r.Values), func(v *Value) bool { return !v.Doubtful })
	slices.SortStableFunc(doubtful, func(a, b *Value) int { return int(b.Count - a.Count) })
	return doubtful
}
