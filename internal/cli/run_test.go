//go:build unix

package cli

import (
	"os"
	"testing"
)

func TestRunShowsTofuAskingAndWritesItsLog(t *testing.T) {
	needs(t, "tofu")
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"main.tf": `
		resource "terraform_data" "host" {
		  input = "/home/zorvath/ at 10.20.3.7"
		  provisioner "local-exec" { command = "echo Jürgen was told $DEPLOY_TOKEN; exit 1" }
		}`})
	s := startSession(t, dir, "logalias --run -o clean.log -- tofu apply", "DEPLOY_TOKEN=heron-ladle-quince")
	s.await("/home/zorvath/ at 10.20.3.7", "")
	s.await("Enter a value:", "yes\r")
	s.await("Jürgen was told heron-ladle-quince", "")
	s.endsWith(1)
	expectText(t, readFile(t, dir, "clean.log"), "Enter a value:", "local-exec provisioner error", "/home/anon",
		"!zorvath", "!10.20.3.7", "!\r")
}

func TestRunGivesCtrlCToTheCommandOnce(t *testing.T) {
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"slow.sh": `
		trap 'echo "stopping in /home/zorvath/"; stopped=yes' INT
		echo waiting for zorvath
		until [ "$stopped" ]; do sleep 0.05; done
		sleep 0.3; printf 'Sure? '; read -r answer; echo "got $answer"; exit 5`})
	s := startSession(t, dir, "exec logalias -q --run sh slow.sh > clean.log")
	s.await("waiting for zorvath", "\x03")
	s.await("Sure? ", "yes\r")
	s.endsWith(5)
	const alias = "anon"
	log := readFile(t, dir, "clean.log")
	expectText(t, log, "waiting for "+alias, "/\nSure? got yes\n", "!zorvath", "!/\nstopping")
}

func TestRunShowsOriginalsOnlyOnTheTerminal(t *testing.T) {
	dir, temporary := t.TempDir(), t.TempDir()
	// A name that comes late is beyond the memory of the spool, and of any look-ahead on a terminal.
	const command = `sh -c 'echo by zorvath; yes "$(printf %999s)" | head -n 2200; ls -A $TMPDIR; echo /home/zorvath/'`
	s := startSession(t, dir, "logalias --run -- "+command+" > all.log 2>&1", "TMPDIR="+temporary)
	s.endsWith(0)
	expectText(t, s.screen, "by zorvath", "/home/zorvath/")
	expectText(t, readFile(t, dir, "all.log"), "by anon", "!zorvath", "!.logalias-")
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}
