package detect

import (
	"bytes"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/redact/internal/value"
)

// reader finds the spans that a chunk has whatever names are known.
type reader struct {
	*workbench
	spans []span.Span
	// done says, for each rule, up to where it has read ahead, so that no text is read again and again.
	done []readAhead
	// touched lists the rules for which done isn't zero.
	touched []uint16
	// lastKey is the start of the last key that was read with the word before it.
	lastKey int

	records record.Reader
	visitor match.Records

	// Buffers.
	fromAtom, fromValue, fromRecords []span.Span
	values                           []record.Range
}

type readAhead struct {
	// confirmed is the place before which a cue of the rule's pattern or recogniser shows nothing new.
	confirmed int
	// longValue is the end of the rule's last long value. A cue inside it reads only a short one.
	longValue int
	// cutValue is the end of the last such short value that filled its limit. It is only a piece of the long one, and
	// so are the values of the keys inside it.
	cutValue int
}

// shortValue is the limit on a value inside a long one.
const shortValue = value.LongValue / 4

// read returns the spans of the chunk, with their lessons.
func (r *reader) read(d *workbench) []span.Span {
	r.workbench, r.spans, r.lastKey = d, r.spans[:0], 0
	for _, index := range r.touched {
		r.done[index] = readAhead{}
	}
	if r.touched = r.touched[:0]; len(r.done) < len(d.config.Rules.All) {
		r.done = make([]readAhead, len(d.config.Rules.All))
	}
	text, end := d.flat.Text, d.own.End
	if d.chunk.IsTorn {
		end = len(text) - 1
	}
	r.cache.prepare(len(text), d.config.Seed)
	// The records come first, since the next chunk waits for what they leave open.
	open := r.readRecords()
	d.atoms.each(text, 1, end, &r.cache, r.visit)
	span.Sort(r.spans)
	if r.spans = span.Join(r.spans, r.fromRecords); d.chunk.IsTorn {
		d.chunk.After.Give(r.withCarried(open))
	}
	return slices.DeleteFunc(slices.Compact(r.spans), func(s span.Span) bool {
		return int(s.End) <= d.own.Start || int(s.Start) >= d.own.End || value.MayBeWrappedPiece(&r.page, s)
	})
}

// visit adds the spans of atoms, and confirms their cues.
func (r *reader) visit(atoms []scan.Atom) {
	for _, atom := range atoms {
		found, isKnown := r.cache.get(atom.Hash)
		if !isKnown {
			value.Atom(&r.found, r.flat.Text[atom.Start-1:atom.End+1])
			r.fromAtom = r.take(r.fromAtom)
			if found = r.fromAtom; len(found) == 0 {
				r.cache.idle.Add(atom.Hash)
				continue
			}
			r.cache.put(atom.Hash, found)
		}
		offset := int32(atom.Start) - 1
		for _, s := range found {
			switch {
			case s.Form == span.TemplateCue && !r.matcher.MayMatch(r.flat.Text, s.Arg, int(s.Start+offset)):
			case s.Form.IsCue():
				r.confirm(s.Moved(offset))
			default:
				r.spans = append(r.spans, s.Moved(offset))
			}
		}
	}
}

// confirm settles a cue in the text around it.
func (r *reader) confirm(cue span.Span) {
	rule, at, done := &r.config.Rules.All[cue.Rule], int(cue.Start), &r.done[cue.Rule]
	before := *done
	switch {
	case cue.Form == span.KeyCue:
		if at >= done.cutValue {
			r.confirmKey(rule, at, int(cue.End))
		}
	case cue.Form == span.TemplateCue:
		if at >= done.longValue {
			if end := r.matcher.ConfirmTemplate(r.flat.Text, cue.Arg, at); end > at+value.LongValue && len(r.matcher.Candidates) > 0 {
				done.longValue = end
			}
		}
	case at < done.confirmed:
	case cue.Form == span.PatternCue:
		done.confirmed = r.matcher.ConfirmPattern(&r.page, rule, at)
	default:
		done.confirmed = value.Confirm(&r.found, &r.page, cue)
		r.fromValue = r.take(r.fromValue)
		r.spans = append(r.spans, r.fromValue...)
	}
	if before == (readAhead{}) && *done != before {
		r.touched = append(r.touched, cue.Rule)
	}
	if len(r.matcher.Candidates) > 0 {
		r.spans = r.readCandidates(r.spans)
	}
}

func (r *reader) confirmKey(rule *match.Rule, start, end int) {
	// Most words that could be keys stand in the middle of a sentence.
	if t := r.flat.Text; t[end] == ' ' && chars.Alnum[t[end+1]] && t[start] != '-' && t[start-1] == ' ' &&
		chars.Alnum[t[start-2]] && rule.Kind != span.SecretKind {
		return
	}
	f, isField := r.page.FieldAt(start, end)
	if !isField {
		return
	}
	done := &r.done[rule.Index]
	if start < done.longValue {
		f = f.Limited(shortValue)
	}
	var buffer [8]*match.Rule
	if t := r.flat.Text; t[start-1] == ' ' && t[end] == ':' && chars.Letter[t[start-2]] && start != r.lastKey {
		// A label may have two words, as in "Account ID:".
		r.lastKey = start
		for _, named := range r.config.Rules.ForLabel(buffer[:0], t[chars.Letter.SkipBack(t, start-1):end], end-start) {
			r.addValues(named, f, done)
		}
	}
	if rule.Recogniser != match.Pair {
		r.addValues(rule, f, done)
		return
	}
	name, isSecret := r.page.PairName(f)
	if isSecret {
		r.addValues(rule, f, done)
	}
	for _, named := range r.config.Rules.ForPair(buffer[:0], name) {
		r.addValues(named, f, done)
	}
}

