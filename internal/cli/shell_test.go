package cli

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/logalias/logalias/internal/check"
	"github.com/logalias/logalias/internal/fileio"
)

var (
	// portableWords have one spelling for all shells.
	portableWords = []string{"a.log", "a b.log", "it's.log", "a,b.log", "@a.log",
		"$(x) `y`.log", "a;b&c|d", "it’s", "HEAD~1"}
	hardWords = []string{"it's $HOME", "it’s “`$x`”", "new\nline\x1b[31m'", "tag\U000e0041"}
)

func TestQuotedWordsComeBack(t *testing.T) {
	needs(t, "bash", "pwsh")
	for _, sh := range []shell{{}, {isPowerShell: true}} {
		words := append(portableWords, hardWords...)
		quoted := make([]string, len(words))
		for i, word := range words {
			if quoted[i] = sh.quote(word); i < len(portableWords) && quoted[i] != (shell{}).quote(word) {
				t.Errorf("%q has two spellings", word)
			}
		}
		line := `printf '%s/' ` + strings.Join(quoted, " ")
		cmd := exec.Command("bash", "-c", line)
		if sh.isPowerShell {
			cmd = powerShell(t, line)
		}
		if got, want := mustRun(t, cmd), strings.Join(words, "/")+"/"; got != want {
			t.Errorf("%s gives %q, want %q", line, got, want)
		}
	}
}

func powerShell(t *testing.T, script string) *exec.Cmd {
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"script.ps1": script})
	cmd := program(dir, "pwsh", "-NoProfile", "-NonInteractive", "-File", filepath.Join(dir, "script.ps1"))
	cmd.Env = append(cmd.Env, "POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off")
	return cmd
}

// PowerShell 5.1 runs only on Windows, so a later one's parser says whether the command needs more than 5.1 has.
func TestTheSuggestedFixIsTwoPlainCommands(t *testing.T) {
	needs(t, "pwsh")
	advice := checkAdvice{checkFlags: &checkFlags{staged: true, since: "HEAD~1"}, Result: &check.Result{}}
	for _, word := range append(portableWords, hardWords...) {
		file := &check.File{Source: fileio.Source{Path: word}}
		file.Remedies[check.Replace] = 1
		advice.Files = append(advice.Files, file)
	}
	sh := shell{isPowerShell: true}
	command := advice.fixCommand(sh, advice.needing(check.Replace))
	script := "[scriptblock]::Create(" + sh.quote(command) + ").Ast.EndBlock.Statements | % { $_.GetType().Name }"
	got := strings.Fields(mustRun(t, powerShell(t, script)))
	if strings.Join(got, " ") != "PipelineAst PipelineAst" || strings.Contains(command, "`u{") {
		t.Errorf("%s is read as %q", command, got)
	}
}
