package bundle_test

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/logalias/logalias/redact/bundle"
)

func TestLzmaAndZlib(t *testing.T) {
	needs(t, "lzma")
	text := strings.Repeat(early, 200) + late
	dir := files{"a.log": text}.onDisk(t)
	shell(t, dir, "lzma -k a.log")
	mustSave(t, dir, "a.log.lzma", "out", bundle.Options{})
	want, _ := mustClean(t, []byte(text), bundle.Options{})
	if got := shell(t, dir, "lzma -dc < out"); got != string(want) || strings.Contains(got, planted) {
		t.Errorf("lzma gives %.80q", got)
	}
	for level := range zlib.BestCompression + 1 {
		var packed, got bytes.Buffer
		w := must(zlib.NewWriterLevel(&packed, level))
		must(w.Write([]byte(text)))
		check(w.Close())
		out, _ := mustClean(t, packed.Bytes(), bundle.Options{})
		if must(got.ReadFrom(must(zlib.NewReader(bytes.NewReader(out))))); got.String() != string(want) {
			t.Errorf("zlib at level %d gives %.80q", level, &got)
		}
	}
	for _, text := range []string{"x^2 + y^2 = 1\n", "x^2 caf\xe9 " + late, "HK is a region\n", "]\x00 " + late} {
		if bundle.Sniff([]byte(text)) != bundle.Text {
			t.Errorf("%q is no text", text)
		}
	}
}

// assertHeldBack checks that a file is refused by itself and left out of an archive, under the name of its format.
func assertHeldBack(t *testing.T, data []byte, format, wayOut string) {
	t.Helper()
	_, _, err := clean(t, data, bundle.Options{})
	if assertFails(t, err, format, wayOut); !errors.Is(err, bundle.ErrBinary) {
		t.Errorf("%s: the error is %v", format, err)
	}
	out, report := mustClean(t, tarOf(file("data", string(data)), file("a.log", late)), bundle.Options{})
	if got := report.Files[0]; len(entriesOf(out)) != 1 || got.Reason != bundle.BinaryFile ||
		!strings.Contains(got.Format, format) {
		t.Errorf("%s: the report has %+v", format, got)
	}
}

func TestArchivesThatStartLikeText(t *testing.T) {
	needs(t, "bsdtar")
	dir := files{"a.log": strings.Repeat(late, 100)}.onDisk(t)
	for _, dialect := range []string{"newc", "odc", "bin"} {
		assertHeldBack(t, []byte(shell(t, dir, "bsdtar --format "+dialect+" -cf - a.log")), "cpio", "bsdtar")
	}
	payload := file("a.log", late)
	for _, lines := range []int{300, 3440, 3449, 10_000} {
		script := []byte(strings.Repeat("echo one more line\n", lines))
		assertHeldBack(t, slices.Concat(script, zipOf(payload)), "zip data behind text", "unpack")
		assertHeldBack(t, slices.Concat(script, gzipOf(tarOf(payload))), "gzip data behind text", "unpack")
	}
}

func TestALogThatQuotesPackedDataIsCleanedAndListed(t *testing.T) {
	log := strings.Repeat(late, 100) + "body: " + string(gzipOf([]byte(early))) + "\n" + late
	out, report := mustClean(t, tarOf(file("a.log", log)), bundle.Options{})
	if got := report.Files[0]; !got.Kept || got.Format != "gzip data inside text" ||
		strings.Count(entriesOf(out)[0].content, "/home/anon") != 101 {
		t.Errorf("the report has %+v", got)
	}
}

func TestTextsWithTagsAndLengthsAreBinary(t *testing.T) {
	var records []byte
	for i := range 200 {
		value := strings.Repeat("some words ", 30) + "hunter2"
		records = fmt.Appendf(records, "REC%c%c%s", i%8, 16+i%10, value)
	}
	if bundle.Sniff(records) != bundle.Binary {
		t.Error("the records pass for text")
	}
	if log := strings.Repeat(late, 500) + noise(300) + late; bundle.Sniff([]byte(log)) != bundle.Text {
		t.Error("a log with a little noise is no text")
	}
}

