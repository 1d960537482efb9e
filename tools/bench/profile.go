//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/google/pprof/profile"
)

// profilePath is where the compiler finds the profile that guides it.
const profilePath = "cmd/logalias/default.pgo"

var profiled = built("profiled", "-trimpath", "./tools/bench/profiled")

// renewProfile profiles whole processes, so that start-up and cold caches weigh as they do for users.
func (b *bench) renewProfile() error {
	path := filepath.Join(b.dir, "cpu.pprof")
	var profiles []*profile.Profile
	// A run gives only about a hundred samples.
	for range 3 * b.rounds {
		for _, text := range []*file{logs, gist, dumps} {
			_, err := b.run(trial{program: profiled, flags: []string{path, "-q", "-j", "1"}, files: []*file{text}})
			if _, missing := errors.AsType[missingInput](err); missing {
				continue
			} else if err != nil {
				return err
			}
			content, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			p, err := profile.ParseData(content)
			if err != nil {
				return err
			}
			profiles = append(profiles, p)
		}
	}
	merged, err := profile.Merge(profiles)
	if err != nil {
		return err
	}
	if err := removePaths(merged); err != nil {
		return err
	}
	var content bytes.Buffer
	if err := merged.Compact().Write(&content); err != nil {
		return err
	}
	fmt.Printf("%s: %d call stacks from %d runs\n", profilePath, len(merged.Sample), len(profiles))
	return os.WriteFile(profilePath, content.Bytes(), 0o644)
}

// removePaths leaves the names and lines of functions, which is all that the compiler reads. A profile never holds
// the text that was processed.
func removePaths(p *profile.Profile) error {
	p.Mapping = nil
	for _, location := range p.Location {
		location.Mapping, location.Address = nil, 0
	}
	for _, function := range p.Function {
		if filepath.IsAbs(function.Filename) {
			return fmt.Errorf("the profile holds a path of this machine: %s", function.Filename)
		}
	}
	return nil
}
