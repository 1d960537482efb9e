package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/match"
)

var dot = chars.NewSet(".")

// dottedNames finds the host names, e-mail addresses, packages and Terraform addresses in t[start:end]. It reports
// whether the text ends with the address of a Terraform resource.
func dottedNames(f *Found, t []byte, start, end int) (isAddress bool) {
	inAuthority := false
	for at := start; at < end; at++ {
		if !chars.NameByte[t[at]] {
			inAuthority = t[at] != '/' && inAuthority || at >= start+2 && string(t[at-2:at+1]) == "://"
			continue
		}
		stop := chars.NameByte.Skip(t[:end], at)
		from, to := dot.Trim(t, at, stop)
		isMailbox := t[stop] == '@' && stop < end && !chars.Digit.All(t[stop+1:min(end, stop+2)])
		switch {
		case from == to:
		case inAuthority:
			for _, r := range f.With(match.Host) {
				authorityPart(f, t[:end+1], start, from, to, r)
			}
		case t[at-1] == '@' && at > start+1 && afterAtSign(f, t, start, from, to):
		case bytes.IndexByte(t[from:to], '.') >= 0 && !isMailbox:
			isAddress = dottedName(f, t, at, from, to) && sentenceEnd.All(t[to:end])
		}
		at = stop - 1
	}
	return isAddress
}

// dottedName deals with t[start:end], which has dots from first on. It reports whether it ends with a resource's label.
func dottedName(f *Found, t []byte, first, start, end int) (endsWithLabel bool) {
	mark := len(f.Spans)
	for _, r := range f.With(match.TerraformAddress) {
		endsWithLabel = terraformAddress(f, t, first, end, r, false) || endsWithLabel
	}
	if len(f.Spans) > mark {
		return endsWithLabel
	}
	for _, r := range f.With(match.Host) {
		bareHost(f, t, start, end, r)
	}
	if len(f.Spans) == mark {
		packageRoot(f, t, start, end)
	}
	return false
}
