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

	"github.com/logalias/logalias/rules"
)

func TestClassify(t *testing.T) {
	stamped := "2024-05-01T10:00:00Z starting\n"
	for _, test := range []struct {
		name, head string
		want       class
	}{
		{"debug.log", "anything", logFile},
		{"debug.log.1", "anything", logFile},
		{"debug.log.txt", "anything", logFile},
		{"terraform.tfstate.backup", "{}", logFile},
		{"foo.log.go", stamped, sourceFile},
		{"org.acme.trace/Span.java", "", sourceFile},
		{"README.md", stamped, sourceFile},
		{"out.txt", stamped, logFile},
		{"out.txt", "\xff\xfe" + strings.Join(strings.Split(stamped, ""), "\x00") + "\x00", logFile},
		{"out.txt", "\x1b[32m2024-05-01 10:00:00\x1b[0m starting\n", logFile},
		{"out.txt", "started\n\x00\x00\x00\x00" + stamped, logFile},
		{"messages", "May  1 10:00:00 host sshd[1]: started\n", logFile},
		{"kubelet", "I0501 10:00:00.000001 1 server.go:1] started\n", logFile},
		{"access", `10.1.2.3 - frank [01/May/2024:10:00:00 +0000] "GET / HTTP/1.1" 200` + "\n", logFile},
		{"events.json", `{"level":"info","msg":"started"}` + "\n", logFile},
		{"crash.txt", "panic: oh\n\ngoroutine 1 [running]:\nmain.main()\n", logFile},
		{"capture.json", `{"log":{"creator":{},"entries":[{"startedDateTime":""}]}}`, logFile},
		{"pods.json", `{"metadata": {"resourceVersion": "7", "uid": "7d3c9a52-41be-4c8f"}}`, logFile},
		{"pod.json", `{"apiVersion": "v1", "metadata": {"resourceVersion": "7", "uid": "uidValue"}}`, sourceFile},
		{"pkg/CHANGES.txt", stamped, sourceFile},
		{"fixture.json", "{\n  \"created\": \"2024-05-01T10:00:00Z\"\n}\n", sourceFile},
		{"orders.csv", "id,created\n1,2024-05-01 10:00:00\n", sourceFile},
		{"Makefile", "all:\n\tserver --log-level=info\n", sourceFile},
		{"notes.txt", "We meet on Mondays at 10:00:00 sharp.\n", sourceFile},
		{"empty", "", sourceFile},
		{"logo.png", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x00", binaryFile},
		{"key", "# ours\r\nlogalias-key-v1:" + strings.Repeat("0", 64), privateFile},
		{"map.log", `{"format":"logalias-map","version":1}`, privateFile},
		{"page.html", "<!DOCTYPE html>\r\n<!-- logalias-review. Private", privateFile},
		{"keys.md", "A key looks like this:\n\nlogalias-key-v1:" + strings.Repeat("0", 64) + "\n", sourceFile},
	} {
		if got := classify(rules.Builtin(), test.name, []byte(test.head)); got != test.want {
			t.Errorf("%s with %q: class %d, want %d", test.name, test.head, got, test.want)
		}
	}
}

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
		"a é#1.log":   `{"uri":"a%20%C3%A9%231.log"},"region":{"startLine":1,"startColumn":6}`,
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
