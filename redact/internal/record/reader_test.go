package record

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/rules"
)

var words = vocab.New(rules.Builtin(), vocab.Options{})

func pageOf(text string) *Page {
	flat := new(codec.Flat)
	flat.Reset([]byte(text))
	return &Page{Flat: flat, Words: words}
}

// lister writes down each value as path.key=value. It wants the columns user and password.
type lister struct {
	page *Page
	seen []string
}

func (l *lister) WantsColumn(heading []byte) bool {
	return bytes.EqualFold(heading, []byte("user")) || bytes.EqualFold(heading, []byte("password"))
}

func (l *lister) Visit(v *Value) bool {
	path := ""
	for _, level := range v.Path {
		if len(level.Key) > 0 {
			path += string(level.Key) + "."
		}
	}
	if v.Role != Opening {
		l.seen = append(l.seen, fmt.Sprintf("%s%s=%s", path, v.Key, l.page.Text[v.Start:v.End]))
	}
	return false
}

// valuesIn reads a text in pieces, each with a new Reader on a page that is wiped afterwards.
func valuesIn(text string, cuts ...int) (seen []string) {
	var state State
	from := 0
	for _, to := range append(cuts, len(text)) {
		var r Reader
		visitor := lister{page: pageOf(text)}
		r.Start(visitor.page, state, &visitor)
		r.Read(visitor.page.FlatOf(from), visitor.page.FlatOf(to))
		state, seen, from = r.Snapshot(), append(seen, visitor.seen...), to
		clear(visitor.page.Text)
	}
	return seen
}

var records = []struct{ name, text, want string }{
	{"JSON", `{"a":{"b":"x","n":1,"c":["y","z"]}}`, "a.b=x a.n=1 a.c=y a.c=z"},
	{"indented JSON", "{\n \"a\": [\n  {\n   \"b\": \"x\"\n  }\n ],\n \"c\": true\n}\n", "a.b=x c=true"},
	{"JSON in a string", `{"a":"{\"b\":\"x\"}"}`, `a={"b":"x"} b=x`},
	{"a torn line", "{\"a\":{\"b\":\"x\n{\"c\":\"y\"}\n", "a.b=x c=y"},
	{"YAML", "a:\n  b: x # why\n  c:\n  - y\n  - d: 'z'\ne: w\n", "a.b=x a.c=y a.c.d=z e=w"},
	{"a block scalar", "a: |\n  x\n\n  y\nb: z\n", "a=x a=y b=z"},
	{"HCL", "resource \"t\" \"n\" {\n  a = \"x\"\n  b = [\n    \"y\",\n  ]\n}\nc = 1\n", "t.a=x t.b=y c=1"},
	{"a heredoc", "a = <<EOT\nx\nEOT\nb = 1\n", "a=x b=1"},
	{"a heredoc without an end", "a = <<EOT\nx\nthe log goes on here\ny\n", "a=x"},
	{"XML", "<a>\n<b>x</b>\n<c>\n  y\n</c>\n</a>\n<d>z</d>\n", "a.b=x a.c=y d=z"},
	{"arguments", "a:\n- --b\n- x\n- y\n", "a=--b --b=x a=x a=y"},
	{"CSV", "id,user\n1,x\n\n2\n3,\"y\nz\"\n", "user=x user=y user=z"},
	{"two tables", "id;user\n1;x\n\npassword;id;size\nk7Qz4;2;3\n", "user=x password=k7Qz4"},
	{"odd headings", "id,password,2fa\n# today\n1,x,a\n", "password=x"},
	{"a row, or the odd headings of a second table", "id,user,size\n1,x,2\nid,2024,password\n3,4,y\n",
		"user=x user=2024 user=4 password=y"},
	{"one column", "password\nk7Qz4\nx,y\n\nz\n", "password=k7Qz4 password=x,y"},
	{"a list of words", "user\ngroup\nother\n", ""},
	{"a word in a heredoc", "a = <<EOT\nuser\nk7Qz4\nEOT\n", "a=user a=k7Qz4"},
	{"the most stray lines", "id,user\n" + strings.Repeat("no row\n", minMisses) + "1,x\n", "user=x"},
	{"too many stray lines", "id,user\n" + strings.Repeat("no row\n", minMisses+1) + "1,x\n", ""},
	{"a stray quote", "id,user,note\n1,x,\"a\n2,y\n3,z,\"b\"\n", "user=x user=y user=z"},
	{"prose in a cell", "id,user,note\n1,x,\"a\nwell, then\nb,c\"\n2,y,d\n", "user=x user=y"},
	{"Markdown after CSV", "id,user\n1,x\n\n| id | password |\n|--|--|\n| 1 | y |\n", "user=x password=y"},
	{"psql after CSV", "id,user\n1,x\n\n id | password\n----+---------\n  1 | y\n", "user=x password=y"},
	{"an aligned table", "PID   USER   TTY\n1     x      ?\n2     y\n", "USER=x USER=y"},
	{"Markdown", "| id | user |\n|--|--|\n| 1 | x |\n\n| 2 | y |\n", "user=x"},
	{"prose", "id, user, size\nare read first, then the rest, in order\n", ""},
	{"a table in a message", "10:20:30 INFO id,user\n1,x\n2,y\n", "user=x user=y"},
	{"two writers", "a-1 | k:\nb-1 | id,user\na-1 |   m: x\nb-1 | 1,y\n", "k.m=x user=y"},
	{"docker", `{"log":"id,user\n","stream":"stdout"}` + "\n" + `{"log":"1,x\n","stream":"stdout"}` + "\n", "user=x"},
	{"PEM", "-----BEGIN KEY-----\nQm7xT2cVRk6pL9wZ4nHs1AQm7x\nk7Qz4Lp=\n" +
		"-----END KEY-----\nQm7xT2cVRk6pL9wZ4nHs1AQm7x\n",
		"BEGIN KEY=Qm7xT2cVRk6pL9wZ4nHs1AQm7x BEGIN KEY=k7Qz4Lp="},
}

