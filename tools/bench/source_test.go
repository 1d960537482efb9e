//go:build linux

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestEachTextBelowADirectoryCountsOnce(t *testing.T) {
	dir := t.TempDir()
	if _, err := findSource(dir); err == nil || !strings.Contains(err.Error(), "no logs") {
		t.Errorf("an empty directory gave %v", err)
	}
	files := fstest.MapFS{}
	for name, content := range map[string]string{
		"a.log": "one", "copy/a.log": "one", "copy/syslog": "two", "core": "x\x00", ".git/HEAD": "ref",
		"pod.yaml": "a: b", "small.tgz": "1", "z.tar.gz": "12",
	} {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	s, err := findSource(dir)
	if err != nil || filepath.Base(s.bundle) != "z.tar.gz" {
		t.Fatalf("error %v, bundle %q", err, s.bundle)
	}
	for want, write := range map[string]textWriter{"one\ntwo\n": s.logs, "a: b\n": s.dumps} {
		var got strings.Builder
		if err := write(t.Context(), &got); err != nil || got.String() != want {
			t.Errorf("got %q, %v; want %q", &got, err, want)
		}
	}
}
