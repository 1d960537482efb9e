package record

import (
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/internal/text/scan"
)

// Role is the place that a value has in its record.
type Role uint8

const (
	// Scalar stands next to its key.
	Scalar Role = iota
	// Item is one of a list, or stands on a line of its own below its key.
	Item
	// BlockLine is a line of a block scalar or a heredoc.
	BlockLine
	// Cell stands in a table, and its key is the heading.
	Cell
	// Opening is no value, but says that a mapping or a list starts below the key.
	Opening
	// Argument follows a flag in a list, and its key is that flag.
	Argument
	// Armoured is a line of a PEM block, and its key is the block's label.
	Armoured
)

// Value is a value that a Reader has found. It is valid only during the call that gets it.
type Value struct {
	Range
	Role Role
	Key  []byte
	// KeyStart is where the key of a Scalar or an Opening stands in the page.
	KeyStart int
	// Path holds the levels around the key, from the document inwards.
	Path []Level
}

// Visitor gets what a Reader finds.
type Visitor interface {
	// WantsColumn reports whether the cells below a heading matter. A table without such a column isn't read.
	WantsColumn(heading []byte) bool
	// Visit may set the marks of the last level of v.Path. If v can't be a field of that object, since it has one of
	// that name already, Visit does nothing but report that, and is called again for a new object.
	Visit(v *Value) (isRepeated bool)
}

// Reader goes through the lines of a page, and keeps track of the records that they belong to. The zero value is
// ready, and can be reused.
type Reader struct {
	State
	page    *Page
	visitor Visitor
	// level is that of the text being read. A string that holds a document is read by inner, one level down.
	level codec.Level
	inner *Reader
	// stop is where the text being read ends, and cut where reading is to pause.
	stop, cut int

	// envelope is that of the line being read, and the one of its envelopes that applies.
	envelope  envelope
	envelopes envelopes
	// hasInner says that the last string may hold a document.
	hasInner bool

	marks  marks
	value  Value
	tables tableReader
}

// Start readies r for a page, in the state that the chunk before has left.
func (r *Reader) Start(page *Page, state State, visitor Visitor) {
	r.page, r.visitor, r.level, r.stop = page, visitor, 0, len(page.Text)-1
	spare := r.streams
	if r.State = state.clone(); len(r.streams) == 0 {
		r.streams = spare[:0]
	}
}

// Read reads from one place of the page, where the last call or chunk has stopped, to another.
func (r *Reader) Read(from, to int) {
	r.armour.read(r, from, to)
	r.readLines(from, to)
}

// Snapshot returns what is open after the last Read.
func (r *Reader) Snapshot() State { return r.State.clone() }

// InString reports whether s lies within a string that started long before.
func (s State) InString() bool { return s.inLine != nil && s.inLine.inString }

func (r *Reader) readLines(from, to int) {
	r.cut = to
	r.tables.owner, r.tables.cells.page, r.tables.cells.level = r, r.page, r.level
	r.marks.start(r.page.Text, from, r.stop)
	at := from
	if torn := r.inLine; torn != nil {
		r.inLine = nil
		at = r.resume(torn, from) + 1
	}
	for at < to && r.inLine == nil {
		at = r.readLine(at) + 1
	}
}

// readLine reads the line that starts at start, and returns its end.
func (r *Reader) readLine(start int) int {
	t := r.page.Text
	if chars.LineEnd[t[start]] && r.page.Level(start) <= r.level {
		if t[start-1] != '\r' && len(r.streams) > 0 {
			r.streams[0].table.blankLine()
		}
		return start
	}
	end := r.marks.lineEnd(r, start)
	if text := start + codec.DockerTextStart(t[start:end]); text > start && r.level == 0 {
		r.readDockerLine(text, end)
		return end
	}
	r.envelopes = readEnvelopes(r.envelopes, r.page.Words, t[start:end])
	for i := range r.streams {
		if s := &r.streams[i]; s.table.isOpen() && r.tables.readEnvelopedRow(s, start, end, i == 0) {
			return end
		}
	}
	if r.envelope = r.envelopes.whole(); r.envelope.size > 1 && t[start+r.envelope.size-2] == '|' && isAboveRule(r.page, end) {
		r.envelope = r.envelopes.upTo(r.envelope.parts - 1) // the first of two headings, and not a service
	}
	r.readRecordLine(r.streamFor(r.envelope), start+r.envelope.size, end)
	return end
}

func (r *Reader) streamAt(source uint32) int {
	for i := range r.streams {
		if r.streams[i].source == source {
			return i
		}
	}
	return -1
}

