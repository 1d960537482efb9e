package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

type actionFile struct {
	Inputs map[string]struct{ Default string }
	Runs   struct{ Steps []actionStep }
}

type actionStep struct {
	Uses  string            `yaml:",omitempty"`
	With  map[string]string `yaml:",omitempty"`
	Shell string            `yaml:",omitempty"`
	Env   map[string]string `yaml:",omitempty"`
	Run   string            `yaml:",omitempty"`
}

func readAction(t *testing.T) (action actionFile) {
	if err := yaml.Unmarshal([]byte(readFile(t, repositoryDir, "action.yml")), &action); err != nil {
		t.Fatal(err)
	}
	return action
}

// actionlint reads an action's metadata when a workflow uses it, but its steps only if they stand in the workflow.
func TestActionlintPassesTheAction(t *testing.T) {
	needs(t, "git", "actionlint", "shellcheck")
	action := readAction(t)
	workflow, use := "on:\n  workflow_call:\n    inputs:\n", actionStep{Uses: "./", With: map[string]string{}}
	for name := range action.Inputs {
		workflow, use.With[name] = workflow+"      "+name+": {type: string}\n", "x"
	}
	steps, _ := yaml.Marshal(append(action.Runs.Steps, use))
	workflow += "jobs:\n  check:\n    runs-on: ubuntu-latest\n    steps:\n" +
		regexp.MustCompile(`(?m)^\b|^[- ]`).ReplaceAllString(string(steps), "      $0")
	dir := t.TempDir()
	if err := os.MkdirAll(filepath.Join(dir, ".github", "workflows"), 0o777); err != nil {
		t.Fatal(err)
	}
	writeFiles(t, dir, map[string]string{
		"action.yml": readFile(t, repositoryDir, "action.yml"), ".github/workflows/check.yml": workflow,
	})
	mustRun(t, program(dir, "git", "init", "-q"))
	mustRun(t, program(dir, "actionlint"))
}

// runAction runs the action's scripts as a runner does, until one fails. Go is already set up.
func runAction(t *testing.T, dir string, env []string, inputs map[string]string) (output string, err error) {
	action := readAction(t)
	for _, step := range action.Runs.Steps {
		if step.Run == "" {
			continue
		}
		shell := program(dir, step.Shell, "--noprofile", "--norc", "-eo", "pipefail", "-c", step.Run)
		shell.Env = append(shell.Env, env...)
		for variable, expression := range step.Env {
			name := strings.TrimPrefix(strings.Trim(expression, "${ }"), "inputs.")
			value, given := inputs[name]
			if !given {
				value = action.Inputs[name].Default
			}
			shell.Env = append(shell.Env, variable+"="+value)
		}
		printed, err := shell.CombinedOutput()
		if output += string(printed); err != nil {
			return output, err
		}
	}
	return output, nil
}

func TestActionInAPullRequest(t *testing.T) {
	if testing.Short() {
		t.Skip("the action builds the command")
	}
	needs(t, "git", "bash")
	origin := t.TempDir()
	mustRun(t, program(origin, "git", "init", "-q"))
	commit := func(files map[string]string) (id, checkout string) {
		writeFiles(t, origin, files)
		mustRun(t, program(origin, "git", "add", "."))
		mustRun(t, program(origin, "git", "commit", "-qm", "Change"))
		checkout = t.TempDir()
		mustRun(t, program(origin, "git", "clone", "-q", "--depth=1", "file://"+filepath.ToSlash(origin), checkout))
		return strings.TrimSpace(mustRun(t, program(origin, "git", "rev-parse", "HEAD"))), checkout
	}
	source, _ := filepath.Abs(repositoryDir)
	env := append(isolatedEnv(t.TempDir()), "GITHUB_ACTION_PATH="+source, "RUNNER_TEMP="+t.TempDir())
	env = append(env, goSettings(t)...)
	base, _ := commit(map[string]string{"fixture.log": dirtyLog})

	_, checkout := commit(map[string]string{"fixture.log": "\n" + dirtyLog})
	if output, err := runAction(t, checkout, env, map[string]string{"since": base}); err != nil {
		t.Errorf("a blank line fails: %v\n%s", err, output)
	}
	output, err := runAction(t, checkout, env, map[string]string{"since": "", "args": "--only\nip\n"})
	if err == nil || strings.Count(output, "::error file=fixture.log,") != 1 {
		t.Errorf("without a base, the address should be a finding: %v\n%s", err, output)
	}

	_, checkout = commit(map[string]string{"new $(leak).log": dirtyLog})
	inputs := map[string]string{"since": base, "sarif": "out.sarif", "paths": "fixture.log\nnew $(leak).log\n"}
	output, err = runAction(t, checkout, env, inputs)
	if err == nil || strings.Count(output, "::error file=new $(leak).log,") != strings.Count(output, "::error") {
		t.Errorf("only the new log should fail: %v\n%s", err, output)
	}
	if report := readFile(t, checkout, "out.sarif"); strings.Count(report, `"ruleId"`) != 2 {
		t.Errorf("the SARIF file is\n%s", report)
	}
}
