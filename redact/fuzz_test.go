package redact

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/logalias/logalias/internal/text/codec"
)

func addSeeds(f *testing.F) {
	for _, c := range formatCases(f) {
		for line := range strings.Lines(c.text) {
			f.Add(line)
		}
		f.Add(c.text)
	}
	f.Add("00000000  7b 22 70 77 64 22 3a 22  71 37 4b 39 78 32 22 7d  |{\"pwd\":\"q7K9x2\"}|\n[]byte{0x2f, 0x68, 0x6f, 0x6d, 0x65, 0x2f, 0x7a, 0x71}")
	f.Add("state=cGF0aCAvaG9tZS9taXJhL3NyYw== +44 20 7946 0958 GB82WEST12345698765432 7.3.20.10.in-addr.arpa")
}

// FuzzRewrite checks that nothing panics, that only findings change, and that the cuts between chunks don't matter.
func FuzzRewrite(f *testing.F) {
	addSeeds(f)
	r, cutting := newRedactor(f, Options{Key: testKey}), newRedactor(f, Options{Key: testKey})
	cutting.sizes.chunk = 16
	f.Fuzz(func(t *testing.T, text string) {
		if codec.Sniff([]byte(text)) != codec.Bytes || len(text) > cutting.sizes.context {
			rewriteText(t, r, text)
			return
		}
		checkOnlyFindingsChange(t, r, text)
		// Context is cut to whole lines, and so needs some text behind the last one.
		padding := "\n" + strings.Repeat(".\n", 8)
		if whole, cut := rewriteText(t, r, text+padding), rewriteText(t, cutting, text+padding); whole != cut {
			t.Fatalf("%q becomes %q, but in chunks %q", text, whole, cut)
		}
	})
}

var strayPercent = regexp.MustCompile(`%[0-9A-Fa-f]`)

// FuzzSecondRun checks that rewriting twice equals rewriting once.
func FuzzSecondRun(f *testing.F) {
	addSeeds(f)
	r, other := newRedactor(f, Options{Key: testKey}), newRedactor(f, Options{Key: Key{[32]byte{9}}})
	f.Fuzz(func(t *testing.T, text string) {
		// After half a percent code, an alias's first digits may make a whole one.
		if strayPercent.MatchString(strings.NewReplacer("%2", "", "%3", "", "%40", "", "%7B", "", "%7D",
			"").Replace(text)) {
			return
		}
		out := rewriteText(t, r, text)
		if again := rewriteText(t, other, out); again != out {
			t.Fatalf("%q\nbecomes %q\nand then %q", text, out, again)
		}
	})
}

// FuzzJSON checks that JSON stays valid, whether the text is JSON itself or stands in its strings.
func FuzzJSON(f *testing.F) {
	addSeeds(f)
	r := newRedactor(f, Options{Key: testKey})
	f.Fuzz(func(t *testing.T, text string) {
		before, after, _ := strings.Cut(text, " ")
		wrapped, _ := json.Marshal([]any{text, map[string]any{before: after, "n": 1.5}, nil})
		for _, document := range []string{text, string(wrapped)} {
			if out := rewriteText(t, r, document); json.Valid([]byte(document)) && !json.Valid([]byte(out)) {
				t.Fatalf("%s\nbecomes %s", document, out)
			}
		}
	})
}

func FuzzParseKey(f *testing.F) {
	f.Add("# a comment\r\n" + testKey.Encode() + "\r\n")
	f.Add("a passphrase of some length")
	f.Fuzz(func(t *testing.T, text string) {
		key, err := ParseKey(text)
		if err != nil {
			return
		}
		if again, err := ParseKey(key.Encode()); err != nil || again != key {
			t.Fatalf("the key of %q doesn't come back: %v", text, err)
		}
	})
}
