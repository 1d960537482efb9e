package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/aliasmap"
	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/redact/bundle"
)

func revealCommand() command {
	return command{
		name:    "reveal",
		usage:   []string{"--map MAP [FILE|-]"},
		summary: "turn aliases back into the originals",
		about: `Copies a text to standard output with the originals in place of the aliases that MAP holds. A rewrite
with --map makes the map. Secrets are never in it, so they stay hidden. It needs no key.`,
		examples: []example{
			{"logalias --map names.json debug.log > clean.log", "keep the way back"},
			{"gh issue view 42 --comments | logalias reveal --map names.json", "read a reply in your own names"},
		},
		define: func(flags *pflag.FlagSet) action {
			var mapPath string
			pathFlag(flags, &mapPath, "map", "", "read the aliases and their originals from `MAP`")
			defineQuiet(flags)
			return func(_ context.Context, con *console, paths []string) error { return reveal(con, mapPath, paths) }
		},
	}
}

var errNotText = errors.New("reveal takes text, and this is an archive, or compressed or binary; " +
	"unpack it first, as in: tar -xOf clean.tar.gz | logalias reveal --map MAP")

func reveal(con *console, mapPath string, paths []string) error {
	switch {
	case mapPath == "":
		return usageError("reveal needs --map")
	case len(paths) > 1:
		return usageError("reveal takes one file")
	}
	pairs, err := aliasmap.Load(mapPath)
	if err != nil {
		return err
	}
	sources, err := findSources(con, paths)
	if err != nil {
		return err
	}
	input := sources[0]
	if out, err := con.out.Stat(); err == nil && out.Mode().IsRegular() && os.SameFile(out, input.Info) {
		return fmt.Errorf("%s is also the output", input)
	}
	revealer := aliasmap.NewRevealer(pairs)
	err = input.Read(func(file *os.File) error {
		head, text, err := fileio.PeekAtOnce(file)
		if err != nil {
			return err
		}
		if bundle.Sniff(head) == bundle.Archive || bundle.BinaryFormat(head) != "" {
			return errNotText
		}
		return revealer.Reveal(con.out, text)
	})
	if err != nil {
		return err
	}
	tally := revealer.Tally
	con.note("revealed %s", counted(tally.Revealed, "value"))
	if tally.Ambiguous > 0 {
		con.warn("marked %s as [ambiguous:…]: the map has several originals for the alias",
			counted(tally.Ambiguous, "value"))
	}
	if tally.Unknown > 0 {
		con.warn("left %s that the map lacks: made with another key, or without this map",
			counted(tally.Unknown, "name"))
	}
	return nil
}
