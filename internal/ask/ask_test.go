package ask

import (
	"io"
	"slices"
	"strings"
	"testing"
)

func TestAsk(t *testing.T) {
	var questions []Question
	for _, word := range []string{"zorvath", "quillon", "kelvaro"} {
		questions = append(questions, Question{word, "by " + word, func() string { return word + " is rare\n" }})
	}
	for _, c := range []struct {
		replies string
		want    []Answer
		shows   string
	}{
		{"h k s d", []Answer{Hide, Keep, Skipped}, "(3/3) kelvaro\nby kelvaro\n"},
		{"HIDE\r done", []Answer{Hide, Skipped, Skipped}, "(2/3)"},
		{"h h u u k d", []Answer{Keep, Skipped, Skipped}, ""},
		{"h h h u k d", []Answer{Hide, Hide, Keep}, "That was the last"},
		{"h h h h w d", []Answer{Hide, Hide, Hide}, "take back the last answer"},
		{"u d", make([]Answer, 3), "no answer to take back"},
		{"k w d", []Answer{Keep, Skipped, Skipped}, "quillon is rare"},
		{" yes d", make([]Answer, 3), "show the evidence"},
		{"h q", nil, ""},
		{"h h h", nil, ""},
	} {
		var screen strings.Builder
		got, err := New(strings.NewReader(strings.ReplaceAll(c.replies, " ", "\n")), &screen).Ask(questions)
		if !slices.Equal(got, c.want) || (err == ErrQuit) != (c.want == nil) ||
			!strings.Contains(screen.String(), c.shows) {
			t.Errorf("%q gives %v, %v after\n%s", c.replies, got, err, &screen)
		}
	}
}

func TestConfirm(t *testing.T) {
	for reply, want := range map[string]bool{"y\n": true, "Yes\n": true, "\n": false, "no\n": false, "": false} {
		if got := New(strings.NewReader(reply), io.Discard).Confirm("Remember?"); got != want {
			t.Errorf("%q gives %v", reply, got)
		}
	}
}
