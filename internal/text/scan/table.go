package scan

import "unsafe"

const hugePage = 2 << 20

// NewTable returns zeroed room for a hash table whose entries hold no pointers. A large one lies in huge pages where the
// system has them, since a look-up would otherwise miss the address cache too.
func NewTable[T any](count int) []T {
	size := int(unsafe.Sizeof(*new(T)))
	if count*size < hugePage/2 {
		return make([]T, count)
	}
	pages := (count*size + hugePage - 1) &^ (hugePage - 1)
	room := make([]byte, pages+hugePage)
	room = room[-uintptr(unsafe.Pointer(&room[0]))%hugePage:][:pages]
	adviseHugePages(room)
	return unsafe.Slice((*T)(unsafe.Pointer(&room[0])), count)
}
