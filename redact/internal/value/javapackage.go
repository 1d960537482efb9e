package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

// packageRoot finds the owner in the name of a Java package or an app, such as com.tolvane.app, and the first part of a
// stack frame's function, such as Tolvane.Api.Run.
func packageRoot(f *Found, t []byte, start, end int) {
	owner, stop := start, chars.IndexIn(t, start, end, '.')
	switch top := t[start:stop]; {
	case chars.Lower.All(top) && f.Words.ReversedTLDs.Has(top):
		owner, stop = stop+1, chars.IndexIn(t, stop+1, end, '.')
		if stop < end && len(top) == len("uk") && f.Words.OwnerCategories.Has(t[owner:stop]) {
			owner, stop = stop+1, chars.IndexIn(t, stop+1, end, '.')
		}
	case t[end] != '(' || t[start-1] != ' ' || bytes.Count(t[start:end], []byte(".")) < 3:
		return
	}
	if name := t[owner:stop]; stop == end || len(name) == 0 || !chars.Letter[name[0]] || f.Words.PublicOwners.Has(name) ||
		f.Words.PackageOwners.Has(name) || vocab.Known(name).Program {
		return
	}
	for _, r := range f.With(match.PackageRoot) {
		if n := namingOf(r, span.NameKind); f.takes(r, t, start, end) {
			n.least, n.isPart = vocab.Rare, true
			mark := len(f.Spans)
			if words(f, t, owner, stop, n); len(f.Spans) > mark && owner > start {
				// The owner's department and product follow.
				product := chars.IndexIn(t, min(end, chars.IndexIn(t, stop+1, end, '.')+1), end, '.')
				words(f, t, stop+1, stop+1+packageByte.Skip(t[stop+1:product], 0), n.forPrograms())
			}
		}
	}
}

// packageByte leaves out the capital with which a class starts.
var packageByte = chars.Lower.With("0123456789_.")
