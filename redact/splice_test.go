package redact

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/logalias/logalias/internal/queue"
	"github.com/logalias/logalias/redact/internal/detect"
	"github.com/logalias/logalias/redact/internal/names"
	"github.com/logalias/logalias/rules"
)

var splices = flag.Int("splices", 3000, "the number of texts that TestSplicedLines tries")

// caseTokens returns the words and other characters of each format case, and of more texts.
func caseTokens(t *testing.T, more ...string) (texts [][]string) {
	for _, c := range formatCases(t) {
		more = append(more, c.text)
	}
	tokens := regexp.MustCompile(`[\pL\pN]+|(?s).`)
	for _, text := range more {
		texts = append(texts, tokens.FindAllString(text, -1))
	}
	return texts
}

// TestMangledLinesGiveOrderlySpans drops, doubles and swaps the pieces of short texts, whose ends are where a rule
// would read too far.
func TestMangledLinesGiveOrderlySpans(t *testing.T) {
	set := rules.Builtin()
	var examples []string
	for _, listed := range set.Rules() {
		rule, _ := set.Rule(listed.ID)
		for _, written := range rule.Examples.Match {
			if text, _, _ := expandExample(written); rule.Pattern == nil {
				examples = append(examples, text)
			}
		}
	}
	texts, random := caseTokens(t, examples...), rand.New(rand.NewPCG(1, 2))
	noise := append(strings.Split("\"'`\\/:=,;.-_@#$%&*+|!?~<>()[]{} \t\r\n\x00é", ""), `\"`, `\n`, "%22", ": ", "\n  ", "0", "a", "A")
	r, faults := newRedactor(t, Options{}), map[string]bool{}
	w := r.workers.get()
	for i := range 10 * *splices {
		if i%50 == 0 {
			r.names = names.NewStore()
		}
		var text []byte
		from := pick(random, texts...)
		start := random.IntN(len(from)) * random.IntN(2)
		for _, token := range from[start:min(len(from), start+1+random.IntN(1<<random.IntN(7)))] {
			switch random.IntN(12) {
			case 0:
				token = pick(random, noise...)
			case 1:
				token += pick(random, noise...)
			case 2:
				token = ""
			}
			text = append(text, token...)
		}
		j, _ := r.newJob(t.Context(), r.names, nil, Input{Reader: endless{}, SourceCode: random.IntN(8) == 0})
		err := queue.Guarded(func() error {
			err := w.learnAndRender(j, chunk{Chunk: detect.Whole(text)})
			if bytes.Count(w.out, []byte("\n")) != bytes.Count(text, []byte("\n")) {
				return errors.New("the lines differ")
			}
			return err
		})
		if err != nil {
			place := regexp.MustCompile(`\w+\.go:\d+ `).FindAllString(err.Error(), 5)
			if !faults[fmt.Sprint(place)] {
				t.Errorf("%q: %.80s at %v", text, err, place)
			}
			faults[fmt.Sprint(place)] = true
		}
	}
}

// TestSplicedLines swaps words and pieces between the format cases, which reaches what a fuzzer's bytes seldom do.
func TestSplicedLines(t *testing.T) {
	texts := caseTokens(t)
	r, other, random := newRedactor(t, Options{Key: testKey}), newRedactor(t,
		Options{Key: Key{[32]byte{9}}}), rand.New(rand.NewPCG(1, 2))
	unsettled := 0
	for range *splices {
		text := ""
		for range 2 + random.IntN(2) {
			from := pick(random, texts...)
			start := random.IntN(len(from))
			for _, token := range from[start:min(len(from), start+1+random.IntN(40))] {
				text += token
			}
		}
		out := checkOnlyFindingsChange(t, r, text)
		if again, replaced := replacedIn(t, other, out); again != out {
			e := replaced[0]
			unsettled++
			t.Logf("a second run replaces %q in %q, from %q", out[e.start:e.end],
				out[max(0, e.start-45):min(len(out), e.end+30)], text)
		}
		wrapped, _ := json.Marshal(map[string]string{"msg": text, "next": "x"})
		if out := rewriteText(t, r, string(wrapped)); !json.Valid([]byte(out)) {
			t.Errorf("%s becomes %s", wrapped, out)
		}
	}
	// An alias may take the place of the very word that had told a rule to hold back.
	if unsettled > *splices/1000 {
		t.Errorf("a second run changes %d of %d texts", unsettled, *splices)
	}
}
