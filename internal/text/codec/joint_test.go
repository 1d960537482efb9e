package codec

import (
	"bytes"
	"strings"
	"testing"
)

const (
	criTime    = "2024-01-31T10:20:30Z "
	dockerTail = `","stream":"stdout","time":"2024-01-31T10:20:30Z"}` + "\n"
)

// wrapped returns lines as a terminal of some width prints them.
func wrapped(width int, lines ...string) (text string) {
	for _, line := range lines {
		for ; len(line) > width; line = line[width:] {
			text += line[:width] + "\n"
		}
		text += line + "\n"
	}
	return text
}

// narrowConsole is 24 wide, and ends within a word.
const narrowConsole = "The build has failed \nwith an error, which \ncomes from the last \nstep of the pipeline:\n" +
	"/srv/www/html/static/ind\nex.txt\n/srv/www/html/pages/tolv\n"

var splitTexts = []struct {
	name, text string
	isJoined   bool
}{
	{"CRI", criTime + "stdout P a tol\n" + criTime + "stdout F vane\n", true},
	{"CRI in three, with CRLF",
		criTime + "stdout P t\r\n" + criTime + "stdout P ol\r\n" + criTime + "stdout F vane\r\n", true},
	{"CRI, whole lines", criTime + "stdout F tol\n" + criTime + "stdout F vane\n", false},
	{"CRI, two streams", criTime + "stdout P tol\n" + criTime + "stderr F vane\n", false},
	{"docker", `{"log":"a tol` + dockerTail + `{"log":"vane\n` + dockerTail, true},
	{"docker, whole lines", `{"log":"a tol\n` + dockerTail + `{"log":"vane\n` + dockerTail, false},
	{"docker, no line ends", strings.Repeat(`{"log":"vane tol`+dockerTail, 6), false},
	{"a terminal", wrapped(32, "cannot open the file in /srv/tolvane/a.txt", "Reading, once more, /srv/quillfen/b.txt",
		"it is done: see /srv/www/html/index.txt"), true},
	{"a Windows console, in which aliases have made lines longer", wrapped(120, strings.Repeat("a ", 55)+"/srv/x/tolvane/a.txt",
		"bb"+strings.Repeat(" bb", 39)+"/srv/b.txt", "ccc"+strings.Repeat(" ccc", 29)+"/srv/c.txt") +
		strings.Repeat(strings.Repeat("d", 130)+"\n", 5), true},
	{"PowerShell, among longer lines", narrowConsole + "ane/a.txt failed\n" + strings.Repeat(strings.Repeat("d", 90)+"\n", 5), true},
	{"PowerShell, after a rewrite", narrowConsole + "ane/anon4k7q2mxa/anon8qquz6sj/a.txt\n", true},
	{"PowerShell, and a line that happens to be full", "ane: one line\nane: another one\n" + narrowConsole + "ane: a third one\n", false},
	{"one long line", wrapped(32, "cannot open the file in /srv/tolvane/a.txt", "done"), false},
}

func TestSplitLinesAreJoined(t *testing.T) {
	for _, c := range splitTexts {
		var f Flat
		if f.Reset([]byte(c.text)); bytes.Contains(f.Text, []byte("tolvane")) != c.isJoined {
			t.Errorf("%s: got %q", c.name, f.Text)
		}
	}
}

func TestAReplacementKeepsTheJointsInIt(t *testing.T) {
	for _, c := range splitTexts {
		var f Flat
		f.Reset([]byte(c.text))
		if at := bytes.Index(f.Text, []byte("tolvane")); at >= 0 {
			cursor := f.Cursor()
			start, end := cursor.Raw(at, at+len("tolvane"))
			out := c.text[:start] + string(cursor.AppendRespelled(nil, []byte("quillfen"))) + c.text[end:]
			if strings.Contains(out, "vane") || len(out) != len(c.text)+1 ||
				strings.Count(out, "\n") != strings.Count(c.text, "\n") {
				t.Errorf("%s: got %q", c.name, out)
			}
		}
	}
}

// FuzzJoints checks that each joint holds a line end, and that the places of flat text map back in order.
func FuzzJoints(f *testing.F) {
	for _, c := range splitTexts {
		f.Add(c.text)
	}
	f.Add("\x1b[1ma\x1b[2;1H“b” #033[0m \x83\x5c")
	f.Fuzz(func(t *testing.T, text string) {
		var flat Flat
		flat.Reset([]byte(text))
		for _, j := range flat.joints {
			if strings.Count(text[j.start:j.end], "\n") != 1 {
				t.Fatalf("%q has the joint %q", text, text[j.start:j.end])
			}
		}
		for line := range strings.Lines(text) {
			IsPartial([]byte(line))
		}
		for at, last := 1, 0; at < len(flat.Text); at++ {
			raw := flat.RawOf(at)
			if raw < last || raw > len(text) {
				t.Fatalf("place %d of %q stands for %d, and the one before for %d", at, text, raw, last)
			}
			last = raw
		}
	})
}
