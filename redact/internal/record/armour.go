package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
)

// armour is a PEM block that is open. It takes only what looks like a body, so that its lines may have any prefix or
// stand in strings, and a block without an end swallows nothing.
type armour struct {
	isOpen bool
	// label doesn't change.
	label []byte
	// gap counts the lines of other text since the last one of the body.
	gap int
}

var (
	base64Byte      = chars.Alnum.With("+/=")
	armourLabelByte = chars.Alnum.With(" ")
	armourBegin     = []byte("--BEGIN")
	armourEnd       = []byte("--END")
)

const (
	// A line of a block is known by a run of base64 this long, or the longer one after other lines came between.
	minArmourRun, minStrayArmourRun = 24, 56
	// maxArmourGap is the most lines of other text within a block.
	maxArmourGap = 8
)

// read visits the bodies of the blocks in Text[from:to].
func (a *armour) read(r *Reader, from, to int) {
	t := r.page.Text
	for at := from; at < to; {
		isFirst := !a.isOpen
		if isFirst {
			if at = a.open(t, at, to); !a.isOpen {
				return
			}
		}
		at = a.readLine(r, at, isFirst)
	}
}

// open finds the next block that starts in t[from:to], and returns the end of its label.
func (a *armour) open(t []byte, from, to int) int {
	for at := chars.IndexIn(t, from, to, 'B'); at < to; at = chars.IndexIn(t, at+1, to, 'B') {
		if at < len("--") || t[at-1] != '-' || !bytes.HasPrefix(t[at-len("--"):], armourBegin) {
			continue
		}
		if end := armourLabelByte.Skip(t[:min(len(t), at+maxKey)], at); bytes.HasPrefix(t[end:], []byte("---")) {
			*a = armour{isOpen: true, label: bytes.Clone(t[at:end])}
			return chars.Joiner.Skip(t, end)
		}
	}
	return to
}

// readLine reads what is left of the line at start, and returns where reading goes on.
func (a *armour) readLine(r *Reader, start int, isFirst bool) int {
	t, end := r.page.Text, r.page.LineEnd(start, Reach)
	if !chars.LineEnd[t[end]] {
		end = base64Byte.Skip(t, end)
	}
	if begin := bytes.Index(t[start:end], armourBegin); begin >= 0 {
		end, a.isOpen = start+begin, false
	}
	next := nextArmourLine(r.page, end)
	after := t[next:min(len(t), next+maxName)]
	isLast := bytes.Contains(after[:inLine.Skip(after, 0)], armourEnd)
	if closing := bytes.Index(t[start:end], armourEnd); closing >= 0 {
		next, a.isOpen, isLast = start+closing+len(armourEnd), false, isFirst
		end = start + chars.Joiner.SkipBack(t[start:], closing)
	}
	if a.visitRuns(r, start, end, isLast) {
		a.gap = 0
	} else if !isFirst && !r.page.AtLineEnd(start) {
		a.gap++
	}
	a.isOpen = a.isOpen && a.gap <= maxArmourGap
	return next
}

// nextArmourLine returns the start of the line after the one that ends at end, past the fields that docker adds to it.
func nextArmourLine(p *Page, end int) int {
	t, next := p.Text, end+1
	if next < len(t) && t[end] == '\r' && t[next] == '\n' {
		next++
	}
	if p.Level(end) > 0 && bytes.HasPrefix(t[next:], []byte(`","stream":`)) {
		return p.LineEnd(next, maxName) + 1
	}
	return next
}

// visitRuns visits the base64 in one line of a block, and reports whether there was any. The last line may be short.
func (a *armour) visitRuns(r *Reader, start, end int, isLast bool) (found bool) {
	t := r.page.Text
	start, end = chars.Blank.Trim(t, start, end)
	for at := start; at < end; at++ {
		stop := base64Byte.Skip(t[:end], at)
		run := t[at:stop]
		// A class or a path in a line of the log is as long, but made of words.
		isLong := a.gap == 0 && len(run) >= minArmourRun && (len(run) == end-start || vocab.IsRandom(run)) ||
			len(run) >= minStrayArmourRun && !vocab.IsWords(run)
		mayEnd := !isLong && len(run) > 1 && !chars.Alnum.Any(t[stop:min(end, stop+8)]) &&
			(isLast || a.gap == 0 && at == start || run[len(run)-1] == '=' || len(run)%4 == 0 && vocab.IsRandom(run))
		if isLong || mayEnd && r.page.Words.Rarity(run) > vocab.Joined || len(run) > 0 && r.page.Words.IsAlias(run) {
			found = true
			r.visit(Armoured, nil, a.label, at, stop)
		}
		at = stop
	}
	return found
}
