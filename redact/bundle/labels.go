package bundle

import (
	"cmp"
	"context"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// labeller treats the short texts around the contents: names, owners, comments and attributes. Both passes run the same
// methods, the first to learn and the second to rewrite, so nothing is rewritten that was not learned from. It is used
// from one goroutine, and keeps its first error.
type labeller struct {
	ctx      context.Context
	redactor *redact.Redactor
	learning bool
	observe  func(redact.Line)
	// name is what per-path overrides are matched against.
	name   string
	owners map[string]string
	err    error
}

func (l *labeller) text(text string) string {
	if text == "" || l.err != nil {
		return ""
	}
	in := redact.Input{Reader: strings.NewReader(text), Name: l.name, Observe: l.observe,
		IsUTF8: utf8.ValidString(text)}
	if l.learning {
		l.err = l.redactor.Learn(l.ctx, in)
		return text
	}
	var out strings.Builder
	_, l.err = l.redactor.Apply(l.ctx, &out, in)
	return out.String()
}

func (l *labeller) learnName(kind rules.Kind, name string) {
	if l.learning && name != "" {
		l.err = cmp.Or(l.err, l.redactor.LearnName(kind, name))
	}
}

// lastSegment returns the alias of a path's last segment. The slashes around the path make each segment a whole one.
func (l *labeller) lastSegment(path string) string {
	alias := strings.TrimSuffix(l.text("/"+path+"/"), "/")
	return alias[strings.LastIndexByte(alias, '/')+1:]
}

func (l *labeller) owner(name string) string {
	alias, known := l.owners[name]
	if !known && name != "" {
		l.learnName(rules.User, name)
		alias = l.lastSegment(name)
		if l.owners == nil {
			l.owners = map[string]string{}
		}
		l.owners[name] = alias
	}
	return alias
}

// metadata treats all of a member but its name and link target.
func (l *labeller) metadata(m *member) {
	m.owner, m.group, m.comment = l.owner(m.owner), l.owner(m.group), l.text(m.comment)
	if len(m.attributes) == 0 {
		return
	}
	old := m.attributes
	m.attributes = make(map[string]string, len(old))
	for _, key := range slices.Sorted(maps.Keys(old)) {
		if key, value, ok := l.attribute(key, old[key]); ok {
			m.attributes[key] = value
		}
	}
}

// attributeSpaces start the keys of PAX records. They are kept from the engine, which might take them for names.
var attributeSpaces = []string{"SCHILY.xattr.user.", "SCHILY.xattr.", "SCHILY.acl.", "SCHILY.", "RHT.", "GNU.",
	"LIBARCHIVE."}

// attribute drops a record whose value is binary, and bsdtar's base64 copy of an extended attribute.
func (l *labeller) attribute(key, value string) (newKey, newValue string, ok bool) {
	text, terminated := strings.CutSuffix(value, "\x00")
	isControl := func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	if strings.HasPrefix(key, "LIBARCHIVE.xattr.") || !utf8.ValidString(text) || strings.ContainsFunc(text, isControl) {
		return "", "", false
	}
	if strings.HasPrefix(key, "SCHILY.acl.") {
		return l.text(key), l.accessList(text), true
	}
	space := ""
	if at := slices.IndexFunc(attributeSpaces, func(s string) bool { return strings.HasPrefix(key, s) }); at >= 0 {
		space = attributeSpaces[at]
	}
	// Together, so that a key such as "password" or "owner" is the position of its value.
	newKey, newValue, ok = strings.Cut(l.text(key[len(space):]+"="+text), "=")
	if terminated {
		newValue += "\x00"
	}
	return space + newKey, newValue, ok
}

// accessList treats entries such as "user:NAME:rw-", which commas or line ends separate.
func (l *labeller) accessList(list string) string {
	var out strings.Builder
	for line := range strings.Lines(list) {
		for entry := range strings.SplitAfterSeq(line, ",") {
			fields := strings.SplitN(entry, ":", 3)
			if len(fields) == 3 && (fields[0] == "user" || fields[0] == "group") {
				out.WriteString(fields[0] + ":" + l.owner(fields[1]) + ":" + l.text(fields[2]))
			} else {
				out.WriteString(l.text(entry))
			}
		}
	}
	return out.String()
}

// headers treats what a file's compressions and archive say about it.
func (l *labeller) headers(c *content, at place) {
	c.comment = l.text(c.comment)
	for i := range c.layers {
		header := &c.layers[i].header
		header.comment = l.text(header.comment)
		if header.name != "" {
			// gzip -N would write to this name, so only a base name is kept. It gets the alias of a member in that
			// place.
			beside := cleanPath(path.Join(path.Dir(at.path), cleanPath(header.name)))
			l.learnLayout(beside)
			header.name = l.segment(beside)
		}
	}
}
