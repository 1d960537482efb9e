package scan

import (
	"sync/atomic"
	"unsafe"
)

const hugePage = 2 << 20

// NewTable returns zeroed room for a hash table. A large one lies in huge pages where the system has them, since a
// look-up would otherwise miss the address cache too.
func NewTable(count int) []atomic.Uint64 {
	const slotSize = 8
	if count*slotSize < hugePage {
		return make([]atomic.Uint64, count)
	}
	room := make([]byte, count*slotSize+hugePage)
	room = room[-uintptr(unsafe.Pointer(&room[0]))%hugePage:][:count*slotSize]
	adviseHugePages(room)
	return unsafe.Slice((*atomic.Uint64)(unsafe.Pointer(&room[0])), count)
}
