package check

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// collector is a Listener for a run in which nothing may fail.
type collector struct {
	t     *testing.T
	found []Finding
}

func (c *collector) Found(f Finding)                 { c.found = append(c.found, f) }
func (c *collector) Failed(err error)                { c.t.Error(err) }
func (c *collector) Warn(format string, args ...any) { c.t.Errorf(format, args...) }
func (c *collector) Note(string, ...any)             {}

// checkLog checks content as app.log, in a new working directory.
func checkLog(t *testing.T, r *redact.Redactor, content []byte, fix bool) []Finding {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("app.log", content, 0o600); err != nil {
		t.Fatal(err)
	}
	here, _ := fileio.FindPlace()
	listener := &collector{t: t}
	options := Options{Redactor: r, Rules: rules.Builtin(), Place: here, Fix: fix, Listener: listener,
		Find: func(path string) (fileio.Source, error) { return fileio.Find(path, nil) }}
	if _, err := Run(t.Context(), options, []string{"app.log"}); err != nil {
		t.Fatal(err)
	}
	return listener.found
}

func newRedactor(t *testing.T) *redact.Redactor {
	r, err := redact.New(redact.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

var privateKey = strings.Join([]string{
	"-----BEGIN PRIVATE " + "KEY-----", strings.Repeat("QUJD", 16), "QUJDQUJD",
	"-----END PRIVATE " + "KEY-----",
}, "\n")

func TestTheFixOfALogIsItsRewrite(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"接続に失敗 😀 ", "from 10.20.3.7 ", "/home/zorvath/ ", "\n", "\r\n",
		`%2Fhome%2Fzorvath%2F `,
		"\x1b[1mzorvath\x1b[0m ", privateKey + "\n", strings.Repeat("all is well 😀\n", 500)}
	text := []byte("\ufeff")
	for len(text) < 5<<19 {
		text = append(text, pieces[random.IntN(len(pieces))]...)
	}
	r := newRedactor(t)
	torn := append(codec.UTF16BE.Append(nil, text), 7)
	for _, content := range [][]byte{text, codec.UTF16LE.Append(nil, text), torn} {
		var want bytes.Buffer
		if _, err := r.Rewrite(t.Context(), &want, redact.Input{Reader: bytes.NewReader(content)}); err != nil {
			t.Fatal(err)
		}
		checkLog(t, r, content, true)
		if got, _ := os.ReadFile("app.log"); !bytes.Equal(got, want.Bytes()) || bytes.Equal(got, content) {
			t.Errorf("encoding %d: the fix has %d bytes, the rewrite %d",
				codec.Sniff(content), len(got), want.Len())
		}
	}
}

func TestPositions(t *testing.T) {
	var got []string
	log := "é 10.20.3.7\n" + privateKey + " 10.20.3.7\n"
	for _, f := range checkLog(t, newRedactor(t), []byte(log), false) {
		if f.Kind == rules.IP {
			got = append(got, fmt.Sprint(f.Start, f.End, f.Value, f.Repeat))
		}
	}
	if want := "{1 3} {1 12} 0 0, {5 27} {5 36} 0 1"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}
