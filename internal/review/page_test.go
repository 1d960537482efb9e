//go:build unix

package review

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/logalias/logalias/rules"
)

func writePage(t *testing.T, page Page) []byte {
	page.Quote = func(text string) string { return "'" + text + "'" }
	page.Choices.File, page.Choices.Rewrite = "review.yaml", Command{"logalias", "-o clean.log debug.log"}
	var text bytes.Buffer
	if err := page.Write(&text); err != nil || !IsPage(text.Bytes()) {
		t.Fatalf("error %v, or no mark", err)
	}
	return text.Bytes()
}

func openPage(t *testing.T, b *browser, page Page) {
	path := filepath.Join(t.TempDir(), "review.html")
	if err := os.WriteFile(path, writePage(t, page), 0o600); err != nil {
		t.Fatal(err)
	}
	visit(t, b, "file://"+path)
}

// visit fails the test if the page goes on to ask for anything but itself.
func visit(t *testing.T, b *browser, url string) {
	b.t, b.requests, b.problems = t, nil, nil
	b.resize(1300, 700)
	b.open(url)
	t.Cleanup(func() {
		if slices.ContainsFunc(b.requests, func(asked string) bool { return asked != url }) || len(b.problems) > 0 {
			t.Errorf("requests: %q\nproblems: %q", b.requests, b.problems)
		}
	})
}

func expectTrue(t *testing.T, b *browser, expression string) {
	t.Helper()
	if got := b.evaluate(expression); got != "true" {
		t.Errorf("%s is %s", expression, got)
	}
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
		openPage(t, b, Page{Report: report})
		expect(t, b, "#rows .value, #rows code, #rows mark", "quillon\n--hide 'quillon'\nquillon")
		b.clickAll("#rows input")

		b.clickAll("#show-values")
		expect(t, b, "#kinds button", "all 3\nuser 1\nip 1\nsecret 1")
		b.clickAll("#kind-secret")
		expect(t, b, "#rows .before, #rows input:enabled", "waiting for quillon, password="+stars)
		b.clickAll("#kind-all")
		b.fill("#search", "10.20")
		expect(t, b, "nav .count", "0\n1\n1\n0")
		expect(t, b, ".before mark", "zorvath\n10.20.3.7")
		expect(t, b, ".after", "reading /home/"+report.Values[0].Alias+"/ from "+report.Values[1].Alias)
		b.clickAll("#rows input")

		var replaced []string
		for _, value := range reviewOf(t, log, loadSnippet(t, b)).Values {
			replaced = append(replaced, value.Original)
		}
		if want := []string{"zorvath", "quillon", stars}; !slices.Equal(replaced, want) {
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
		openPage(t, b, Page{Title: texts[0], Report: report})
		b.clickAll("#show-values")
		expect(t, b, "h1, #made", texts[0])
		shown := strings.Join(texts[:len(texts)-1], "\n") + "\n" + `a\x1b[2J\x00\x7f\x85\u202e\u2028\ufeff\U000e0041`
		expect(t, b, ".before mark", shown)
		b.clickAll("#rows input")
		if got := loadSnippet(t, b).Keep; !slices.Equal(got, texts) {
			t.Errorf("the snippet keeps %q, want %q", got, texts)
		}
	})

	for name, test := range map[string]func(*testing.T, *browser){
		"log": testLogView, "search": testSearch, "choices": testChoicesCarryOver, "idle ticks": testIdleTicks,
		"files": testFiles, "keyboard": testKeyboardAndSmallScreen, "served": testServed,
	} {
		t.Run(name, func(t *testing.T) { test(t, b) })
	}

	t.Run("many values", func(t *testing.T) {
		var log strings.Builder
		for i := range pageValues + 500 {
			fmt.Fprintf(&log, "from 10.20.%d.%d\n", i/200, 1+i%200)
		}
		openPage(t, b, Page{Report: reviewOf(t, log.String()+"/home/zorvath/\n")})
		b.clickAll("#show-values")
		expect(t, b, "#show-values .count, #shown", "10,501\nShowing 200 of 10,000 rows")
		b.clickAll("#more")
		expect(t, b, "#shown, #kind-user", "user 1\nShowing 400 of 10,000 rows")
		if about := b.texts("#about"); !strings.Contains(about, "10,000 of 10,501") {
			t.Errorf("the page doesn't say what it lacks: %s", about)
		}
	})
}

func testLogView(t *testing.T, b *browser) {
	var log strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&log, "%d reading /home/zorvath/%d\n%d waiting for \"%s\"\n", i, i, i,
			map[bool]string{false: "it", true: "heron"}[i == 2000])
	}
	report := reviewOf(t, log.String()+"password=tangerine\n")
	openPage(t, b, Page{Report: report})
	b.clickAll("#show-log")
	expect(t, b, "#rows .original", "0 reading /home/zorvath/0\n0 waiting for \"it\"\npassword="+stars)
	expect(t, b, "#rows li:first-child .rewritten", "0 reading /home/"+report.Values[0].Alias+"/0")
	expect(t, b, ".folded", "2,999 more like it\n2,999 more like it with heron")
	b.clickAll("#rows li:first-child .opens")
	expect(t, b, ".places > :nth-child(2) .number", "5")
}

