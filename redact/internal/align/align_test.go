package align

import (
	"bytes"
	"strings"
	"testing"
)

var aliases = strings.NewReplacer(
	"mira", "tavorimek", "jürgen", "belo", "田中", "sopafu", "10.0.0.1", "250.185.25.86", "10.0.0.2", "250.1.2.3")

func aligned(text string) string {
	return string(Append(nil, []byte(text), []byte(aliases.Replace(text))))
}

func TestTablesKeepTheirColumns(t *testing.T) {
	for original, want := range map[string]string{`
$ kubectl get pods
NAME       READY   IP         NODE
mira-api   1/1     10.0.0.1   n1
web        0/1                n2
田中       1/1     10.0.0.2   n3
`: `
$ kubectl get pods
NAME            READY   IP              NODE
tavorimek-api   1/1     250.185.25.86   n1
web             0/1                     n2
sopafu          1/1     250.1.2.3       n3
`, `
USER     PID COMMAND
root       1 init
mira   47110 sleep 60
jürgen   220 vi
`: `
USER          PID COMMAND
root            1 init
tavorimek   47110 sleep 60
belo          220 vi
`, `
 name | id
------+----
 mira |  1
 al   | 22
`: `
 name      | id
-----------+----
 tavorimek |  1
 al        | 22
`, `
| User | Id |
|:----:|----|
| mira | 17 |
`: `
| User      | Id |
|:---------:|----|
| tavorimek | 17 |
`,
		"\x1b[1mNAME\x1b[0m   AGE\r\nmira   3d\r\n": "\x1b[1mNAME\x1b[0m        AGE\r\ntavorimek   3d\r\n",
	} {
		if got := aligned(original); got != want {
			t.Errorf("got%s\nwant%s", got, want)
		}
	}
}

func TestOtherTextKeepsItsBlanks(t *testing.T) {
	for _, text := range []string{
		"10.0.0.1 - - GET /\n10.0.0.2 - - GET /\n10.0.0.2 - - PUT /\n",
		"mira: a\n      b\n      c\n",
		`{"m":"mira   x"}` + "\n" + `{"m":"root   x"}` + "\n",
		"mira\tx   1\nroot\tx   2\n",
		"Jan  1 mira sshd:   up\nJan  1 mira cron:   up\n",
		"mira    alone\n",
	} {
		if got := aligned(text); got != aliases.Replace(text) {
			t.Errorf("%q becomes %q", text, got)
		}
	}
}

func FuzzOnlyPaddingChanges(f *testing.F) {
	f.Add(" name | id\n------+----\n mira |  1\n jürgen  \x1b[1m  22\n")
	f.Fuzz(func(t *testing.T, text string) {
		got, plain := bytes.Fields([]byte(aligned(text))), bytes.Fields([]byte(aliases.Replace(text)))
		if len(got) != len(plain) {
			t.Fatalf("%q became %q", plain, got)
		}
		for i := range got {
			if !bytes.Equal(got[i], plain[i]) && len(bytes.TrimLeft(plain[i], bars+fillers+":")) > 0 {
				t.Fatalf("%q became %q", plain[i], got[i])
			}
		}
	})
}
