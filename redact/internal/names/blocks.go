package names

import (
	"iter"
	"slices"
)

// blocks is a list that grows without moving. A slice that doubles would for a while need three times its room.
type blocks[T any] struct {
	all   [][]T
	count int
}

const blockSize = 1 << 12

func (b *blocks[T]) at(index int) *T { return &b.all[index/blockSize][index%blockSize] }

func (b *blocks[T]) add(item T) {
	// The first block grows by itself, since most inputs have few names.
	if b.count == 0 {
		b.all = append(b.all, nil)
	} else if b.count%blockSize == 0 {
		b.all = append(b.all, make([]T, 0, blockSize))
	}
	last := &b.all[len(b.all)-1]
	*last, b.count = append(*last, item), b.count+1
}

func (b *blocks[T]) each() iter.Seq2[int, *T] {
	return func(yield func(int, *T) bool) {
		for i := 0; i < b.count && yield(i, b.at(i)); {
			i++
		}
	}
}

func (b blocks[T]) clone() blocks[T] {
	b.all = cloneEach(b.all)
	return b
}

func cloneEach[T any](all [][]T) [][]T {
	all = slices.Clone(all)
	for i := range all {
		all[i] = slices.Clone(all[i])
	}
	return all
}

// texts holds short texts in blocks that never move.
type texts struct {
	all  [][]byte
	size int
}

const textBlockSize = 1 << 16

// add returns the offset of a copy of text.
func (t *texts) add(text []byte) (offset uint32) {
	if len(t.all) == 0 {
		t.all = append(t.all, nil)
	} else if len(t.all[len(t.all)-1])+len(text) > textBlockSize {
		t.all = append(t.all, make([]byte, 0, textBlockSize))
	}
	last := &t.all[len(t.all)-1]
	offset = uint32((len(t.all)-1)*textBlockSize + len(*last))
	*last, t.size = append(*last, text...), t.size+len(text)
	return offset
}

func (t *texts) at(offset uint32, length uint16) []byte {
	return t.all[offset/textBlockSize][offset%textBlockSize:][:length]
}

func (t texts) clone() texts {
	t.all = cloneEach(t.all)
	return t
}
