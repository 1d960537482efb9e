package cli

import (
	"context"
	"slices"

	"github.com/logalias/logalias/internal/fileio"
)

// inPlace replaces the inputs, and warns of those whose content lives on under another name.
func (r *rewriter) inPlace(ctx context.Context) error {
	var paths []string
	for _, it := range r.Live() {
		paths = append(paths, it.Path)
	}
	linked := fileio.LinkedElsewhere(paths...)
	err := r.InPlace(ctx)
	// A file that still has its other link wasn't replaced.
	warnOfHardLinks(r.con, slices.DeleteFunc(linked, func(path string) bool {
		return len(fileio.LinkedElsewhere(path)) > 0
	}))
	return err
}

func warnOfHardLinks(con *console, replaced []string) {
	if len(replaced) > 0 {
		con.warn("another hard link still holds the original of %s", listed(replaced))
	}
}
