package batch

import (
	"encoding/json"
	"io"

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
	Path      string        `json:"path,omitempty"`
	Status    reportStatus  `json:"status"`
	Reason    bundle.Reason `json:"reason,omitempty"`
	Converted bool          `json:"converted,omitempty"`
	Cut       bool          `json:"cut,omitempty"`
	Bytes     int64         `json:"bytes"`
	Counts    kindCounts    `json:"counts"`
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

func newReport(items []*Item, total *redact.Summary) report {
	all := report{Format: reportFormat, Version: reportVersion, Passed: total.Passed, Late: total.Late,
		Counts: newKindCounts(countsOf(total))}
	for _, it := range items {
		input := inputReport{Name: it.Alias, Status: statusCleaned, Files: []fileReport{}}
		if it.Err != nil {
			// What the input would have revealed about its own name was not learned.
			input.Name, input.Status = "", statusFailed
		}
		for _, file := range it.Files {
			status := statusCleaned
			if file.Kept {
				status = statusKept
			} else if file.Reason != "" {
				status = statusLeftOut
			}
			counts := newKindCounts(file.Counts)
			input.Files = append(input.Files,
				fileReport{file.Path, status, file.Reason, file.Converted, file.Cut, file.Bytes, counts})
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

// WriteReport writes, as JSON, what became of each input.
func (r *Rewriter) WriteReport(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(newReport(r.Items, &r.Total))
}

// IsReportOrEmpty reports whether a new report can take the place of content without loss.
func IsReportOrEmpty(content io.Reader) bool {
	var earlier struct{ Format string }
	err := json.NewDecoder(content).Decode(&earlier)
	return err == io.EOF || earlier.Format == reportFormat
}
