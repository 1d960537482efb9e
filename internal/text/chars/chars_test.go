package chars

import (
	"strings"
	"testing"
)

func TestWords(t *testing.T) {
	for text, want := range map[string]string{
		"db-1.tolvane_api": "db|1|tolvane|api",
		"«Jürgen» left…":   "Jürgen|left",
		"J\xfcrgen \x96 a": "J\xfcrgen|a",
		"Ju\u0308rgen":     "Ju\u0308rgen",
		"user田中さんlogin":    "user|田中さん|login",
		"\x93\x63\x92\x86": "c\x92\x86",
		" -- ":             "",
	} {
		var words []string
		for start, end := NextWord([]byte(text), 0); start < end; start, end = NextWord([]byte(text), end) {
			words = append(words, text[start:end])
		}
		if got := strings.Join(words, "|"); got != want {
			t.Errorf("%q has %q, want %q", text, got, want)
		}
	}
}

func TestParts(t *testing.T) {
	for word, want := range map[string]string{"HTTPServer2": "HTTP|Server|2", "myDB": "my|DB", "a1B": "a|1|B",
		"Jürgen": "Jürgen"} {
		var parts []string
		for start, end := 0, 0; start < len(word); start = end {
			end = PartEnd([]byte(word), start)
			parts = append(parts, word[start:end])
		}
		if got := strings.Join(parts, "|"); got != want {
			t.Errorf("%s has %s, want %s", word, got, want)
		}
	}
}

func TestFoldingGivesOneFormForEachSpelling(t *testing.T) {
	for text, want := range map[string]string{"MiRa-1": "mira-1", "JÜRGEN": "jürgen", "J\xdcRGEN": "jürgen",
		"ΟΔΟΣ": "οδοσ", "οδος": "οδοσ"} {
		if got := string(AppendFold([]byte("A"), []byte(text))); got != "A"+want {
			t.Errorf("%q becomes %q", text, got)
		}
	}
}

func TestSets(t *testing.T) {
	text, dash := []byte("--a-b--"), NewSet("-")
	if start, end := dash.Trim(text, 0, len(text)); string(text[start:end]) != "a-b" {
		t.Errorf("Trim leaves %s", text[start:end])
	}
	if start, end := dash.Trim(text, 0, 2); start != end {
		t.Errorf("Trim leaves %d to %d of nothing but members", start, end)
	}
	if !dash.With("ab").All(text) || dash.All(text) || dash.Inverse().Any(text[:2]) || dash['a'] {
		t.Error("With and Inverse must return a changed copy")
	}
}
