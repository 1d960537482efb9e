package detect

import (
	"slices"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
)

// atomBlock is the amount of text whose atoms are listed at once, small enough to stay in the fastest cache.
const atomBlock = 4 << 10

var atomByte = func() *chars.Set {
	var set chars.Set
	for b := range set {
		set[b] = !scan.IsDelimiter(byte(b))
	}
	return &set
}()

// run returns the spans of raw, or in the learning pass, its notes.
func (d *Detector) run(raw []byte, notes Notes) []Span {
	d.flat.Reset(raw)
	d.text, d.spans, d.csvHeader = d.flat.Text, append(d.spans[:0], Span{})[:0], 0
	d.budget = scansPerByte * (len(raw) + Reach)
	d.done = append(d.done[:0], make([]int32, len(d.rules))...)
	d.memo.prepare(len(raw), d.pass, d.salt)
	text := d.text
	for from := 1; from < len(text)-1; {
		to := atomByte.Skip(text, min(from+atomBlock, len(text)-1))
		if to-from > 2*atomBlock {
			// One huge atom would need a list of positions as long as itself.
			start := atomByte.SkipBack(text, from+atomBlock)
			d.edges = append(scan.Atoms(text, from, start-1, d.edges), uint32(start), uint32(to))
		} else {
			d.edges = scan.Atoms(text, from, to, d.edges)
		}
		d.atoms = d.memo.inert[d.pass].Sift(d.seed, text, d.edges, d.atoms)
		d.memo.makeRoom()
		d.visit(d.atoms)
		from = to + 1
	}
	if sortSpans(d.spans); d.pass == learning {
		return slices.Compact(d.spans)
	}
	d.spans = joinSorted(d.spans, notes)
	return d.widen(merge(d.spans))
}

// widen gives merged spans what belongs to them but lies outside their atom or word: the padding of base64, and the
// letters and digits that a word's alias would run into, where it ends at another script or at an address.
func (d *Detector) widen(spans []Span) []Span {
	t, overlap := d.text, false
	for i := range spans {
		switch s := &spans[i]; {
		case s.Form == Secret || s.Form == Base64:
			s.End = int32(paddingEnd(t, int(s.End)))
		case s.Form == Word && (t[s.Start] >= utf8.RuneSelf || chars.Digit[t[s.End]]):
			start, end := chars.WidenWord(t, int(s.Start), int(s.End))
			s.Start, s.End, overlap = int32(start), int32(end), overlap || end-start > int(s.End-s.Start)
		}
	}
	if overlap {
		sortSpans(spans)
		return merge(spans)
	}
	return spans
}

// The forms that each sort of pass acts on. A dump may reveal names, but what it holds depends on them too.
var allForms, learningForms, unnotedForms = func() (all, learning, unnoted [256]bool) {
	for form := range Form(len(all) - 1) {
		noted := form >= firstCue && form <= lastNotedCue
		all[form], learning[form], unnoted[form] = true, noted || form == cueDump, !noted
	}
	return all, learning, unnoted
}()

// visit adds the spans of atoms, and confirms their cues.
func (d *Detector) visit(atoms []scan.Atom) {
	m, p, wanted := &d.memo, d.pass, &allForms
	if p == learning {
		wanted = &learningForms
	} else if d.noted {
		wanted = &unnotedForms
	}
	for _, atom := range m.screen(d.text, atoms) {
		var found []Span
		if e := m.get(atom.Hash); e != nil && e.stamps[p] == m.stamps[p] {
			first, _, all := e.counts()
			found = m.spans[first : first+all]
		} else {
			found = d.examine(atom, e)
		}
		offset, inert := int32(atom.Start)-1, true
		for i := range found {
			s := &found[i]
			if !wanted[s.Form] {
				continue
			}
			switch inert = false; {
			case s.Form < firstCue:
				d.spans = append(d.spans, s.moved(offset))
			case s.Form != cueTemplate:
				d.confirm(s.moved(offset))
			case d.templates[s.arg].mayMatch(d.text, int(s.Start+offset)):
				d.confirmTemplate(&d.templates[s.arg], int(s.Start+offset))
			}
		}
		if inert {
			m.inert[p].Add(atom.Hash)
		}
	}
}

