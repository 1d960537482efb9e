package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/logalias/logalias/internal/ask"
	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/internal/review"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/rules"
)

const errNoTerminal = usageError("--ask needs a terminal to ask on; without one, use review, and --hide or --keep")

// interview is the questions of --ask, which come between the two passes of a rewrite.
type interview struct {
	*inputs
	terminal *terminal
}

// decisions is what the answers come to.
type decisions struct {
	settings rules.Settings
	// secrets are hidden in this run only, since a rules file would hold them in the clear.
	secrets []string
}

func (v interview) conduct(ctx context.Context) error {
	report, err := review.Of(ctx, v.Batch, v.reviewOptions(review.NoLines))
	if v.progress.stop(); err != nil {
		return err
	}
	// The bar counts two passes, and there have been two.
	v.progress.hidden = true
	warnOfUnread(v.con, report.Unread)
	doubts := report.Doubts()
	if len(doubts) == 0 {
		v.con.note("no word is doubtful enough to ask about")
		return nil
	}
	screen := newReviewScreen(v.terminal.out, false)
	questions := make([]ask.Question, len(doubts))
	for i, doubt := range doubts {
		questions[i] = screen.question(doubt, report, v.inputs)
	}
	dialogue := ask.New(v.terminal.in, v.terminal.out)
	answers, err := dialogue.Ask(questions)
	if err != nil {
		return err
	}
	decided := decide(doubts, answers)
	if err := v.offerToRemember(ctx, dialogue, decided.settings); err != nil {
		v.con.warn("the answers hold for this run only: %s", explain(err))
	}
	return v.relearn(ctx, decided)
}

func decide(doubts []review.Doubt, answers []ask.Answer) (d decisions) {
	for i, answer := range answers {
		left, word := doubts[i].Leftover, ""
		isSecret := false
		if left != nil {
			word, isSecret = left.Secret()
		} else {
			word = doubts[i].Value.Original
		}
		switch {
		case answer == ask.Hide && isSecret:
			d.secrets = append(d.secrets, word)
		case answer == ask.Hide:
			d.settings.Hide = append(d.settings.Hide, word)
		// To keep a leftover is to leave it as it is. As a setting, that would also show it where a rule hides it.
		case answer == ask.Keep && !isSecret && (left == nil || !left.ReplacedElsewhere):
			d.settings.Keep = append(d.settings.Keep, word)
		}
	}
	return d
}

// relearn starts again under the answers, since what a word reveals of others depends on them.
func (v interview) relearn(ctx context.Context, decided decisions) (err error) {
	if len(decided.settings.Hide)+len(decided.settings.Keep)+len(decided.secrets) == 0 {
		return nil
	}
	answers := rules.File{Version: rules.Version, Settings: decided.settings, Origin: "the answers"}
	if v.rules.Set, err = v.rules.With(answers); err != nil {
		return err
	}
	v.secrets = append(v.secrets, decided.secrets...)
	if v.Redactor, err = v.withKey(v.key); err != nil {
		return err
	}
	v.Use(v.Redactor, v.rules.Place, v.jobs)
	return v.Learn(ctx, 2)
}

func (v interview) offerToRemember(ctx context.Context, dialogue *ask.Dialogue, settings rules.Settings) error {
	path, err := userFile(userRulesName)
	count := len(settings.Hide) + len(settings.Keep)
	if err != nil || count == 0 ||
		!dialogue.Confirm(fmt.Sprintf("Remember %s in %s?", counted(int64(count), "answer"), printable(path))) {
		return nil
	}
	if err := appendRules(ctx, path, settings); err != nil {
		return err
	}
	if !slices.Contains(v.rules.files, path) {
		v.rules.files = slices.Insert(v.rules.files, 0, path)
	}
	return nil
}

// appendRules adds a document to a rules file, which leaves the comments and the layout of the others as they are.
func appendRules(ctx context.Context, path string, settings rules.Settings) error {
	stored, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err != nil {
		return err
	}
	text := bytes.NewBuffer(codec.Decode(stored))
	if text.Len() > 0 && !bytes.HasSuffix(text.Bytes(), []byte("\n")) {
		text.WriteByte('\n')
	}
	if err := (rules.File{Version: rules.Version, Settings: settings}).Encode(text); err != nil {
		return err
	}
	return fileio.WriteOutput(ctx, path, true, fileio.PrivateMode, func(w io.Writer) error {
		_, err := text.WriteTo(w)
		return err
	})
}

func (s *reviewScreen) question(doubt review.Doubt, report review.Report, e *inputs) ask.Question {
	if left := doubt.Leftover; left != nil {
		word, _ := left.Secret()
		what := string(left.Sort)
		if left.Why != "" {
			what += ", " + left.Why
		}
		return ask.Question{
			Subject: fmt.Sprintf("%s is still in there (%s): %s", s.paint(yellow, printable(left.Text)), what,
				whereText(left.Count, left.Place)),
			Sample: s.sample(left.Sample, s.columns-len(columnGap)),
			Why:    func() string { return s.why(word, left.Text, report, e) },
		}
	}
	v := doubt.Value
	return ask.Question{
		Subject: fmt.Sprintf("%s is replaced, but may be public (%s): %s", s.paint(green, printable(v.Original)),
			printable(v.Rule), whereText(v.Count, v.Place)),
		Sample: s.sample(v.Around(), s.columns-len(columnGap)),
		Why:    func() string { return s.why(v.Original, v.Original, report, e) },
	}
}

func whereText(count int64, place review.Place) string {
	where := printable(placeText(place))
	if place.File == "" {
		where = "line " + where
	}
	return counted(count, "place") + ", such as " + where
}
