package batch

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/logalias/logalias/internal/fileio"
)

// dropRepeats drops an item that is an earlier one again, by the same path or through a symbolic link.
func (b *Batch) dropRepeats() {
	seen := map[string]bool{}
	b.Items = slices.DeleteFunc(b.Items, func(it *Item) bool {
		again := seen[it.realPath()]
		seen[it.realPath()] = true
		return again
	})
}

// dropContained drops an item that lies in a directory which is an item too.
func (b *Batch) dropContained() {
	dirs := map[string]bool{}
	for _, it := range b.Live() {
		if it.Info.IsDir() {
			dirs[it.realPath()] = true
		}
	}
	b.Items = slices.DeleteFunc(b.Items, func(it *Item) bool {
		above := fileio.Ancestors(it.realPath())[1:]
		return it.Err == nil && slices.ContainsFunc(above, func(dir string) bool { return dirs[dir] })
	})
}

// inputPlaces returns, on demand, the real paths of the items and of the directories above them.
func (b *Batch) inputPlaces() func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		places := map[string]bool{}
		for _, it := range b.Items {
			for path := it.realPath(); !places[path]; path = filepath.Dir(path) {
				places[path] = true
			}
		}
		return places
	})
}

func (it *Item) realPath() string {
	if it.resolved == "" {
		it.resolved = fileio.RealPath(it.Path)
	}
	return it.resolved
}

// CheckOutsideInputs refuses a file, which needn't exist, that would change an input.
func (b *Batch) CheckOutsideInputs(what, path string) error {
	existing, missing := os.Stat(path)
	for _, s := range b.sources() {
		if missing == nil && !s.IsStream() && os.SameFile(existing, s.Info) ||
			s.Info.IsDir() && fileio.IsAtOrBelow(path, s.Path) {
			return fmt.Errorf("the %s %s is, or is inside, the input %s", what, path, s)
		}
	}
	return nil
}
