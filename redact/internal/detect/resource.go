package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

var arnPartByte = chars.NewSet(":/").Inverse()

// arnResource deals with the last part of an ARN: a name, or a type and the names after it.
func (d *Detector) arnResource(t []byte, start, end int, n naming) {
	stop := arnPartByte.Skip(t[:end], start)
	if stop < end {
		if chars.EqualsAny(t[start:stop], "user") {
			n.kind = kindUser
		}
		start = stop + 1
	}
	for ; start < end; start = stop + 1 {
		stop = arnPartByte.Skip(t[:end], start)
		d.name(t, start, stop, n)
	}
}

// resourcePath deals with a path in which types and names take turns, as Azure's and Google's do. It starts with a name.
func (d *Detector) resourcePath(t []byte, start, end int, n naming) {
	isPublic := false
	for start < end {
		stop := indexIn(t, start, end, '/')
		if !isPublic {
			d.nameOrPath(t, start, max(start+1, stop), n)
		}
		next := indexIn(t, min(stop+1, end), end, '/')
		kind := t[min(stop+1, end):next]
		if string(kind) == "global" {
			stop, next = next, indexIn(t, min(next+1, end), end, '/')
			kind = t[min(stop+1, end):next]
		}
		// What follows a segment that is no collection's name is a file's path.
		if !chars.Letter.All(kind) || !chars.HasSuffixFold(kind, "s") {
			return
		}
		isPublic = chars.EqualsAny(kind, "providers", "locations", "zones", "regions", "machinetypes", "disktypes",
			"services", "roles", "versions")
		start = next + 1
	}
}

// azureResource deals with Namespace/type/name and what follows it.
func (d *Detector) azureResource(t []byte, start, end int, n naming) {
	kind := indexIn(t, start, end, '/') + 1
	name := indexIn(t, min(kind, end), end, '/') + 1
	if name < end && !chars.EqualsAny(t[kind:name-1], "locations") {
		d.resourcePath(t, name, end, n)
	}
}

// googleResource deals with a project and what follows it. Many a site has pages below /projects/, so the path must
// go on like a resource's, or the name be like a project's. The projects that publish images are public.
func (d *Detector) googleResource(t []byte, start, end int, n naming) {
	const shortestProject = 6
	stop := indexIn(t, start, end, '/')
	project, next := t[start:stop], t[min(stop+1, end):indexIn(t, min(stop+1, end), end, '/')]
	hasCollection := string(next) == "global" || len(next) > 4 && chars.Letter.All(next) && next[len(next)-1] == 's'
	rarest, words := d.rarest(project)
	isPublic := rarest < uncommon && (bytes.HasSuffix(project, []byte("-cloud")) ||
		bytes.HasSuffix(project, []byte("-images")))
	if len(project) >= shortestProject && !isPublic && podNameByte.All(project) &&
		(hasCollection || words > 1 || chars.Digit.All(project)) {
		d.resourcePath(t, start, end, n)
	}
}
