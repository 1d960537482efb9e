// Package review answers what a rewrite replaced, and what it left that deserves a look.
package review

import (
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
	"github.com/logalias/logalias/rules"
)

// Report is the review of some inputs. It holds no secret that a rule found.
type Report struct {
	// Values are ordered by kind, and the most frequent come first.
	Values []*Value
	// Leftovers are ordered by how much they deserve a look.
	Leftovers []*Leftover
	// Log is nil unless it was asked for.
	Log *Log
	// Unread names the files that were not reviewed.
	Unread []Unread
	// Unlisted counts the replacements of the values for which there was no room.
	Unlisted int64
	// Crowded says that there was no room for some leftovers.
	Crowded bool
	// Slight counts the leftovers that are too unlikely to be private to be listed.
	Slight int

	// words holds every word of the output, by keyOf.
	words map[string]*Leftover
}

// Unread is a file that a review passed over.
type Unread struct {
	File   string        `json:"file"`
	Reason bundle.Reason `json:"reason"`
	// Kept says that a rewrite copies the file as it is. Otherwise it leaves it out.
	Kept bool `json:"kept"`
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

// Options configure a [Collector].
type Options struct {
	// Redactor has learned the inputs, under Rules and with NoteSpared.
	Redactor *redact.Redactor
	Rules    *rules.Set
	// Charset is the encoding that the Redactor was given.
	Charset codec.Charset
	// Log says how much of the rewritten text the report is to hold.
	Log Extent
}

// Collector builds a [Report], one text after another.
type Collector struct {
	redactor  *redact.Redactor
	values    *valueTable
	leftovers *leftoverTable
	scanner   *scanner
	// log is nil unless it was asked for.
	log     *Log
	unread  []Unread
	charset codec.Charset
}

// NewCollector returns an empty Collector.
func NewCollector(options Options) *Collector {
	c := &Collector{values: newValueTable(), leftovers: newLeftoverTable(options.Rules.Settings().Keep)}
	c.redactor, c.charset = options.Redactor, options.Charset
	c.scanner = newScanner(lexicon{vocab.New(options.Rules, vocab.Options{})}, c.leftovers)
	if options.Log != NoLines {
		c.log = newLog(options.Log)
		c.values.byFile, c.leftovers.byFile = true, true
	}
	return c
}

// AddText reviews the text of a file.
func (c *Collector) AddText(file string, rewrite Rewrite) error {
	return c.add(rewrite, c.charset, func(line int64) Place { return Place{file, line} })
}

// AddName reviews the name of a file.
func (c *Collector) AddName(file string, rewrite Rewrite) error {
	return c.add(rewrite, codec.Charset{}, func(int64) Place { return Place{File: file} })
}

// AddUnread notes a file that can't be reviewed.
func (c *Collector) AddUnread(file Unread) { c.unread = append(c.unread, file) }

// add looks for leftovers in the output itself, so they are just what a reader of it would see.
func (c *Collector) add(rewrite Rewrite, charset codec.Charset, placeOf func(line int64) Place) error {
	output, w := io.Pipe()
	scanned := make(chan error)
	var replaced replacements
	go func() {
		err := readLines(codec.Decoded(output, charset), &replaced, func(l *line) {
			place := placeOf(l.number)
			if news := c.scanner.scan(l, place); c.log != nil {
				c.log.add(l, place, news)
			}
		})
		output.CloseWithError(err)
		scanned <- err
	}()
	err := rewrite(w, func(l redact.Line) { replaced.push(c.values.add(l, placeOf(l.Number))) })
	w.Close()
	return errors.Join(err, <-scanned)
}

// Report returns what has been gathered. It is the last call to make.
func (c *Collector) Report() Report {
	values := c.values.sorted()
	for _, value := range values {
		value.Doubtful = value.Kind != rules.Secret && c.redactor.Explain(value.Original).Doubtful
	}
	report := Report{
		Values: values, Log: c.log, Unread: c.unread, Unlisted: c.values.unlisted, Crowded: c.leftovers.crowded,
		words: c.leftovers.byText,
	}
	report.Leftovers, report.Slight = rank(c.leftovers, c.values, c.redactor)
	report.maskPasswords()
	return report
}

// Left returns what the output still has of a word, whether that is listed or not, or nil.
func (r Report) Left(word string) *Leftover { return r.words[keyOf(word)] }

// Replacing returns the values that are a word, or have it as one of theirs.
func (r Report) Replacing(word string) (found []*Value) {
	pattern := regexp.MustCompile("(?i)" + regexp.QuoteMeta(strings.ToValidUTF8(word, "")))
	for _, v := range r.Values {
		if v.Kind != rules.Secret && maskWords(v.Original, pattern) != v.Original {
			found = append(found, v)
		}
	}
	return found
}

// maxFiles is the most files in which one value or leftover is counted apart. It bounds memory.
const maxFiles = 1000

// tallies counts something in each file, and has the first place there.
type tallies []tally

type tally struct {
	first Place
	count int64
}

// add reports whether place is the first in its file.
func (t *tallies) add(place Place) bool {
	if last := len(*t) - 1; last >= 0 && (*t)[last].first.File == place.File {
		(*t)[last].count++
		return false
	}
	if len(*t) == maxFiles {
		return false
	}
	*t = append(*t, tally{place, 1})
	return true
}
