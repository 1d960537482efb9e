package redact

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/logalias/logalias/rules"
)

func forgetfulRedactor(t *testing.T) *Redactor {
	r := newRedactor(t, Options{})
	r.sizes.liveNames = 64 << 10
	return r
}

func manyHomes(count int, write func(line string)) {
	for i := range count {
		write(fmt.Sprintf("open /home/quorv%dx/a\n", i))
	}
}

func TestALiveLogForgetsTheNamesSeenLongestAgo(t *testing.T) {
	r, notices := forgetfulRedactor(t), 0
	if err := r.LearnName(rules.User, "brisolm"); err != nil {
		t.Fatal(err)
	}
	var w io.WriteCloser
	live := r.NewLive(LiveOptions{Forgetting: func() {
		notices++
		io.WriteString(w, "a notice may be logged\n")
	}})
	w = live.Writer(io.Discard)
	io.WriteString(w, "open /home/zorvath/a and /home/quennell/a\n")
	manyHomes(10_000, func(line string) { io.WriteString(w, line+"quennell is busy\n") })
	got, err := live.RewriteString("zorvath, quennell, brisolm and quorv9999x")
	if !strings.HasPrefix(got, "zorvath, ") || strings.Count(got, "anon") != 3 || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if forgotten := live.Summary().Forgotten; notices != 1 || forgotten < 5000 {
		t.Errorf("%d notices of %d forgotten names", notices, forgotten)
	}
}

func TestFollowSaysOnceThatItForgets(t *testing.T) {
	var log strings.Builder
	manyHomes(60_000, func(line string) { log.WriteString(line) })
	r, notices := forgetfulRedactor(t), 0
	r.sizes.chunk = 64 << 10
	in := Input{Reader: strings.NewReader(log.String()), Follow: true, Forgetting: func() { notices++ }}
	if summary, err := r.Rewrite(t.Context(), io.Discard, in); err != nil || notices != 1 || summary.Forgotten == 0 {
		t.Errorf("%d notices: %v", notices, err)
	}
}
