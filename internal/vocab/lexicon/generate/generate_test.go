package main

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/logalias/logalias/internal/vocab/lexicon"
	"github.com/logalias/logalias/internal/vocab/lexicon/internal/table"
)

func usageOf(text string) usage {
	u := usage{}
	u.addText([]byte(text))
	return u
}

func TestWordsThatCount(t *testing.T) {
	for text, want := range map[string]string{
		"newHTTPServer(utf8, 42)":                      "http new newhttpserver server utf8",
		`\fBsshd\fR "one\ntwo"`:                        "one sshd two",
		"Copyright 2020 tolvane":                       "copyright",
		"ask kestrin <k" + "@example.com>\nnext":       "next",
		"github.com/tol-vane/probe /home/" + "kes/bin": "bin com github github.com home probe",
		"Kestrin Tolvane wrote it, and Brenn too":      "and it too wrote",
		"see https://blog.tolvane.example/page":        "https page see",
		"sum 3fa9c1 0x1F ed25519 aB3xQ9zK1m/word+abc":  "ed25519 sum",
		"grüße aus": "aus",
	} {
		var got []string
		for word, counts := range usageOf(text) {
			if counts.plain+counts.compound > 0 {
				got = append(got, word)
			}
		}
		if slices.Sort(got); strings.Join(got, " ") != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestDomainsThatCount(t *testing.T) {
	for text, want := range map[string]string{
		"see https://docs.example.co.uk/a and smtp.example.org.": "example.co.uk example.org",
		"https://tolvane.github.io/ http://printer.local/":       "github.io",
		"mail to kes" + "@example.com":                           "",
		"setup.py java.io.File conn.net(x)":                      "",
	} {
		got := slices.DeleteFunc(slices.Sorted(maps.Keys(usageOf(text))), func(word string) bool {
			return !strings.Contains(word, ".")
		})
		if strings.Join(got, " ") != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestGrades(t *testing.T) {
	all := newTally()
	all.flag(table.Given, "kestrin")
	all.addProgram("probe-muxer")
	all.addSource(usageOf("once thrice thrice thrice twice muxer"))
	all.addSource(usageOf("twice"))
	for range knownSources {
		all.addSource(usageOf("several, Brandname, Kestrin, x7q"))
	}
	for range widespreadSources {
		all.addSource(usageOf("many"))
	}
	rare, known := table.Value(lexicon.Rare), table.Value(lexicon.Known)
	want := map[string]table.Value{
		"thrice": rare, "twice": rare, "muxer": rare | table.Program, "several": known, "brandname": known,
		"many": table.Value(lexicon.Widespread), "kestrin": table.Given,
	}
	if got := all.values(); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFilesThatCount(t *testing.T) {
	root := fstest.MapFS{
		"doc/guide.txt":  {Data: []byte("guide\n")},
		"doc/AUTHORS":    {Data: []byte("credits\n")},
		"lib/tests/a.py": {Data: []byte("sample\n")},
		"sbin/daemon":    {Data: []byte("\x7fELF\x00AWAV\x00cannot bind\x00\x90\x90machine code\x00")},
	}
	var got string
	if err := eachText(root, func(_ string, text []byte) { got += string(text) }); err != nil {
		t.Fatal(err)
	}
	if want := "guide\ncannot bind\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestProgramNames(t *testing.T) {
	inPath := func(file string) string { return strings.Join(programsInPath([]byte(file)), " ") }
	for _, c := range [][2]string{
		{inPath("usr/sbin/fsck.ext4"), "fsck"},
		{inPath("lib/systemd/system/getty@.service"), "getty"},
		{inPath("lib/modules/6.1/kernel/fs/xfs/xfs.ko"), "xfs"},
		{inPath("usr/share/doc/xfs/README"), ""},
		{inPath("usr/share/nodejs/@babel/core/package.json"), "babel core"},
		{inPath("usr/share/maven-repo/org/slf4j/api/1/api-1.jar"), "slf4j"},
		{upstreamName("golang-github-tolvane-probe-dev"), "probe"},
		{upstreamName("libnetty-java"), "netty"},
		{upstreamName("fonts-kestrin"), ""},
		{strings.Join(apiNames("v1/register.go", []byte("\t&Policy{},\n\t&PolicyList{},\n")), " "), "policy policies"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestNameLists(t *testing.T) {
	all := newTally()
	addNameLists(`
    first_names = OrderedDict((("Jörn", 0.1),))  # From Somewhere
    prefixes = ("Doctor",)
    protected static $lastName = ['van Tolvane'];
      last_name:
        - Brenn
`, all)
	want := map[string]table.Value{
		"jörn": table.Given, "jorn": table.Given, "joern": table.Given, "tolvane": table.Family, "brenn": table.Family,
	}
	if got := all.values(); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSourcesArePinned(t *testing.T) {
	if _, err := parseSources(sourcesText); err != nil {
		t.Error(err)
	}
	if _, err := parseSources("git | GPL-2 | git-man"); err == nil {
		t.Error("a package without a version is accepted")
	}
}
