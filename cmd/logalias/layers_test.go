package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/logalias/logalias"

// layers is the table in docs/architecture.md. A package imports only those in earlier rows.
var layers = [][]string{
	{"internal/atomicfile", "internal/errclass", "internal/formats", "internal/queue", "internal/spool", "internal/text/chars"},
	{"internal/ask", "internal/capture", "internal/fold", "internal/text/scan"},
	{"internal/text/codec"},
	{"internal/secrets", "rules"},
	{"internal/vocab/lexicon/internal/table"},
	{"internal/vocab/lexicon"},
	{"internal/vocab"},
	{"redact/internal/span", "redact/internal/dfa"},
	{"redact/internal/alias", "redact/internal/align"},
	{"redact/internal/record"},
	{"redact/internal/match"},
	{"redact/internal/value"},
	{"redact/internal/names"},
	{"redact/internal/detect"},
	{"redact"},
	{"internal/mask", "internal/ownfile", "internal/git", "internal/fileio"},
	{"redact/bundle"},
	{"internal/aliasmap", "internal/batch"},
	{"internal/check", "internal/review"},
	{"internal/cli"},
	{"cmd/logalias"},
}

// inBinary lists, for each of the command's packages, the packages that it imports on any system.
func inBinary(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	for _, system := range []string{"linux", "darwin", "windows"} {
		list := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".")
		list.Env = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0")
		for line := range strings.Lines(mustRun(t, list)) {
			paths := strings.Fields(line)
			if name, ours := strings.CutPrefix(paths[0], module+"/"); ours {
				imports[name] = append(imports[name], paths[1:]...)
			}
		}
	}
	return imports
}

func TestEachPackageImportsOnlyThoseAboveIt(t *testing.T) {
	row := func(name string) int {
		return slices.IndexFunc(layers, func(row []string) bool { return slices.Contains(row, name) })
	}
	packages := inBinary(t)
	if len(packages["internal/cli"]) == 0 {
		t.Fatalf("go list gave %v", packages)
	}
	for name, imports := range packages {
		if row(name) < 0 {
			t.Errorf("%s has no row in the table", name)
			continue
		}
		for _, path := range slices.Compact(slices.Sorted(slices.Values(imports))) {
			if imported, ours := strings.CutPrefix(path, module+"/"); ours && row(imported) >= row(name) {
				t.Errorf("%s imports %s, which isn't above it", name, imported)
			}
			if (path == "github.com/spf13/pflag" || path == "golang.org/x/term") && name != "internal/cli" &&
				name != "internal/capture" {
				t.Errorf("%s imports %s; flags and the terminal belong in internal/cli", name, path)
			}
		}
	}
}

// pre-commit runs "go install ./...". Any other program needs a line under "ignore" and "tool" in go.mod.
func TestTheCommandIsTheOnlyProgram(t *testing.T) {
	list := exec.Command("go", "list", "-f", `{{if eq .Name "main"}}{{.ImportPath}}{{end}}`, "./...")
	list.Dir = "../.."
	if programs := strings.Fields(mustRun(t, list)); !slices.Equal(programs, []string{module + "/cmd/logalias"}) {
		t.Errorf("go install ./... installs %q", programs)
	}
}