func TestSavedPlans(t *testing.T) {
	needs(t, "tofu")
	const password = "Qx7vLm2pRt9z"
	dir := files{"tofurc": "", "main.tf": `
		variable "pw" { sensitive = true }
		variable "copies" { type = number }
		variable "lines" { type = number }
		resource "terraform_data" "db" {
		  count = var.copies
		  input = [join("", [for i in range(var.lines) : "echo this is line ${i} of a long script\n"]), var.pw]
		}`}.onDisk(t)
	for _, size := range [][2]int{{1, 0}, {5, 0}, {5, 1000}, {200, 20}} {
		shell(t, dir, fmt.Sprintf(`export TF_CLI_CONFIG_FILE=$PWD/tofurc
			tofu plan -var pw=%s -var copies=%d -var lines=%d -out saved > /dev/null
			unzip -qo saved tfplan`, password, size[0], size[1]))
		for _, name := range []string{"saved", "tfplan"} {
			data := must(os.ReadFile(filepath.Join(dir, name)))
			if name == "tfplan" && !bytes.Contains(data, []byte(password)) {
				t.Fatal("the plan doesn't hold the password")
			}
			assertHeldBack(t, data, "saved Terraform plan", "terraform show -json")
			if kept, _ := mustClean(t, data, bundle.Options{Binary: bundle.Keep}); !bytes.Equal(kept, data) {
				t.Errorf("%s of size %v isn't kept as it is", name, size)
			}
		}
	}
}

func TestALogThatStartsWithALongHole(t *testing.T) {
	for _, size := range []int{bundle.SniffSize - 9, bundle.SniffSize, 3*bundle.SniffSize + 1} {
		hole := strings.Repeat("\x00", size)
		out, report := mustClean(t, tarOf(file("a.log", hole+late), file("empty", hole+hole),
			file("lastlog", hole+"\x01\x02pts/0"+hole), file("core", hole+noise(5000))), bundle.Options{})
		got := entriesOf(out)
		if len(got) != 1 || !strings.HasPrefix(got[0].content, hole+"reading /home/anon") || len(reasons(report)) != 3 {
			t.Errorf("behind %d zeros: kept %q, and left out %v", size, namesOf(got), reasons(report))
		}
	}
}

func TestJournals(t *testing.T) {
	const writer = "/usr/lib/systemd/systemd-journal-remote"
	needs(t, "journalctl", writer)
	dir := files{"in/a.log": "quennell went quiet\n", "in/bad.journal": "LPKSHHRH" + late,
		"export": "__REALTIME_TIMESTAMP=1700000000000000\n__MONOTONIC_TIMESTAMP=5000\n" +
			"_BOOT_ID=0f8fad5bd9cb469fa16570867728950e\n_HOSTNAME=quennell\nSYSLOG_IDENTIFIER=app\n_PID=7\n" +
			"MESSAGE=" + late + "\n"}.onDisk(t)
	shell(t, dir, writer+" -o $PWD/in/system.journal export 2> /dev/null")
	if report := mustSave(t, dir, "in", "without", bundle.Options{}); len(reasons(report)) != 2 {
		t.Errorf("without the option, left out %v", reasons(report))
	}
	report := mustSave(t, dir, "in", "out", bundle.Options{Journals: true})
	out := filesIn(filepath.Join(dir, "out"))
	out.assertHidden(t, planted, "quennell", "10.20.3.7")
	if got := out["system.journal.txt"]; !strings.HasPrefix(got, "2023-11-14T22:13:20.000000+00") ||
		!strings.Contains(got, " app[7]: reading /home/anon") || len(out) != 2 {
		t.Errorf("the output is %q", out)
	}
	if bad, good := report.Files[1], report.Files[2]; bad.Path != "bad.journal" || bad.Reason == "" || !good.Converted {
		t.Errorf("the report has %+v", report.Files)
	}
	t.Setenv("PATH", "")
	assertFails(t, bundle.Options{Journals: true}.Validate(), "journalctl isn't installed")
}
