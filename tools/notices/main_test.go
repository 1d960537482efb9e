package main

import (
	"strings"
	"testing"
)

func TestNoticesCoverWhatIsBuiltIn(t *testing.T) {
	t.Chdir("../..")
	var out strings.Builder
	if err := run(&out); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"Kevin Atkinson": true, "Mozilla Public": true, "Go's standard library": true, "github.com/spf13/pflag v": true,
		": zstd/internal/xxhash/LICENSE.txt": true, "github.com/owenrumney/go-sarif": false,
	} {
		if strings.Contains(out.String(), text) != want {
			t.Errorf("%q is in the notices: %t", text, !want)
		}
	}
}
