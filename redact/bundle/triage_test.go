package bundle_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/logalias/logalias/redact/bundle"
)

func noise(size int) string {
	data := make([]byte, size)
	rand.NewChaCha8([32]byte{}).Read(data)
	return string(data)
}

func utf16Of(ascii string) string { return strings.Join(strings.Split(ascii, ""), "\x00") + "\x00" }

func TestSniff(t *testing.T) {
	for want, heads := range map[bundle.Content][]string{
		bundle.Text: {"", "x", late, "BZh is how this starts\n", "PK is a key\n", "caf\xe9 cr\xe8me\n",
			"\x1b[31mred\x1b[0m\r\n",
			early + "\x00\x00\x00" + late, early + strings.Repeat("\x00", 9000) + late, utf16Of(late), "\xff\xfe" +
				utf16Of(late), late + utf16Of(late), utf16Of(late) + strings.Repeat(late, 9)},
		bundle.Archive: {string(tarOf(file("a", ""))), string(zipOf()), string(zipOf(file("a", ""))),
			string(gzipOf(nil))},
		bundle.Binary: {noise(4000), "\x7fELF" + late, "LPKSHHRH" + late, "%PDF-1.7\n" + late,
			"pts/0" + strings.Repeat("\x00", 300), strings.Repeat("\x00", bundle.SniffSize)},
	} {
		for _, head := range heads {
			if got := bundle.Sniff([]byte(head)); got != want {
				t.Errorf("%.30q is %v, want %v", head, got, want)
			}
		}
	}
}

func TestMembersThatCantBeCleaned(t *testing.T) {
	const armour = "-----%s OPENSSH PRIVATE " + "KEY-----\n"
	key := strings.Replace(armour, "%s", "BEGIN", 1) + strings.Repeat("QUJD", 16) + "\n" +
		strings.Replace(armour, "%s", "END", 1)
	entries := []entry{
		file("core", "\x7fELF"+early), file("noise.gz", string(gzipOf([]byte(noise(3000))))),
		file("installer.sh", strings.Repeat("echo one more line\n", 4000)+noise(100_000)),
		file("etc/shadow", "root:*:19000::::::\n"),
		file("etc/shadow.gz", string(gzipOf([]byte("root:*:19000::::::\n")))),
		file("deploy", key), file("crashed.log", early+"\x00\x00\x00\x00"+late),
		file("wide.log", "\xff\xfe"+utf16Of(early)),
	}
	want := map[string]bundle.Reason{"core": bundle.BinaryFile, "noise.gz": bundle.BinaryFile,
		"installer.sh": bundle.BinaryFile,
		"etc/shadow":   bundle.SecretFile, "etc/shadow.gz": bundle.SecretFile, "deploy": bundle.SecretFile}
	in := tarOf(entries...)

	out, report := mustClean(t, in, bundle.Options{})
	files{"the tar": string(out)}.assertHidden(t, planted, utf16Of(planted))
	if got := namesOf(entriesOf(out)); !slices.Equal(got, []string{"crashed.log", "wide.log"}) ||
		!maps.Equal(reasons(report), want) {
		t.Errorf("skip kept %q and left out %v", got, reasons(report))
	}

	out, report = mustClean(t, in, bundle.Options{Binary: bundle.Keep})
	kept := entriesOf(out)
	if len(kept) != len(entries) || kept[0].content != entries[0].content || strings.Contains(kept[5].content, "QUJD") {
		t.Errorf("keep gives %q", namesOf(kept))
	}
	for _, f := range report.Files {
		if f.Reason != want[f.Path] || f.Kept != (f.Reason != "") {
			t.Errorf("keep reports %+v", f)
		}
	}

	for _, e := range entries[:len(want)] {
		_, _, err := clean(t, tarOf(e), bundle.Options{Binary: bundle.Fail})
		assertFails(t, err, e.Name, string(want[e.Name]))
	}
}

func TestASecretFileStillTeaches(t *testing.T) {
	out, _ := mustClean(t, tarOf(file("a.log", early), file("site.key", late)), bundle.Options{})
	files{"the tar": string(out)}.assertHidden(t, planted)
}

func TestABundleThatIsOneBinaryFile(t *testing.T) {
	for _, in := range []string{"7z\xbc\xaf\x27\x1c" + early, string(gzipOf([]byte(noise(3000))))} {
		if out, _, err := clean(t, []byte(in), bundle.Options{}); !errors.Is(err, bundle.ErrBinary) || len(out) > 0 {
			t.Errorf("got %d bytes and %v", len(out), err)
		}
	}
}

func TestEncryptedZipEntries(t *testing.T) {
	dir := files{"locked.log": early, "open.log": late}.onDisk(t)
	shell(t, dir, "zip -q -P sesame in.zip locked.log; zip -q in.zip open.log") // logalias:allow
	report := mustSave(t, dir, "in.zip", "out.zip", bundle.Options{})
	if got := shell(t, dir, "unzip -Z1 out.zip"); got != "open.log\n" ||
		reasons(report)["locked.log"] != bundle.Encrypted {
		t.Errorf("kept %q, and left out %v", got, reasons(report))
	}
	mustSave(t, dir, "in.zip", "kept.zip", bundle.Options{Binary: bundle.Keep})
	if got := shell(t, dir, "unzip -p -P sesame kept.zip locked.log"); got != early { // logalias:allow
		t.Errorf("the kept entry holds %q", got)
	}
	_, err := save(t, dir, "in.zip", "failed.zip", bundle.Options{Binary: bundle.Fail})
	assertFails(t, err, "locked.log", "encrypted")
}

func TestIncludeAndExclude(t *testing.T) {
	in := tarOf(file("a.log", early), file("b.txt", ""), file("old/c.log.gz", string(gzipOf(nil))),
		file("in.zip", string(zipOf(file("d.log", ""), file("e.txt", "")))),
		file("etc/passwd", "zorvath:x:1000:1000::/srv:/bin/sh\n"))
	for _, test := range []struct {
		options bundle.Options
		want    string
	}{
		{bundle.Options{Include: []string{"*.log"}}, "a.log old/c.log.gz in.zip/d.log"},
		{bundle.Options{Include: []string{"*.log"}, Exclude: []string{"old"}}, "a.log in.zip/d.log"},
		{bundle.Options{Exclude: []string{"*.zip", "etc/**", "/b.txt"}}, "a.log old/c.log.gz"},
		{bundle.Options{Include: []string{"/a.log", "in.zip/*.txt"}, Binary: bundle.Fail}, "a.log in.zip/e.txt"},
	} {
		out, report := mustClean(t, in, test.options)
		var got []string
		for _, f := range report.Files {
			if f.Reason != bundle.Excluded {
				got = append(got, f.Path)
			}
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%+v keeps %q, want %s", test.options, got, test.want)
		}
		files{"the tar": string(out)}.assertHidden(t, planted)
	}
}
