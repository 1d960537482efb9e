package check

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// accounts is a set of names in lower case.
type accounts map[string]bool

// isHomePath tells what the built-in rules find in source code, besides secrets, from what a user's own rules find.
func isHomePath(f redact.Finding) bool { return f.Kind != rules.Secret && builtinInSource()[f.Rule] }

var builtinInSource = sync.OnceValue(func() map[string]bool {
	ids := map[string]bool{}
	for _, rule := range rules.Builtin().Rules() {
		ids[rule.ID] = rule.InSource
	}
	return ids
})

var accountByte = chars.Alnum.With("._-")

// accountAround returns the whole name of which line[start:end] may be one word.
func accountAround(line []byte, start, end int) string {
	name := line[accountByte.SkipBack(line, start):accountByte.Skip(line, end)]
	return strings.ToLower(strings.TrimRight(string(name), "."))
}

// maxDeclaringFile is how much of a file is searched for accounts. Those that declare one are written by hand.
const maxDeclaringFile = 1 << 20

// serviceAccounts returns the accounts that the project's own files make, or give a home in a container. It looks only
// if a home path was found, and then in the whole repository, since a commit seldom has the Dockerfile too.
func (c *checker) serviceAccounts(ctx context.Context, targets []*target) accounts {
	if !slices.ContainsFunc(targets, (*target).holdsHomePath) {
		return nil
	}
	var keywords []string
	var patterns []*regexp.Regexp
	for _, sign := range known().ServiceAccounts {
		keywords, patterns = append(keywords, sign.Keywords...), append(patterns, regexp.MustCompile(sign.Regex))
	}
	// These are copies, so that a failure here is no failure of the check.
	var searched []*target
	for _, t := range targets {
		if t.err == nil && (t.mayDeclare || t.holdsHomePath()) {
			searched = append(searched, new(*t))
		}
	}
	for _, name := range c.repository.Holding(ctx, keywords) {
		path := filepath.Join(c.Place.Root, name)
		if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() && !c.isExcluded(name) {
			searched = append(searched, c.onDisk(fileio.Source{Path: path, Info: info}))
		}
	}
	var mutex sync.Mutex
	found := accounts{}
	c.inParallel(ctx, searched, func(ctx context.Context, t *target) error {
		return c.eachText(ctx, t, func(x text) error {
			if x.class != sourceFile {
				return nil
			}
			content, err := io.ReadAll(io.LimitReader(x.content, maxDeclaringFile))
			names := declaredAccounts(asText(content), patterns)
			mutex.Lock()
			defer mutex.Unlock()
			for _, name := range names {
				found[name] = true
			}
			return err
		})
	})
	return found
}

// declaredAccounts takes the patterns of known().ServiceAccounts, compiled.
func declaredAccounts(source []byte, patterns []*regexp.Regexp) (names []string) {
	for i, sign := range known().ServiceAccounts {
		if sign.hasKeywordIn(source) {
			for _, match := range patterns[i].FindAllSubmatch(source, -1) {
				names = append(names, strings.ToLower(string(match[1])))
			}
		}
	}
	return names
}

func mayDeclareAccount(source []byte) bool {
	return slices.ContainsFunc(known().ServiceAccounts, func(s accountSign) bool { return s.hasKeywordIn(source) })
}

func (s accountSign) hasKeywordIn(source []byte) bool {
	return slices.ContainsFunc(s.Keywords, func(keyword string) bool { return bytes.Contains(source, []byte(keyword)) })
}
