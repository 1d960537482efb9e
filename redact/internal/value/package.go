package value

import (
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

// packageRoot finds the owner in the name of a Java package or an app, such as com.tolvane.app.
func packageRoot(f *Found, t []byte, start, end int) {
	owner := chars.IndexIn(t, start, end, '.') + 1
	if top := t[start : owner-1]; !chars.Lower.All(top) || !f.Words.ReversedTLDs.Has(top) {
		return
	}
	stop := chars.IndexIn(t, owner, end, '.')
	if stop < end && owner-start == len("uk.") && f.Words.OwnerCategories.Has(t[owner:stop]) {
		owner, stop = stop+1, chars.IndexIn(t, stop+1, end, '.')
	}
	if stop == end || stop == owner || !chars.Lower[t[owner]] || f.Words.PublicOwners.Has(t[owner:stop]) ||
		f.Words.PackageOwners.Has(t[owner:stop]) || vocab.Known(t[owner:stop]).Program {
		return
	}
	for _, r := range f.With(match.PackageRoot) {
		if n := namingOf(r, span.NameKind); f.takes(r, t, start, end) {
			n.least, n.isPart = vocab.Rare, true
			words(f, t, owner, stop, n)
		}
	}
}
