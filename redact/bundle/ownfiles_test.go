package bundle_test

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
)

const prettyMap = `{
  "format": "logalias-map",
  "pairs": [{"alias": "anon0a1b2c3d", "original": "quennell", "kind": "name"}]
}
`

func TestFilesThatUndoAliasesAreNeverKept(t *testing.T) {
	in := tarOf(file("pretty.json", prettyMap), file("wide.json", "\xff\xfe"+utf16Of(prettyMap)),
		file("map.gz", string(gzipOf([]byte(prettyMap)))), file("app.log", early),
		file("names.yaml", "---\nversion: 1\nlearned:\n  - kind: name\n    words: |\n      quennell\n"))
	for _, policy := range []bundle.Policy{bundle.Skip, bundle.Keep} {
		out, report := mustClean(t, in, bundle.Options{Binary: policy})
		if got := namesOf(entriesOf(out)); !slices.Equal(got, []string{"app.log"}) || len(reasons(report)) != 4 {
			t.Errorf("%s kept %q and left out %v", policy, got, reasons(report))
		}
	}
}

func TestAMapIsNoBundle(t *testing.T) {
	b, err := bundle.Read(t.Context(), bytes.NewReader([]byte(prettyMap)), "names.json", bundle.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	r, _ := redact.New(redact.Options{})
	if _, err := b.Apply(t.Context(), r, io.Discard); err == nil || !strings.Contains(err.Error(), "undoes") {
		t.Errorf("got %v", err)
	}
}
