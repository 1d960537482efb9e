package fileio

import (
	"io/fs"
	"path/filepath"
	"slices"
)

// identity tells one file from all others on the machine.
type identity struct{ volume, index uint64 }

// LinkedElsewhere returns the files at or below the paths that have a hard link outside them. Replacing such a file
// leaves its content under that other name.
func LinkedElsewhere(paths ...string) (linked []string) {
	type file struct {
		// names maps each real path to the way in which it was asked for.
		names map[string]string
		links uint64
	}
	files := map[identity]*file{}
	for _, top := range paths {
		real := RealPath(top)
		// What can't be read isn't replaced either.
		filepath.WalkDir(real, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return nil
			}
			if id, links := hardLinks(path); links > 1 {
				if files[id] == nil {
					files[id] = &file{map[string]string{}, links}
				}
				files[id].names[path] = filepath.Join(top, path[len(real):])
			}
			return nil
		})
	}
	for _, f := range files {
		for _, name := range f.names {
			if uint64(len(f.names)) < f.links {
				linked = append(linked, name)
			}
		}
	}
	slices.Sort(linked)
	return linked
}
