package names

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/rules"
)

func TestVerdicts(t *testing.T) {
	lessons := [...]span.Lesson{span.RareWord, span.ObscureWord, span.WholeName, span.NamePart}
	for _, c := range []struct {
		grade span.Grade
		marks Marks
		want  [len(lessons)]Reach
	}{
		{span.Certain, 0, [...]Reach{Everywhere, Everywhere, InNames, BesidePrivateWords}},
		{span.Likely, 0, [...]Reach{Everywhere, Everywhere, InNames, BesidePrivateWords}},
		{span.Weak, 0, [...]Reach{Everywhere, InItsPositions, InItsPositions, InItsPositions}},
		{span.Stored, InPublicUse, [...]Reach{Everywhere, Everywhere, InNames, BesidePrivateWords}},
		{span.Certain, InPublicUse, [...]Reach{Everywhere, Everywhere, InCertainPositions, InCertainPositions}},
		{span.Likely, InPublicUse, [...]Reach{Everywhere, Nowhere, Nowhere, Nowhere}},
		{span.Weak, InPublicUse, [...]Reach{Nowhere, Nowhere, Nowhere, Nowhere}},
	} {
		for i, lesson := range lessons {
			if e := (Evidence{Grade: c.grade, Lesson: lesson, Marks: c.marks}); e.Verdict() != c.want[i] {
				t.Errorf("%+v: got %d, want %d", e, e.Verdict(), c.want[i])
			}
		}
	}
}

func joined(all []Evidence) (sum Evidence) {
	for _, e := range all {
		sum = sum.Join(e)
	}
	return sum
}

func TestJoinDependsOnNoOrderOrGrouping(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		all := make([]Evidence, 2+random.IntN(4))
		for i := range all {
			rule := random.IntN(3)
			all[i] = Evidence{Rule: uint16(rule), Kind: span.Kind(2 - rule),
				Grade:  span.Weak + span.Grade(random.IntN(5)/2),
				Lesson: span.NamePart + span.Lesson(random.IntN(5))}
			if random.IntN(6) == 0 {
				all[i] = Evidence{Marks: InPublicUse}
			}
		}
		want := joined(all)
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		if cut := random.IntN(len(all)); joined(all[:cut]).Join(joined(all[cut:])) != want || want.Join(want) != want {
			t.Fatalf("%+v, cut at %d, don't give %+v", all, cut, want)
		}
	}
}

func TestTwoSortsOfWeakPositionMakeALikelyOne(t *testing.T) {
	one := Evidence{Rule: 1, Grade: span.Weak, Lesson: span.ObscureWord}
	other := one
	if other.Rule = 2; one.Join(one).Verdict() != InItsPositions || one.Join(other).Verdict() != Everywhere {
		t.Errorf("got %+v and %+v", one.Join(one), one.Join(other))
	}
}

func teach(t *testing.T, s *Store, text string, lesson span.Span) {
	t.Helper()
	var h Harvest
	lesson.End = int32(len(text))
	if h.Add([]byte(text), lesson); s.Absorb(&h) != nil {
		t.Fatal("the store is full")
	}
}

func builtinRules(t *testing.T) *match.Rules {
	all, err := match.Compile(rules.Builtin(), nil, false, vocab.New(rules.Builtin(), vocab.Options{}))
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestExportAndImportKeepEveryVerdictAndNoSecret(t *testing.T) {
	all, first, second := builtinRules(t), NewStore(), NewStore()
	var taught []string
	for grade := span.Weak; grade <= span.Certain; grade++ {
		for lesson := span.NamePart; lesson <= span.RareWord; lesson++ {
			for _, use := range []string{"own", "public"} {
				word := fmt.Sprintf("zq%c%c%s", 'a'+grade, 'a'+lesson, use)
				teach(t, first, word, span.Span{Rule: all.ByID("user-field").Index, Grade: grade, Lesson: lesson})
				if taught = append(taught, word); use == "public" {
					teach(t, first, word, span.Span{Lesson: span.PublicUse})
				}
			}
		}
	}
	for text, lesson := range map[string]span.Lesson{"k7Qz4Lp9Xw2v": span.StrongSecret, "sunflower": span.WeakSecret} {
		teach(t, first, text, span.Span{Rule: all.ByID("secret-password").Index, Form: span.Secret, Lesson: lesson})
	}
	stored := first.Export(all)
	if text := strings.ToLower(fmt.Sprint(stored)); strings.Contains(text, "k7qz") ||
		strings.Contains(text, "sunflower") {
		t.Errorf("a secret stands in %s", text)
	}
	if err := second.Import(all, stored); err != nil || !reflect.DeepEqual(second.Export(all), stored) {
		t.Fatalf("%v: %v comes back as %v", err, stored, second.Export(all))
	}
	for _, word := range taught {
		if before, after := first.words.get([]byte(word)),
			second.words.get([]byte(word)); before.Verdict() != after.Verdict() {
			t.Errorf("%+v comes back as %+v", before, after)
		}
	}
	if second.secrets.findText([]byte("k7Qz4Lp9Xw2v"), false) == nil ||
		second.secrets.findText([]byte("sunflower"), true) == nil {
		t.Error("a secret is lost")
	}
}

func TestADamagedDigestIsRefused(t *testing.T) {
	all, digest := builtinRules(t), strings.Repeat("ab", 16)
	for _, text := range []string{"", "0db4d:8:14:ab", "0db4d:9:14:" + digest, "f0db4d0:8:14:" + digest} {
		if NewStore().Import(all, []rules.Learned{{Kind: rules.Secret, Digests: rules.Lines{text}}}) == nil {
			t.Errorf("%q is taken", text)
		}
	}
}

func TestABoundedStoreForgetsOnlyWhatWasSeenLongAgo(t *testing.T) {
	const bound = 32 << 10
	s, rare := NewStore(), span.Span{Grade: span.Certain, Lesson: span.RareWord}
	if err := s.Import(builtinRules(t), []rules.Learned{{Kind: rules.User, Words: rules.Lines{"given"}}}); err != nil {
		t.Fatal(err)
	}
	s.Bound(bound)
	teach(t, s, "once", rare)
	teach(t, s, "often", rare)
	for i := range 5000 {
		teach(t, s, fmt.Sprint("zq", i), rare)
		if s.Touch([]byte("often"), []span.Span{{End: 5}}); s.size() > bound*9/8 {
			t.Fatalf("the store takes %d bytes", s.size())
		}
	}
	known := slices.DeleteFunc([]string{"given", "once", "often", "zq0", "zq4999"}, func(word string) bool {
		return s.words.get([]byte(word)).Verdict() == Nowhere
	})
	if !slices.Equal(known, []string{"given", "often", "zq4999"}) || s.Forgotten() == 0 || s.Len() != 5003 {
		t.Errorf("it knows %v, and has forgotten %d of %d", known, s.Forgotten(), s.Len())
	}
}

func TestACloneLearnsApart(t *testing.T) {
	s, rare := NewStore(), span.Span{Grade: span.Certain, Lesson: span.RareWord}
	teach(t, s, "Tolvane", rare)
	clone := s.Clone()
	teach(t, clone, "tolvane", span.Span{Lesson: span.PublicUse})
	if teach(t, clone, "quillfen", rare); s.Len() != 1 || clone.Len() != 2 ||
		s.words.get([]byte("tolvane")).Marks != 0 {
		t.Errorf("the store has %d names, and its clone %d", s.Len(), clone.Len())
	}
}
