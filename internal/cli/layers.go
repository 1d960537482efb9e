package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/rules"
)

const (
	userRulesName    = "rules.yaml"
	projectRulesName = ".logalias.yaml"
)

type ruleFlags struct {
	files    []string
	settings rules.Settings
}

func (r *ruleFlags) define(flags *pflag.FlagSet) {
	flags.StringArrayVar(&r.files, "rules", nil, "add the rules in `FILE` (repeatable)")
	wordsFlag(flags, &r.settings.Hide, "hide", "replace `WORD` wherever it stands (repeatable)")
	wordsFlag(flags, &r.settings.Keep, "keep", "leave `WORD` wherever it stands (repeatable)")
	kindsFlag(flags, &r.settings.Only, "only",
		"replace only these `KINDS`: "+strings.Join(asStrings(rules.Kinds()), ", "))
	kindsFlag(flags, &r.settings.Skip, "skip", "leave these `KINDS`, separated by commas")
	flags.BoolVar(&r.settings.Strict, "strict", false, "replace generic words in names too, such as vpc and test")
}

// layers is the rules in force, and where they came from.
type layers struct {
	*rules.Set
	files []string
	place
}

// load layers the rules. cleaned holds the paths about to be cleaned: a rules file inside one of them is only data,
// or a bundle could switch off its own cleaning.
func (r *ruleFlags) load(con *console, cleaned []string) (*layers, error) {
	if !slices.ContainsFunc(rules.Kinds(), r.settings.Covers) {
		return nil, usageError("--only and --skip leave no kind to replace")
	}
	here, err := findPlace()
	if err != nil {
		return nil, err
	}
	var paths []string
	if path, err := userFile(userRulesName); err == nil && mayExist(path) {
		paths = append(paths, path)
	}
	for _, path := range here.projectRules() {
		switch {
		case slices.ContainsFunc(r.files, func(named string) bool { return sameFile(named, path) }):
		case slices.ContainsFunc(cleaned, func(dir string) bool { return holds(dir, filepath.Dir(path)) }):
			con.warn("%s is part of the input, so it is not in force; if it is yours, name it with --rules", path)
		default:
			paths = append(paths, path)
		}
	}
	paths = append(paths, r.files...)
	var files []rules.File
	for _, path := range paths {
		documents, err := rules.Load(path)
		if err != nil {
			return nil, err
		}
		files = append(files, documents...)
	}
	files = append(files, rules.File{Version: rules.Version, Settings: r.settings, Origin: "flags"})
	set, err := rules.Builtin().With(files...)
	return &layers{set, paths, here}, err
}

func (l *layers) announce(con *console) {
	con.note("rules: %s", strings.Join(append([]string{"built-in"}, l.files...), ", "))
}

// mayExist is true of a file that can't be read, or a broken link, so that loading it fails aloud.
func mayExist(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) && !errors.Is(err, fs.ErrPermission)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// holds reports whether dir is inner or a directory above it.
func holds(dir, inner string) bool {
	return slices.ContainsFunc(ancestors(realPath(inner)), func(above string) bool { return sameFile(dir, above) })
}
