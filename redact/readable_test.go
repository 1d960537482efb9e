package redact

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"text/tabwriter"

	"github.com/logalias/logalias/rules"
)

func readableRules(t *testing.T) *rules.Set {
	set, err := rules.Builtin().With(rules.File{Readable: true})
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// tabulated lays the cells of a text out as kubectl does.
func tabulated(text string) string {
	var table strings.Builder
	w := tabwriter.NewWriter(&table, 0, 8, 3, ' ', 0)
	for line := range strings.Lines(text) {
		fmt.Fprintln(w, strings.Join(strings.Fields(line), "\t"))
	}
	w.Flush()
	return table.String()
}

func TestReadableTablesStayAlignedAndPassASecondRun(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 4))
	readable, other := newRedactor(t, Options{Rules: readableRules(t)}), newRedactor(t, Options{})
	for range 200 {
		rows := "NAME READY IP NODE AGE\n"
		for range 1 + random.IntN(6) {
			rows += fmt.Sprintf("zorv%sth-api-%d 1/1 10.%d.3.%d quill%sn %dd\n", strings.Repeat("a", 1+random.IntN(14)),
				random.IntN(200), random.IntN(250), 1+random.IntN(250),
				strings.Repeat("o", 1+random.IntN(14)), random.IntN(99))
		}
		got := rewriteText(t, readable, tabulated(rows))
		if got != tabulated(got) || strings.Contains(got, "zorva") {
			t.Fatalf("%s becomes\n%s", tabulated(rows), got)
		}
		if again := rewriteText(t, other, got); again != got {
			t.Fatalf("%s becomes\n%s", got, again)
		}
	}
}

func TestNamesThatEndLikeAReadableAliasAreNone(t *testing.T) {
	for _, name := range []string{"lebanon", "rhiannon", "tavorimeganon", "tavorimekcanon", "atavorimekanon"} {
		if IsAlias(name) {
			t.Errorf("%s passes for an alias", name)
		}
	}
}

func TestRequestIDExamples(t *testing.T) {
	set, err := rules.Builtin().With(rules.RequestIDs())
	if err == nil {
		err = CheckExamples(set, "request-id")
	}
	if err != nil {
		t.Error(err)
	}
}