func testSearch(t *testing.T, b *browser) {
	const log = "reading /home/zorvath/ from 10.20.3.7\nwaiting for quillon\nthe Blue Falcon team is late\n"
	openPage(t, b, Page{Report: reviewOf(t, log)})
	b.fill("#search", "blue falcon")
	expect(t, b, "#show-leftovers .count, #rows mark, #elsewhere", "1\nMore hits:1 in “Log”\nBlue Falcon")
	b.clickAll("#rows input")
	b.fill("#any-word", "late")
	b.clickAll("#hide-any button")
	after := reviewOf(t, log, loadSnippet(t, b)).Log.Lines[2].Pieces
	if !strings.HasSuffix(after[len(after)-4], " is ") ||
		slices.Contains(after, "the Blue Falcon team is ") {
		t.Errorf("the line becomes %q", after)
	}
	b.fill("#any-word", "heron")
	b.clickAll("#hide-any button")
	expectTrue(t, b, `byId("hide-note").textContent.includes("may hide nothing")`)

	b.fill("#search", "10.20.3")
	expect(t, b, "#elsewhere", "No hit here, but1 in “Replaced”1 in “Log”")
	b.clickAll("#show-values")
	b.clickAll("#kind-user")
	expect(t, b, "#elsewhere", "No hit here, but1 of other kinds1 in “Log”")
}

func testChoicesCarryOver(t *testing.T, b *browser) {
	const log = "approved by kelvaro\nwaiting for quillon and tolvane\n"
	given := rules.File{Settings: rules.Settings{Hide: []string{"tolvane"}, Strict: true}}
	for round, want := range [][]string{{"tolvane", "kelvaro"}, {"tolvane", "kelvaro", "quillon"}} {
		page := Page{Title: "debug.log", Report: reviewOf(t, log, given)}
		page.Choices.AddFile([]rules.File{given})
		t.Run(fmt.Sprint("round ", round), func(t *testing.T) {
			openPage(t, b, page)
			b.clickAll("#rows li:first-child input")
			b.reload()
			expect(t, b, "#rows li:has(:checked) .value", want[len(want)-1])
			expect(t, b, "#rewrite-command", "logalias --rules review.yaml -o clean.log debug.log")
			path := b.download(func() { b.press("s", withControl) })
			saved, err := rules.Load(path)
			if err != nil || filepath.Base(path) != "review.yaml" {
				t.Fatal(path, err)
			}
			if given = saved[0]; !slices.Equal(given.Hide, want) || !given.Strict {
				t.Errorf("saved %+v, want strict and %q", given.Settings, want)
			}
		})
	}
}

func testIdleTicks(t *testing.T, b *browser) {
	standing := rules.File{Settings: rules.Settings{Hide: []string{"Blue Falcon"}}}
	given := rules.File{Settings: rules.Settings{Hide: []string{"quillon"}}}
	page := Page{Report: reviewOf(t, "Blue Falcon and quillon\n", standing, given)}
	page.Choices.AddStanding([]rules.File{standing})
	page.Choices.AddFile([]rules.File{given})
	openPage(t, b, page)
	b.clickAll("#show-values")
	expect(t, b, "#rows li:has(input:enabled) .value:first-child", "quillon")
	expect(t, b, "#rows li:first-child .note", "no keep: a rules file hides it")
	b.clickAll("#rows input")
	if got := loadSnippet(t, b); len(got.Hide) > 0 || !slices.Equal(got.Keep, []string{"quillon"}) {
		t.Errorf("got %+v", got.Settings)
	}
}

func testFiles(t *testing.T, b *browser) {
	c := untaught(t)
	c.AddText("a.log", copyOf(strings.NewReader("start\nwaiting for quillon\n")))
	c.AddText("b.log", copyOf(strings.NewReader("quillon is up\nquillon is down\n")))
	c.AddUnread(Unread{File: "core.bin", Reason: "binary"})
	openPage(t, b, Page{Report: c.Report()})
	b.clickAll("#rows .value")
	expect(t, b, ".places .file, .places .rewritten", "a.log: once, in line 2\nwaiting for quillon\n"+
		"b.log: 2 times, first in line 1\nquillon is up\nquillon is down")
	b.clickAll("#show-unread")
	expect(t, b, "#rows span", "core.bin\nbinary\nleft out")
}

func testKeyboardAndSmallScreen(t *testing.T, b *browser) {
	var log strings.Builder
	for i := range 150 {
		fmt.Fprintf(&log, "10.20.3.%d is zorv%c%cth\n", i+1, 'a'+i/26, 'a'+i%26)
	}
	openPage(t, b, Page{Report: reviewOf(t, log.String()), Choices: Choices{Strict: true}})
	for range 4 {
		b.press("Tab", alone)
	}
	expectTrue(t, b, `document.activeElement.id === "save"`)

	b.evaluate(`document.querySelector("#rows li:last-child input").focus()`)
	for range 40 {
		b.press("Tab", withShift)
		expectTrue(t, b,
			`document.activeElement.getBoundingClientRect().top >= byId("controls").getBoundingClientRect().bottom`)
	}
	b.clickAll("#show-values")
	expectTrue(t, b, `document.querySelector("#rows li").getBoundingClientRect().top > 0`)

	b.resize(380, 700)
	b.reload()
	b.evaluate("scrollTo(0, 0)")
	expectTrue(t, b, `document.querySelector("#rows li").getBoundingClientRect().bottom < innerHeight`)
	expectTrue(t, b, `document.documentElement.scrollWidth <= innerWidth`)
}

func testServed(t *testing.T, b *browser) {
	page := writePage(t, Page{Report: reviewOf(t, "waiting for quillon\n")})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.Write(page) }))
	defer server.Close()
	visit(t, b, server.URL+"/review.html")
	b.clickAll("#rows input")
	b.reload()
	expect(t, b, "#chosen .value", "quillon")
}
