package detect

import (
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/redact/internal/span"
)

// The memory is small, so that writers meet in its buckets and fill shelf after shelf.
func TestAMemoryNeverGivesAnotherEntrysSpans(t *testing.T) {
	m := newMemory(1 << minCacheBits)
	var running sync.WaitGroup
	var hits atomic.Int64
	for seed := range uint64(4) {
		running.Go(func() {
			random := rand.New(rand.NewPCG(seed, 1))
			for range 50_000 {
				key := random.Int32N(400)
				hash := scan.Hash(uint64(key), nil)
				want := slices.Repeat([]span.Span{{Start: key}}, int(key%5))
				if got, isKnown := m.get(hash); !isKnown {
					m.put(hash, want)
				} else if hits.Add(1); !slices.Equal(got, want) {
					t.Errorf("entry %d has %v", key, got)
					return
				}
			}
		})
	}
	if running.Wait(); hits.Load() < 10_000 {
		t.Errorf("only %d of 200,000 look-ups found their entry", hits.Load())
	}
}
