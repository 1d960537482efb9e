package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/logalias/logalias/internal/batch"
	"github.com/logalias/logalias/internal/check"
	"github.com/logalias/logalias/internal/fileio"
)

// maxListedFiles is the most files that advice names, where it could count them or name their directories.
const maxListedFiles = 20

// checkAdvice ends a check with its totals and what to do next.
type checkAdvice struct {
	*checkFlags
	*check.Result
	con *console
	// asked holds the paths on the command line.
	asked []string
}

// print reports whether any finding is left.
func (a *checkAdvice) print() (remains bool) {
	a.con.note("%s", a.totals())
	if a.IsPush {
		if remains = slices.ContainsFunc(a.Files, func(f *check.File) bool { return f.Findings() > 0 }); remains {
			a.con.note("a later commit can't take these back: mend the commits with git rebase -i and check --fix")
		}
		return remains
	}
	for _, manual := range []struct {
		remedy check.Remedy
		advice string
	}{
		{check.Edit, `an alias would break code, so change the home paths in %s by hand, or add "logalias:allow"`},
		{check.Rename, "rename %s: the path itself holds a private value"},
		{check.Remake, "--fix can't mend what is inside %s: change it where it comes from"},
		{check.Export, "a saved plan holds its variables in the clear: keep %s out of the repository, and share " +
			"'terraform show -json PLAN | logalias' instead"},
	} {
		if paths := a.needing(manual.remedy); len(paths) > 0 {
			remains = true
			a.con.note(manual.advice, listed(paths))
		}
	}
	if private := a.needing(check.Remove); len(private) > 0 {
		remains = true
		a.con.suggest("a key, map, review page or file of learned names undoes the aliases; keep it out of the "+
			"repository. To unstage it", localShell.git("rm --cached", private))
	}
	switch fixable := a.needing(check.Replace); {
	case len(fixable) == 0:
	case a.fix:
		a.printFixed(fixable)
	default:
		remains = true
		a.con.suggest(`mark a line that may stay with "logalias:allow", or replace them all`,
			a.fixCommand(localShell, fixable))
	}
	return remains
}

func (a *checkAdvice) needing(remedy check.Remedy) (paths []string) {
	for _, file := range a.Files {
		if file.Remedies[remedy] > 0 {
			paths = append(paths, file.Path)
		}
	}
	return paths
}

func listed(paths []string) string {
	const most = 5
	if len(paths) > most {
		return strings.Join(paths[:most], ", ") + " and " + counted(int64(len(paths)-most), "other file")
	}
	return strings.Join(paths, ", ")
}

func (a *checkAdvice) printFixed(paths []string) {
	for _, file := range a.Files {
		printUncleaned(a.con, []*batch.Item{{Source: file.Source, Files: file.Members}})
		if file.KeptByLink {
			warnOfHardLinks(a.con, []string{file.Path})
		}
	}
	a.con.note("fixed %s", counted(int64(len(paths)), "file"))
}

func (a *checkAdvice) totals() string {
	var findings, faulty, old int64
	for _, file := range a.Files {
		findings, faulty, old = findings+file.Findings(), faulty+min(file.Findings(), 1), old+file.Old
	}
	checked := counted(int64(len(a.Files)), "file")
	if a.IsPush {
		checked += " from " + counted(a.Commits, "commit") + " that no remote has"
	}
	totals := "found nothing in " + checked
	if findings > 0 {
		totals = fmt.Sprintf("%s in %s of %s", counted(findings, "finding"), withCommas(faulty), checked)
	}
	if old > 0 {
		totals += fmt.Sprintf(", not counting %s of values held at %s", counted(old, "finding"), a.since)
	}
	var skipped []string
	for _, sort := range []struct {
		count        int64
		noun, clause string
	}{
		{a.Binaries, "binary file", ""}, {a.Excluded, "excluded file", ""}, {a.Ignored, "path", " that git ignores"},
		{a.Unchanged, "file", " unchanged since " + a.since},
	} {
		if sort.count > 0 {
			skipped = append(skipped, counted(sort.count, sort.noun)+sort.clause)
		}
	}
	if len(skipped) > 0 {
		totals += "; skipped " + strings.Join(skipped, ", ")
	}
	return totals
}

// fixCommand returns the command that replaces what was found in the files.
func (a *checkAdvice) fixCommand(sh shell, files []string) string {
	flags := a.engine.asArguments(sh.quote)
	if slices.Contains(files, fileio.StdinPath) {
		return strings.Join(append([]string{"... | logalias"}, flags...), " ")
	}
	for _, glob := range a.bundles.Exclude {
		flags = append(flags, "--exclude", sh.quote(glob))
	}
	if a.since != "" {
		flags = append(flags, "--since", sh.quote(a.since))
	}
	if a.ReadOtherParts {
		flags = append(flags, "--hook")
	}
	// A file with nothing to replace may still be the one that reveals a name.
	var read []string
	for _, file := range a.Files {
		if file.Remedies[check.Replace] > 0 || file.Old > 0 {
			read = append(read, file.Path)
		}
	}
	if len(read) > maxListedFiles && !a.staged && len(a.asked) < len(read) {
		if read = a.asked; len(read) == 0 {
			read = []string{"."}
		}
	}
	fix := strings.Join(slices.Concat([]string{"logalias check --fix"}, flags, []string{sh.paths(read)}), " ")
	if a.staged {
		// PowerShell 5.1 has no &&. If the fix fails, the next commit is checked all the same.
		fix += "; " + sh.git("add", files)
	}
	return fix
}