// streamFor returns the stream that a line belongs to, and brings it to the front.
func (r *Reader) streamFor(e envelope) *stream {
	if len(r.streams) > 0 {
		last := &r.streams[0]
		// A message may go on over lines that have no envelope.
		if last.source == e.source || e.source == 0 && len(last.levels) > 1 {
			return last
		}
		if last.source == 0 && e.hasTime {
			last.closeHeredoc()
		}
	}
	at := r.streamAt(e.source)
	if at < 0 {
		if at = slices.IndexFunc(r.streams, func(s stream) bool { return s.isIdle() }); at < 0 {
			if len(r.streams) < maxStreams {
				r.streams = slices.Grow(r.streams, 1)[:len(r.streams)+1]
			}
			at = len(r.streams) - 1
		}
		r.streams[at] = stream{source: e.source,
			levels: append(r.streams[at].levels[:0], Level{indent: -1, Object: r.newObject()})}
	}
	if at > 0 {
		s := r.streams[at]
		copy(r.streams[1:], r.streams[:at])
		r.streams[0] = s
	}
	return &r.streams[0]
}

func (r *Reader) newObject() uint32 {
	r.objects++
	return r.objects
}

// renew makes a level another object under the same key.
func (r *Reader) renew(level *Level) {
	level.Object, level.Marks, level.hasPlainKey = r.newObject(), 0, false
}

func (r *Reader) visit(role Role, path []Level, key []byte, start, end int) {
	if start >= end {
		return
	}
	r.value = Value{Range{start, end}, role, key, 0, path}
	if role == Scalar || role == Opening {
		r.value.KeyStart = offsetIn(r.page.Text, key)
	}
	if r.visitor.Visit(&r.value) && len(path) > 0 {
		r.renew(&path[len(path)-1])
		r.visitor.Visit(&r.value)
	}
}

// offsetIn returns where part, which must be a slice of text, starts in it. Both have room up to the end of the same
// array, so their capacities differ by that much.
func offsetIn(text, part []byte) int { return cap(text) - cap(part) }

// visitItem visits a value that has no key of its own, under the key of the list that holds it.
func (r *Reader) visitItem(s *stream, start, end int) {
	list, item := s.top(), r.page.Text[start:max(start, end)]
	flag := list.flag
	if list.flag = nil; isFlag(item) {
		list.flag = item
	} else if flag != nil {
		r.visit(Argument, nil, flag, start, end)
	}
	for at := len(s.levels) - 1; at > 0; at-- {
		level := &s.levels[at]
		if len(level.Key) > 0 && (level.opener != byTag || !r.page.Words.ItemTags.Has(level.Key) || at == 1) {
			r.visit(Item, s.levels[:at], level.Key, start, end)
			return
		}
		if level.opener == byBrace {
			return
		}
	}
}

func isFlag(item []byte) bool {
	return len(item) > len("--") && len(item) <= maxKey && item[0] == '-' && item[1] == '-' && chars.NameByte.All(item)
}

// maxNesting is the most strings within strings that are read as documents.
const maxNesting = 4

// readInner reads the text of a string as a document of its own.
func (r *Reader) readInner(start, end int) {
	if r.level >= maxNesting {
		return
	}
	inner := r.innerReader(end)
	inner.streams = inner.streams[:0]
	inner.readLines(start, end)
	r.objects = inner.objects
}

func (r *Reader) innerReader(end int) *Reader {
	if r.inner == nil {
		r.inner = new(Reader)
	}
	inner := r.inner
	inner.page, inner.visitor, inner.level, inner.objects, inner.stop = r.page, r.visitor, r.level+1, r.objects, end
	inner.inLine = nil
	return inner
}

// marks lists the places of line ends, quotes and brackets, a block of text at a time.
type marks struct {
	text []byte
	// places[next:] have yet to be taken, and listed is where the list ends in the text.
	places       []uint32
	next         int
	listed, stop int
	// hasBreak says that the last line holds an escaped line end.
	hasBreak bool
}

const marksBlock = 4 << 10

func (m *marks) start(text []byte, from, stop int) {
	m.text, m.places, m.next, m.listed, m.stop = text, m.places[:0], 0, from, stop
}

// from returns the first place at or after at, or the end of the text. The argument never goes back.
func (m *marks) from(at int) int {
	for {
		for ; m.next < len(m.places); m.next++ {
			if place := int(m.places[m.next]); place >= at {
				return place
			}
		}
		if m.listed = max(m.listed, at); m.listed >= m.stop {
			return m.stop
		}
		to := min(m.listed+marksBlock, m.stop)
		m.places, m.next, m.listed = scan.Structure(m.text, m.listed, to, m.places), 0, to
	}
}

// lineEnd returns the end of the line that starts at start, passing over the line ends that are escaped in it.
func (m *marks) lineEnd(r *Reader, start int) int {
	m.hasBreak = false
	m.from(start)
	for _, place := range m.places[m.next:] {
		if m.text[place] < ' ' {
			if r.page.Level(int(place)) <= r.level {
				return int(place)
			}
			m.hasBreak = true
		}
	}
	for end := max(start, m.listed); end < m.stop; end++ {
		if end = r.page.LineEnd(end, m.stop-end); end == m.stop || r.page.Level(end) <= r.level {
			return end
		}
		m.hasBreak = true
	}
	return m.stop
}
