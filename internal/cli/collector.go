package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// garbageRoom is the least garbage that may pile up between two collections.
const garbageRoom = 8 << 20

// paceCollector keeps garbage to garbageRoom, or a tenth of the live heap. By default it may grow as large as that
// heap, which here is mostly tables without pointers, and so cheap to collect often. GOGC turns this off.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	// The runtime collects first at 4 MiB times this share, so a small run never does.
	const firstPercent = 400
	debug.SetGCPercent(firstPercent)
	afterEachCollection(func() {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		debug.SetGCPercent(max(10, int(100*garbageRoom/max(garbageRoom/4, live[0].Value.Uint64()))))
	})
}

func afterEachCollection(do func()) {
	runtime.AddCleanup(new(*byte), func(struct{}) {
		do()
		afterEachCollection(do)
	}, struct{}{})
}
