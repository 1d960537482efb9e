package redact

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"regexp"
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
						t.Fatalf("%s with %+v gives\n%s\nand not\n%s", mode, cutting.sizes, around(got, at),
							around(want, at))
					}
				}
			})
		}
	}
}

func TestAPlanHidesTheVariablesThatItsEndDeclaresSensitive(t *testing.T) {
	const start = `{"format_version":"1.2","variables":{"size":{"value":"k7Qz4Lp9"},"db":{"value":"q7Lm\u00262xVt9"},` +
		`"word":{"value":"sunflower"},"phrase":{"value":"purple monkey lantern"},"list":{"value":["q7Rk4ZxW2m"]},` +
		`"map":{"value":{"a":"q7Hn5BvC8d"}}},"resource_changes":[`
	const end = `{"after":{"input":"q7Lm\u00262xVt9"}}],"configuration":{"root_module":{"variables":{"size":{},` +
		`"db":{"sensitive":true},"word":{"sensitive":true},"phrase":{"sensitive":true},"list":{"sensitive":true},` +
		`"map":{"description":"","sensitive":true}}}}}` + "\n"
	plan := start + strings.Repeat(`{"actions":["create"]},`, 5000) + end
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(plan), "", " "); err != nil {
		t.Fatal(err)
	}
	r := newRedactor(t, Options{})
	r.sizes.chunk, r.sizes.line = 20_000, 40_000
	for _, text := range []string{plan, indented.String()} {
		for _, mode := range []string{"file", "pipe", "learn and apply"} {
			out := inputModes[mode](t, r, newPlanter(1), text)
			left := regexp.MustCompile(`q7Lm|2xVt|sunflower|monkey|q7Rk|q7Hn`).FindAllString(out, -1)
			if len(left) > 0 || !strings.Contains(out, "k7Qz4Lp9") || !json.Valid([]byte(out)) {
				t.Errorf("%s leaves %q in %s", mode, left, out[:400])
			}
		}
	}
}
