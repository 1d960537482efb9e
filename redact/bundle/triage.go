package bundle

import (
	"bytes"
	"errors"
	"path"
	"slices"

	"github.com/logalias/logalias/internal/ownfile"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/rules"
)

// isSecretFile goes by a file's name, and by how its text starts.
func isSecretFile(name string, head []byte) bool {
	base := path.Base(uncompressedName(name))
	for _, glob := range knownLayouts().secrets {
		if matched, _ := path.Match(glob, base); matched {
			return true
		}
	}
	for line := range bytes.Lines(codec.Decode(head)) {
		if line = bytes.TrimSpace(line); len(line) > 0 && line[0] != '#' {
			return hasPrefix(line, "-----BEGIN ") && bytes.Contains(line, []byte("PRIVATE KEY")) ||
				hasPrefix(line, "PuTTY-User-Key-File-", "AGE-SECRET-KEY-1")
		}
	}
	return false
}

// headerReason says why a member can't be cleaned, as far as that is known without reading it.
func (p *pass) headerReason(m *member, at place) Reason {
	judgedNow := m.kind != directory && (m.kind != regularFile || m.trouble != "")
	if at.path != "" && p.excluded(at) || judgedNow && !p.included(at) {
		return Excluded
	}
	return m.trouble
}

// refuseBinary fails for a bundle that is one binary file, since leaving that out would leave nothing.
func (p *pass) refuseBinary(c *content) error {
	if !c.binary || p.bundle.options.Binary == Keep {
		return nil
	}
	return c.format.Explain(ErrBinary)
}

// undoesAliases reports whether the file is a key, a map or the like. A rewrite would leave its originals, so no policy
// keeps it.
func (c *content) undoesAliases() bool {
	return c.archive == nil && ownfile.Recognise(c.head) != ownfile.None
}

var errUndoesAliases = errors.New("is a logalias key, map, review page or file of learned names, which undoes aliases")

// contentReason says why a file that is no archive can't be cleaned. A bundle that is a single file was chosen by the
// user, so it is not held back for its name.
func (p *pass) contentReason(c *content, at place) Reason {
	switch {
	case !p.included(at):
		return Excluded
	case at.path != "" && isSecretFile(at.path, c.head), c.undoesAliases():
		return SecretFile
	case c.binary:
		return BinaryFile
	}
	return ""
}

// excluded reports whether an Exclude glob matches.
func (p *pass) excluded(at place) bool { return matchesAny(p.bundle.options.Exclude, at.path) }

// included reports whether the Include globs let a file in. They don't apply to what has members of its own.
func (p *pass) included(at place) bool {
	include := p.bundle.options.Include
	return len(include) == 0 || at.path == "" || matchesAny(include, at.path)
}

// matchesAny lets *.log match app.log.gz too, as that is the file it holds.
func matchesAny(globs []string, name string) bool {
	plain := uncompressedName(name)
	return slices.ContainsFunc(globs, func(glob string) bool {
		return rules.MatchPath(glob, name) || plain != name && rules.MatchPath(glob, plain)
	})
}

func uncompressedName(name string) string {
	switch extension := path.Ext(name); extension {
	case ".gz", ".zst", ".xz", ".bz2", ".lzma":
		return name[:len(name)-len(extension)]
	}
	return name
}
