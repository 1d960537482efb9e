package redact

import (
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"
)

var firstSeed = flag.Int("seed", 0, "where the seeds of the tests of records and passwords start")

// inputModes are the ways in which a text reaches the engine.
var inputModes = map[string]func(t *testing.T, r *Redactor, p *planter, text string) string{
	"file": func(t *testing.T, r *Redactor, _ *planter, text string) string { return rewriteText(t, r, text) },
	"pipe": func(t *testing.T, r *Redactor, p *planter, text string) string {
		return rewrite(t, r, Input{Reader: raggedReader{strings.NewReader(text), p.Rand}})
	},
	"follow": func(t *testing.T, r *Redactor, p *planter, text string) string {
		return rewrite(t, r, Input{Reader: raggedReader{strings.NewReader(text), p.Rand}, Follow: true})
	},
	"learn and apply": func(t *testing.T, r *Redactor, _ *planter, text string) string {
		r = r.Clone()
		if err := r.Learn(t.Context(), Input{Reader: strings.NewReader(text)}); err != nil {
			t.Fatal(err)
		}
		return apply(t, r, text)
	},
}

func apply(t *testing.T, r *Redactor, text string) string {
	t.Helper()
	var out strings.Builder
	if _, err := r.Apply(t.Context(), &out, Input{Reader: strings.NewReader(text)}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// around returns the text near a place, for a message.
func around(text string, at int) string { return text[max(0, at-160):min(len(text), at+80)] }

func firstDifference(a, b string) (at int) {
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	return at
}

func TestARecordGivesTheSameWhereverItStands(t *testing.T) {
	whole, cutting := newRedactor(t, Options{Key: testKey, Jobs: 1}), newRedactor(t, Options{Key: testKey})
	modes, seed := slices.Sorted(maps.Keys(inputModes)), *firstSeed
	for _, sortName := range slices.Sorted(maps.Keys(recordSorts)) {
		for turn, envelopeName := range slices.Sorted(maps.Keys(envelopes)) {
			seed++
			t.Run(sortName+"/"+envelopeName, func(t *testing.T) {
				p, sort := newPlanter(seed), recordSorts[sortName]
				record := envelopes[envelopeName](p, sort.write(p, pick(p.Rand, 3, 60, 150)))
				want := rewriteText(t, whole, record)
				if value := p.survivingWord(want); value != "" {
					t.Fatalf("%q survives in\n%s", value, around(want, strings.Index(want, value)))
				}
				for _, mode := range []string{modes[turn%len(modes)], modes[(turn+2)%len(modes)]} {
					cutting.jobs, cutting.sizes = 1+p.IntN(4), defaultSizes
					cutting.sizes.chunk = 200 + p.IntN(200+len(record)/3)
					if !sort.looksAhead {
						cutting.sizes.context = 1024
					}
					if strings.Contains(sortName, "one line") && envelopeName != "docker" && envelopeName != "CRI" {
						cutting.sizes.line = 1024 + cutting.sizes.chunk
					}
					before, after := p.plainLines(p.IntN(80)), p.plainLines(40)
					got, want := inputModes[mode](t, cutting, p, before+record+after), before+want+after
					if at := firstDifference(got, want); got != want {
						t.Fatalf("%s with %+v gives\n%s\nand not\n%s", mode, cutting.sizes, around(got, at), around(want, at))
					}
				}
			})
		}
	}
}
