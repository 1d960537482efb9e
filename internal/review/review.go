// Package review answers what a rewrite replaced, and what it left that deserves a look.
package review

import (
	"errors"
	"io"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// Report is the review of some inputs. It holds no secret that a rule found.
type Report struct {
	// Values are ordered by kind, and the most frequent come first.
	Values []*Value
	// Leftovers are ordered by how much they deserve a look.
	Leftovers []*Leftover
	// Unlisted counts the replacements of the values for which there was no room.
	Unlisted int64
	// Crowded says that there was no room for some leftovers.
	Crowded bool
}

// Place is where something stands.
type Place struct {
	// File is empty if the input is a single text.
	File string `json:"file,omitempty"`
	// Line is 0 for the file's name.
	Line int64 `json:"line"`
}

// Rewrite runs the engine on one text.
type Rewrite func(w io.Writer, observe func(redact.Line)) error

// Collector builds a [Report], one text after another.
type Collector struct {
	values    *valueTable
	leftovers *leftoverTable
	scanner   *scanner
}

// NewCollector returns a Collector that tells public text by the lists in set.
func NewCollector(set *rules.Set) *Collector {
	leftovers := newLeftoverTable(set.Settings().Keep)
	return &Collector{newValueTable(), leftovers, newScanner(&lexicon{set}, leftovers)}
}

// AddText reviews the text of a file.
func (c *Collector) AddText(file string, rewrite Rewrite) error {
	return c.add(rewrite, func(line int64) Place { return Place{file, line} })
}

// AddName reviews the name of a file.
func (c *Collector) AddName(file string, rewrite Rewrite) error {
	return c.add(rewrite, func(int64) Place { return Place{File: file} })
}

// add looks for leftovers in the output itself, so they are just what a reader of it would see.
func (c *Collector) add(rewrite Rewrite, placeOf func(line int64) Place) error {
	output, w := io.Pipe()
	scanned := make(chan error)
	go func() {
		err := c.scanner.scan(output, placeOf)
		output.CloseWithError(err)
		scanned <- err
	}()
	err := rewrite(w, func(line redact.Line) { c.values.add(line, placeOf(line.Number)) })
	w.Close()
	return errors.Join(err, <-scanned)
}

// Report returns what has been gathered.
func (c *Collector) Report() Report {
	values := c.values.sorted()
	return Report{values, c.leftovers.ranked(values), c.values.unlisted, c.leftovers.crowded}
}
