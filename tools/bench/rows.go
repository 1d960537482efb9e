//go:build linux

package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"
)

// A row is one target. Speed is measured only on real text that doesn't repeat, since repeats flatter the caches.
type row struct {
	name, what string
	measure    func(*bench) (outcome, error)
}

var rows = []row{
	{"logs", "logs, against ripgrep with three patterns", againstRipgrep(logs, 1.2)},
	{"gist", "their first 5 MB", againstRipgrep(gist, 0.7)},
	{"dumps", "dumps: YAML, JSON, command output", againstRipgrep(dumps, 0.6)},
	{"bundle", "a bundle as .tar.gz, two cores, against the time of `gzip -dc \\| gzip`", (*bench).againstGzip},
	{"cores", "two cores against one", againstOneCore(1.8,
		trial{program: logalias, flags: []string{"-q", "-j", "2"}, files: []*file{logs}, cores: 2})},
	{"pipe", "a pipe against a file", againstOneCore(0.9,
		trial{program: logalias, flags: []string{"-q", "-j", "1"}, cores: 1, piped: logs})},
	{"portable", "the portable kernels against the vector ones", againstOneCore(0.7, onOneCore(portable, logs))},
	{"gigabyte", "peak memory: a gigabyte through a pipe", peakUnder(128, mebibytes,
		trial{program: logalias, flags: []string{"-q"}, piped: logs, pipedSize: 1e9})},
	{"jobs", "peak memory: `-j 64` on 100 MB", peakUnder(400, megabytes,
		trial{program: logalias, flags: []string{"-q", "-j", "64"}, files: []*file{hundredMegabytes}})},
	{"long-line", "peak memory: a 9 MB line of `password=`", peakUnder(128, mebibytes,
		trial{program: logalias, flags: []string{"-q"}, files: []*file{longLine}})},
	{"map", "one line with a map of a million pairs", (*bench).withLargeMap},
	{"start", "start-up, one line, against commit " + firstRelease, (*bench).startUp},
}

// threePatterns is a small part of the job, for the fastest rewriter to be had.
const threePatterns = `\b([0-9]{1,3}\.){3}[0-9]{1,3}\b` +
	`|[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}` +
	`|[A-Za-z0-9._%+-]+@[A-Za-z0-9.-]+\.[A-Za-z]{2,}`

// slowRounds is the most runs of a command whose figure varies little.
const slowRounds = 3

type outcome struct{ figure, target, verdict string }

func judged(figure, target string, met bool) outcome {
	if met {
		return outcome{figure, target, "met"}
	}
	return outcome{figure, target, "**missed**"}
}

func onOneCore(program, text *file) trial {
	return trial{program: program, flags: []string{"-q", "-j", "1"}, files: []*file{text}, cores: 1}
}

func againstRipgrep(text *file, target float64) func(*bench) (outcome, error) {
	return speedAgainst(text, target, onOneCore(logalias, text), trial{program: ripgrep, cores: 1,
		flags: []string{"--no-config", "--no-mmap", "--passthru", "-N", "-r", "X", threePatterns},
		files: []*file{text}})
}

func againstOneCore(target float64, t trial) func(*bench) (outcome, error) {
	return speedAgainst(logs, target, t, onOneCore(logalias, logs))
}

func speedAgainst(text *file, target float64, own, peer trial) func(*bench) (outcome, error) {
	return func(b *bench) (outcome, error) {
		took, err := b.race(b.rounds, own, peer)
		if err != nil {
			return outcome{}, err
		}
		size, err := b.size(text)
		read, ratio := float64(size)/1e6, took[1].seconds()/took[0].seconds()
		figure := fmt.Sprintf("%.2f × (%.0f against %.0f MB/s, on %.1f MB)",
			ratio, read/took[0].seconds(), read/took[1].seconds(), read)
		return judged(figure, fmt.Sprintf("at least %g ×", target), ratio >= target), err
	}
}

func (b *bench) againstGzip() (outcome, error) {
	out := filepath.Join(b.dir, "out.tar.gz")
	took, err := b.race(b.rounds,
		trial{program: logalias, flags: []string{"-q", "-o", out}, files: []*file{bundle}, cores: 2, writes: out},
		trial{program: bash, flags: []string{"-o", "pipefail", "-c", `gzip -dc "$1" | gzip > "$0"`, out},
			files: []*file{bundle}, cores: 2, writes: out})
	if err != nil {
		return outcome{}, err
	}
	own, gzip := took[0].seconds(), took[1].seconds()
	return judged(fmt.Sprintf("%.2f × (%.2f against %.2f s)", own/gzip, own, gzip), "at most 1 ×", own <= gzip), nil
}

type unit struct {
	name  string
	bytes int64
}

var megabytes, mebibytes = unit{"MB", 1e6}, unit{"MiB", 1 << 20}

func (u unit) format(bytes int64) string { return fmt.Sprint(bytes/u.bytes, " ", u.name) }

func peakUnder(limit int64, u unit, t trial) func(*bench) (outcome, error) {
	return func(b *bench) (outcome, error) {
		took, err := b.race(min(b.rounds, slowRounds), t)
		if err != nil {
			return outcome{}, err
		}
		return judged(u.format(took[0].peak), "under "+u.format(limit*u.bytes), took[0].peak < limit*u.bytes), nil
	}
}

func (b *bench) withLargeMap() (outcome, error) {
	files := []*file{largeMap, oneLine}
	took, err := b.race(min(b.rounds, slowRounds),
		trial{program: logalias, flags: []string{"-q", "--map"}, files: files, cores: 1},
		trial{program: logalias, flags: []string{"reveal", "-q", "--map"}, files: files, cores: 1})
	if err != nil {
		return outcome{}, err
	}
	add, reveal := took[0], took[1]
	figure := fmt.Sprintf("%.2f s, %s; `reveal` %.2f s, %s",
		add.seconds(), megabytes.format(add.peak), reveal.seconds(), megabytes.format(reveal.peak))
	return judged(figure, "under 2 s", max(add.best, reveal.best) < 2*time.Second), nil
}

func (b *bench) startUp() (outcome, error) {
	// A run this short is easily disturbed, and cheap to repeat.
	took, err := b.race(10*b.rounds,
		trial{program: logalias, flags: []string{"-q"}, files: []*file{oneLine}},
		trial{program: released, flags: []string{"-q"}, files: []*file{oneLine}})
	if err != nil {
		return outcome{}, err
	}
	figure := fmt.Sprintf("%.1f against %.1f ms", 1000*took[0].seconds(), 1000*took[1].seconds())
	return judged(figure, "no slower", took[0].best <= took[1].best), nil
}

func (b *bench) againstScanners() (outcome, error) {
	trials := []trial{onOneCore(logalias, gist)}
	for _, scanner := range scanners {
		trials = append(trials, trial{program: scanner, cores: 1,
			flags: []string{"dir", "--no-banner", "--exit-code", "0", "--log-level", "fatal"}, files: []*file{gist}})
	}
	took, err := b.race(min(b.rounds, slowRounds), trials...)
	if err != nil {
		return outcome{}, err
	}
	var figures []string
	for i, scanner := range scanners {
		figures = append(figures, fmt.Sprintf("%.1f × %s", took[i+1].seconds()/took[0].seconds(), scanner.name))
	}
	return outcome{figure: strings.Join(figures, ", "), target: "none"}, nil
}
