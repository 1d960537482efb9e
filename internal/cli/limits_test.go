//go:build linux

package cli

import (
	"os"
	"strings"
	"testing"
)

// TestMemoryStaysBounded pipes awkward input to a process that can't get more than a gigabyte of memory.
func TestMemoryStaysBounded(t *testing.T) {
	if os.Getenv("CI") == "" {
		t.Skip("it takes most of a minute; set CI=true")
	}
	needs(t, "bash", "seq", "sed")
	const names = `seq %s | sed 'y/0123456789/bcdfgjklmq/; s/.*/user=zz&/'`
	for name, c := range map[string]struct{ input, refusal string }{
		"a line longer than the cap": {input: `head -c 1100000000 /dev/zero | tr '\0' a`},
		"repeated pieces": {input: `for s in 1. a@ %2 '{"a":' /home/ 'password="' '-----BEGIN KEY-----'; do
			yes -- "$s" | tr -d '\n' | head -c 2000000; echo; done`},
		"a million names": {input: strings.Replace(names, "%s", "1000000", 1)},
		"too many names": {input: strings.Replace(names, "%s", "5100000", 1),
			refusal: "more than 5000000 distinct names"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			shell := program(dir, "bash", "-c", c.input+` | (ulimit -d 1000000; exec logalias -j 2 -q --ephemeral > /dev/null)`)
			shell.Env = append(shell.Env, isolatedEnv(dir)...)
			output, err := shell.CombinedOutput()
			if c.refusal == "" && err != nil || c.refusal != "" &&
				(shell.ProcessState.ExitCode() != exitError || !strings.Contains(string(output), c.refusal)) {
				t.Errorf("%v\n%s", err, output[:min(len(output), 2000)])
			}
		})
	}
}
