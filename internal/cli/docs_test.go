package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// In a page's blocks, `go run ./cmd/logalias` is the command under test. Whatever else go, git clone or .ci/run would
// do needs the checkout and could run this test again, so those are left to .ci/run.
const docsPrelude = `set -e
go() { if [[ $1 == run && $2 == ./cmd/logalias ]]; then logalias "${@:3}"; fi; }
git() { if [[ $1 == clone ]]; then mkdir -p logalias; ln -s .. logalias/testdata; else command git "$@"; fi; }
.ci/run() { :; }
trap 'echo "failed: $BASH_COMMAND"' ERR
`

// TestDocs runs the sh blocks of each page, in order, in a copy of testdata/.
func TestDocs(t *testing.T) {
	needs(t, "bash", "git")
	pages, _ := filepath.Glob(filepath.Join(repositoryDir, "docs", "*.md"))
	readme, _ := filepath.Glob(filepath.Join(repositoryDir, "README.md"))
	blocks := regexp.MustCompile("(?ms)^ *```sh\n(.*?)^ *```$")
	for _, page := range append(pages, readme...) {
		var script strings.Builder
		for _, block := range blocks.FindAllStringSubmatch(readFile(t, page), -1) {
			script.WriteString(block[1])
		}
		if script.Len() == 0 {
			continue
		}
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			if strings.Contains(script.String(), "parallel ") {
				needs(t, "parallel")
			}
			dir, home := t.TempDir(), t.TempDir()
			// A page may name a sample as it stands there, or as it does from the repository's root.
			for _, into := range []string{dir, filepath.Join(dir, "testdata")} {
				if err := os.CopyFS(into, os.DirFS(filepath.Join(repositoryDir, "testdata"))); err != nil {
					t.Fatal(err)
				}
			}
			if example, err := os.ReadFile(filepath.Join(repositoryDir, "rules.example.yaml")); err == nil {
				writeFiles(t, dir, map[string]string{"rules.example.yaml": string(example)})
			}
			shell := program(dir, "bash", "-c", docsPrelude+script.String())
			shell.Env = append(append(shell.Env, isolatedEnv(home)...), keyVariable+"=")
			if output, err := shell.CombinedOutput(); err != nil {
				t.Errorf("%v; the output ends in:\n%s", err, output[max(0, len(output)-2000):])
			}
		})
	}
}
