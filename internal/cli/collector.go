package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The garbage that may pile up between two collections is at least garbageRoom, and scanFactor times the memory with
// pointers, which is what a collection's time depends on.
const garbageRoom, scanFactor = 8 << 20, 3

// paceCollector keeps garbage to that much, or to a tenth of the live heap. By
// default it may grow as large as the heap, which here is mostly tables without pointers. GOGC turns this off.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	// The runtime collects first at 4 MiB times this share, so a small run never does.
	const firstPercent = 400
	debug.SetGCPercent(firstPercent)
	afterEachCollection(func() {
		heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/heap:bytes"}}
		metrics.Read(heap)
		live, scanned := heap[0].Value.Uint64(), heap[1].Value.Uint64()
		debug.SetGCPercent(max(10, int(100*max(garbageRoom, scanFactor*scanned)/max(garbageRoom/4, live))))
	})
}

func afterEachCollection(do func()) {
	runtime.AddCleanup(new(*byte), func(struct{}) {
		do()
		afterEachCollection(do)
	}, struct{}{})
}
