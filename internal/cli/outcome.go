package cli

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"

	"github.com/logalias/logalias/internal/batch"
	"github.com/logalias/logalias/internal/formats"
	"github.com/logalias/logalias/redact/bundle"
)

// maxListed is the most members or inputs that are listed on standard error. A report lists them all.
const maxListed = 50

// printUncleaned owns up to the members that were left out, copied as they were, cut short or converted.
func printUncleaned(con *console, items []*batch.Item) {
	var leftOut, kept, cut []string
	var known []formats.Format
	var excluded, converted, journals int64
	for _, it := range items {
		for _, file := range it.Files {
			name := file.Path
			if len(items) > 1 || name == "" {
				name = path.Join(cmp.Or(it.Alias, it.String()), name)
			}
			if name = printable(name); file.Cut {
				cut = append(cut, "  "+name)
			}
			if file.Converted {
				converted++
			} else if file.Format == string(formats.Journal) {
				journals++
			}
			if format := formats.Format(file.Format); format.WayOut() != "" && !slices.Contains(known, format) {
				known = append(known, format)
			}
			switch line := fmt.Sprintf("  %-11s %s", file.Reason, name); {
			case file.Kept:
				kept = append(kept, line)
			case file.Reason == bundle.Excluded:
				excluded++
			case file.Reason != "":
				leftOut = append(leftOut, line)
			}
		}
	}
	if excluded > 0 {
		con.note("excluded %s", counted(excluded, "member"))
	}
	if len(leftOut) > 0 {
		con.warn("left out %s that can't be cleaned", counted(int64(len(leftOut)), "member"))
		printList(con, leftOut)
	}
	if len(kept) > 0 {
		con.warn("kept %s that can't be cleaned, and may hold anything", counted(int64(len(kept)), "member"))
		printList(con, kept)
	}
	for _, format := range known {
		con.note("%s: %s", format, format.WayOut())
	}
	if len(cut) > 0 {
		con.warn("cleaned what could be read of %s cut short", counted(int64(len(cut)), "file"))
		printList(con, cut)
	}
	if converted > 0 {
		con.note("turned %s into text", counted(converted, "journal"))
	}
	if journals > 0 {
		con.note("--journals turns the %s into cleaned text", counted(journals, "journal"))
	}
}

func printList(con *console, lines []string) {
	if con.quiet {
		return
	}
	if more := len(lines) - maxListed; more > 0 {
		lines = append(lines[:maxListed], fmt.Sprintf("  and %s more; --report lists all", withCommas(int64(more))))
	}
	fmt.Fprintln(con.err, strings.Join(lines, "\n"))
}

// printTable ends a batch with a row for each input.
func printTable(con *console, items []*batch.Item, withOutputs bool) {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "  %-6s %8s %7s %9s %10s  input\t\n", "result", "size", "files", "left out", "replaced")
	done := 0
	for _, it := range items {
		if it.Err != nil {
			fmt.Fprintf(table, "  %-6s %37s  %s\t\n", "failed", "", printable(it.Path))
			continue
		}
		done++
		var files, leftOut, replaced int64
		for _, file := range it.Files {
			if file.Reason == "" || file.Kept {
				files++
			} else {
				leftOut++
			}
			for _, count := range file.Counts {
				replaced += count.Occurrences
			}
		}
		output := ""
		if withOutputs {
			output = "-> " + printable(it.Alias)
		}
		fmt.Fprintf(table, "  %-6s %8s %7s %9s %10s  %s\t%s\n", "done", humanize.Bytes(uint64(it.Bundle.Size())),
			withCommas(files), withCommas(leftOut), withCommas(replaced), printable(it.Path), output)
	}
	table.Flush()
	con.note("cleaned %s of %s", withCommas(int64(done)), counted(int64(len(items)), "input"))
	var rows []string
	for row := range strings.Lines(text.String()) {
		rows = append(rows, strings.TrimRight(row, " \n"))
	}
	if !con.quiet {
		fmt.Fprintln(con.err, con.err.paint(dim, rows[0]))
	}
	printList(con, rows[1:])
}
