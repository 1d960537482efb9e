package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/logalias/logalias/internal/atomicfile"
	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/redact/bundle"
	"github.com/logalias/logalias/rules"
)

const (
	reportFormat  = "logalias-report"
	reportVersion = 1
)

// report is what --report writes. It may be shared, so it holds no original name, and no error message either.
type report struct {
	Format  string        `json:"format"`
	Version int           `json:"version"`
	Inputs  []inputReport `json:"inputs"`
	Counts  kindCounts    `json:"counts"`
	// Passed and Late are those of redact.Summary.
	Passed int64 `json:"passed"`
	Late   int64 `json:"late"`
}

type inputReport struct {
	Name   string       `json:"name,omitempty"`
	Status reportStatus `json:"status"`
	Files  []fileReport `json:"files"`
}

type fileReport struct {
	Path   string        `json:"path,omitempty"`
	Status reportStatus  `json:"status"`
	Reason bundle.Reason `json:"reason,omitempty"`
	Bytes  int64         `json:"bytes"`
	Counts kindCounts    `json:"counts"`
}

type reportStatus string

const (
	statusCleaned reportStatus = "cleaned"
	statusFailed  reportStatus = "failed"
	statusLeftOut reportStatus = "left-out"
	statusKept    reportStatus = "kept"
)

type kindCounts map[rules.Kind]kindCount

type kindCount struct {
	Distinct    int64 `json:"distinct"`
	Occurrences int64 `json:"occurrences"`
	Estimated   bool  `json:"estimated,omitempty"`
}

func newReport(items []*item, total *redact.Summary) report {
	all := report{Format: reportFormat, Version: reportVersion, Passed: total.Passed, Late: total.Late,
		Counts: newKindCounts(countsOf(total))}
	for _, it := range items {
		input := inputReport{Name: it.alias, Status: statusCleaned, Files: []fileReport{}}
		if it.err != nil {
			// What the input would have revealed about its own name was not learned.
			input.Name, input.Status = "", statusFailed
		}
		for _, file := range it.files {
			status := statusCleaned
			if file.Kept {
				status = statusKept
			} else if file.Reason != "" {
				status = statusLeftOut
			}
			counts := newKindCounts(file.Counts)
			input.Files = append(input.Files, fileReport{file.Path, status, file.Reason, file.Bytes, counts})
		}
		all.Inputs = append(all.Inputs, input)
	}
	return all
}

func newKindCounts(counts map[rules.Kind]redact.Count) kindCounts {
	tagged := kindCounts{}
	for kind, count := range counts {
		tagged[kind] = kindCount(count)
	}
	return tagged
}

// checkReportPath refuses, before any work, a report that could not be written or would destroy something.
func (r *rewriter) checkReportPath() error {
	path, output := r.options.report, r.options.output
	switch {
	case path == "":
		return nil
	case path == stdinPath && r.options.toStdout():
		return usageError("the report and the log can't both go to standard output")
	case path == stdinPath:
		return nil
	case output != "" && futurePath(path) == futurePath(output):
		return usageError("--report and -o name the same file")
	case r.options.mapFile != "" && futurePath(path) == futurePath(r.options.mapFile):
		return usageError("--report and --map name the same file")
	}
	if err := r.checkOutsideInputs("report", path); err != nil {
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
		return withForceHint(atomicfile.CheckFree(path), path)
	case output != "" && futurePath(filepath.Dir(path)) == futurePath(output):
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
	file, ok := openIfRegular(path)
	if !ok {
		return false
	}
	defer file.Close()
	var earlier struct{ Format string }
	err := json.NewDecoder(file).Decode(&earlier)
	return err == io.EOF || earlier.Format == reportFormat
}

func (r *rewriter) writeReport(ctx context.Context) error {
	write := func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(newReport(r.items, &r.total))
	}
	switch path := r.options.report; path {
	case "":
		return nil
	case stdinPath:
		return write(r.con.out)
	default:
		return writeOutput(ctx, path, r.mayReplaceWithReport(path), 0o666, write)
	}
}
