package review

import (
	"context"

	"github.com/logalias/logalias/internal/batch"
	"github.com/logalias/logalias/internal/mask"
	"github.com/logalias/logalias/redact/bundle"
)

// Of reviews the inputs of a batch, which has made its first pass.
func Of(ctx context.Context, inputs *batch.Batch, options Options) (Report, error) {
	c := NewCollector(options)
	var path, shown string
	err := inputs.Walk(ctx, func(part batch.Part) error {
		if part.File != path {
			path, shown = part.File, mask.Name(options.Redactor, part.File)
		}
		part.File = shown
		switch reason := part.Member.Reason; {
		case part.Rewrite == nil:
			mayBeKept := reason != bundle.Excluded && reason != bundle.LostTarget && reason != bundle.SpecialFile
			c.AddUnread(Unread{part.File, reason, mayBeKept && inputs.Bundles.Binary == bundle.Keep})
			return nil
		case part.IsName:
			return c.AddName(part.File, part.Rewrite)
		}
		return c.AddText(part.File, part.Rewrite)
	})
	return c.Report(), err
}
