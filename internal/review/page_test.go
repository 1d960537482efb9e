//go:build unix

package review

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/logalias/logalias/rules"
)

func openPage(t *testing.T, b *browser, title string, report Report) {
	var page bytes.Buffer
	quote := func(text string) string { return "'" + text + "'" }
	if err := (Page{Title: title, Report: report, Quote: quote}).Write(&page); err != nil || !IsPage(page.Bytes()) {
		t.Fatalf("error %v, or no mark", err)
	}
	path := filepath.Join(t.TempDir(), "review.html")
	if err := os.WriteFile(path, page.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	b.t, b.requests = t, nil
	b.open("file://" + path)
	t.Cleanup(func() {
		if len(b.requests) != 1 || len(b.problems) > 0 {
			t.Errorf("requests: %q\nproblems: %q", b.requests, b.problems)
		}
	})
}

func expect(t *testing.T, b *browser, selector, want string) {
	t.Helper()
	if got := b.texts(selector); got != want {
		t.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

func loadSnippet(t *testing.T, b *browser) rules.File {
	files, err := rules.Parse("snippet", []byte(b.texts("#snippet")))
	if err != nil {
		t.Fatal(err)
	}
	return files[0]
}

func TestPage(t *testing.T) {
	b := startBrowser(t)

	t.Run("filter, search and tick", func(t *testing.T) {
		const log = "reading /home/zorvath/ from 10.20.3.7\nwaiting for quillon, password=tangerine\n"
		report := reviewOf(t, log)
		openPage(t, b, "debug.log", report)
		expect(t, b, "#rows .value, #rows code, #rows mark", "quillon\n--hide 'quillon'\nquillon")
		b.clickAll("#rows input")

		b.clickAll("#show-values")
		expect(t, b, "#kinds button", "all 3\nuser 1\nip 1\nsecret 1")
		b.clickAll("#kind-secret")
		expect(t, b, "#rows .before, #rows input", "waiting for quillon, password="+mask)
		b.clickAll("#kind-all")
		b.fill("#search", "10.20")
		expect(t, b, "nav .count", "0\n1")
		expect(t, b, ".before mark", "zorvath\n10.20.3.7")
		expect(t, b, ".after", "reading /home/"+report.Values[0].Alias+"/ from "+report.Values[1].Alias)
		b.clickAll("#rows input")

		var replaced []string
		for _, value := range reviewOf(t, log, loadSnippet(t, b)).Values {
			replaced = append(replaced, value.Original)
		}
		if want := []string{"zorvath", "quillon", mask}; !slices.Equal(replaced, want) {
			t.Errorf("with the snippet, %q are replaced; want %q", replaced, want)
		}
	})

	t.Run("log text stays text", func(t *testing.T) {
		texts := []string{
			`</script><b id="made">bold</b><!--`, "<script>", "{{script}}", `say "a\b": #c`, "null", "0123",
			"- é 😀", "a\x1b[2J\x00\x7f\u0085\u202e\u2028\ufeff\U000e0041",
		}
		var report Report
		for _, text := range texts {
			report.Values = append(report.Values, &Value{
				Kind: rules.Name, Rule: text, Original: text, Alias: text, Place: Place{File: text},
				Sample: []Span{{Text: text}, {Text: text, Alias: text, Kind: rules.Name}},
			})
		}
		openPage(t, b, texts[0], report)
		expect(t, b, "h1, #made", texts[0])
		shown := strings.Join(texts[:len(texts)-1], "\n") + "\n" + `a\x1b[2J\x00\x7f\x85\u202e\u2028\ufeff\U000e0041`
		expect(t, b, ".before mark", shown)
		b.clickAll("#rows input")
		if got := loadSnippet(t, b).Keep; !slices.Equal(got, texts) {
			t.Errorf("the snippet keeps %q, want %q", got, texts)
		}
	})

	t.Run("many values", func(t *testing.T) {
		var log strings.Builder
		for i := range pageValues + 500 {
			fmt.Fprintf(&log, "from 10.20.%d.%d\n", i/200, 1+i%200)
		}
		openPage(t, b, "big.log", reviewOf(t, log.String()+"/home/zorvath/\n"))
		expect(t, b, "#shown", "Showing 100 of 10,000")
		b.clickAll("#more")
		expect(t, b, "#shown, #kind-user", "user 1\nShowing 200 of 10,000")
		if about := b.texts("#about"); !strings.Contains(about, "10,000 of 10,501") {
			t.Errorf("the page doesn't say what it lacks: %s", about)
		}
	})
}
