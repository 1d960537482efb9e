package span

import (
	"cmp"
	"slices"
)

// Compare orders spans by their start. Of two that start together, the one that wins comes first.
func Compare(a, b Span) int {
	switch {
	case a.Start != b.Start:
		return int(a.Start - b.Start)
	case a.End != b.End:
		return int(b.End - a.End)
	}
	return cmp.Or(int(traits[b.Form].precedence)-int(traits[a.Form].precedence), int(a.Rule)-int(b.Rule),
		int(a.Kind)-int(b.Kind), int(b.Grade)-int(a.Grade))
}

// Sort is quick on the nearly sorted spans that a scan gives, and never quadratic.
func Sort(spans []Span) {
	moves := 16 * len(spans)
	for i := 1; i < len(spans); i++ {
		if spans[i].Start > spans[i-1].Start {
			continue
		}
		span, j := spans[i], i
		for ; j > 0 && Compare(span, spans[j-1]) < 0; j-- {
			spans[j] = spans[j-1]
		}
		spans[j] = span
		if moves -= i - j; moves < 0 {
			slices.SortFunc(spans, Compare)
			return
		}
	}
}

// Join adds the sorted spans of more to the sorted spans.
func Join(spans, more []Span) []Span {
	own := len(spans) - 1
	spans = append(spans, more...)
	for at, other := len(spans)-1, len(more)-1; other >= 0; at-- {
		if own >= 0 && spans[own].Start >= more[other].Start && Compare(spans[own], more[other]) > 0 {
			spans[at], own = spans[own], own-1
		} else {
			spans[at], other = more[other], other-1
		}
	}
	return spans
}

// Merge settles the overlaps of sorted spans, in place, and returns those that hide or pass. No byte of a span that
// loses is left uncovered, unless a rule keeps all of it.
func Merge(spans []Span) []Span {
	out := spans[:0]
	var keptEnd, shieldEnd int32
	for _, s := range spans {
		isSpared := s.Grade != Forced && (s.End <= keptEnd || s.End <= shieldEnd && traits[s.Form].keepsShape)
		switch {
		case s.Form == Kept:
			keptEnd = max(keptEnd, s.End)
		case s.Form == Shield:
			shieldEnd = max(shieldEnd, s.End)
		case isSpared || !s.Form.Hides() && s.Form != Passed:
		case len(out) == 0 || s.Start >= out[len(out)-1].End:
			out = append(out, s)
		default:
			if rest, stands := overlap(&out[len(out)-1], s); stands {
				out = append(out, rest)
			}
		}
	}
	return out
}

// overlap settles a span that starts within the last one. It returns what is left of it, if that stands by itself.
func overlap(last *Span, s Span) (rest Span, stands bool) {
	switch sticksOut := s.End > last.End; {
	case last.Form == Domain && s.Start >= last.Start+int32(last.Arg):
		last.Form, last.End = Word, last.Start+int32(last.Arg)
		return s, true
	case last.Form == Passed:
		s.Start = last.End
		return s, sticksOut
	case s.Form == Passed:
		return s, false
	case s.Form == Secret && traits[last.Form].keepsShape:
		last.Form, last.Kind, last.Rule = Secret, s.Kind, s.Rule
	case sticksOut && last.Form != Secret && last.Form != Fixed:
		// Two values that run into each other have no shape to keep.
		last.Form = Word
		if s.Kind == SecretKind || last.Kind == SecretKind {
			last.Form, last.Kind = Secret, SecretKind
		}
	}
	last.End = max(last.End, s.End)
	return s, false
}
