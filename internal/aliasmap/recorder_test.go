package aliasmap

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

const testKey = "0123abcd"

func lineOf(p pair, rule string) redact.Line {
	return redact.Line{Text: []byte("<" + p.original + ">"), Findings: []redact.Finding{
		{Kind: p.kind, Rule: rule, Start: 1, End: 1 + len(p.original), Alias: []byte(p.alias)},
	}}
}

func save(t *testing.T, path string, pairs ...pair) *Recorder {
	t.Helper()
	recorder, err := NewRecorder(path, testKey, rules.Builtin())
	if err != nil {
		t.Error(err)
		return nil
	}
	for _, p := range pairs {
		recorder.Observe(lineOf(p, ""))
	}
	if err := recorder.Save(); err != nil {
		t.Error(err)
	}
	return recorder
}

func read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func TestSavedMapMatchesTheStoredSample(t *testing.T) {
	path := filepath.Join(t.TempDir(), "map.json")
	save(t, path,
		pair{"anon4k7q2mxa", "MiRa", rules.User}, pair{"anon4k7q2mxa", "mira", rules.User},
		pair{"anon4k7q2mxa", `mir\u0061`, rules.User},
		pair{"REDACTEDa1b2c3d4", "not for the map", rules.Secret}, pair{"250.181.92.14", "10.20.3.7", rules.IP})
	save(t, path,
		pair{"ANON4K7Q2MXA", "MIRA", rules.Name}, pair{"anon9b3w6nfe.co.uk.example", "tolvane.co.uk", rules.Host},
		pair{"250.181.92.0/24", "10.20.3.0/24", rules.IP}, pair{"Anon2c8d0hrt", "Jos\xe9", rules.User})
	if got, want := read(t, path), read(t, "testdata/version-1.json"); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestFixedTextIsNotMapped(t *testing.T) {
	set, err := rules.Builtin().With(rules.File{Rules: []rules.Rule{
		{ID: "customer", Kind: rules.Name, Keys: []string{"customer"}, Action: rules.Replace, Text: "a customer"},
	}})
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "map.json")
	recorder, err := NewRecorder(path, testKey, set)
	if err != nil {
		t.Fatal(err)
	}
	recorder.Observe(lineOf(pair{"a customer", "tolvane", rules.Name}, "customer"))
	if err := recorder.Save(); err != nil || strings.Contains(read(t, path), "tolvane") {
		t.Errorf("error %v, map %s", err, read(t, path))
	}
}

func TestOnlyDifferentValuesCollide(t *testing.T) {
	path := filepath.Join(t.TempDir(), "map.json")
	recorder := save(t, path,
		pair{"Anon2c8d0hrt", "José", rules.User}, pair{"Anon2c8d0hrt", "Jos%C3%A9", rules.User},
		pair{"ANON2C8D0HRT", "JOS\xc9", rules.User},
		pair{"anon4k7q2mxa", "mira", rules.User}, pair{"anon4k7q2mxa", "mi\x1b[0mra", rules.User},
		pair{"250.181.192.114", "10.2.3.7", rules.IP}, pair{"250.181.192.114", "010.002.003.007", rules.IP},
		pair{"3fff:1::9", "2001:db9::1", rules.IP}, pair{"3fff:1::9", "2001:0DB9:0:0::1", rules.IP})
	if got := recorder.Collisions(); len(got) > 0 {
		t.Errorf("spellings of one value collide: %v", got)
	}
	recorder = save(t, path, pair{"Anon4k7q2mxa", "Oskar", rules.User}, pair{"250.181.192.114", "10.2.3.8", rules.IP})
	if got, want := recorder.Collisions(), []string{"250.181.192.114", "anon4k7q2mxa"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestConcurrentRunsLoseNothing(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "map.json")
	const runs = 16
	var running sync.WaitGroup
	for i := range runs {
		running.Go(func() { save(t, path, pair{fmt.Sprintf("anon1%07d", i), fmt.Sprint("name", i), rules.Name}) })
	}
	running.Wait()
	if got := strings.Count(read(t, path), `"alias"`); got != runs {
		t.Errorf("the map has %d of %d pairs", got, runs)
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("left behind: %v", files)
	}
}

func badMaps(t testing.TB) map[string]string {
	sample := read(t, "testdata/version-1.json")
	return map[string]string{
		sample[:200]: "invalid JSON in line 4",
		sample + "x": "invalid JSON in line 9",
		strings.Replace(sample, "mira", "mir\xe1", 1): "isn't UTF-8",
		"mira":     "not a logalias map",
		`["mira"]`: "not a logalias map",
		`{"format":"logalias-map","version":2,"pairs":{"mira":1}}`:   "version 2 is not supported",
		`{"format":"logalias-map","version":1,"key":"0123abcd"}`:     "is missing",
		strings.Replace(sample, `"mira"`, `["mira"]`, 1):             "wrong type",
		strings.Replace(sample, `"name"`, `"secret"`, 1):             "pair 5 has no valid kind",
		strings.Replace(sample, `"anon4k7q2mxa"`, `""`, 1):           "pair 4 has no valid alias",
		strings.Replace(sample, `"original":"mira",`, "", 1):         "pair 4 needs one original",
		strings.Replace(sample, testKey, "the id of another key", 1): "made with another key",
	}
}

func TestBadMapIsRefusedAndLeft(t *testing.T) {
	path := filepath.Join(t.TempDir(), "map.json")
	for content, want := range badMaps(t) {
		os.Remove(path)
		started := save(t, path)
		started.Observe(lineOf(pair{"anon4k7q2mxa", "oskar", rules.User}, ""))
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		_, atStart := NewRecorder(path, testKey, rules.Builtin())
		for _, err := range []error{atStart, started.Save()} {
			if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "mira") {
				t.Errorf("got %v, want %q", err, want)
			}
		}
		if read(t, path) != content {
			t.Errorf("the map for %q was changed", want)
		}
	}
}

func TestMapAsEditorsSaveIt(t *testing.T) {
	sample := read(t, "testdata/version-1.json")
	for _, content := range []string{
		"\ufeff" + sample, strings.ReplaceAll(sample, "\n", "\r\n\t"), wide("\ufeff"+sample, false),
	} {
		m, err := parse(content)
		if err != nil || encoded(t, m) != sample {
			t.Errorf("%.12q…: error %v, or other pairs", content, err)
		}
	}
}

func encoded(t testing.TB, m *Map) string {
	var out bytes.Buffer
	if err := m.encode(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// A map that loads must do so alike by both parsers, survive a save, and be usable by reveal.
func FuzzLoad(f *testing.F) {
	f.Add(read(f, "testdata/version-1.json"))
	f.Add(encoded(f, sampleMap()))
	for content := range badMaps(f) {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		m, err := parse(content)
		slow, slowErr := parseJSON([]byte(content))
		if (err == nil) != (slowErr == nil) || !reflect.DeepEqual(m, slow) {
			t.Fatalf("by lines: %v, %v; as JSON: %v, %v", m, err, slow, slowErr)
		}
		if err != nil {
			return
		}
		saved := encoded(t, m)
		again, err := parse(saved)
		if err != nil || encoded(t, again) != saved {
			t.Fatalf("error %v, or other pairs, on loading\n%s", err, saved)
		}
		reveal(t, m, strings.NewReader(content+strings.ToUpper(saved)))
	})
}
