// Package aliasmap keeps the way back: the pairs of alias and original that a rewrite has made. Its files are those of
// the command's --map and reveal.
//
// A map holds the originals in the clear, all but secrets, which have no way back. It grows with every new value.
package aliasmap

import (
	"cmp"
	"io"
	"strings"

	"github.com/logalias/logalias/internal/aliasmap"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// ErrOtherKey is the error for saving to a file whose pairs were made with another key.
var ErrOtherKey = aliasmap.ErrOtherKey

// Map holds the pairs of one key. It is safe for concurrent use.
type Map struct{ recorder *aliasmap.Recorder }

// New returns an empty map for the key and rules of a Redactor.
func New(options redact.Options) *Map {
	return &Map{aliasmap.InMemory(options.Key.ID(), cmp.Or(options.Rules, rules.Builtin()))}
}

// Load reads a map file to reveal with. To add to a file, save a new map to it.
func Load(path string) (*Map, error) {
	stored, err := aliasmap.Load(path)
	if err != nil {
		return nil, err
	}
	return &Map{stored.Recorder(rules.Builtin())}, nil
}

// Observe takes the pairs of a line. Use it as the Observe of an input, a bundle or a live log.
func (m *Map) Observe(line redact.Line) { m.recorder.Observe(line) }

// Save adds the pairs to the file at path, which is made if need be and which only its owner can read. Several programs
// may do that at once.
func (m *Map) Save(path string) error { return m.recorder.Snapshot().AddTo(path) }

// Tally counts the aliases in a revealed text.
type Tally struct {
	Revealed int64
	// Ambiguous ones stand for several values, and were marked. Unknown ones are words that the map lacks.
	Ambiguous, Unknown int64
}

// Reveal copies text to w with originals in place of aliases. Each call indexes the map anew.
func (m *Map) Reveal(w io.Writer, text io.Reader) (Tally, error) {
	revealer := aliasmap.NewRevealer(m.recorder.Snapshot())
	err := revealer.Reveal(w, text)
	return Tally{revealer.Tally.Revealed, revealer.Tally.Ambiguous, revealer.Tally.Unknown}, err
}

// RevealString is [Map.Reveal] for a string.
func (m *Map) RevealString(text string) string {
	var revealed strings.Builder
	m.Reveal(&revealed, strings.NewReader(text)) // neither can fail
	return revealed.String()
}
