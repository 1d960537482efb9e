//go:build linux

// Command bench measures logalias against its targets for speed and memory, as whole processes, and prints a table for
// docs/performance.md. Run it in the repository's root: go run ./tools/bench --help
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/pflag"
)

const usage = `usage: go run ./tools/bench [FLAGS] [DIRECTORY]

Measures logalias on the text files below DIRECTORY, each once. Those named *.yaml, *.yml or *.json are the dumps, the
others the logs, and the largest *.tar.gz, *.tgz or *.tar.xz is the bundle. The default is the output of
%s. A row whose input is missing is not measured.

Rows: %s

`

type options struct {
	logDir              string
	rows                []string
	rounds              int
	patience            time.Duration
	scanners, renewsPGO bool
}

func main() {
	log.SetFlags(0)
	var o options
	pflag.StringSliceVar(&o.rows, "rows", nil, "measure only the rows with these `NAMES`, separated by commas")
	pflag.IntVar(&o.rounds, "rounds", 7, "run each command `N` times, of which the fastest counts")
	pflag.DurationVar(&o.patience, "timeout", 2*time.Minute, "stop a run after this `TIME`; its row is missed")
	pflag.BoolVar(&o.scanners, "scanners", false, "also install gitleaks and betterleaks, and compare with them")
	pflag.BoolVar(&o.renewsPGO, "renew-pgo", false, "only renew "+profilePath+" from the logs and dumps")
	pflag.Usage = func() {
		fmt.Fprintf(os.Stderr, usage, sharedInput, rowNames())
		pflag.PrintDefaults()
	}
	pflag.Parse()
	if o.logDir = pflag.Arg(0); pflag.NArg() > 1 || o.rounds < 1 {
		log.Fatal("bench: give at most one directory, and at least one round")
	}
	// An interrupt must still remove the copies of the logs.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := run(ctx, o); ctx.Err() != nil {
		log.Fatal("bench: interrupted")
	} else if err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(ctx context.Context, o options) error {
	chosen, err := chooseRows(o)
	if err != nil {
		return err
	}
	if !exists(profilePath) {
		return errors.New("run this in the repository's root")
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "logalias-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	b := &bench{ctx: ctx, dir: dir, cache: filepath.Join(cache, "logalias-bench"), rounds: o.rounds,
		patience: o.patience}
	if b.source, err = findSource(o.logDir); err != nil {
		return err
	}
	if o.renewsPGO {
		return b.renewProfile()
	}
	fmt.Println("| what | figure | target | result |\n|---|---|---|---|")
	for _, r := range chosen {
		result, err := r.measure(b)
		if missing, ok := errors.AsType[missingInput](err); ok {
			result = outcome{figure: string(missing), verdict: "not measured"}
		} else if errors.Is(err, errTooSlow) {
			result = judged(fmt.Sprint("a run was stopped after ", o.patience), "", false)
		} else if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		fmt.Printf("| %s | %s | %s | %s |\n", r.what, result.figure, result.target, result.verdict)
	}
	return nil
}

func chooseRows(o options) ([]row, error) {
	for _, name := range o.rows {
		if !slices.ContainsFunc(rows, func(r row) bool { return r.name == name }) {
			return nil, fmt.Errorf("there is no row %q; the rows are %s", name, rowNames())
		}
	}
	chosen := slices.DeleteFunc(slices.Clone(rows), func(r row) bool {
		return len(o.rows) > 0 && !slices.Contains(o.rows, r.name)
	})
	if o.scanners {
		chosen = append(chosen, row{"scanners", "the first 5 MB, against secret scanners", (*bench).againstScanners})
	}
	return chosen, nil
}

func rowNames() string {
	var names []string
	for _, r := range rows {
		names = append(names, r.name)
	}
	return strings.Join(names, ", ")
}
