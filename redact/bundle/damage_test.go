package bundle_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/logalias/logalias/redact/bundle"
)

// longLog has a token on each line, of which a part would pass for plain text.
func longLog() string {
	var text strings.Builder
	for i := range 12_000 {
		fmt.Fprintf(&text, "request %x with ghp_%036x done\n", i, uint64(i+1)*0x9e3779b97f4a7c15)
	}
	return text.String()
}

func TestSalvageCleansTheWholeLinesOfACutLog(t *testing.T) {
	dir := files{"syslog": longLog()}.onDisk(t)
	whole, _ := mustClean(t, []byte(longLog()), bundle.Options{})
	for _, program := range []string{"gzip", "xz -0", "zstd -q", "bzip2 -1"} {
		packed := shell(t, dir, program+" -c syslog")
		for _, cut := range []int{12, len(packed) / 2, len(packed)/2 + 7, len(packed) - 1} {
			in := tarOf(file("a.log", early), file("syslog.3", packed[:cut]), file("z.log", late))
			if _, _, err := clean(t, in, bundle.Options{}); !errors.Is(err, bundle.ErrDamaged) {
				t.Fatalf("%s at %d: without salvage, the error is %v", program, cut, err)
			}
			out, report := mustClean(t, in, bundle.Options{Salvage: true})
			files{"the tar": string(out)}.assertHidden(t, planted)
			if cut == 12 {
				if reasons(report)["syslog.3"] != bundle.Damaged || len(entriesOf(out)) != 2 {
					t.Errorf("%s at %d: the report has %+v", program, cut, report.Files)
				}
				continue
			}
			if !report.Files[1].Cut {
				t.Fatalf("%s at %d: the report has %+v", program, cut, report.Files)
			}
			text := shell(t, files{"out": entriesOf(out)[1].content}.onDisk(t), program+" -dc < out")
			if len(text) < len(whole)/4 || !bytes.HasPrefix(whole, []byte(text)) || !strings.HasSuffix(text, "\n") {
				t.Errorf("%s at %d: %d bytes end in %q", program, cut, len(text), text[max(0, len(text)-80):])
			}
		}
	}
}

func TestSalvageOfArchives(t *testing.T) {
	plain := tarOf(file("a.log", late), file("b.log", longLog()), file("c.log", early))
	for _, in := range [][]byte{plain[:100_000], gzipOf(plain)[:50_000]} {
		out, report := mustClean(t, in, bundle.Options{Salvage: true, Jobs: 2})
		alone, _ := mustClean(t, in, bundle.Options{Salvage: true, Jobs: 1})
		if got := report.Files; len(got) != 3 || got[0].Cut || !got[1].Cut || got[1].Bytes < 90_000 ||
			!got[2].Cut || got[2].Path != "" || !bytes.Equal(out, alone) {
			t.Errorf("the report has %+v", got)
		}
		mustClean(t, out, bundle.Options{})
	}
}

func TestSalvageLeavesOutWhatIsCorrupt(t *testing.T) {
	corrupt := gzipOf([]byte(longLog()))
	corrupt[len(corrupt)-6] ^= 0x55
	in := tarOf(file("old.gz", string(corrupt)), file("cut.zip", string(zipOf(file("a.log", late))[:80])),
		file("z.log", late))
	out, report := mustClean(t, in, bundle.Options{Salvage: true})
	if got := reasons(report); got["old.gz"] != bundle.Damaged || got["cut.zip"] != bundle.Damaged ||
		!slices.Equal(namesOf(entriesOf(out)), []string{"z.log"}) {
		t.Errorf("left out %v", got)
	}
	if _, _, err := clean(t, corrupt, bundle.Options{Salvage: true}); !errors.Is(err, bundle.ErrDamaged) {
		t.Errorf("a corrupt bundle gives %v", err)
	}
	_, _, err := clean(t, tarOf(file("a.gz", string(gzipOf([]byte(longLog()))))),
		bundle.Options{Salvage: true, MaxSize: 400_000})
	if !errors.Is(err, bundle.ErrLimit) {
		t.Errorf("a limit gives %v", err)
	}
}

func TestValidArchivesWithUnusualEnds(t *testing.T) {
	needs(t, "bsdtar")
	dir := files{"a.log": early, "z.log": late}.onDisk(t)
	for script, hasStray := range map[string]bool{
		"bsdtar -cjf - a.log z.log | cat":                  false,
		"bsdtar -cJf - a.log z.log | cat":                  false,
		"bsdtar --zstd -cf - a.log z.log | cat":            false,
		"tar -cf t a.log z.log; head -c 2048 t":            false,
		"tar -cf t a.log z.log; head -c 2048 t | gzip":     false,
		"tar -czf - a.log z.log; cat a.log":                true,
		"tar -cjf - a.log z.log; cat a.log":                true,
		"tar -cf - a.log z.log | zstd -q; cat a.log":       true,
		"tar -czf - a.log z.log; printf '\\0'; cat a.log ": true,
	} {
		out, report := mustClean(t, []byte(shell(t, dir, script)), bundle.Options{})
		text := shell(t, files{"out": string(out)}.onDisk(t), "bsdtar -xOf out")
		if strings.Count(text, aliasOf(t, planted)) != 2 || bytes.Contains(out, []byte(planted)) ||
			(reasons(report)["(data after the end)"] == bundle.SpecialFile) != hasStray {
			t.Errorf("%s: got %q, and left out %v", script, text, reasons(report))
		}
	}
}
