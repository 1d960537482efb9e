package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

var (
	isSeparator = chars.NewSet(`/\`)
	segmentByte = isSeparator.Inverse()
)

// home deals with t[start:end], a user's name and the path below it.
func (d *Detector) home(t []byte, start, end int, r *rule) {
	stop := segmentByte.Skip(t[:end], start)
	user := t[start:stop]
	// A dot folder or a file right below /home is no user's, and /home is a page of many sites.
	if len(user) == 0 || user[0] == '.' || stop == end && d.beforeExtension(t, start, stop) < stop &&
		d.isIdentifier(user) {
		return
	}
	if d.source && !d.isPersonal(user, t[max(0, start-maxName):start]) {
		return
	}
	if !isExpression(user) {
		d.user(t, start, stop, namingOf(r, kindUser))
	}
	if !d.source && stop+1 < end && !chars.EqualsAny(user, "linuxbrew") {
		d.path(t, stop+1, end, namingOf(r, kindPath))
	}
}

// isPersonal tells a real home directory in source code from a made-up one, or one that is part of a URL.
func (d *Detector) isPersonal(user, before []byte) bool {
	rarest, _ := d.rarest(user)
	return rarest == uncommon && letterCount(user) >= 3 && !isExpression(user) && !isRepeated(user) &&
		!chars.HasPrefixFold(user, "my") &&
		!chars.HasPrefixFold(user, "your") && !d.isCompoundOf(d.generic, user) && !bytes.Contains(before, []byte("http"))
}

// learnedSegments is the number of a path's private segments that are learned whole. Those further down are more
// often a project's layout than its name.
const learnedSegments = 2

// path replaces the private words of a path below a home directory.
func (d *Detector) path(t []byte, start, end int, n naming) {
	t, named := t[:end+1], 0
	for start < end {
		stop := segmentByte.Skip(t[:end], start)
		segment, each := t[start:stop], n
		stem := d.beforeExtension(t, start, stop)
		switch {
		case len(segment) == 0, isExpression(segment):
		case d.in(d.toolFolders, segment), d.inPath(d.toolFolders,
			t[start:segmentByte.Skip(t[:end], min(stop+1, end))]), d.isPublicModule(t[start:end]):
			return
		case d.in(d.standardFolders, segment), d.isPublicHost(segment):
			if segment[0] == '.' || chars.EqualsAny(segment, "library", "appdata", "applications", "snap") {
				n = n.settings()
			}
		case segment[0] == '.':
			n = n.settings()
			d.name(t, start, stem, n)
		case stop == end && isSourceFile(t[stem:stop]):
			d.name(t, start, stem, n.settings())
		default:
			mark := len(d.spans)
			each.partial = each.partial || named >= learnedSegments
			if d.name(t, start, stem, each); len(d.spans) > mark {
				named++
			}
		}
		start = stop + 1
	}
}

// settings returns the naming for what programs, not people, name: most of what lies in a dot folder or a stack frame.
func (n naming) settings() naming {
	n.local = true
	return n.leniently()
}

func isSourceFile(extension []byte) bool {
	return chars.EqualsAny(extension, ".go", ".py", ".js", ".mjs", ".jsx", ".ts", ".tsx", ".java", ".kt", ".scala",
		".rb", ".rs", ".c", ".h",
		".cc", ".cpp", ".cs", ".php", ".swift", ".dart", ".tf", ".so", ".dll", ".dylib", ".exe")
}

// beforeExtension returns the end of the file name t[start:end] without its extensions, such as .log.2.gz.
func (d *Detector) beforeExtension(t []byte, start, end int) int {
	stem := end
	for at, tries := end, 0; tries < 3; tries++ {
		dot := start + bytes.LastIndexByte(t[start:at], '.')
		if dot <= start {
			break
		}
		if extension := t[dot+1 : at]; d.in(d.extensions, extension) {
			stem = dot
		} else if !chars.Digit.All(extension) || len(extension) > 2 {
			break
		}
		at = dot
	}
	return stem
}

// isPublicPath reports whether what follows the start of a path belongs to the system, a tool or a public module.
func (d *Detector) isPublicPath(path []byte) bool {
	if drive := bytes.IndexByte(path, ':'); drive == 1 {
		path = path[drive+1:]
	}
	if bytes.Contains(path, []byte("@v")) {
		return true
	}
	for previous, start := 0, 0; start < len(path); {
		stop := segmentByte.Skip(path, start)
		if stop > start && (d.inPath(d.systemPaths, path[:stop]) || d.in(d.toolFolders, path[start:stop]) ||
			d.inPath(d.toolFolders, path[previous:stop]) || d.isPublicModule(path[start:])) {
			return true
		}
		previous, start = start, stop+1
	}
	return false
}
