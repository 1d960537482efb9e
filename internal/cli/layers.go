package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/rules"
)

const (
	userRulesName    = "rules.yaml"
	projectRulesName = ".logalias.yaml"
)

type ruleFlags struct {
	files                     []string
	settings                  rules.Settings
	readable, keepsRequestIDs bool
}

func (r *ruleFlags) define(flags *pflag.FlagSet) {
	flags.StringArrayVar(&r.files, "rules", nil, "add the rules in `FILE` (repeatable)")
	wordsFlag(flags, &r.settings.Hide, "hide", "replace `WORD` wherever it stands (repeatable)")
	wordsFlag(flags, &r.settings.Keep, "keep", "leave `WORD` wherever it stands (repeatable)")
	kindsFlag(flags, &r.settings.Only, "only",
		"replace only these `KINDS`: "+strings.Join(asStrings(rules.Kinds()), ", "))
	kindsFlag(flags, &r.settings.Skip, "skip", "leave these `KINDS`, separated by commas")
	flags.BoolVar(&r.settings.Strict, "strict", false, "replace generic words in names too, such as vpc and test")
	flags.BoolVar(&r.keepsRequestIDs, "keep-request-ids", false, "leave request and trace ids, for a vendor to look up")
	flags.BoolVar(&r.readable, "readable", false, "make aliases pronounceable, and keep tables aligned")
}

// layers is the rules in force, and where they came from.
type layers struct {
	*rules.Set
	files []string
	fileio.Place
}

// load layers the rules. cleaned holds the paths about to be cleaned: a rules file inside one of them is only data,
// or a bundle could switch off its own cleaning.
func (r *ruleFlags) load(con *console, cleaned []string) (*layers, error) {
	if !slices.ContainsFunc(rules.Kinds(), r.settings.Covers) {
		return nil, usageError("--only and --skip leave no kind to replace")
	}
	here, err := fileio.FindPlace()
	if err != nil {
		return nil, err
	}
	var paths []string
	if path, err := userFile(userRulesName); err == nil && fileio.MayExist(path) {
		paths = append(paths, path)
	}
	for _, path := range projectRules(here) {
		switch {
		case slices.ContainsFunc(r.files, func(named string) bool { return fileio.SameFile(named, path) }):
		case slices.ContainsFunc(cleaned, func(dir string) bool { return fileio.Holds(dir, filepath.Dir(path)) }):
			con.warn("%s is part of the input, so it is not in force; if it is yours, name it with --rules", path)
		default:
			paths = append(paths, path)
		}
	}
	paths = append(paths, r.files...)
	var files []rules.File
	if r.keepsRequestIDs {
		files = append(files, rules.RequestIDs())
	}
	for _, path := range paths {
		documents, err := rules.Load(path)
		if err != nil {
			return nil, err
		}
		files = append(files, documents...)
	}
	files = append(files, rules.File{
		Version: rules.Version, Settings: r.settings, Readable: r.readable, Origin: "flags",
	})
	set, err := rules.Builtin().With(files...)
	return &layers{set, paths, here}, err
}

func (l *layers) announce(con *console) {
	con.note("rules: %s", strings.Join(append([]string{"built-in"}, l.files...), ", "))
}

// projectRules returns the project's rules files, outermost first, relative to the working directory.
func projectRules(p fileio.Place) []string {
	var paths []string
	dirs := fileio.Ancestors(p.WorkDir)
	for _, dir := range slices.Backward(dirs[:slices.Index(dirs, p.Root)+1]) {
		if path := filepath.Join(dir, projectRulesName); fileio.MayExist(path) {
			paths = append(paths, p.FromWorkDir(path))
		}
	}
	return paths
}
