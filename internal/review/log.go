package review

import (
	"math"
	"slices"

	"github.com/logalias/logalias/internal/fold"
)

// Extent says how much of the rewritten text a report holds.
type Extent int

// The extents.
const (
	NoLines Extent = iota
	// TellingLines is every line of a small log, and of a large one those that say something new.
	TellingLines
	AllLines
)

const (
	// With TellingLines, a Log takes any line until it holds roomForRepeats bytes, then a line of new wording until it
	// holds roomForWordings, and then a line with a new shape or word until it holds roomForNews.
	roomForRepeats, roomForWordings, roomForNews = 4 << 20, 12 << 20, 24 << 20
	// lineOverhead is what a line takes besides its text.
	lineOverhead = 32
)

// Log is the rewritten text, with lines of one shape folded.
type Log struct {
	Shapes []*Shape
	Lines  []LogLine
	// Total counts all lines. Of those that Lines lacks, Unseen have a wording that no held line has. The others differ
	// from a held line only in numbers, ids and aliases.
	Total, Unseen int64

	size     int
	shapes   map[uint64]int
	wordings map[uint64]struct{}
}

// Shape is the lines that are folded into one row, which shows the first of them.
type Shape struct {
	Count int64 `json:"count"`
	// NewWords stand in the later lines, and nowhere earlier in the log. With them, folding hides no word.
	NewWords []string `json:"newWords,omitempty"`
}

// LogLine is a line of the output, without escapes and colour codes.
type LogLine struct {
	Place Place
	// Shape is an index into the log's.
	Shape int
	// Pieces holds text that is unchanged, and then for each replacement its alias, its original and the text after it.
	Pieces []string
}

func newLog(extent Extent) *Log {
	log := &Log{shapes: map[uint64]int{}, wordings: map[uint64]struct{}{}}
	if extent == AllLines {
		log.size = math.MinInt
	}
	return log
}

func (g *Log) add(l *line, place Place, found news) {
	g.Total++
	shapeHash, wording := fold.Shape(l.masked), fold.Wording(l.masked)
	shape, isOldShape := g.shapes[shapeHash]
	_, isOldWording := g.wordings[wording]
	isFirstInFile := found.inFile || slices.ContainsFunc(l.aliases, func(a placedAlias) bool { return a.isFirst })
	room := roomForRepeats
	if !isOldShape || len(found.words) > 0 {
		room = roomForNews
	} else if !isOldWording || isFirstInFile {
		room = roomForWordings
	}
	if isOldShape {
		g.Shapes[shape].Count++
		g.Shapes[shape].NewWords = append(g.Shapes[shape].NewWords, found.words...)
	}
	if g.size > room {
		if !isOldWording {
			g.Unseen++
		}
		return
	}
	if !isOldShape {
		shape = len(g.Shapes)
		g.shapes[shapeHash], g.Shapes = shape, append(g.Shapes, &Shape{Count: 1})
	}
	g.wordings[wording] = struct{}{}
	g.Lines = append(g.Lines, LogLine{place, shape, l.pieces()})
	g.size += len(l.text) + lineOverhead*(1+len(l.aliases))
}

func (l *line) pieces() []string {
	text, copied := string(l.text[:len(l.text)-1]), 1
	pieces := make([]string, 0, 1+3*len(l.aliases))
	for _, a := range l.aliases {
		pieces = append(pieces, text[copied:a.start], text[a.start:a.end], a.original)
		copied = a.end
	}
	return append(pieces, text[copied:])
}

func (g *Log) replaceText(replace func(string) string) {
	if g == nil {
		return
	}
	replaceAll := func(texts []string) {
		for i, text := range texts {
			texts[i] = replace(text)
		}
	}
	for _, shape := range g.Shapes {
		replaceAll(shape.NewWords)
	}
	for _, line := range g.Lines {
		replaceAll(line.Pieces)
	}
}
