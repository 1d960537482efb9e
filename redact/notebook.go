package redact

import (
	"sync"

	"github.com/logalias/logalias/redact/internal/detect"
	"github.com/logalias/logalias/redact/internal/span"
)

// notebook carries what the first pass has found in a chunk to the second, which then needn't find it again. A page is
// filed under a hash of the input up to the chunk's end, so it is never taken for other text. A nil notebook keeps none.
type notebook struct {
	mutex sync.Mutex
	pages map[uint64]*page
	size  int
}

type page struct {
	notes span.Packed
	open  detect.Open
	// readers counts the inputs that have yet to take it: bundles hold many files twice.
	readers int
}

const (
	// maxNotebook is in bytes, and lasts for some hundred megabytes of log. Chunks without notes only take longer.
	maxNotebook = 8 << 20
	// pageCost is the size of a page itself.
	pageCost = 256
)

func (n *notebook) keep(key uint64, notes detect.Notes, open detect.Open) {
	if n == nil {
		return
	}
	packed := span.Pack(notes)
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.pages == nil {
		n.pages = map[uint64]*page{}
	}
	if known := n.pages[key]; known != nil {
		known.readers++
	} else if cost := packed.Size() + pageCost; n.size+cost <= maxNotebook {
		n.pages[key], n.size = &page{packed, open, 1}, n.size+cost
	}
}

// take returns the page on a chunk that has been read again, or nil.
func (n *notebook) take(key uint64) *page {
	if n == nil {
		return nil
	}
	n.mutex.Lock()
	defer n.mutex.Unlock()
	p := n.pages[key]
	if p != nil {
		if p.readers--; p.readers == 0 {
			delete(n.pages, key)
			n.size -= p.notes.Size() + pageCost
		}
	}
	return p
}
