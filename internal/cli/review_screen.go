package cli

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"
	"golang.org/x/term"

	"github.com/logalias/logalias/internal/review"
)

const (
	// The screen's size where there is no terminal to ask, and the least that is assumed of one.
	defaultColumns, defaultRows = 120, 48
	minColumns, minRows         = 80, 24
	// framingRows is taken by headings, blank lines, the notes on standard error and the prompt.
	framingRows, doubtfulFramingRows = 10, 4
	// alignedHideSize is the longest --hide that widens its column. A longer one isn't cut, since it is for pasting.
	alignedHideSize = 32
	minSampleSize   = 16
)

// reviewScreen prints a review for a terminal.
type reviewScreen struct {
	stream
	text          *bufio.Writer
	all           bool
	columns, rows int
}

func newReviewScreen(out stream, all bool) *reviewScreen {
	s := &reviewScreen{out, bufio.NewWriter(out), all, defaultColumns, defaultRows}
	if columns, rows, err := term.GetSize(int(out.Fd())); err == nil && columns > 0 {
		s.columns, s.rows = max(columns, minColumns), max(rows, minRows)
	}
	return s
}

func (s *reviewScreen) print(report review.Report) error {
	values, leftovers, doubtful := len(report.Values), len(report.Leftovers), report.DoubtfulValues()
	doubts := len(doubtful)
	if room := s.rows - framingRows; !s.all {
		if doubts = min(doubts, room/6); doubts > 0 {
			room -= doubts + doubtfulFramingRows
		}
		values = min(values, max(room/2, room-leftovers))
		leftovers = min(leftovers, room-values)
	}
	s.printValues(report, report.Foremost(values))
	fmt.Fprintln(s.text)
	s.printLeftovers(report, report.Leftovers[:leftovers])
	s.printDoubtful(doubtful, doubts)
	if s.all && len(report.Unread) > 0 {
		fmt.Fprintln(s.text)
		s.heading("Not reviewed", counted(int64(len(report.Unread)), "file"))
		printUnread(s.text, report.Unread)
	}
	return s.text.Flush()
}

func (s *reviewScreen) printValues(report review.Report, shown []*review.Value) {
	if len(shown) == 0 {
		fmt.Fprintln(s.text, s.paint(bold, "Nothing is replaced."))
		return
	}
	places := report.Unlisted
	for _, value := range report.Values {
		places += value.Count
	}
	s.heading("Replaced", counted(int64(len(report.Values)), "value")+" in "+counted(places, "place"))
	t := newTable(
		column{title: "kind"}, column{title: "value", look: red, shrinks: true},
		column{title: "alias", look: green, shrinks: true}, column{title: "rule", look: dim, shrinks: true},
		column{title: "count", right: true}, lineColumn(shown[0].Place))
	for _, v := range shown {
		t.add(string(v.Kind), v.Original, v.Alias, v.Rule, withCommas(v.Count), placeText(v.Place))
	}
	if !s.all {
		t.fit(s.columns)
	}
	for i := range t.rows {
		fmt.Fprintln(s.text, strings.TrimRight(t.line(s.stream, i), " "))
	}
	s.more(len(report.Values) - len(shown))
	if report.Unlisted > 0 {
		fmt.Fprintf(s.text, "  There are too many values to list those of %s.\n", counted(report.Unlisted, "place"))
	}
}

func (s *reviewScreen) printLeftovers(report review.Report, shown []*review.Leftover) {
	if len(shown) == 0 {
		fmt.Fprintln(s.text, s.paint(bold, "Nothing that is left stands out."))
		return
	}
	s.heading("Still in there", counted(int64(len(report.Leftovers)), "leftover")+", the most suspect first")
	t := newTable(
		column{title: "what"}, column{title: "count", right: true}, lineColumn(shown[0].Place),
		column{title: "to remove it", look: yellow, most: alignedHideSize})
	for _, left := range shown {
		hide := "--hide " + shellQuote(left.Text)
		if left.TooLong {
			hide = "(too long for --hide)"
		} else if left.IsMasked() {
			hide = "--secret-env, --secrets"
		}
		t.add(string(left.Sort), withCommas(left.Count), placeText(left.Place), hide)
	}
	s.printWithSamples(t, func(i int) []review.Span { return shown[i].Sample })
	s.more(len(report.Leftovers) - len(shown))
	if report.Slight > 0 {
		fmt.Fprintln(s.text, s.paint(dim, "  Not listed: "+withCommas(int64(report.Slight))+
			" that are hardly private, such as words in code and more ids of the same fields."))
	}
	if report.Crowded {
		fmt.Fprintln(s.text, "  There are too many leftovers to list them all.")
	}
}

func (s *reviewScreen) printDoubtful(values []*review.Value, shown int) {
	if shown == 0 {
		return
	}
	fmt.Fprintln(s.text)
	s.heading("Replaced on slight evidence", counted(int64(len(values)), "value")+" that may be public")
	t := newTable(
		column{title: "kind"}, column{title: "count", right: true}, lineColumn(values[0].Place),
		column{title: "to leave it", look: green, most: alignedHideSize})
	for _, v := range values[:shown] {
		t.add(string(v.Kind), withCommas(v.Count), placeText(v.Place), "--keep "+shellQuote(v.Original))
	}
	s.printWithSamples(t, func(i int) []review.Span { return values[i].Around() })
	s.more(len(values) - shown)
}

func (s *reviewScreen) printWithSamples(t *table, sampleOf func(i int) []review.Span) {
	if !s.all {
		t.fit(s.columns - 2*minSampleSize)
	}
	fmt.Fprintln(s.text, t.line(s.stream, 0)+s.paint(dim, "  sample"))
	for i := range t.rows[1:] {
		room := s.columns - t.width(i+1) - len(columnGap)
		if s.all {
			room = max(room, defaultColumns/2)
		}
		fmt.Fprintln(s.text, t.line(s.stream, i+1)+s.sample(sampleOf(i), room))
	}
}

func (s *reviewScreen) heading(title, detail string) {
	fmt.Fprintln(s.text, s.paint(bold, title+":"), detail)
}

func (s *reviewScreen) more(n int) {
	if n > 0 {
		fmt.Fprintln(s.text, s.paint(dim, "  and "+withCommas(int64(n))+" more; --all lists them"))
	}
}

// sample shows a leftover in its line, with more of what precedes it, which says what it is.
func (s *reviewScreen) sample(spans []review.Span, room int) string {
	if room < minSampleSize {
		return ""
	}
	before := printable(strings.TrimLeft(strings.ReplaceAll(spans[0].Text, "\t", " "), " "))
	after := printable(strings.TrimRight(strings.ReplaceAll(spans[2].Text, "\t", " "), " "))
	subject := cutEnd(printable(spans[1].Text), min(room/2, alignedHideSize))
	room -= runewidth.StringWidth(subject)
	before = cutStart(before, max(room*2/3, room-runewidth.StringWidth(after)))
	after = cutEnd(after, room-runewidth.StringWidth(before))
	return columnGap + s.paint(dim, before) + s.paint(bold, subject) + s.paint(dim, after)
}

func lineColumn(first review.Place) column {
	return column{title: "line", right: first.File == "", isPath: true}
}

func placeText(place review.Place) string {
	switch line := strconv.FormatInt(place.Line, 10); {
	case place.File == "":
		return line
	case place.Line == 0:
		return place.File
	default:
		return place.File + ":" + line
	}
}
