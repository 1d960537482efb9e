package git

import (
	"bytes"
	"context"
	"path/filepath"
	"regexp"
	"sync"
)

// A pointer is what Git LFS commits in place of a file. It has less than maxPointerSize bytes.
const maxPointerSize = 1024

var pointer = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(
		`\Aversion https://\S+/spec/v1\r?\n(?:ext-.*\n)*oid sha256:([0-9a-f]{64})\r?\nsize \d+\s*\z`)
})

// LFSObject returns the id of the object that a file points to, if the file is a pointer of Git LFS.
func LFSObject(content []byte) (id string, isPointer bool) {
	if len(content) < maxPointerSize && bytes.HasPrefix(content, []byte("version ")) {
		if match := pointer().FindSubmatch(content); match != nil {
			return string(match[1]), true
		}
	}
	return "", false
}

// LFSStore is the directory in which Git LFS keeps the objects that are on this machine.
type LFSStore string

// LFSStore finds the repository's store, which needn't exist.
func (r Repository) LFSStore(ctx context.Context) (LFSStore, error) {
	store, _ := r.line(ctx, "config", "--default", "lfs", "lfs.storage")
	if filepath.IsAbs(store) {
		return LFSStore(store), nil
	}
	common, err := r.line(ctx, "rev-parse", "--git-common-dir")
	if !filepath.IsAbs(common) {
		common = filepath.Join(r.dir, common)
	}
	return LFSStore(filepath.Join(common, store)), err
}

// Path returns where the store would keep an object.
func (s LFSStore) Path(id string) string {
	return filepath.Join(string(s), "objects", id[:2], id[2:4], id)
}
