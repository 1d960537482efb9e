package detect

import (
	"sync"

	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

// Open is what a chunk leaves open at its end. It doesn't change.
type Open struct {
	records record.State
	// variables holds the values that a later chunk may declare sensitive.
	variables []match.Variable
	// spans holds those that reach past a cut within a line. They are positions in the original text after the cut.
	spans []span.Span
	// inSecret says that the span secret goes on beyond all that the chunk saw.
	inSecret bool
	secret   span.Span
}

// Handover passes what is open from the goroutine that works on one chunk to the one that works on the next.
type Handover struct {
	once sync.Once
	done chan struct{}
	open Open
}

// NewHandover returns one that has yet to be given.
func NewHandover() *Handover { return &Handover{done: make(chan struct{})} }

// Give hands over. Only the first call counts, and a nil Handover takes nothing.
func (h *Handover) Give(open Open) {
	if h != nil {
		h.once.Do(func() {
			h.open = open
			close(h.done)
		})
	}
}

// Take waits for Give. Nothing is open before a nil Handover.
func (h *Handover) Take() Open {
	if h == nil {
		return Open{}
	}
	<-h.done
	return h.open
}
