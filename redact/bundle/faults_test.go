package bundle_test

import (
	"archive/tar"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
)

func TestEveryTruncationIsAnError(t *testing.T) {
	for _, f := range nestingFormats {
		t.Run(f.name, func(t *testing.T) {
			t.Parallel()
			dir := files{"in/a.log": early, "in/z.log": late}.onDisk(t)
			whole := []byte(shell(t, dir, "from=in file=packed\n"+f.pack+"\ncat packed"))
			// A piece shorter than the format's mark is no archive, and a tar is whole once its end has been marked.
			from, to, step := 10, len(whole), 1
			if strings.HasPrefix(f.name, "tar-") {
				from, to, step = 512, len(bytes.TrimRight(whole, "\x00"))+512, 16
			}
			for cut := from; cut < to; cut += step {
				// A tar needs no end marker, so one that is cut behind a whole member is a shorter one.
				out, _, err := clean(t, whole[:cut], bundle.Options{})
				if err == nil && !(step > 1 && endsInWholeMember(whole[:cut], len(entriesOf(out)))) {
					t.Errorf("%d of %d bytes pass", cut, len(whole))
				}
			}
		})
	}
}

// endsInWholeMember reports whether a tar archive holds nothing but zeros behind so many whole members.
func endsInWholeMember(archive []byte, members int) bool {
	rest := bytes.NewBuffer(archive)
	r := tar.NewReader(rest)
	for range members {
		if _, err := r.Next(); err != nil {
			return false
		}
		if _, err := io.Copy(io.Discard, r); err != nil {
			return false
		}
	}
	return len(bytes.Trim(rest.Bytes(), "\x00")) == 0
}

func TestDamageNamesTheMemberAndLeavesNoOutput(t *testing.T) {
	var text strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&text, "line %x\n", i*i*i)
	}
	packed := gzipOf([]byte(text.String()))
	plain := tarOf(file("a.log", late), file("logs/cut.log", text.String()))
	flipped := func(data []byte, at int) string {
		data = bytes.Clone(data)
		data[at] ^= 0x55
		return string(data)
	}
	for _, test := range []struct{ in, member, cause string }{
		{string(plain[:9000]), "logs/cut.log", "truncated"},
		{string(gzipOf(plain)[:9000]), "logs/cut.log", "truncated"},
		{string(plain[:1100]), "a.log", "truncated"},
		{flipped(plain, 1030), "a.log", "invalid tar header"},
		{flipped(gzipOf(plain), len(gzipOf(plain))-6), "logs/cut.log", "checksum"},
		{flipped(zipOf(file("logs/bad.log", text.String())), 5000), "logs/bad.log", ""},
		{string(tarOf(file("old.gz", string(packed[:5000])))), "old.gz", "truncated"},
		{string(tarOf(file("in.zip", string(zipOf(file("old.gz", flipped(packed, len(packed)-6))))))), "in.zip/old.gz",
			"checksum"},
		{string(tarOf(file("in.zip", string(zipOf(file("a.log", late))[:80])))), "in.zip", "truncated"},
	} {
		dir := files{"in": test.in}.onDisk(t)
		b, r, err := learn(t, filepath.Join(dir, "in"), bundle.Options{})
		assertFails(t, err, `member "`+test.member+`"`, test.cause)
		_, err = b.Save(t.Context(), r, filepath.Join(dir, "out"), false)
		assertFails(t, err, `member "`+test.member+`"`, test.cause)
		if left := filesIn(dir); len(left) != 1 || left["in"] != test.in {
			t.Errorf("%s: %d files are left", test.member, len(left))
		}
	}
}

func TestLimits(t *testing.T) {
	deep := []byte(late)
	for range 33 {
		deep = gzipOf(deep)
	}
	var claimsATerabyte bytes.Buffer
	check(tar.NewWriter(&claimsATerabyte).WriteHeader(&tar.Header{Name: "huge.log", Size: 1 << 40}))
	three := []entry{file("a", ""), file("b", ""), file("c", "")}
	long := strings.Repeat("a line\n", 1000)
	for _, test := range []struct {
		in              []byte
		refuses, allows bundle.Options
		limit           string
	}{
		{deep, bundle.Options{}, bundle.Options{MaxDepth: 33}, "max-depth"},
		{tarOf(three...), bundle.Options{MaxMembers: 2}, bundle.Options{MaxMembers: 3}, "max-members"},
		{zipOf(three...), bundle.Options{MaxMembers: 2}, bundle.Options{MaxMembers: 3}, "max-members"},
		{gzipOf([]byte(long)), bundle.Options{MaxSize: 6999}, bundle.Options{MaxSize: 7000}, "max-size"},
		{zipOf(file("a", long), file("b", long)), bundle.Options{MaxSize: 13999}, bundle.Options{MaxSize: 14000},
			"max-size"},
	} {
		_, _, err := clean(t, test.in, test.refuses)
		assertFails(t, err, test.limit)
		mustClean(t, test.in, test.allows)
	}
	_, _, err := clean(t, claimsATerabyte.Bytes(), bundle.Options{})
	assertFails(t, err, "max-size", "huge.log")
	_, _, err = clean(t, tarOf(file(strings.Repeat("a/", 3000)+"b", "")), bundle.Options{})
	assertFails(t, err, "longer than 4096 bytes")
	_, err = bundle.Open(t.Context(), files{"a": "", "b": ""}.onDisk(t), bundle.Options{MaxMembers: 1})
	assertFails(t, err, "max-members")
}