// examine returns the spans and cues of an atom that is new, or for which the entry e is out of date.
func (d *Detector) examine(atom scan.Atom, e *memoEntry) []Span {
	t, mark := d.text[atom.Start-1:atom.End+1], len(d.spans)
	d.decodes = false
	if e != nil && d.pass == finding {
		first, own, _ := e.counts()
		d.spans = append(d.spans, d.memo.spans[first:first+own]...)
	} else {
		if !d.wholeID(t) {
			d.analyse(t)
		}
		d.dropCovered(mark)
	}
	own := len(d.spans) - mark
	if d.pass == finding {
		d.spread(t, d.listed)
		d.spread(t, d.known)
	}
	// What encoded text holds depends on the names that are known.
	if !d.decodes {
		d.memo.put(atom.Hash, d.spans[mark:], own, d.pass)
	}
	return d.uncached(mark)
}

// uncached moves the spans from mark on out of the way, and returns them.
func (d *Detector) uncached(mark int) []Span {
	d.fresh, d.spans = append(d.fresh[:0], d.spans[mark:]...), d.spans[:mark]
	return d.fresh
}

func (d *Detector) dropCovered(mark int) {
	kept := d.spans[:mark]
	for _, s := range d.spans[mark:] {
		if s.Form != covered {
			kept = append(kept, s)
		}
	}
	d.spans = kept
}

func (d *Detector) confirm(cue Span) {
	r, start, end := &d.rules[cue.Rule], int(cue.Start), int(cue.End)
	switch cue.Form {
	case cueKey:
		d.confirmKey(r, start, end)
	case cuePattern:
		d.confirmPattern(r, start)
	case cueColumn:
		d.confirmColumn(r, start, end)
	case cueRecogniser:
		d.confirmRecogniser(r, start, end)
	case cueDump:
		mark := len(d.spans)
		if d.confirmDump(r, start); d.pass == learning {
			d.spans = d.spans[:mark]
		}
	case cueIPv4:
		d.confirmIPv4(r, start, end)
	case cueNumber:
		d.confirmNumber(r, start)
	case cueWholeName:
		d.confirmWholeName(cue)
	case cuePhrase:
		d.spreadPhrases(d.text, start, end, d.namesOf(cue))
	case cueSecret:
		d.spreadSecret(d.text, start)
	}
}

func (d *Detector) confirmRecogniser(r *rule, start, end int) {
	switch r.recogniser {
	case findURLPassword:
		d.confirmURLUser(start)
	case findAddress:
		d.confirmInstanceKey(r, end)
	case findSyslogHost:
		d.confirmSyslogHost(r, start, end)
	case findPEM:
		d.confirmPEM(r, end)
	}
}

// confirmed adds the spans of a value that a cue led to. They are cached like an atom's.
func (d *Detector) confirmed(r *rule, as reading, start, end int) {
	if start >= end || r == nil {
		return
	}
	t, m, mark := d.text[start-1:end+1], &d.memo, len(d.spans)
	hash := scan.Hash(d.seed+(uint64(r.index)<<8|uint64(as)+1), t)
	var found []Span
	if e := m.get(hash); e != nil && (d.pass == finding || e.stamps[learning] == m.stamps[learning]) {
		first, own, _ := e.counts()
		found = m.spans[first : first+own]
	} else {
		d.value(t, 1, len(t)-1, r, as)
		d.dropCovered(mark)
		found, d.spans = d.spans[mark:], d.spans[:mark]
		m.put(hash, found, len(found), d.pass)
	}
	for i := range found {
		if found[i].Form < firstCue {
			d.spans = append(d.spans, found[i].moved(int32(start-1)))
		}
	}
}
