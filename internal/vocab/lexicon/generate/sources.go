package main

import (
	_ "embed"
	"fmt"
	"strings"
)

//go:embed sources.txt
var sourcesText string

// A source is one upstream project. It counts once for a word, however many packages it has.
type source struct {
	name     string
	packages []pinnedPackage
}

type pinnedPackage struct {
	pin   string // name=version
	conda bool   // from conda-forge, not from Debian
}

// parseSources reads lines of the form "name | licence | package=version conda:package=version=build".
func parseSources(text string) ([]source, error) {
	var sources []source
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		columns := strings.Split(line, "|")
		if len(columns) != 3 {
			return nil, fmt.Errorf("sources.txt: %q needs a name, a licence and packages", line)
		}
		s := source{name: strings.TrimSpace(columns[0])}
		for field := range strings.FieldsSeq(columns[2]) {
			if _, version, _ := strings.Cut(field, "="); version == "" {
				return nil, fmt.Errorf("sources.txt: %s has no version", field)
			}
			pin, conda := strings.CutPrefix(field, "conda:")
			s.packages = append(s.packages, pinnedPackage{pin, conda})
		}
		sources = append(sources, s)
	}
	return sources, nil
}