var errBroken = errors.New("broken")

// fullDisk takes room bytes and then fails.
type fullDisk struct {
	written []byte
	room    int
}

func (d *fullDisk) Write(p []byte) (int, error) {
	n := min(len(p), d.room-len(d.written))
	if d.written = append(d.written, p[:n]...); n < len(p) {
		return n, errBroken
	}
	return n, nil
}

func TestReadersAndWritersThatFail(t *testing.T) {
	entries := []entry{file("a.log", early), file("z.log", late)}
	for _, in := range [][]byte{gzipOf(tarOf(entries...)), zipOf(entries...), []byte(early + late)} {
		for offset := range len(in) {
			broken := io.MultiReader(bytes.NewReader(in[:offset]), iotest.ErrReader(errBroken))
			if _, err := bundle.Read(t.Context(), broken, "input", bundle.Options{}); !errors.Is(err, errBroken) {
				t.Fatalf("a read that fails at %d gives %v", offset, err)
			}
		}
		want, _ := mustClean(t, in, bundle.Options{})
		b, r := must(bundle.Read(t.Context(), bytes.NewReader(in), "input", bundle.Options{})), newRedactor()
		check(b.Learn(t.Context(), r))
		for offset := range len(want) {
			disk := &fullDisk{room: offset}
			if _, err := b.Apply(t.Context(), r, disk); !errors.Is(err, errBroken) ||
				!bytes.HasPrefix(want, disk.written) {
				t.Fatalf("a write that fails at %d gives %v", offset, err)
			}
		}
	}
}

func TestAWriteThatFailsInALongStream(t *testing.T) {
	text := fmt.Appendf(nil, "%x\n", noise(1<<20))
	dir := files{"long.log": string(bytes.ReplaceAll(text, []byte("a"), []byte("\n")))}.onDisk(t)
	shell(t, dir, "gzip -1 -k long.log; zstd -q long.log; zip -q -1 long.zip long.log")
	for _, name := range []string{"long.log.gz", "long.log.zst", "long.zip"} {
		b := must(bundle.Open(t.Context(), filepath.Join(dir, name), bundle.Options{}))
		if _, err := b.Apply(t.Context(), newRedactor(), &fullDisk{room: 1000}); !errors.Is(err, errBroken) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestPanicsAndInterruptsLeaveNothing(t *testing.T) {
	dir := files{"in/a.log": early, "in/z.log": late,
		"in.tar": string(tarOf(file("a.log", late), file("z.log", late)))}.onDisk(t)
	for _, in := range []string{"in", "in.tar"} {
		_, err := save(t, dir, in, "out", bundle.Options{Jobs: 2, Observe: func(redact.Line) { panic(errBroken) }})
		assertFails(t, err, "internal error")
		ctx, cancel := context.WithCancel(t.Context())
		b, r, _ := learn(t, filepath.Join(dir, in), bundle.Options{Jobs: 1, Observe: func(redact.Line) { cancel() }})
		if _, err := b.Save(ctx, r, filepath.Join(dir, "out"), false); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: an interrupt gives %v", in, err)
		}
		if left := must(os.ReadDir(dir)); len(left) != 2 {
			t.Errorf("%s: left %v", in, left)
		}
	}
}

func TestChangesBetweenThePasses(t *testing.T) {
	for change, passes := range map[string]bool{
		"echo 'quennell is in /home/quennell/' | tee -a in/app.log > in/new.log": true,
		"echo one > in/app.log": false,
		"echo 'quennel' > in/app.log; touch -t 200101010101 in/app.log":    false,
		"mv in/app.log old; echo 'a longer file by quennell' > in/app.log": false,
		"rm in/app.log": false,
	} {
		for _, in := range []string{"in", "in/app.log"} {
			dir := files{"in/app.log": "one\ntwo\n"}.onDisk(t)
			b, r, err := learn(t, filepath.Join(dir, in), bundle.Options{})
			check(err)
			shell(t, dir, change)
			out := t.TempDir()
			if _, err := b.Save(t.Context(), r, filepath.Join(out, "out"), false); (err == nil) != passes {
				t.Errorf("%s after %s: %v", in, change, err)
			}
			filesIn(out).assertHidden(t, "quennel")
			if _, err := b.Replace(t.Context(), r, true); err == nil {
				t.Errorf("%s was replaced after %s", in, change)
			}
		}
	}
}
