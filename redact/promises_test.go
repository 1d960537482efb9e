package redact

import (
	"bytes"
	"encoding/json"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/logalias/logalias/rules"
)

var testKey = Key{[32]byte{1, 2, 3}}

func rewrite(t testing.TB, r *Redactor, in Input) string {
	t.Helper()
	var out strings.Builder
	if _, err := r.Rewrite(t.Context(), &out, in); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func rewriteText(t testing.TB, r *Redactor, text string) string {
	t.Helper()
	return rewrite(t, r, Input{Reader: strings.NewReader(text)})
}

// raggedReader can't seek, and gives its text in pieces of random sizes.
type raggedReader struct {
	text   io.Reader
	random *rand.Rand
}

func (r raggedReader) Read(p []byte) (int, error) {
	return r.text.Read(p[:min(len(p), 1+r.random.IntN(1<<r.random.IntN(12)))])
}

// checkOnlyFindingsChange rewrites a text, and checks that the output is the input with the findings replaced.
func checkOnlyFindingsChange(t testing.TB, r *Redactor, text string) string {
	t.Helper()
	var want strings.Builder
	rest := text
	out := rewrite(t, r, Input{Reader: strings.NewReader(text), Observe: func(line Line) {
		// An earlier line with the same text may be one in which nothing was found.
		start := lineOffset(text, line) - (len(text) - len(rest))
		want.WriteString(rest[:start])
		copied := 0
		for _, f := range line.Findings {
			want.Write(line.Text[copied:f.Start])
			want.Write(f.Alias)
			copied = f.End
		}
		rest = rest[start+copied:]
	}})
	if want.WriteString(rest); out != want.String() {
		t.Fatalf("%q becomes %q, but its findings give %q", text, out, want.String())
	}
	if strings.Count(out, "\n") != strings.Count(text, "\n") || strings.Count(out, "\r") != strings.Count(text, "\r") {
		t.Fatalf("%q becomes %q, with other line ends", text, out)
	}
	return out
}

func lineOffset(text string, line Line) (offset int) {
	ending := "\n"
	if !strings.Contains(text, ending) {
		ending = "\r"
	}
	for range line.Number - 1 {
		offset += strings.Index(text[offset:], ending) + 1
	}
	return offset
}

func TestNothingPrivateSurvivesAndNothingElseChanges(t *testing.T) {
	r, other := newRedactor(t, Options{}), newRedactor(t, Options{})
	for seed := range 100 {
		p := newPlanter(seed)
		log := p.log(40)
		out := checkOnlyFindingsChange(t, r, log)
		if value := p.survivor(out); value != "" {
			t.Fatalf("seed %d: %q survives in\n%s", seed, value, out)
		}
		if again := rewriteText(t, other, out); again != out {
			t.Fatalf("seed %d: a second run turns\n%s\ninto\n%s", seed, out, again)
		}
	}
}

func TestNotingEvidenceChangesNothing(t *testing.T) {
	for seed := range 20 {
		log := newPlanter(seed).log(100) + "Jan 31 10:20:30 cache cron[812]: in /home/runner/work/web-load-test/tolvane/x\n"
		plain := newRedactor(t, Options{Key: testKey})
		noting := newRedactor(t, Options{Key: testKey, Trace: true, NoteSpared: true})
		if rewriteText(t, noting, log) != rewriteText(t, plain, log) {
			t.Fatalf("seed %d gives other output", seed)
		}
		for _, r := range []*Redactor{plain, noting} {
			if err := r.Learn(t.Context(), Input{Reader: strings.NewReader(log)}); err != nil {
				t.Fatal(err)
			}
		}
		if len(noting.Explain("web-load-test").Spared) == 0 || !reflect.DeepEqual(noting.Learned(), plain.Learned()) {
			t.Fatalf("seed %d: no name is spared, or other names are learned", seed)
		}
	}
}

func TestOutputDoesNotDependOnChunksOrJobs(t *testing.T) {
	for seed := range 20 {
		p := newPlanter(seed)
		log := p.log(300)
		want := rewriteText(t, newRedactor(t, Options{Key: testKey, Jobs: 1}), log)
		r := newRedactor(t, Options{Key: testKey, Jobs: 1 + seed%5})
		r.sizes.chunk, r.sizes.context, r.sizes.batch = 1+p.IntN(2000), 512, 1+p.IntN(5000)
		for way, reader := range map[string]io.Reader{"file": strings.NewReader(log),
			"pipe": raggedReader{strings.NewReader(log), p.Rand}} {
			if got := rewrite(t, r, Input{Reader: reader}); got != want {
				t.Fatalf("seed %d: a %s in chunks of %d gives other output", seed, way, r.sizes.chunk)
			}
		}
	}
}

func TestLongPipeDoesNotDependOnTimingOrJobs(t *testing.T) {
	p := newPlanter(1)
	log, outputs := p.log(1000), map[string]bool{}
	for jobs := 1; jobs <= 4; jobs++ {
		r := newRedactor(t, Options{Key: testKey, Jobs: jobs})
		r.sizes = sizes{chunk: 1000, line: 4000, context: 512, window: 8000, batch: 3000}
		var out strings.Builder
		summary, err := r.Rewrite(t.Context(), &out, Input{Reader: raggedReader{strings.NewReader(log), p.Rand}})
		if err != nil || summary.Late == 0 || summary.Bytes != int64(len(log)) {
			t.Fatalf("%+v, %v", summary, err)
		}
		if outputs[out.String()] = true; p.survivor(out.String()) != "" || len(outputs) > 1 {
			t.Fatalf("%d jobs give other output, or leave %q", jobs, p.survivor(out.String()))
		}
	}
}

func TestValuesSurviveNoCutInALongLine(t *testing.T) {
	for seed := range 20 {
		p := newPlanter(seed)
		var line bytes.Buffer
		for range 300 {
			key, value := p.field()
			object, _ := json.Marshal(map[string]string{key: value})
			line.Write(append(object, ','))
		}
		log := "[" + line.String() + "0]"
		want := rewriteText(t, newRedactor(t, Options{Key: testKey}), log)
		r := newRedactor(t, Options{Key: testKey})
		r.sizes.chunk, r.sizes.line, r.sizes.context = 300, 600+seed, 512
		if got := rewriteText(t, r, log); got != want || !json.Valid([]byte(got)) || p.survivor(got) != "" {
			t.Fatalf("seed %d: the line becomes\n%s\nwant\n%s", seed, got, want)
		}
	}
}

func TestSameValueSameAlias(t *testing.T) {
	r := newRedactor(t, Options{})
	for _, spellings := range [][]string{
		{"/home/«mira»", "«mira»@gmail.com", "user=«MIRA»", "%2FUsers%2F«Mira»", `C:\\Users\\«mira»\\`},
		{"«10.20.3.77»", "ip-«10-20-3-77»", "«010.020.003.077»", `"\u003e«10.20.3.77»"`},
		{"«2a00:1c98::7b»", "[«2A00:1C98:0:0:0:0:0:7B»]"},
		{"«5c1f6e0a-93b7-2d48-a1c6-7e04b9d3f258»", "machineID=«5C1F6E0A93B72D48A1C67E04B9D3F258»"},
		{"«3c:52:82:1a:9e:07»", "«3C-52-82-1A-9E-07»", "«3c52.821a.9e07»"},
		{"password=«k7Qz4Lp9»", `{"token":"«k7Qz4Lp9»"}`, "x://u:«k7Qz4Lp9»@h"},
	} {
		aliases := map[string]bool{}
		for _, spelling := range spellings {
			before, rest, _ := strings.Cut(spelling, "«")
			value, after, _ := strings.Cut(rest, "»")
			made := strings.TrimSuffix(strings.TrimPrefix(rewriteText(t, r, before+value+after), before), after)
			plain := regexp.MustCompile(`[-.:]+0*`).ReplaceAllString(strings.ToLower(made), "")
			if strings.Contains(value, "93") || strings.Contains(value, "9e") || strings.Contains(value, "9E") {
				plain = strings.NewReplacer("-", "", ".", "", ":", "").Replace(strings.ToLower(made))
			}
			if aliases[plain] = true; len(aliases) > 1 || made == value {
				t.Errorf("%s becomes %s, unlike %s", spelling, made, spellings[0])
				break
			}
		}
	}
}

func TestWaysOfSavingAFileGiveTheSameResult(t *testing.T) {
	r := newRedactor(t, Options{})
	log := strings.ReplaceAll(newPlanter(1).log(60), "\r", "") + "cd /home/jürgen\nJÜRGEN left\n"
	want := rewriteText(t, r, log)
	utf16 := func(high int) func(string) string {
		return func(text string) string {
			var out []byte
			for _, r := range text {
				out = append(out, byte(r>>(8*high)), byte(r>>(8-8*high)))
			}
			return string(out)
		}
	}
	for way, save := range map[string]func(string) string{
		"CRLF":             func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"CR":               func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"BOM":              func(text string) string { return "\ufeff" + text },
		"no final newline": func(text string) string { return strings.TrimSuffix(text, "\n") },
		"tabs":             func(text string) string { return strings.ReplaceAll(text, "\n  ", "\n\t") },
		"hard spaces":      func(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") },
		"UTF-16LE":         utf16(0),
		"UTF-16BE":         utf16(1),
		"UTF-16 with BOM":  func(text string) string { return utf16(0)("\ufeff" + text) },
		"Latin-1":          strings.NewReplacer("é", "\xe9", "ü", "\xfc", "Ü", "\xdc").Replace,
	} {
		if got := rewriteText(t, r, save(log)); got != save(want) {
			t.Errorf("%s: got\n%q\nwant\n%q", way, got, save(want))
		}
	}
}

// The real logs must not depend on their own names: each is swapped for another of the same sort.
func TestRealLogsWithOtherNames(t *testing.T) {
	paths, _ := filepath.Glob("../../shared/corpus/core-*.log")
	if len(paths) == 0 {
		t.Skip("no corpus")
	}
	r, common := newRedactor(t, Options{}), rules.Builtin().List(rules.Common)
	for i, path := range paths {
		log, err := os.ReadFile(path)
		labels, labelsErr := os.ReadFile(path + ".labels")
		if err != nil || labelsErr != nil {
			t.Fatal(err, labelsErr)
		}
		p := newPlanter(i)
		for _, label := range regexp.MustCompile(`(?m)^hide\t(?:user|name)\t([a-z]{4,})\d*$`).FindAllSubmatch(labels,
			-1) {
			if !common.Has(string(label[1])) {
				log = bytes.ReplaceAll(log, label[1], []byte(p.name()))
			}
		}
		if value := p.survivor(rewriteText(t, r, string(log))); value != "" || len(p.planted) == 0 {
			t.Errorf("%s: %q of %d swapped names survives", path, value, len(p.planted))
		}
	}
}
