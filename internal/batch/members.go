package batch

import (
	"context"
	"io"
	"path"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
)

// IsRewritten reports whether cleaning a bundle rewrites a member, and doesn't leave it out or copy it.
func (b *Batch) IsRewritten(m bundle.Member) bool {
	return m.Reader != nil && (m.Reason == "" || m.Reason == bundle.SecretFile && b.Bundles.Binary == bundle.Keep)
}

// InnerPath returns a member's path inside the item, which is empty if the item is a single file.
func (it *Item) InnerPath(m bundle.Member) string {
	top := path.Clean(filepath.ToSlash(it.String()))
	if m.Name == top {
		return ""
	}
	return strings.TrimPrefix(m.Name, strings.TrimSuffix(top, "/")+"/")
}

// AsSegments puts slashes around a path, which make each of its segments a whole one.
func AsSegments(inner string) io.Reader { return segments{strings.NewReader("/" + inner + "/")} }

// segments is a name, which need not have the encoding of the contents.
type segments struct{ io.Reader }

// ApplyInside rewrites a text under the rules for a path inside an item.
func (b *Batch) ApplyInside(
	ctx context.Context, w io.Writer, it *Item, inner string, text io.Reader, observe func(redact.Line),
) error {
	_, isName := text.(segments)
	in := redact.Input{Reader: text, Name: path.Join(b.optionsFor(it).Name, inner), Observe: observe,
		IsUTF8: isName && utf8.ValidString(inner)}
	_, err := b.redactor.Apply(ctx, w, in)
	return err
}
