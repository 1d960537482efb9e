//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
)

// firstRelease is the commit whose start-up is the one to keep.
const firstRelease = "29652aa"

var (
	logalias = built("logalias", "./cmd/logalias")
	portable = built("logalias-portable", "-tags", "purego", "./cmd/logalias")

	released = installed("logalias-"+firstRelease,
		`git archive `+firstRelease+` | tar -xC "$scratch"; go build -C "$scratch" -o "$out" ./cmd/logalias`)
	ripgrep = installed("ripgrep-15", `if rg --version | grep '^ripgrep 15\.'; then cp "$(command -v rg)" "$out"; else
		micromamba create -y -q -p "$scratch/env" -c conda-forge ripgrep=15; cp "$scratch/env/bin/rg" "$out"; fi`)
	scanners = []*file{
		goInstalled("gitleaks-8.30.1", "github.com/zricethezav/gitleaks/v8@v8.30.1"),
		goInstalled("betterleaks-1.10.1", "github.com/betterleaks/betterleaks@v1.10.1"),
	}

	bash = &file{name: "bash", create: func(_ *bench, path string) error {
		program, err := exec.LookPath("bash")
		if err != nil {
			return err
		}
		return os.Symlink(program, path)
	}}
)

// built returns a program of this working tree.
func built(name string, args ...string) *file {
	return &file{name: name, create: func(b *bench, path string) error {
		cmd := exec.CommandContext(b.ctx, "go", append([]string{"build", "-o", path}, args...)...)
		cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
		return execute(cmd)
	}}
}

// installed returns a program that a script writes to $out, with an empty directory in $scratch.
func installed(name, script string) *file {
	return &file{name: name, cached: true, create: func(b *bench, path string) error {
		scratch := filepath.Join(b.dir, "for-"+name)
		if err := os.Mkdir(scratch, 0o700); err != nil {
			return err
		}
		cmd := exec.CommandContext(b.ctx, "bash", "-eo", "pipefail", "-c", script)
		cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "scratch="+scratch, "out="+path)
		return execute(cmd)
	}}
}

func goInstalled(name, module string) *file {
	return installed(name, `GOBIN="$scratch" go install `+module+`; cp "$scratch"/* "$out"`)
}