func (r *reader) addValues(rule *match.Rule, f record.Field, done *readAhead) {
	r.values = r.page.AppendValues(r.values[:0], f, rule.Want())
	count := len(r.values)
	if count == 1 && r.values[0].End < done.longValue && r.values[0].End-r.values[0].Start >= shortValue {
		done.cutValue = r.values[0].End
		return
	}
	if count > 0 && r.values[count-1].End > r.values[0].Start+value.LongValue {
		done.longValue = max(done.longValue, r.values[count-1].End)
	}
	if rule.Recogniser != match.Cookies {
		count = 0
	}
	for _, header := range r.values[:count] {
		r.values = r.page.AppendCookies(r.values, header)
	}
	for _, v := range r.values[count:] {
		r.matcher.Add(rule, match.AsKind, v.Start, v.End)
	}
}

// readCandidates appends the spans of the values that rules have found. They are cached like an atom's.
func (r *reader) readCandidates(spans []span.Span) []span.Span {
	for _, c := range r.matcher.Candidates {
		t := r.flat.Text[c.Start-1 : c.End+1]
		hash := scan.Hash(r.cache.seed+(uint64(c.Rule.Index)<<8|uint64(c.As)+1), t)
		found, isKnown := r.cache.get(hash)
		if !isKnown {
			value.Read(&r.found, t, match.Candidate{Rule: c.Rule, Start: 1, End: len(t) - 1, As: c.As})
			r.matcher.Cues = r.matcher.Cues[:0] // its atoms have the same ones
			r.fromValue = r.take(r.fromValue)
			found = r.fromValue
			r.cache.put(hash, found)
		}
		for _, s := range found {
			spans = append(spans, s.Moved(int32(c.Start-1)))
		}
	}
	r.matcher.Candidates = r.matcher.Candidates[:0]
	return spans
}

// readRecords puts the spans of the values that only their record shows into fromRecords, and returns what is left open.
// It is the one step that waits for the chunk before, and lets the next go on as soon as it can.
func (r *reader) readRecords() (after Open) {
	before := r.chunk.Before.Take()
	r.visitor.Start(&r.matcher, &r.page, r.own.End)
	r.visitor.Variables = slices.Clip(before.variables)
	r.records.Start(&r.page, before.records, &r.visitor)
	r.records.Read(r.own.Start, r.own.End)
	if r.chunk.After != nil {
		after.records, after.variables = r.records.Snapshot(), r.visitor.Variables
	}
	if !r.chunk.IsTorn {
		r.chunk.After.Give(after)
	}
	if r.visitor.IsWaiting() {
		r.records.Read(r.own.End, len(r.flat.Text)-1)
		r.visitor.Finish()
	}
	r.fromRecords = r.readCandidates(r.appendCarried(r.fromRecords[:0], before))
	span.Sort(r.fromRecords)
	return after
}

// withCarried adds to what is open the spans that reach past the cut in a long line.
func (r *reader) withCarried(open Open) Open {
	for _, s := range r.spans {
		if int(s.End) > r.own.End && !s.Form.IsEncoded() {
			if s.Form == span.Secret && int(s.End) >= len(r.flat.Text)-1 {
				open.inSecret, open.secret = true, s
			}
			s.Start, s.End = int32(r.flat.RawOf(int(s.Start))-r.chunk.End), int32(r.flat.RawOf(int(s.End))-r.chunk.End)
			open.spans = append(open.spans, s)
		}
	}
	return open
}

var secretByte = chars.Space.With(`"`).Inverse()

// appendCarried appends the spans that the chunk before has found in this one.
func (r *reader) appendCarried(spans []span.Span, before Open) []span.Span {
	for _, s := range before.spans {
		s.Start = int32(r.flat.FlatOf(max(0, r.chunk.Start+int(s.Start))))
		s.End = int32(r.flat.FlatOf(min(len(r.chunk.Text), r.chunk.Start+int(s.End))))
		spans = append(spans, s)
	}
	if before.inSecret {
		t, s := r.flat.Text, before.secret
		end := secretByte.Skip(t, r.own.Start)
		if tag := bytes.Index(t[r.own.Start:end], []byte("</")); tag >= 0 && !before.records.InString() {
			end = r.own.Start + tag
		}
		for before.records.InString() && end < len(t)-1 && (t[end] != '"' && !chars.LineEnd[t[end]] || r.flat.Level(end) > 0) {
			end++
		}
		s.Start, s.End, s.Lesson = int32(r.own.Start-1), int32(end), span.NoLesson
		spans = append(spans, s)
	}
	return spans
}

// withoutLessons drops the spans that have nothing else.
func withoutLessons(spans []span.Span) Notes {
	return slices.DeleteFunc(spans, func(s span.Span) bool { return s.Form == span.Taught })
}
