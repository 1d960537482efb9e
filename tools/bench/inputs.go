//go:build linux

package main

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
)

// The real text, for speed.
var (
	logs = written("logs.log", func(b *bench, w io.Writer) error { return b.source.logs(b.ctx, w) })

	gist = fromLogs("gist.log", func(w io.Writer, text *os.File) error {
		_, err := io.Copy(w, io.LimitReader(text, 5e6))
		return err
	})

	// oneLine is the first with an address, so that there is something to hide, or else the last.
	oneLine = fromLogs("line.log", func(w io.Writer, text *os.File) error {
		address := regexp.MustCompile(`\b[1-9]\d(\.\d{1,3}){3}\b`)
		var line string
		for lines := bufio.NewScanner(text); !address.MatchString(line) && lines.Scan(); {
			line = cmp.Or(lines.Text(), line)
		}
		_, err := fmt.Fprintln(w, line)
		return err
	})

	dumps = written("dumps.log", func(b *bench, w io.Writer) error {
		if b.source.dumps == nil {
			return missingInput("no YAML or JSON files")
		}
		return b.source.dumps(b.ctx, w)
	})

	bundle = written("bundle.tar.gz", func(b *bench, w io.Writer) error {
		switch path := b.source.bundle; {
		case !exists(path):
			return missingInput("no bundle")
		case strings.HasSuffix(path, ".xz"):
			return outputOf("bash", "-o", "pipefail", "-c", `xz -dc < "$0" | gzip`, path)(b.ctx, w)
		default:
			return copyFile(w, path)
		}
	})
)

// Repeated and generated text, for memory and to fill a map.
var (
	hundredMegabytes = fromLogs("hundred.log", func(w io.Writer, text *os.File) error {
		_, err := io.CopyN(w, endless{text}, 100e6)
		return err
	})

	longLine = written("long-line.log", func(_ *bench, w io.Writer) error {
		_, err := io.CopyN(w, endless{strings.NewReader("password=")}, 9e6)
		return err
	})

	manyValues = written("values.log", func(_ *bench, w io.Writer) (err error) {
		random := rand.New(rand.NewPCG(1, 2))
		for i := uint32(0); i < mapPairs/2 && err == nil; i++ {
			// An odd factor makes the addresses distinct.
			address := i * 2654435761 & (1<<28 - 1)
			_, err = fmt.Fprintf(w, "from %d.%d.%d.%d for tenant %08x-%04x-4%03x-a%03x-%012x\n",
				80+address>>24, byte(address>>16), byte(address>>8), byte(address),
				random.Uint32(), random.IntN(1<<16), random.IntN(1<<12), random.IntN(1<<12), random.Int64N(1<<48))
		}
		return err
	})

	// largeMap is half addresses and half UUIDs, which cost reveal the most.
	largeMap = &file{name: "map.json", create: func(b *bench, path string) error {
		fill := trial{program: logalias, flags: []string{"-q", "--map", path}, files: []*file{manyValues}}
		if _, err := b.run(fill); err != nil {
			return err
		}
		var lines lineCount
		if err := copyFile(&lines, path); err != nil || lines >= mapPairs*0.99 {
			return err
		}
		return fmt.Errorf("the map has only %d lines", lines)
	}}
)

const mapPairs = 1_000_000

func fromLogs(name string, write func(w io.Writer, text *os.File) error) *file {
	return written(name, func(b *bench, w io.Writer) error {
		text, err := b.open(logs)
		if err != nil {
			return err
		}
		defer text.Close()
		return write(w, text)
	})
}

type lineCount int

func (c *lineCount) Write(p []byte) (int, error) {
	*c += lineCount(bytes.Count(p, []byte("\n")))
	return len(p), nil
}
