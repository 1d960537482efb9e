// Package ask goes through doubtful words with a person, one at a time, as git add -p does with hunks.
package ask

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
)

// ErrQuit says that the person wants nothing written. The end of their input counts as that.
var ErrQuit = errors.New("quit, so nothing was written")

// Question is about one word. Its texts are ready for a terminal.
type Question struct {
	// Subject names the word and says what becomes of it so far. Sample shows it in a line.
	Subject, Sample string
	// Why gives the evidence, in whole lines.
	Why func() string
}

// Answer is what is to become of a word.
type Answer int

// The answers. A word that is Skipped is treated as the rules say.
const (
	Skipped Answer = iota
	Hide
	Keep
)

const help = `h, hide  replace it wherever it stands
k, keep  it may be seen
s, skip  leave it to the rules
w, why   show the evidence
u, undo  take back the last answer
d, done  leave the rest to the rules, and write the output
q, quit  write nothing
`

// Dialogue is a conversation on a terminal. Each reply is a line, so the terminal's own editing works.
type Dialogue struct {
	in  *bufio.Scanner
	out io.Writer
}

// New returns a Dialogue that reads replies from in.
func New(in io.Reader, out io.Writer) *Dialogue { return &Dialogue{bufio.NewScanner(in), out} }

// Ask returns an answer for each question. After the last it waits for "done", so that this one can be undone too.
func (d *Dialogue) Ask(questions []Question) ([]Answer, error) {
	answers := make([]Answer, len(questions))
	for at, shown := 0, -1; ; {
		prompt, choices := "That was the last. done, undo, quit [d,u,q]? ", []string{"done", "undo", "quit"}
		if at < len(questions) {
			prompt = "hide, keep, skip, why, undo, done, quit [h,k,s,w,u,d,q,?]? "
			choices = append(choices, "hide", "keep", "skip", "why")
			if q := questions[at]; at != shown {
				fmt.Fprintf(d.out, "\n(%d/%d) %s\n%s\n", at+1, len(questions), q.Subject, q.Sample)
			}
		} else if at != shown {
			fmt.Fprintln(d.out)
		}
		shown = at
		switch reply := d.choose(prompt, choices...); reply {
		case "hide", "keep", "skip":
			answers[at] = map[string]Answer{"hide": Hide, "keep": Keep, "skip": Skipped}[reply]
			at++
		case "why":
			fmt.Fprint(d.out, questions[at].Why())
		case "undo":
			if at == 0 {
				fmt.Fprintln(d.out, "There is no answer to take back.")
				continue
			}
			at--
			answers[at] = Skipped
		case "done":
			return answers, nil
		case "quit":
			return nil, ErrQuit
		default:
			fmt.Fprint(d.out, help)
		}
	}
}

// Confirm asks a question to which any reply but yes means no.
func (d *Dialogue) Confirm(question string) bool { return d.choose(question+" [y,N] ", "yes") == "yes" }

// choose returns the choice of which the reply is the start, or else nothing. At the end of input it returns "quit".
func (d *Dialogue) choose(prompt string, choices ...string) string {
	fmt.Fprint(d.out, prompt)
	if !d.in.Scan() {
		fmt.Fprintln(d.out)
		return "quit"
	}
	reply := strings.ToLower(strings.TrimSpace(d.in.Text()))
	for _, choice := range choices {
		if reply != "" && strings.HasPrefix(choice, reply) {
			return choice
		}
	}
	return ""
}
