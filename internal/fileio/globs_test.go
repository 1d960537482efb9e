package fileio

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestExpandGlobs(t *testing.T) {
	dir := t.TempDir()
	files := fstest.MapFS{"a.log": {}, "B.LOG": {}, "a[1].log": {}, "{x}.txt": {}, "old [2]/deep/c.log": {}}
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	for glob, want := range map[string]string{
		"*.log": "B.LOG|a.log|a[1].log", "?.log": "B.LOG|a.log", "a[1]*": "a[1].log", "{x}.*": "{x}.txt",
		"old [2]/*/c.log": "old [2]/deep/c.log", "**/c.log": "old [2]/deep/c.log", "*.har": "*.har", "-": "-", "": "",
		dir + "/*.txt": filepath.ToSlash(dir) + "/{x}.txt", "a[1].log": "a[1].log",
	} {
		if got := filepath.ToSlash(strings.Join(ExpandGlobs([]string{glob}), "|")); got != want {
			t.Errorf("%s gives %s, want %s", glob, got, want)
		}
	}
}
