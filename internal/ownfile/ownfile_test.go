package ownfile

import (
	"strings"
	"testing"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

func TestRecognise(t *testing.T) {
	key := redact.NewKey().Encode()
	var learned strings.Builder
	names := []rules.Learned{{Kind: rules.User, Words: rules.Lines{"zorvath"}}}
	if err := (rules.File{Version: rules.Version, Learned: names}).Encode(&learned); err != nil {
		t.Fatal(err)
	}
	const mark = "<!-- logalias-review. PRIVATE -->\n"
	for want, heads := range map[Kind][]string{
		Key: {key, "# ours\n\n  " + key + "\n"},
		Map: {
			`{"format":"logalias-map","version":1,"key":"00","pairs":[`,
			"{\n    \"version\":  1,\n    \"format\":  \"logalias-map\"\n}",
			"{\n \"pairs\": [\n  {\n   \"kind\": \"user\",\n   \"original\": \"a\\\"b\",\n   \"alias\": \"anon\"\n  },",
			"version: 1\nformat: logalias-map\npairs:\n",
		},
		ReviewPage: {"<!DOCTYPE html>\n" + mark, "<!doctype html>\n<!-- saved from url=(0014)about:internet -->\n" + mark},
		Learned: {
			learned.String(), "# from Monday\nhide: [a]\nlearned:\n- words: [zorvath]\n",
			`{"version": 1, "learned": [{"kind": "user"`,
		},
		None: {
			"", "A key looks like this:\n\n" + key + "\n", "# Maps\n\n`{\"format\":\"logalias-map\"}` opens one.\n",
			`{"msg":"read {\"format\":\"logalias-map\"}"}`, `{"pairs":[{"alias":"ll","kind":"shell"}]}`,
			"# Pages\n" + mark, "Learned names:\n\n```yaml\n" + learned.String(), "version: 1\nlearned: []\n",
		},
	} {
		for _, head := range heads {
			windows := []byte(strings.ReplaceAll(head, "\n", "\r\n"))
			marked := append([]byte("\ufeff"), windows...)
			for _, saved := range [][]byte{
				[]byte(head), marked, codec.UTF16LE.Append(nil, marked), codec.UTF16BE.Append(nil, windows),
			} {
				if got := Recognise(saved); got != want {
					t.Errorf("%q is %q, want %q", saved, got, want)
				}
			}
		}
	}
}
