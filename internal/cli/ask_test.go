//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const (
	doubtfulLog = "reading /home/zorvath/\nwaiting for quillon\napproved by kelvaro\n"
	askPrompt   = "[h,k,s,w,u,d,q,?]? "
)

func doubtfulDir(t *testing.T) string {
	dir := t.TempDir()
	os.Mkdir(filepath.Join(dir, "case"), 0o777)
	writeFiles(t, dir, map[string]string{"app.log": doubtfulLog, "case/app.log": doubtfulLog})
	return dir
}

func TestAskTakesEverySortOfInput(t *testing.T) {
	needs(t, "tar")
	for _, script := range []string{
		"logalias --ask -o clean.log app.log",
		"logalias --ask < app.log > clean.log",
		"cat app.log | logalias --ask | cat > clean.log",
		"cat app.log | logalias --ask - app.log > clean.log",
		"logalias --ask --run -o clean.log -- cat app.log",
		"logalias --ask -i app.log && mv app.log clean.log",
		"logalias --ask -o out case && cp out/app.log clean.log",
		"tar -cz case | logalias --ask | tar -xzO > clean.log",
	} {
		t.Run(script, func(t *testing.T) {
			t.Parallel()
			dir := doubtfulDir(t)
			s := startSession(t, dir, script)
			s.await("(1/2) kelvaro", "")
			s.await("approved by kelvaro", "")
			s.await(askPrompt, "h\r")
			s.await("(2/2) quillon", "k\rd\r")
			s.await("Remember 2 answers", "\r")
			s.endsWith(0)
			expectText(t, readFile(t, dir, "clean.log"), "approved by anon", "quillon", "!zorvath")
			if _, err := os.Stat(filepath.Join(dir, ".home")); err == nil {
				t.Error("the answers were remembered")
			}
		})
	}
}

func TestAskRemembersAnswers(t *testing.T) {
	dir := doubtfulDir(t)
	config := filepath.Join(dir, ".home", ".config", "logalias")
	os.MkdirAll(config, 0o700)
	writeFiles(t, config, map[string]string{"rules.yaml": "# mine\nversion: 1\nhide: [waiting]"})
	s := startSession(t, dir, "logalias --ask -o clean.log app.log")
	s.await("(1/2) kelvaro", "w\r")
	s.await("as a person", "k\r")
	s.await("(2/2) quillon", "u\r")
	s.await("(1/2) kelvaro", "hide\rkeep\rdone\r")
	s.await("Remember 2 answers", "y\r")
	s.endsWith(0)
	expectText(t, readFile(t, config, "rules.yaml"), "# mine")

	s = startSession(t, dir, "logalias --ask app.log")
	s.endsWith(0)
	expectText(t, s.screen, "no word is doubtful", "for quillon", "!waiting", "!kelvaro")
}

func TestQuittingWritesNothing(t *testing.T) {
	for keys, status := range map[string]int{"h\rq\r": 2, "\x04": 2, "\x03": -1} {
		for _, arguments := range []string{"-o clean.log app.log", "-o out app.log case", "-i app.log", "app.log"} {
			dir := doubtfulDir(t)
			s := startSession(t, dir, "exec logalias --ask --map names.json --report report.json "+arguments)
			s.await(askPrompt, keys)
			s.endsWith(status)
			expectText(t, s.screen, "!reading /home/anon")
			left, _ := filepath.Glob(filepath.Join(dir, "*"))
			const before, withLock = 2, 3
			if len(left) != before && (len(left) != withLock || filepath.Ext(left[2]) != ".lock") ||
				readFile(t, dir, "app.log") != doubtfulLog {
				t.Errorf("%s, and then %q, leaves %q", arguments, keys, left)
			}
		}
	}
}

func TestNeitherFlagShowsOriginalsWithoutATerminal(t *testing.T) {
	dir := doubtfulDir(t)
	detached := func(args ...string) string {
		cmd := logalias(dir, args...)
		cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		output, _ := cmd.CombinedOutput()
		return string(output) + cmd.ProcessState.String()
	}
	expectText(t, detached("--ask", "--run", "--", "touch", "ran"), "--ask needs a terminal", "exit status 2")
	if _, err := os.Stat(filepath.Join(dir, "ran")); err == nil {
		t.Error("the command ran")
	}
	expectText(t, detached("--run", "--", "cat", "app.log"), "isn't shown", "/home/anon", "!zorvath", "exit status 0")
}

func TestAskKeepsDoubtfulValuesAndSavesNoSecret(t *testing.T) {
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{
		"app.log": "/home/will/\nsent x7Kp2mQz\n" + strings.Repeat("it will start\n", 50),
	})
	s := startSession(t, dir, "logalias --ask --map names.json -o clean.log app.log")
	s.await("x7Kp2mQz is still in there", "h\r")
	s.await("will is replaced, but may be public", "w\r")
	s.await("by the rule home-directory, first in line 1", "k\rd\r")
	s.await("Remember 1 answer", "y\r")
	s.endsWith(0)
	expectText(t, readFile(t, dir, "clean.log"), "/home/will/", "sent REDACTED")
	expectText(t, readFile(t, dir, ".home/.config/logalias/rules.yaml")+readFile(t, dir, "names.json"),
		"keep:", "will", "!x7Kp2mQz")
}
