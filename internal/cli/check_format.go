package cli

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/logalias/logalias/internal/check"
	"github.com/logalias/logalias/rules"
)

var formatNames = []string{"github", "json", "sarif", "summary", "text"}

func (o *checkFlags) newFormat(con *console, inForce *layers) check.Format {
	text := textFormat{con.out}
	switch forPeople := con.out.isTerminal || o.hook; {
	case o.format == "json":
		return check.JSON()
	case o.format == "sarif":
		return check.SARIF(inForce.Set, version())
	case o.format == "github" && o.all:
		return githubFormat{check.NewSelection(math.MaxInt)}
	case o.format == "github":
		return githubFormat{check.NewSelection(maxAnnotations)}
	case !o.all && (o.format == "summary" || o.format == "" && forPeople):
		return &summaryFormat{text: text}
	}
	return text
}

// textFormat writes a line for each finding.
type textFormat struct{ out stream }

func (t textFormat) Add(w io.Writer, f check.Finding) {
	kind, rest, _ := strings.Cut(f.What(), " ")
	fmt.Fprintf(w, "%s:%d:%d: %s %s\n", t.out.paint(bold, printable(f.Where())), f.Start.Line, f.Start.Column,
		t.out.paint(red, kind), printable(rest))
}

func (textFormat) End(io.Writer, []string) string { return "" }

const (
	// A summary shows up to placesShown findings of a file, and only the first once filesInFull have had that.
	placesShown = 3
	filesInFull = 3
)

// summaryFormat writes the first findings of each file, and then counts the file's findings by kind.
type summaryFormat struct {
	text textFormat
	// kinds holds those of the file in hand. firsts holds its first findings.
	kinds  []kindTally
	firsts []check.Finding
	files  int
	// hasCut is set once a finding has had no line of its own.
	hasCut bool
}

type kindTally struct {
	first check.Finding
	count int64
}

func (s *summaryFormat) Add(w io.Writer, f check.Finding) {
	if len(s.firsts) > 0 && (s.firsts[0].Path != f.Path || s.firsts[0].Commit != f.Commit) {
		s.endFile(w)
	}
	if len(s.firsts) <= placesShown {
		s.firsts = append(s.firsts, f)
	}
	at := slices.IndexFunc(s.kinds, func(k kindTally) bool { return k.first.Kind == f.Kind })
	if at < 0 {
		at, s.kinds = len(s.kinds), append(s.kinds, kindTally{first: f})
	}
	s.kinds[at].count++
}

func (s *summaryFormat) endFile(w io.Writer) {
	room := placesShown
	if s.files++; s.files > filesInFull {
		room = 1
	}
	kinds, firsts := s.kinds, s.firsts
	s.kinds, s.firsts = nil, nil
	if len(firsts) <= room {
		for _, f := range firsts {
			s.text.Add(w, f)
		}
		return
	}
	s.hasCut = true
	// Secrets come first, however few they are.
	weight := func(k kindTally) int64 {
		if k.first.Kind == rules.Secret {
			return math.MaxInt64
		}
		return k.count
	}
	slices.SortStableFunc(kinds, func(a, b kindTally) int { return cmp.Compare(weight(b), weight(a)) })
	var total int64
	var counts []string
	for i, k := range kinds {
		total, counts = total+k.count, append(counts, withCommas(k.count)+" "+string(k.first.Kind))
		if i < room {
			s.text.Add(w, k.first)
		}
	}
	fmt.Fprintf(w, "  %s in %s: %s\n", counted(total, "finding"), printable(firsts[0].Path), strings.Join(counts, ", "))
}

func (s *summaryFormat) End(w io.Writer, _ []string) string {
	if s.endFile(w); s.hasCut {
		fmt.Fprintln(w, s.text.out.paint(dim, "--all lists every finding"))
	}
	return ""
}

// maxAnnotations is the most that GitHub keeps of one job.
const maxAnnotations = 50

// githubFormat writes the workflow commands that GitHub Actions turns into annotations.
type githubFormat struct{ chosen *check.Selection }

func (g githubFormat) Add(_ io.Writer, f check.Finding) { g.chosen.Add(f) }

func (g githubFormat) End(w io.Writer, failures []string) string {
	kept, cut := g.chosen.Kept()
	// GitHub keeps the first annotations, so what says that they aren't all comes before them.
	if cut > 0 {
		fmt.Fprintf(w, "::warning title=logalias::%s of %s are annotated, secrets first and each value of a file "+
			"once; --all annotates every one\n", withCommas(int64(len(kept))), counted(cut+int64(len(kept)), "finding"))
	}
	for _, failure := range failures {
		fmt.Fprintf(w, "::error title=logalias::%s\n", githubEscape(failure, ""))
	}
	for _, f := range kept {
		where := "file=" + githubEscape(f.FromRoot, ":,")
		if f.Member == "" {
			where += fmt.Sprintf(",line=%d,col=%d", f.Start.Line, f.Start.Column)
		}
		fmt.Fprintf(w, "::error %s,title=logalias::%s\n", where, githubEscape(f.Message(), ""))
	}
	return ""
}

func githubEscape(text, separators string) string {
	for _, c := range "%\r\n" + separators {
		text = strings.ReplaceAll(text, string(c), fmt.Sprintf("%%%02X", c))
	}
	return printable(text)
}
