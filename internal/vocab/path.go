package vocab

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

// Stem returns a file's name without its extensions, such as .log.2.gz.
func (v *Vocabulary) Stem(name []byte) []byte {
	stem := name
	for range 3 {
		dot := bytes.LastIndexByte(name, '.')
		if dot <= 0 {
			break
		}
		if extension := name[dot+1:]; v.Extensions.Has(extension) {
			stem = name[:dot]
		} else if !chars.Digit.All(extension) || len(extension) > 2 {
			break
		}
		name = name[:dot]
	}
	return stem
}

// IsSourceFile reports whether a file's name has the extension of a program's source.
func (v *Vocabulary) IsSourceFile(name []byte) bool {
	stem := len(v.Stem(name))
	return stem < len(name) && v.SourceExtensions.Has(name[stem+1:])
}

// IsPublicPath reports whether what follows the start of a path belongs to the system, a tool or a public module.
func (v *Vocabulary) IsPublicPath(path []byte) bool {
	if drive := bytes.IndexByte(path, ':'); drive == 1 {
		path = path[drive+1:]
	}
	if bytes.Contains(path, []byte("@v")) {
		return true
	}
	for previous, start := 0, 0; start < len(path); {
		stop := chars.Segment.Skip(path, start)
		if stop > start && (v.SystemPaths.HasPath(path[:stop]) || v.ToolFolders.Has(path[start:stop]) ||
			v.ToolFolders.HasPath(path[previous:stop]) || v.IsPublicModule(path[start:])) {
			return true
		}
		previous, start = start, stop+1
	}
	return false
}

// IsPublicModule reports whether a path starts with a public host, and an owner there that is well known or not needed.
func (v *Vocabulary) IsPublicModule(path []byte) bool {
	stop := chars.Segment.Skip(path, 0)
	return stop < len(path) && v.IsPublicHost(path[:stop]) &&
		(v.HostsWithOwners.Ending(path[:stop]) == 0 || v.IsPublicRepository(path[stop+1:]))
}

// IsPublicRepository reports whether a path that starts with owner/name is that of well-known software.
func (v *Vocabulary) IsPublicRepository(path []byte) bool {
	stop := chars.Segment.Skip(path, 0)
	name := min(stop+1, len(path))
	return v.PublicOwners.Has(path[:stop]) || v.PublicRepositoryPrefixes.Starts(path[name:]) ||
		v.PublicOwners.Has(bytes.TrimSuffix(path[:chars.NameByte.Skip(path, name)], []byte(".git")))
}
