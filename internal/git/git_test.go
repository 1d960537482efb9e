package git

import (
	"slices"
	"strings"
	"testing"
)

var (
	someID = strings.Repeat("a", 40)
	noID   = strings.Repeat("0", 40)
)

func TestParseRaw(t *testing.T) {
	changes, err := parseRaw([]string{
		"c1", ":000000 100644 0 b1 A", ":odd", ":100644 100755 b1 b2 R090", "old", "new",
		"c2", "::100644 100644 100644 b1 b2 b3 RR", "merged", ":100644 000000 b3 0 D", "gone",
	})
	files, _ := regularFiles(changes)
	want := []File{{":odd", "b1", "c1"}, {"new", "b2", "c1"}, {"merged", "b3", "c2"}}
	if err != nil || !slices.Equal(files, want) || changes[1].oldPath != "old" {
		t.Errorf("got %v, %v", changes, err)
	}
}

func TestParsePush(t *testing.T) {
	update := "refs/heads/main " + someID + " refs/heads/main " + noID + "\n"
	deletion := "(delete) " + noID + " refs/heads/old " + someID + "\n"
	if push, ok := ParsePush(update + deletion); !ok || len(push.local) != 1 || len(push.remote) != 1 {
		t.Errorf("got %v, %t", push, ok)
	}
	for _, log := range []string{"", update + "from 10.20.3.7\n", "pushed " + someID + " to " + someID + "\n"} {
		if _, ok := ParsePush(log); ok {
			t.Errorf("%q is taken for a push", log)
		}
	}
}

func FuzzParsers(f *testing.F) {
	f.Add("c1\x00:100644 100755 b1 b2 R090\x00old\x00new\x00")
	f.Add("version https://git-lfs.github.com/spec/v1\noid sha256:" + strings.Repeat("0", 64) + "\nsize 3\n")
	f.Fuzz(func(t *testing.T, text string) {
		ParsePush(text)
		changes, _ := parseRaw(split(text))
		if slices.ContainsFunc(changes, func(c change) bool { return c.Path == "" }) {
			t.Errorf("a change without a path in %v", changes)
		}
		if id, ok := LFSObject([]byte(text)); ok && strings.Contains(LFSStore("store").Path(id), "..") {
			t.Errorf("%q leaves the store", id)
		}
	})
}
