package batch

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/logalias/logalias/internal/fileio"
)

func itemAt(path string) *Item { return &Item{Source: fileio.Source{Path: path}} }

func TestNamesakesGetFreeNumbers(t *testing.T) {
	var b Batch
	for _, path := range []string{"a/logs.tgz", "b/logs.tgz", "logs~2.tgz", "c/logs.tgz", "other"} {
		b.Items = append(b.Items, itemAt(path))
	}
	var got []string
	numbers := b.numberNamesakes()
	for _, it := range b.Items {
		got = append(got, numbered(it.baseName(), numbers[it]))
	}
	if want := []string{"logs.tgz", "logs~3.tgz", "logs~2.tgz", "logs~4.tgz", "other"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// The identity decides the key, and so the aliases, which a later release must give again.
func TestIdentityGoesByNameAndContentAlone(t *testing.T) {
	identity := func(name, member, content string) string {
		top := filepath.Join(t.TempDir(), name)
		path := filepath.Join(top, member)
		os.MkdirAll(filepath.Dir(path), 0o755)
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		found, err := itemAt(top).identity(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return found
	}
	got := []string{identity("case", "logs/a.log", "one"), identity("case", "logs/a.log", "two"),
		identity("case", "logs/b.log", "one"), identity("other", "logs/a.log", "one"), identity("case", "", "one")}
	if want := "input 7e21924368f7c25278f0848dc73e94209a43c57ca21f7ad386af1a4db799c6e8"; got[0] != want {
		t.Errorf("the identity is %q, want %q", got[0], want)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(got)))) != len(got) {
		t.Errorf("different inputs share an identity: %q", got)
	}
}
