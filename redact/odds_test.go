package redact

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/logalias/logalias/rules"
)

func TestMergedIsCloseToTheTrueNumber(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, test := range []struct {
		count int
		line  func() string
	}{
		{10_000, func() string { return fmt.Sprintf("account_id=%d\n", 1e7+random.IntN(8e7)) }},
		{20_000, func() string { return fmt.Sprintf("account_id=%d\n", 1e11+random.IntN(8e11)) }},
		{25_000, func() string {
			n := random.Uint32()
			return fmt.Sprintf("ether 3c:22:%02x:%02x:%02x:%02x\n", byte(n), byte(n>>8), byte(n>>16), byte(n>>24))
		}},
		{60_000, func() string {
			return fmt.Sprintf("from %d.%d.%d.%d\n", 11+random.IntN(80), random.IntN(256), random.IntN(256),
				1+random.IntN(250))
		}},
		{100, func() string { return fmt.Sprintf("account_id=%d\n", 1e7+random.IntN(8e7)) }},
		{20_000, func() string { return fmt.Sprintf("from 10.%d.%d.7\n", random.IntN(256), random.IntN(256)) }},
	} {
		var log, out strings.Builder
		for range test.count {
			log.WriteString(test.line())
		}
		in := Input{Reader: strings.NewReader(log.String())}
		summary, err := newRedactor(t, Options{Key: testKey}).Rewrite(t.Context(), &out, in)
		if err != nil {
			t.Fatal(err)
		}
		truly := float64(distinctLines(log.String()) - distinctLines(out.String()))
		// The true number is drawn around the estimate, with its root as the standard deviation.
		if got := float64(summary.Merged()); math.Abs(got-truly) > 3*math.Sqrt(got) {
			t.Errorf("%d lines like %q: %v have merged, and the estimate is %v", test.count, test.line(), truly, got)
		}
	}
}

func distinctLines(text string) int {
	seen := map[string]bool{}
	for line := range strings.Lines(text) {
		seen[line] = true
	}
	return len(seen)
}

func TestASummaryKeepsItsCountsInJSON(t *testing.T) {
	live := newRedactor(t, Options{}).NewLive(LiveOptions{})
	for i := range 3000 {
		live.RewriteString(fmt.Sprintf("account_id=%d from 10.20.3.7", 12345678+i))
	}
	var restored Summary
	encoded, _ := json.Marshal(*live.Summary())
	if err := json.Unmarshal(encoded, &restored); err != nil || restored.Merged() == 0 {
		t.Fatalf("%s: %v", encoded, err)
	}
	if again, _ := json.Marshal(&restored); string(again) != string(encoded) {
		t.Errorf("%s came back as %s", encoded, again)
	}
	restored.Add(live.Summary())
	if got := restored.Count(rules.IP); got != (Count{Distinct: 2, Occurrences: 6000, Estimated: true}) {
		t.Errorf("the sum has %+v", got)
	}
}
