package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/logalias/logalias/internal/atomicfile"
	"github.com/logalias/logalias/internal/batch"
	"github.com/logalias/logalias/internal/fileio"
)

// checkReportPath refuses, before any work, a report that could not be written or would destroy something.
func (r *rewriter) checkReportPath() error {
	path, output := r.options.report, r.options.output
	switch {
	case path == "":
		return nil
	case path == fileio.StdinPath && r.options.toStdout():
		return usageError("the report and the log can't both go to standard output")
	case path == fileio.StdinPath:
		return nil
	case output != "" && fileio.FuturePath(path) == fileio.FuturePath(output):
		return usageError("--report and -o name the same file")
	case r.options.mapFile != "" && fileio.FuturePath(path) == fileio.FuturePath(r.options.mapFile):
		return usageError("--report and --map name the same file")
	}
	if err := r.CheckOutsideInputs("report", path); err != nil {
		return err
	}
	stdout, _ := r.con.out.Stat()
	existing, missing := os.Stat(path)
	switch {
	case missing == nil && existing.IsDir():
		return fmt.Errorf("the report %s is a directory", path)
	case missing == nil && existing.Mode().IsRegular() && r.options.toStdout() && os.SameFile(existing, stdout):
		return usageError("the report and the log can't go to the same file")
	case missing == nil && existing.Mode().IsRegular() && !r.mayReplaceWithReport(path):
		return fileio.WithForceHint(atomicfile.CheckFree(path), path)
	case output != "" && fileio.FuturePath(filepath.Dir(path)) == fileio.FuturePath(output):
		// The run makes this directory.
		return nil
	}
	_, err := os.Stat(filepath.Dir(path))
	return err
}

// mayReplaceWithReport needs no --force for an earlier report, or for an empty file as mktemp makes.
func (r *rewriter) mayReplaceWithReport(path string) bool {
	if r.options.force {
		return true
	}
	file, ok := fileio.OpenIfRegular(path)
	if !ok {
		return false
	}
	defer file.Close()
	return batch.IsReportOrEmpty(file)
}

func (r *rewriter) writeReport(ctx context.Context) error {
	switch path := r.options.report; path {
	case "":
		return nil
	case fileio.StdinPath:
		return r.WriteReport(r.con.out)
	default:
		return fileio.WriteOutput(ctx, path, r.mayReplaceWithReport(path), 0o666, r.WriteReport)
	}
}
