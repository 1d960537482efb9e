package value

import (
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/span"
)

var arnPartByte = chars.NewSet(":/").Inverse()

// arnResource deals with the last part of an ARN: a name, or a type and the names after it.
func arnResource(f *Found, t []byte, start, end int, n naming) {
	stop := arnPartByte.Skip(t[:end], start)
	if stop < end {
		if chars.EqualsAny(t[start:stop], "user") {
			n.kind = span.UserKind
		}
		start = stop + 1
	}
	for ; start < end; start = stop + 1 {
		stop = arnPartByte.Skip(t[:end], start)
		name(f, t, start, stop, n)
	}
}

// segmentAfter returns the segment of a path that follows the one that ends at at. It is empty if there is none.
func segmentAfter(t []byte, at, end int) (start, stop int) {
	start = min(at+1, end)
	return start, chars.IndexIn(t, start, end, '/')
}

// resourcePath deals with a path in which types and names take turns, as Azure's and Google's do. It starts with a name.
func resourcePath(f *Found, t []byte, start, end int, n naming) {
	for each := n; start < end; {
		stop := chars.IndexIn(t, start, end, '/')
		if f.Words.IsSourceFile(t[start:stop]) {
			each = each.forSettings() // a frame of a stack
		}
		nameOrPath(f, t, start, max(start+1, stop), each)
		from, to := segmentAfter(t, stop, end)
		if string(t[from:to]) == "global" {
			from, to = segmentAfter(t, to, end)
		}
		// What follows a segment that is no collection's name is a file's path.
		collection := t[from:to]
		if !chars.Letter.All(collection) || !chars.HasSuffixFold(collection, "s") {
			return
		}
		each, start = memberOf(f, collection, n), to+1
	}
}

// isCollection reports whether a segment is written as an API's collections are, such as accessPolicies.
func isCollection(f *Found, segment []byte) bool {
	return len(segment) > 0 && chars.Lower[segment[0]] && chars.HasSuffixFold(segment, "s") && chars.Letter.All(segment) &&
		chars.Upper.Any(segment) && f.Words.Rarity(segment) < vocab.Rare
}

// memberOf returns the naming for the segment after the given one. Most roles and regions are the provider's.
func memberOf(f *Found, segment []byte, n naming) naming {
	if f.Words.PublicCollections.Has(segment) {
		return n.forSettings()
	}
	return n
}

// azureResource deals with Namespace/type/name and what follows it.
func azureResource(f *Found, t []byte, start, end int, n naming) {
	if from, to := segmentAfter(t, chars.IndexIn(t, start, end, '/'), end); to+1 < end && !f.Words.PublicCollections.Has(t[from:to]) {
		resourcePath(f, t, to+1, end, n)
	}
}

// googleResource deals with a project and what follows it. Many a site has pages below /projects/, so the path must
// go on like a resource's, or the name be like a project's. The projects that publish images are public.
func googleResource(f *Found, t []byte, start, end int, n naming) {
	const shortestProject = 6
	stop := chars.IndexIn(t, start, end, '/')
	from, to := segmentAfter(t, stop, end)
	project, next := t[start:stop], t[from:to]
	hasCollection := string(next) == "global" || len(next) > 4 && chars.Letter.All(next) && next[len(next)-1] == 's'
	rarest, count := f.Words.Rarest(project)
	isPublic := !rarest.IsUncommon() && f.Words.PublicProjectEndings.Within(project)
	if len(project) >= shortestProject && !isPublic && podNameByte.All(project) &&
		(hasCollection || count > 1 || chars.Digit.All(project)) {
		name(f, t, start, stop, n.unique())
		resourcePath(f, t, start, end, n)
	}
}