func lineStarts(text string) (starts []int) {
	for i := range len(text) - 1 {
		if text[i] == '\n' {
			starts = append(starts, i+1)
		}
	}
	return starts
}

func TestReaderFindsValuesWhereverItIsCut(t *testing.T) {
	for _, c := range records {
		if got := strings.Join(valuesIn(c.text), " "); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
		if got := strings.Join(valuesIn(c.text, lineStarts(c.text)...), " "); got != c.want {
			t.Errorf("%s, line by line: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAStateStaysSmall(t *testing.T) {
	text := strings.Repeat(`{"a":`+"\n", 1000)
	for i := range 1000 {
		text += fmt.Sprintf("%c%c-1 | a:\n", 'a'+i%26, 'a'+i/26%26)
	}
	var r Reader
	visitor := lister{page: pageOf(text)}
	r.Start(visitor.page, State{}, &visitor)
	r.Read(1, len(visitor.page.Text)-1)
	streams := r.Snapshot().streams
	if len(streams) != maxStreams || slices.ContainsFunc(streams,
		func(s stream) bool { return len(s.levels) > maxLevels }) {
		t.Errorf("%d streams are open, or one is too deep", len(streams))
	}
}

// FuzzReader checks that nothing panics wherever a text is cut, and that a cut between lines changes nothing.
func FuzzReader(f *testing.F) {
	for _, c := range records {
		f.Add(c.text, uint8(len(c.text)/2))
	}
	f.Fuzz(func(t *testing.T, text string, cut uint8) {
		valuesIn(text, min(int(cut), len(text)))
		// An escape or a joint may lie across a line's end.
		if page := pageOf(text); page.HasEscapes(0, len(page.Text)) {
			return
		}
		whole, byLine := valuesIn(text), valuesIn(text, lineStarts(text)...)
		slices.Sort(whole)
		if slices.Sort(byLine); !slices.Equal(whole, byLine) {
			t.Errorf("%q has %q, but line by line %q", text, whole, byLine)
		}
	})
}
