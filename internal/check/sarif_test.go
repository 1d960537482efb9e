package check

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/logalias/logalias/rules"
)

type sarifRun struct {
	Results     []sarifResult
	Tool        struct{ Driver struct{ Rules []sarifRule } }
	Invocations []struct{ ToolExecutionNotifications []sarifNotification }
}

func sarifOf(t *testing.T, log string) (run sarifRun, warning string) {
	var out bytes.Buffer
	format := SARIF(rules.Builtin(), "v1")
	for _, f := range checkLog(t, newRedactor(t), []byte(log), false) {
		format.Add(&out, f)
	}
	warning = format.End(&out, nil)
	var report struct{ Runs []sarifRun }
	if err := json.Unmarshal(out.Bytes(), &report); err != nil {
		t.Fatal(err)
	}
	return report.Runs[0], warning
}

func TestSARIFStaysWithinTheLimit(t *testing.T) {
	var distinct strings.Builder
	for i := range 3 * maxSARIFResults {
		fmt.Fprintf(&distinct, "from 10.%d.%d.%d\n", 20+i/40000, 1+i/200%200, 1+i%200)
	}
	const secret = "password=Xk29fjLq8zr\n"
	for log, want := range map[string]int{
		strings.Repeat("from 10.20.3.7\n", maxSARIFResults-1) + secret: maxSARIFResults,
		strings.Repeat("from 10.20.3.7\n", maxSARIFResults) + secret:   2,
		distinct.String() + secret:                                     maxSARIFResults,
	} {
		run, warning := sarifOf(t, log)
		isCut := strings.Count(log, "\n") > want
		if len(run.Results) != want || !strings.HasPrefix(run.Results[want-1].Message.Text, "secret") ||
			(warning != "") != isCut || (len(run.Invocations[0].ToolExecutionNotifications) > 0) != isCut {
			t.Errorf("%d results and the warning %q; want %d, with the secret", len(run.Results), warning, want)
		}
		for _, rule := range run.Tool.Driver.Rules {
			if rule.Full.Text == "" || rule.Help.Text == "" {
				t.Errorf("%+v lacks a text", rule)
			}
		}
	}
}

func TestFingerprintsFollowNeitherValuesNorLines(t *testing.T) {
	fingerprints := func(log string) (all []string) {
		run, _ := sarifOf(t, log)
		for _, result := range run.Results {
			all = append(all, result.Fingerprints.Line)
		}
		return all
	}
	first := fingerprints("from 10.20.3.7\nfrom 10.20.3.8\nfrom 10.20.3.7\n")
	second := fingerprints("\nto 10.9.1.1 and 10.9.1.2\n\nto 10.9.1.1\n")
	if !slices.Equal(first, second) || len(slices.Compact(slices.Sorted(slices.Values(first)))) != 3 {
		t.Errorf("got %q and %q", first, second)
	}
}
