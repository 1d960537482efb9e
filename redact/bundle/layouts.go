package bundle

import (
	"bufio"
	_ "embed"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/logalias/logalias/redact/internal/dfa"
	"github.com/logalias/logalias/rules"
)

//go:embed layouts.yaml
var layoutsText string

// layoutsFile is the schema of layouts.yaml, which explains each part.
type layoutsFile struct {
	Terms      map[string]string
	Names      []struct{ Path, Beside string }
	NotNames   []string `yaml:"not-names"`
	Fixed      []string
	NotFixed   []string `yaml:"not-fixed"`
	Indexes    []struct{ Path, Entry string }
	Identities map[string][]string
	Secrets    []string
}

// layouts is a layoutsFile that is ready for use. Its patterns are matched against a clean path between slashes.
type layouts struct {
	names           []*pathPattern
	doubtfulNames   []doubtfulName
	notNames        *pathPattern
	fixed, notFixed *pathPattern
	indexes         []index
	identities      map[string]lineReader
	secrets         []string
}

// doubtfulName is a path that holds names only in an archive in which another path matches beside.
type doubtfulName struct{ path, beside *pathPattern }

type index struct {
	path  *pathPattern
	entry *regexp.Regexp
}

// pathPattern is a regular expression that an automaton tries first, since most of a bundle's thousands of paths fail it.
type pathPattern struct {
	*dfa.Expression
	mutex     sync.Mutex
	automaton dfa.Matcher
}

// matches reports whether a clean path, between slashes, holds a match.
func (p *pathPattern) matches(clean string) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.automaton.Match(p.Expression, []byte("/"+clean+"/"))
}

var knownLayouts = sync.OnceValue(func() *layouts {
	var file layoutsFile
	decoder := yaml.NewDecoder(strings.NewReader(layoutsText))
	decoder.KnownFields(true)
	if err := decoder.Decode(&file); err != nil {
		panic(err)
	}
	terms := []string{`*`, `[^/]*`,
		`{user}`, `(?P<user>[^/]+?)`, `{host}`, `(?P<host>[^/]+?)`, `{name}`, `(?P<name>[^/]+?)`}
	for term, pattern := range file.Terms {
		terms = append(terms, "<"+term+">", pattern)
	}
	expand := strings.NewReplacer(terms...)
	compile := func(end string, patterns ...string) *pathPattern {
		return &pathPattern{Expression: dfa.New(`/(?:` + expand.Replace(strings.Join(patterns, "|")) + `)/` + end)}
	}
	known := &layouts{fixed: compile("$", file.Fixed...), notFixed: compile("$", file.NotFixed...),
		notNames: compile("", file.NotNames...), identities: map[string]lineReader{}, secrets: file.Secrets}
	for _, name := range file.Names {
		if name.Beside == "" {
			known.names = append(known.names, compile("", name.Path))
		} else {
			doubtful := doubtfulName{compile("$", name.Path), compile("$", name.Beside)}
			known.doubtfulNames = append(known.doubtfulNames, doubtful)
		}
	}
	for _, listed := range file.Indexes {
		known.indexes = append(known.indexes, index{compile("$", listed.Path), regexp.MustCompile(listed.Entry)})
	}
	for form, names := range file.Identities {
		for _, name := range names {
			known.identities[name] = lineReaders[form]
		}
	}
	return known
})

func isLayoutPath(clean string) bool {
	return knownLayouts().fixed.matches(clean) && !knownLayouts().notFixed.matches(clean)
}

// learnLayout learns the names that a clean path reveals by its layout.
func (l *labeller) learnLayout(clean string) {
	if l.learning && !knownLayouts().notNames.matches(clean) {
		for _, pattern := range knownLayouts().names {
			l.learnMatch(pattern, clean)
		}
	}
}

// learnDoubtful learns the names that the clean paths of one archive reveal only together.
func (l *labeller) learnDoubtful(paths []string) {
	for _, name := range knownLayouts().doubtfulNames {
		if slices.ContainsFunc(paths, name.beside.matches) {
			for _, clean := range paths {
				l.learnMatch(name.path, clean)
			}
		}
	}
}

func (l *labeller) learnMatch(pattern *pathPattern, clean string) {
	if !pattern.matches(clean) {
		return
	}
	for i, name := range pattern.Regexp().FindStringSubmatch("/" + clean + "/") {
		if i > 0 {
			l.learnName(rules.Kind(pattern.Regexp().SubexpNames()[i]), name)
		}
	}
}

// withoutEntries returns the text of the file at path, less its entries if it is the index of a bundle.
func withoutEntries(path string, text io.Reader) io.Reader {
	for _, known := range knownLayouts().indexes {
		if known.path.matches(path) {
			return &indexReader{source: bufio.NewReader(text), entry: known.entry}
		}
	}
	return text
}

type indexReader struct {
	source *bufio.Reader
	entry  *regexp.Regexp
	line   []byte
	err    error
}

func (r *indexReader) Read(p []byte) (int, error) {
	for len(r.line) == 0 {
		if r.err != nil && r.err != bufio.ErrBufferFull {
			return 0, r.err
		}
		if r.line, r.err = r.source.ReadSlice('\n'); r.entry.Match(r.line) {
			r.line = nil
		}
	}
	n := copy(p, r.line)
	r.line = r.line[n:]
	return n, nil
}
