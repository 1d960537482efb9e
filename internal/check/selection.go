package check

import (
	"cmp"
	"slices"

	"github.com/logalias/logalias/rules"
)

// Selection picks findings for a reader that takes only so many. If all don't fit, it keeps one for each distinct value
// of a file. If those don't fit either, it keeps the secrets, and then as many values of each file as of any other.
type Selection struct {
	limit int
	total int64
	// all is dropped once it has grown beyond the limit.
	all    []Finding
	firsts []numbered
}

type numbered struct {
	Finding
	number int64
}

// NewSelection returns a selection of at most limit findings.
func NewSelection(limit int) *Selection { return &Selection{limit: limit} }

// Add offers the next finding.
func (s *Selection) Add(f Finding) {
	if s.total++; s.total > int64(s.limit) {
		s.all = nil
	} else {
		s.all = append(s.all, f)
	}
	if f.Repeat == 0 {
		if s.firsts = append(s.firsts, numbered{f, s.total}); len(s.firsts)/2 > s.limit {
			s.trim()
		}
	}
}

func (s *Selection) trim() {
	rank := func(f numbered) int {
		if f.Kind == rules.Secret {
			return 0
		}
		return 1
	}
	slices.SortFunc(s.firsts, func(a, b numbered) int {
		return cmp.Or(rank(a)-rank(b), a.Value-b.Value, cmp.Compare(a.number, b.number))
	})
	s.firsts = s.firsts[:min(len(s.firsts), s.limit)]
}

// Kept returns the chosen findings in the order in which they came, and the number of the others.
func (s *Selection) Kept() (kept []Finding, cut int64) {
	if s.total <= int64(s.limit) {
		return s.all, 0
	}
	s.trim()
	slices.SortFunc(s.firsts, func(a, b numbered) int { return cmp.Compare(a.number, b.number) })
	for _, f := range s.firsts {
		kept = append(kept, f.Finding)
	}
	return kept, s.total - int64(len(kept))
}
