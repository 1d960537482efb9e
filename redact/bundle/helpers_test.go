package bundle_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
)

// The planted name stands bare in early, and only late reveals it.
const (
	planted = "zorvath"
	early   = "started by zorvath\n"
	late    = "reading /home/zorvath/main.tf from 10.20.3.7\n"
)

var blank = sync.OnceValues(func() (*redact.Redactor, error) {
	key, err := redact.ParseKey("a passphrase for tests only")
	if err != nil {
		return nil, err
	}
	return redact.New(redact.Options{Key: key})
})

func must[T any](value T, err error) T {
	check(err)
	return value
}

// check is for steps that set a test up.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func newRedactor() *redact.Redactor { return must(blank()).Clone() }

// aliasOf returns what a user's name becomes.
func aliasOf(t *testing.T, name string) string {
	var out strings.Builder
	must(newRedactor().Rewrite(t.Context(), &out, redact.Input{Reader: strings.NewReader("/home/" + name + "/")}))
	return strings.Trim(strings.TrimPrefix(out.String(), "/home"), "/")
}

// learn opens a path and makes the first pass.
func learn(t *testing.T, path string, options bundle.Options) (*bundle.Bundle, *redact.Redactor, error) {
	b, err := bundle.Open(t.Context(), path, options)
	if err != nil {
		return nil, nil, err
	}
	t.Cleanup(func() { b.Close() })
	r := newRedactor()
	return b, r, b.Learn(t.Context(), r)
}

// save cleans dir/in into dir/out.
func save(t *testing.T, dir, in, out string, options bundle.Options) (*bundle.Report, error) {
	b, r, err := learn(t, filepath.Join(dir, in), options)
	if err != nil {
		return nil, err
	}
	return b.Save(t.Context(), r, filepath.Join(dir, out), false)
}

func mustSave(t *testing.T, dir, in, out string, options bundle.Options) *bundle.Report {
	t.Helper()
	report, err := save(t, dir, in, out, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// clean takes a bundle through memory. After an error, it returns what had been written.
func clean(t *testing.T, in []byte, options bundle.Options) ([]byte, *bundle.Report, error) {
	b, err := bundle.Read(t.Context(), bytes.NewReader(in), "input", options)
	if err != nil {
		return nil, nil, err
	}
	defer b.Close()
	r := newRedactor()
	if err := b.Learn(t.Context(), r); err != nil {
		return nil, nil, err
	}
	var out bytes.Buffer
	report, err := b.Apply(t.Context(), r, &out)
	return out.Bytes(), report, err
}

func mustClean(t *testing.T, in []byte, options bundle.Options) ([]byte, *bundle.Report) {
	t.Helper()
	out, report, err := clean(t, in, options)
	if err != nil {
		t.Fatal(err)
	}
	return out, report
}

// needs skips the test if a program is missing, or under CI fails it.
func needs(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
}

// shell runs a script in dir, with the system's own archivers.
func shell(t *testing.T, dir, script string) string {
	t.Helper()
	needs(t, "bash", "tar", "zip", "unzip", "gzip", "xz", "zstd", "bzip2")
	cmd := exec.Command("bash", "-euo", "pipefail", "-c", script)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "TZ=UTC", "COPYFILE_DISABLE=1")
	var stderr strings.Builder
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil || stderr.Len() > 0 {
		t.Fatalf("%s\n%v\n%s%s", script, err, output, &stderr)
	}
	return string(output)
}

// files maps paths to contents.
type files map[string]string

// onDisk writes the files below a new directory.
func (f files) onDisk(t *testing.T) string {
	dir := t.TempDir()
	for name, content := range f {
		path := filepath.Join(dir, name)
		check(os.MkdirAll(filepath.Dir(path), 0o755))
		check(os.WriteFile(path, []byte(content), 0o644))
	}
	return dir
}

// filesIn reads all regular files below dir.
func filesIn(dir string) files {
	found := files{}
	check(filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			found[filepath.ToSlash(must(filepath.Rel(dir, path)))] = string(must(os.ReadFile(path)))
		}
		return err
	}))
	return found
}

func (f files) assertHidden(t *testing.T, names ...string) {
	t.Helper()
	for path, content := range f {
		for _, name := range names {
			if strings.Contains(strings.ToLower(path+"\x00"+content), name) {
				t.Errorf("%q is left in %s: %.200q", name, path, content)
			}
		}
	}
}

// entry is a member of a tar archive.
type entry struct {
	tar.Header
	content string
}

func file(name, content string) entry {
	return entry{tar.Header{Name: name, Typeflag: tar.TypeReg, Mode: 0o644}, content}
}

func link(flag byte, name, target string) entry {
	return entry{Header: tar.Header{Name: name, Typeflag: flag, Linkname: target, Mode: 0o777}}
}

func tarOf(entries ...entry) []byte {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for _, e := range entries {
		e.Size = int64(len(e.content))
		check(w.WriteHeader(&e.Header))
		must(io.WriteString(w, e.content))
	}
	check(w.Close())
	return out.Bytes()
}

func entriesOf(archive []byte) (entries []entry) {
	r := tar.NewReader(bytes.NewReader(archive))
	for {
		header, err := r.Next()
		if err == io.EOF {
			return entries
		}
		entries = append(entries, entry{*must(header, err), string(must(io.ReadAll(r)))})
	}
}

func namesOf(entries []entry) (names []string) {
	for _, e := range entries {
		names = append(names, e.Name)
	}
	return names
}

func zipOf(entries ...entry) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, e := range entries {
		must(io.WriteString(must(w.Create(e.Name)), e.content))
	}
	check(w.Close())
	return out.Bytes()
}

func gzipOf(content []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	must(w.Write(content))
	check(w.Close())
	return out.Bytes()
}

// reasons maps the paths of the members that were not cleaned to why.
func reasons(report *bundle.Report) map[string]bundle.Reason {
	found := map[string]bundle.Reason{}
	for _, f := range report.Files {
		if f.Reason != "" {
			found[f.Path] = f.Reason
		}
	}
	return found
}

func assertFails(t *testing.T, err error, wanted ...string) {
	t.Helper()
	for _, text := range wanted {
		if err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("the error is %v, want one with %q", err, text)
		}
	}
}
