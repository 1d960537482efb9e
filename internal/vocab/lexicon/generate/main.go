// Generate writes lexicon.bin. Run it in internal/vocab/lexicon, whose README describes the method:
//
//	go run ./generate -mirror URL -cache DIR
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/logalias/logalias/internal/vocab/lexicon/internal/table"
)

func main() {
	mirror := flag.String("mirror", "", "the `URL` of a Debian mirror or snapshot")
	cache := flag.String("cache", "", "the `folder` that keeps the unpacked packages, about 7 GB")
	listing := flag.String("list", "", "also write each word with its evidence to this `file`")
	flag.Parse()
	log.SetFlags(0)
	if err := generate(*mirror, *cache, *listing); err != nil {
		log.Fatal(err)
	}
}

func generate(mirror, cache, listing string) error {
	if mirror == "" || cache == "" {
		return errors.New("-mirror and -cache are required")
	}
	sources, err := parseSources(sourcesText)
	if err != nil {
		return err
	}
	cache, err = filepath.Abs(cache)
	if err != nil {
		return err
	}
	packages := store{cache}
	if err := packages.updateIndexes(mirror); err != nil {
		return err
	}
	if err := packages.fetch(sources); err != nil {
		return err
	}

	all := newTally()
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	readers.Go(func() error { return readArchive(packages, all) })
	for _, s := range sources {
		readers.Go(func() error { return readSource(packages, s, all) })
	}
	if err := readers.Wait(); err != nil {
		return err
	}

	values := all.values()
	if listing != "" {
		var list bytes.Buffer
		for _, word := range slices.Sorted(maps.Keys(values)) {
			e := all.words[word]
			fmt.Fprintf(&list, "%s\t%06b\t%d\t%d\t%d\n", word, values[word], e.sources, e.doubtfulSources, e.times)
		}
		if err := os.WriteFile(listing, list.Bytes(), 0o644); err != nil {
			return err
		}
	}
	built := table.Build(values)
	log.Printf("%d words in %d bytes", len(values), len(built))
	return os.WriteFile("lexicon.bin", built, 0o644)
}

// readSource adds what the packages of one source say.
func readSource(packages store, s source, all *tally) error {
	used := usage{}
	for _, p := range s.packages {
		root := os.DirFS(packages.folder(p))
		var err error
		switch s.name {
		case "scowl":
			err = readSCOWL(root, all)
		case "faker":
			err = readFaker(root, all)
		default:
			err = eachText(root, func(path string, text []byte) {
				used.addText([]byte(path))
				used.addText(text)
				for _, name := range apiNames(path, text) {
					all.addProgram(name)
				}
			})
		}
		if err != nil {
			return fmt.Errorf("%s: %w", p.pin, err)
		}
	}
	all.addSource(used)
	return nil
}
