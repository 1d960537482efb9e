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
		if owner, stop = stop+1, chars.IndexIn(t, stop+1, end, '.'); stop == end {
			return
		}
		// Neither a country's category nor the example of a project's template is anyone's.
		if first := t[owner:stop]; len(top) == len("uk") && f.Words.OwnerCategories.Has(first) || f.Words.Neutral.Has(first) {
			owner, stop = stop+1, chars.IndexIn(t, stop+1, end, '.')
		}
	case t[end] != '(' || t[start-1] != ' ' || bytes.Count(t[start:end], []byte(".")) < 3:
		return
	case chars.Digit[t[end-1]] && t[end-2] == '.':
		return // a shared library, as in libtolvane-1.0.so.0()
	}
	if name := t[owner:stop]; len(name) == 0 || !chars.Letter[name[0]] || f.Words.PublicOwners.Has(name) ||
		f.Words.PackageOwners.Has(name) || vocab.Known(name).Program {
		return
	}
	for _, r := range f.With(match.PackageRoot) {
		if n, mark := namingOf(r, span.NameKind), len(f.Spans); f.takes(r, t, start, end) {
			n.least, n.isPart = vocab.Rare, true
			if words(f, t, owner, stop, n); f.hidesSince(mark) && owner > start {
				words(f, t, stop, productEnd(t[:end], stop), n.forPrograms())
			}
		}
	}
}

var packageByte = chars.Lower.With("0123456789_")

// productEnd returns the end of the two packages below an owner's, where its department and its product stand.
func productEnd(t []byte, at int) int {
	for range 2 {
		if at < len(t) && t[at] == '.' {
			at = packageByte.Skip(t, at+1)
		}
	}
	return at
}
