//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// benchKey needs no stretching, as a passphrase would.
var benchKey = "logalias-key-v1:" + strings.Repeat("1", 64)

// bench is one run of this program.
type bench struct {
	ctx context.Context
	// dir holds what is made for this run, and cache the programs that never change.
	dir, cache string
	source     source
	rounds     int
	// patience is how long one run may take, so that a row that hangs doesn't cost the others.
	patience time.Duration
}

var errTooSlow = errors.New("a run didn't end in time")

// A trial is a command to measure. Its output goes to /dev/null.
type trial struct {
	program *file
	// The paths of files follow the flags.
	flags []string
	files []*file
	// cores is how many cores the command is held to, if not 0.
	cores int
	// piped is written to the command by this process: once, or over and over up to pipedSize.
	piped     *file
	pipedSize int64
	// writes is a path to clear before each run.
	writes string
}

// cost is the shortest time and the highest peak of memory in several runs.
type cost struct {
	best time.Duration
	peak int64
}

func (c cost) seconds() float64 { return c.best.Seconds() }

// race runs the trials in turns, so that a noisy spell hits all alike.
func (b *bench) race(rounds int, trials ...trial) ([]cost, error) {
	costs := make([]cost, len(trials))
	for round := range rounds {
		for i, t := range trials {
			c, err := b.run(t)
			if err != nil {
				return nil, err
			}
			if round > 0 {
				c = cost{min(c.best, costs[i].best), max(c.peak, costs[i].peak)}
			}
			costs[i] = c
		}
	}
	return costs, nil
}

func (b *bench) run(t trial) (cost, error) {
	ctx, stop := context.WithCancel(b.ctx)
	defer stop()
	cmd, err := b.command(ctx, t)
	if err != nil {
		return cost{}, err
	}
	if t.piped != nil {
		text, err := b.open(t.piped)
		if err != nil {
			return cost{}, err
		}
		defer text.Close()
		// Anything but a file makes package exec use a pipe.
		if cmd.Stdin = (struct{ io.Reader }{text}); t.pipedSize > 0 {
			cmd.Stdin = io.LimitReader(endless{text}, t.pipedSize)
		}
	}
	if err := os.RemoveAll(t.writes); err != nil {
		return cost{}, err
	}
	start := time.Now()
	limit := time.AfterFunc(b.patience, stop)
	err = execute(cmd)
	if !limit.Stop() {
		return cost{}, errTooSlow
	} else if err != nil {
		return cost{}, err
	}
	return cost{time.Since(start), int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) << 10}, nil
}

func (b *bench) command(ctx context.Context, t trial) (*exec.Cmd, error) {
	var words []string
	// The program comes last, so that none is built for an input that is missing.
	for _, f := range append(slices.Clone(t.files), t.program) {
		path, err := b.path(f)
		if err != nil {
			return nil, err
		}
		words = append(words, path)
	}
	words = slices.Concat(words[len(t.files):], t.flags, words[:len(t.files)])
	if t.cores > 0 {
		list, err := firstCores(t.cores)
		if err != nil {
			return nil, err
		}
		words = append([]string{"taskset", "-c", list}, words...)
	}
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	// No rules or settings of the user's may count.
	cmd.Dir = b.dir
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + b.dir, "TMPDIR=" + b.dir, "LOGALIAS_KEY=" + benchKey}
	return cmd, nil
}

// firstCores lists count of the cores that this process may use.
func firstCores(count int) (string, error) {
	var allowed unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		return "", err
	}
	if allowed.Count() < count {
		return "", missingInput(fmt.Sprintf("needs %d cores", count))
	}
	var cores []string
	for core := 0; len(cores) < count; core++ {
		if allowed.IsSet(core) {
			cores = append(cores, strconv.Itoa(core))
		}
	}
	return strings.Join(cores, ","), nil
}

// execute shows what a command has to say only if it fails.
func execute(cmd *exec.Cmd) error {
	var said strings.Builder
	cmd.Stderr = &said
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, &said)
	}
	return nil
}
