package bundle

import (
	"cmp"
	"fmt"
	"sync/atomic"

	"github.com/logalias/logalias/internal/errclass"
)

const (
	defaultMaxDepth   = 32
	defaultMaxMembers = 1_000_000
	// The default of MaxSize follows the bundle's own size, so that a small bomb is refused in seconds while a big
	// bundle has room. One layer of gzip can't reach this ratio.
	defaultMaxRatio = 2000
	minDefaultSize  = 4 << 30
	maxDefaultSize  = 1 << 40

	// maxPathLength is Linux's PATH_MAX: a longer name could not be extracted, and costs its length squared to alias.
	maxPathLength = 4096
	// maxWindow is the most history that a zstd or xz stream may ask for: what zstd --long uses, and twice xz -9.
	maxWindow = 128 << 20
)

// limits counts what one pass over a bundle has met.
type limits struct {
	maxDepth            int
	maxMembers, maxSize int64
	members             atomic.Int64
	// Sizes that headers declare refuse a bomb before it is read; bytes that were expanded refuse one without headers.
	declared, expanded atomic.Int64
}

func newLimits(options Options, size int64) *limits {
	return &limits{
		maxDepth:   cmp.Or(options.MaxDepth, defaultMaxDepth),
		maxMembers: cmp.Or(options.MaxMembers, defaultMaxMembers),
		maxSize:    cmp.Or(options.MaxSize, min(max(size*defaultMaxRatio, minDefaultSize), maxDefaultSize)),
	}
}

func (l *limits) descend(depth int) error {
	if depth > l.maxDepth {
		return errclass.Of(fmt.Errorf("nested more than %d deep (the limit max-depth)", l.maxDepth), ErrLimit)
	}
	return nil
}

func (l *limits) addMember() error { return l.checkMembers(l.members.Add(1)) }

func (l *limits) checkMembers(count int64) error {
	if count > l.maxMembers {
		return errclass.Of(fmt.Errorf("more than %d members (the limit max-members)", l.maxMembers), ErrLimit)
	}
	return nil
}

func (l *limits) declare(n int64) error { return l.addSize(&l.declared, n) }
func (l *limits) expand(n int64) error  { return l.addSize(&l.expanded, n) }

func (l *limits) addSize(total *atomic.Int64, n int64) error {
	if n < 0 || n > l.maxSize || total.Add(n) > l.maxSize {
		return errclass.Of(fmt.Errorf("expands to more than %d bytes (the limit max-size)", l.maxSize), ErrLimit)
	}
	return nil
}
