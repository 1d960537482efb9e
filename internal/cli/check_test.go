package cli

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"github.com/xeipuuv/gojsonschema"
)

// sarifValidator uses the OASIS schema that go-sarif carries as a constant. Its own Validate would check the report as
// it encodes it again, not our bytes.
func sarifValidator(t *testing.T) *gojsonschema.Schema {
	dir, err := exec.Command("go", "list", "-f", "{{.Dir}}", reflect.TypeFor[sarif.Report]().PkgPath()).Output()
	if err != nil {
		t.Fatal(err)
	}
	source := readFile(t, strings.TrimSpace(string(dir)), "schema.go")
	text := source[strings.Index(source, "`")+1 : strings.LastIndex(source, "`")]
	schema, err := gojsonschema.NewSchema(gojsonschema.NewStringLoader(text))
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

func TestSARIFIsValid(t *testing.T) {
	dir, schema := t.TempDir(), sarifValidator(t)
	var archive bytes.Buffer
	packer := zip.NewWriter(&archive)
	member, _ := packer.Create("{0}[x].log")
	member.Write([]byte("from 10.20.3.7\n"))
	packer.Close()
	writeFiles(t, dir, map[string]string{
		"a é#1.log": "café 10.20.3.7\n", "clean.log": "all is well\n", "logs.zip": archive.String(),
	})
	for path, want := range map[string]string{
		"clean.log":   `"executionSuccessful":true`,
		"missing.log": `"executionSuccessful":false`,
		"a é#1.log":   `"a%20%C3%A9%231.log"},"region":{"startLine":1,"startColumn":6,"endLine":1,"endColumn":15}`,
		"logs.zip":    ` at {{0}}\\[x\\].log:1:6"}`,
	} {
		output, _ := logalias(dir, "check", "--format=sarif", path).Output()
		result, err := schema.Validate(gojsonschema.NewBytesLoader(output))
		if err != nil {
			t.Fatalf("%v in\n%s", err, output)
		}
		if !result.Valid() || !bytes.Contains(output, []byte(want)) {
			t.Errorf("want %s and no errors, got %v in\n%s", want, result.Errors(), output)
		}
	}
}

// A hook that cries wolf gets removed.
func TestFewAlarmsInTheStandardLibrary(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 10 MB")
	}
	const maxAlarms = 3
	src := standardLibrary(t)
	args := []string{"check"}
	for _, tree := range []string{"net", "os", "database", "encoding", "go"} {
		fs.WalkDir(os.DirFS(src), tree, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
				args = append(args, path)
			}
			return err
		})
	}
	check := logalias(src, args...)
	output, _ := check.Output()
	alarms := bytes.Count(output, []byte("\n"))
	t.Logf("%d alarms in %d files:\n%s", alarms, len(args)-1, output)
	status := check.ProcessState.ExitCode()
	if alarms > maxAlarms || len(args) < 500 || status != min(alarms, exitFound) {
		t.Errorf("exit status %d; want at most %d alarms in at least 500 files", status, maxAlarms)
	}
}

// BenchmarkStaged times whole runs of the hook on twenty of the standard library's files.
func BenchmarkStaged(b *testing.B) {
	needs(b, "git")
	dir, binary := b.TempDir(), filepath.Join(b.TempDir(), "logalias")
	mustRun(b, exec.Command("go", "build", "-o", binary, commandDir))
	sources, _ := filepath.Glob(filepath.Join(standardLibrary(b), "net", "http", "*.go"))
	sources = slices.DeleteFunc(sources, func(path string) bool { return strings.HasSuffix(path, "_test.go") })
	var size int64
	for _, path := range sources[:20] {
		content := readFile(b, path)
		size += int64(len(content))
		writeFiles(b, dir, map[string]string{filepath.Base(path): content})
	}
	mustRun(b, program(dir, "git", "init", "-q"))
	mustRun(b, program(dir, "git", "add", "."))
	b.SetBytes(size)
	for b.Loop() {
		if output := mustRun(b, program(dir, binary, "check", "--staged")); !strings.Contains(output, "in 20 files") {
			b.Fatal(output)
		}
	}
}

func standardLibrary(t testing.TB) string {
	return filepath.Join(strings.TrimSpace(mustRun(t, exec.Command("go", "env", "GOROOT"))), "src")
}
