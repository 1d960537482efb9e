package cli

import (
	"fmt"
	"strings"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

// printSummary ends a run with what it replaced, and under which rules.
func printSummary(con *console, summary *redact.Summary, inForce *layers) {
	if !con.quiet {
		printCounts(con, summary)
	}
	if summary.Passed > 0 {
		con.note("left %s that already had the form of an alias", counted(summary.Passed, "value"))
	}
	inForce.announce(con)
	if summary.Late > 0 {
		con.warn("learned %s after output had begun: earlier lines may hold them. "+
			"Save the log and run logalias on the file", counted(summary.Late, "name"))
	}
}

func warnOfMerges(con *console, merged int64) {
	if merged > 0 {
		con.warn("by the odds, about %s got the alias of another, since short numbers and addresses have few aliases. "+
			"Don't count distinct values in the output; --map names the aliases", counted(merged, "value"))
	}
}

func printCounts(con *console, summary *redact.Summary) {
	const row = "  %-8s %10s %12s"
	var table strings.Builder
	for _, kind := range rules.Kinds() {
		count := summary.Count(kind)
		if count.Occurrences == 0 {
			continue
		}
		distinct := withCommas(count.Distinct)
		if count.Estimated {
			distinct = "~" + distinct
		}
		fmt.Fprintf(&table, row+"\n", kind, distinct, withCommas(count.Occurrences))
	}
	if table.Len() == 0 {
		con.note("nothing to replace")
		return
	}
	heading := con.err.paint(dim, fmt.Sprintf(row, "kind", "distinct", "occurrences"))
	fmt.Fprintf(con.err, "logalias: replaced\n%s\n%s", heading, &table)
}
