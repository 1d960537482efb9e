//go:build unix

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestReadOnlyDirectoriesAsAnOrdinaryUser(t *testing.T) {
	needs(t, "bash", "tar")
	dir := t.TempDir()
	cmd := program(dir, "bash", "-c", `set -ex
		trap 'chmod -R u+rwx .' EXIT
		mkdir -p in/zorvath/deep in/closed
		echo 'reading /home/zorvath/' > in/zorvath/deep/a.log
		echo 'not readable' > in/locked.log
		chmod -R a-w in
		tar -cf in.tar in
		chmod 0 in/closed in/locked.log
		./logalias -o out in
		./logalias -f -o out in
		./logalias -o batch in in.tar
		./logalias -f -i in
		set +x
		ls -ld {in,out,batch/in}{,/anon*/deep,/anon*/deep/a.log}
		find . -name '.logalias-*' -o -name 'zorvath' -o -name locked.log | sed 's/^/left over: /'`)
	// The test binary lies in a directory that only its owner can enter.
	binary, _ := exec.LookPath("logalias")
	mustRun(t, program(dir, "cp", binary, "logalias"))
	if os.Geteuid() == 0 {
		const nobody = 65534
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		for _, path := range []string{filepath.Dir(dir), dir, filepath.Join(dir, "logalias")} {
			if err := os.Chown(path, nobody, nobody); err != nil {
				t.Skip(err)
			}
		}
	}
	output := mustRun(t, cmd)
	for text, want := range map[string]int{
		"dr-x": 6, "\n-r--": 3, "unreadable  closed": 3, "unreadable  locked.log": 3, "left over": 0,
	} {
		if got := strings.Count(output, text); got != want {
			t.Errorf("%q stands %d times, want %d, in:\n%s", text, got, want, output)
		}
	}
}

func TestSignalLeavesNoPartOfABundle(t *testing.T) {
	needs(t, "tar", "gzip")
	for _, args := range [][]string{{"-o", "out", "in"}, {"-i", "in"}, {"-o", "out", "in.tgz"}, {"-i", "in.tgz"}} {
		dir := t.TempDir()
		os.Mkdir(filepath.Join(dir, "in"), 0o755)
		writeFiles(t, dir, map[string]string{"in/a.log": longLog, "in/b.log": longLog})
		mustRun(t, program(dir, "tar", "-czf", "in.tgz", "in"))
		cmd := logalias(dir, args...)
		wait, _ := startWriting(t, cmd)
		cmd.Process.Signal(syscall.SIGTERM)
		wait()
		if left := temporaryFiles(dir); len(left) > 0 {
			t.Errorf("%q left %s", args, left)
		}
		for _, name := range []string{"in", "out", "in.tgz"} {
			const print = `if [ -d $0 ]; then cat $0/*; elif [ -f $0 ]; then tar -xzOf $0; else cat in/*; fi`
			text := mustRun(t, program(dir, "sh", "-c", print, name))
			lines := strings.Count(text, "\n")
			if text != longLog+longLog && (lines != 100_000 || strings.Contains(text, "zorvath")) {
				t.Errorf("after %q, %s is neither the original nor finished", args, name)
			}
		}
	}
}
