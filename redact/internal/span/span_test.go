package span

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func at(start, end int32, form Form) Span {
	return Span{Start: start, End: end, Form: form, Grade: Certain}
}

func TestMerge(t *testing.T) {
	forced := Span{Start: 2, End: 4, Form: Word, Grade: Forced}
	domain := Span{Start: 0, End: 11, Form: Domain, Arg: 7}
	for name, c := range map[string]struct{ spans, want []Span }{
		"apart":                  {[]Span{at(0, 2, Word), at(2, 4, IPv4)}, []Span{at(0, 2, Word), at(2, 4, IPv4)}},
		"the same range":         {[]Span{at(0, 4, Word), at(0, 4, UUID)}, []Span{at(0, 4, UUID)}},
		"a word in an address":   {[]Span{at(0, 9, IPv6), at(2, 4, Word)}, []Span{at(0, 9, IPv6)}},
		"a secret in an address": {[]Span{at(0, 9, IPv6), at(2, 4, Secret)}, []Span{at(0, 9, Secret)}},
		"two that run together":  {[]Span{at(0, 5, IPv4), at(3, 9, MAC)}, []Span{at(0, 9, Word)}},
		"kept":                   {[]Span{at(0, 9, Kept), at(2, 4, Secret)}, nil},
		"kept in part":           {[]Span{at(0, 3, Kept), at(2, 4, Secret)}, []Span{at(2, 4, Secret)}},
		"forced":                 {[]Span{at(0, 9, Kept), forced}, []Span{forced}},
		"a word behind a shield": {[]Span{at(0, 9, Shield), at(2, 4, Word)}, nil},
		"a secret behind it":     {[]Span{at(0, 9, Shield), at(2, 4, Secret)}, []Span{at(2, 4, Secret)}},
		"beyond an alias":        {[]Span{at(0, 4, Passed), at(2, 9, Word)}, []Span{at(0, 4, Passed), at(4, 9, Word)}},
		"in a domain's suffix": {[]Span{domain, at(8, 11, Word)},
			[]Span{{End: 7, Form: Word, Arg: 7}, at(8, 11, Word)}},
		"lessons and cues vanish": {[]Span{at(0, 4, Taught), at(5, 9, KeyCue)}, nil},
	} {
		if Sort(c.spans); !slices.Equal(Merge(slices.Clone(c.spans)), c.want) {
			t.Errorf("%s: got %v, want %v", name, Merge(c.spans), c.want)
		}
	}
}

func drawSpans(random *rand.Rand, count int) []Span {
	forms := []Form{Word, Account, UUID, IPv4, Base64, Secret, Fixed, Taught}
	spans := make([]Span, count)
	for i := range spans {
		start := random.Int32N(200)
		spans[i] = at(start, start+1+random.Int32N(12), forms[random.IntN(len(forms))])
	}
	return spans
}

func TestMergeUncoversNothingAndCoversNoMore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	covered := func(spans []Span) (bytes [256]bool) {
		for _, s := range spans {
			for i := s.Start; i < s.End && s.Form.Hides(); i++ {
				bytes[i] = true
			}
		}
		return bytes
	}
	for range 500 {
		spans := drawSpans(random, random.IntN(40))
		Sort(spans)
		merged := Merge(slices.Clone(spans))
		for i := 1; i < len(merged); i++ {
			if merged[i].Start < merged[i-1].End {
				t.Fatalf("%v overlap", merged[i-1:i+1])
			}
		}
		if covered(merged) != covered(spans) {
			t.Fatalf("%v become %v", spans, merged)
		}
	}
}

func TestSortAndJoinAgreeWithAFullSort(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		a, b := drawSpans(random, random.IntN(300)), drawSpans(random, random.IntN(20))
		want := slices.SortedFunc(slices.Values(slices.Concat(a, b)), Compare)
		Sort(a)
		if Sort(b); !slices.Equal(Join(a, b), want) {
			t.Fatalf("got %v, want %v", Join(a, b), want)
		}
	}
}

func TestKindsAndGradesKeepTheirNames(t *testing.T) {
	for kind, name := range map[Kind]string{UserKind: "user", HostKind: "host", IPKind: "ip", MACKind: "mac",
		SecretKind: "secret"} {
		if string(kind.Name()) != name || KindOf(kind.Name()) != kind {
			t.Errorf("%s is called %s", name, kind.Name())
		}
	}
	for grade := Weak; grade <= Stored; grade++ {
		if got := GradeOf(grade.Name(), Stored); got != grade {
			t.Errorf("grade %d comes back as %d", grade, got)
		}
	}
}
