package cli

import (
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"
)

func TestPrintable(t *testing.T) {
	for text, want := range map[string]string{
		`café C:\x`: `café C:\x`, "a\x1b[2Jb": `a\x1b[2Jb`, "a\r\nb": `a\r\nb`,
		"\u009b": `\u009b`, "a\u202eb": `a\u202eb`, "\xe9": `\xe9`,
	} {
		if got := printable(text); got != want {
			t.Errorf("printable(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestShellQuoteSurvivesTheShell(t *testing.T) {
	needs(t, "bash")
	pieces := strings.Split("a é ' \" \\ $a ` ! ~ * ? [ { , } # ; & | = % \n \t \x1b \xff \u202e 0 f", " ")
	pieces = append(pieces, " ")
	random := rand.New(rand.NewPCG(1, 2))
	script, want := `printf '%s\0'`, ""
	for range 500 {
		word := ""
		for range random.IntN(6) {
			word += pieces[random.IntN(len(pieces))]
		}
		script, want = script+" "+shellQuote(word), want+word+"\x00"
	}
	if printable(script) != script {
		t.Error("a quoted word holds a control character")
	}
	if got := mustRun(t, exec.Command("bash", "-c", script)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
