package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// dropRepeats drops an item that is an earlier one again, by the same path or through a symbolic link.
func (b *batch) dropRepeats() {
	seen := map[string]bool{}
	b.items = slices.DeleteFunc(b.items, func(it *item) bool {
		again := seen[it.realPath()]
		seen[it.realPath()] = true
		return again
	})
}

// dropContained drops an item that lies in a directory which is an item too.
func (b *batch) dropContained() {
	dirs := map[string]bool{}
	for _, it := range b.live() {
		if it.info.IsDir() {
			dirs[it.realPath()] = true
		}
	}
	b.items = slices.DeleteFunc(b.items, func(it *item) bool {
		above := ancestors(it.realPath())[1:]
		return it.err == nil && slices.ContainsFunc(above, func(dir string) bool { return dirs[dir] })
	})
}

// inputPlaces returns, on demand, the real paths of the items and of the directories above them.
func (b *batch) inputPlaces() func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		places := map[string]bool{}
		for _, it := range b.items {
			for path := it.realPath(); !places[path]; path = filepath.Dir(path) {
				places[path] = true
			}
		}
		return places
	})
}

func (it *item) realPath() string {
	if it.resolved == "" {
		it.resolved = realPath(it.path)
	}
	return it.resolved
}

// checkOutsideInputs refuses a file, which needn't exist, that would change an input.
func (b *batch) checkOutsideInputs(what, path string) error {
	existing, missing := os.Stat(path)
	for _, s := range b.sources() {
		if missing == nil && !s.isStream() && os.SameFile(existing, s.info) ||
			s.info.IsDir() && isAtOrBelow(path, s.path) {
			return fmt.Errorf("the %s %s is, or is inside, the input %s", what, path, s)
		}
	}
	return nil
}
