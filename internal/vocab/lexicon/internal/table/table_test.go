package table

import (
	"bytes"
	"fmt"
	"testing"
)

func TestFindReturnsWhatWasBuilt(t *testing.T) {
	// In the small tables, searches often run past the last slot.
	for _, size := range []int{0, 1, 2, 3, 5, 8, 13, 21, 50_000} {
		values := map[string]Value{}
		for i := range size {
			values[fmt.Sprint("word", i)] = Value(i % (valueMask + 1))
		}
		built := Build(values)
		if !bytes.Equal(built, Build(values)) {
			t.Fatalf("two tables of the same %d words differ", size)
		}
		table := string(built)
		for i := range 2*size + 10 {
			word := fmt.Sprint("word", i)
			if got := Find(table, []byte(word)); got != values[word] {
				t.Fatalf("in a table of %d, %s has %d, want %d", size, word, got, values[word])
			}
		}
	}
}
