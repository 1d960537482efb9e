package redact

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/logalias/logalias/rules"
)

func TestAliasVectors(t *testing.T) {
	checkVectors(t, "testdata/aliases-v1.tsv", rules.Builtin())
	checkVectors(t, "testdata/aliases-readable-v1.tsv", readableRules(t))
}

func checkVectors(t *testing.T, path string, set *rules.Set) {
	vectors, err := os.ReadFile(path)
	key, keyErr := ParseKey("an example passphrase")
	if err != nil || keyErr != nil {
		t.Fatal(err, keyErr)
	}
	r := newRedactor(t, Options{Key: key, Rules: set})
	for line := range strings.Lines(string(vectors)) {
		if text, want, isVector := strings.Cut(strings.TrimSpace(line), "\t"); isVector {
			if got := rewriteText(t, r, text); got != want {
				t.Errorf("%s becomes %s, want %s", text, got, want)
			}
		}
	}
}

func TestKeyFormat(t *testing.T) {
	stored := "logalias-key-v1:010203" + strings.Repeat("0", 58)
	for _, text := range []string{stored, stored + "\n", "\ufeff# mine\r\n\r\n  " + stored + " \r\n",
		"\xff\xfe" + strings.Join(strings.Split(stored, ""), "\x00") + "\x00"} {
		if key, err := ParseKey(text); err != nil || key != testKey {
			t.Errorf("%q: %v", text, err)
		}
	}
	if testKey.Encode() != stored || testKey.ID() != "b94e9f001eda80e9" {
		t.Errorf("the key is stored as %s, with the id %s", testKey.Encode(), testKey.ID())
	}
	if printed := fmt.Sprintf("%v %+v %#v %x", testKey, Options{Key: testKey}, testKey,
		testKey); strings.Contains(printed, "secret") {
		t.Errorf("the key prints as %s", printed)
	}
}

func TestBadKeys(t *testing.T) {
	for text, cause := range map[string]string{
		"":                      "empty",
		"# only a comment\n":    "empty",
		"too short":             "16 characters",
		"one line\nand another": "one line",
		"logalias-key-v1:0102":  "damaged",
		"logalias-key-v1:" + strings.Repeat("0", 64): "zeros",
		"logalias-key-v2:" + strings.Repeat("1", 64): `version "2"`,
	} {
		if _, err := ParseKey(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v, want an error with %q", text, err, cause)
		}
	}
}
