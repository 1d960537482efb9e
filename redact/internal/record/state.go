package record

import "slices"

// State is what is open at a point of the input. The zero value is the state at its start. A State doesn't change, and
// holds no part of a page.
type State struct {
	// streams has the one whose line came last at its front.
	streams []stream
	// errorStreams is the same for the lines that docker marks as standard error's.
	errorStreams []stream
	// objects is the number that the next object gets.
	objects uint32
	armour  armour
	// inLine is set if the point lies within a line.
	inLine *tornLine
}

// tornLine says how a Reader goes on within a line that is too long for a chunk.
type tornLine struct {
	// skip is the size of the original text after the cut that has been read already.
	skip int
	// inString says that a string is still open there.
	inString bool
	// depth is the number of levels that were open at the start of the line.
	depth int
}

// stream holds what is open in the lines of one writer.
type stream struct {
	source uint32
	// levels starts with the document itself, which has no key.
	levels []Level
	// blocks counts the levels whose lines are a value too.
	blocks int
	table  table
}

// The limits keep a State small. Beyond them, the outer part of a path is forgotten.
const (
	maxStreams = 32
	maxLevels  = 96
	maxKey     = 96
)

// Level is an object, a list or a block that is open.
type Level struct {
	// Key is the name under which it stands. It is empty for the document, and for the items of a list.
	Key []byte
	// Object differs from that of every other object, also of the next item of the same list.
	Object uint32
	// Marks is for a Visitor's use, and is cleared when another object starts.
	Marks uint64
	// IsPlain is for a Visitor to note that it has no interest in Key.
	IsPlain bool

	opener levelOpener
	// indent is that of the line on which it was opened.
	indent int
	// hasPlainKey says that a key without a dash before it has been seen, so that a dash starts another item.
	hasPlainKey bool
	// flag is the last item of a list, if the next one is its value.
	flag []byte
	// terminator ends a heredoc, and lines counts those of a block.
	terminator []byte
	lines      int
}

// levelOpener is the syntax that opened a level.
type levelOpener uint8

const (
	byDocument levelOpener = iota
	// byColon: a key with nothing after it, as in YAML.
	byColon
	byBrace
	byBracket
	byTag
	// byBlockScalar: | or > in YAML.
	byBlockScalar
	byHeredoc
)

func (l *Level) isBlock() bool { return l.opener == byBlockScalar || l.opener == byHeredoc }

func (s *stream) top() *Level { return &s.levels[len(s.levels)-1] }

func (s *stream) push(level Level) {
	if len(s.levels) == maxLevels {
		if s.levels[1].isBlock() {
			s.blocks--
		}
		s.levels = slices.Delete(s.levels, 1, 2)
	}
	if level.isBlock() {
		s.blocks++
	}
	level.Key = level.Key[max(0, len(level.Key)-maxKey):]
	s.levels = append(s.levels, level)
}

// closeTo closes all but the first depth levels.
func (s *stream) closeTo(depth int) {
	for len(s.levels) > max(1, depth) {
		if s.top().isBlock() {
			s.blocks--
		}
		s.levels = s.levels[:len(s.levels)-1]
	}
}

// isIdle reports whether a stream holds nothing that a new one wouldn't.
func (s *stream) isIdle() bool {
	return len(s.levels) == 1 && s.levels[0].Marks == 0 && !s.table.isOpen()
}

// clone returns a copy that shares nothing that will change, and no text, with s.
func (s stream) clone() stream {
	s.levels = slices.Clone(s.levels)
	for i := range s.levels {
		level := &s.levels[i]
		level.Key, level.flag, level.terminator = slices.Clone(level.Key), slices.Clone(level.flag),
			slices.Clone(level.terminator)
	}
	return s
}

func (s State) clone() State {
	s.streams, s.errorStreams = cloneStreams(s.streams), cloneStreams(s.errorStreams)
	return s
}

func cloneStreams(streams []stream) []stream {
	streams = slices.Clone(streams)
	for i := range streams {
		streams[i] = streams[i].clone()
	}
	return streams
}
