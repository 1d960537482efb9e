package cli

import (
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
)

const sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

// sarifFormat writes SARIF 2.1.0. The results come before the tool, whose list of rules they decide.
type sarifFormat struct {
	results jsonList
	rules   []sarifRule
}

type sarifText struct {
	Text string `json:"text"`
}

type sarifRule struct {
	ID          string    `json:"id"`
	Description sarifText `json:"shortDescription"`
}

type sarifResult struct {
	RuleID    string          `json:"ruleId"`
	RuleIndex int             `json:"ruleIndex"`
	Level     string          `json:"level"`
	Message   sarifText       `json:"message"`
	Locations []sarifLocation `json:"locations"`
}

type sarifLocation struct {
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region struct {
			Line   int64 `json:"startLine"`
			Column int64 `json:"startColumn"`
		} `json:"region,omitzero"`
	} `json:"physicalLocation"`
}

type sarifNotification struct {
	Level   string    `json:"level"`
	Message sarifText `json:"message"`
}

func (*sarifFormat) begin(w io.Writer, _ stream) {
	fmt.Fprintf(w, `{"$schema":%q,"version":"2.1.0","runs":[{"columnKind":"unicodeCodePoints","results":[`, sarifSchema)
}

func (s *sarifFormat) add(w io.Writer, f finding) {
	at := slices.IndexFunc(s.rules, func(rule sarifRule) bool { return rule.ID == f.rule })
	if at < 0 {
		at = len(s.rules)
		s.rules = append(s.rules, sarifRule{f.rule, sarifText{"A private value of the kind " + string(f.kind)}})
	}
	var location sarifLocation
	location.Physical.Artifact.URI = fileURI(f.fromRoot)
	if f.member == "" {
		location.Physical.Region.Line, location.Physical.Region.Column = f.line, f.column
	}
	s.results.put(w, sarifResult{f.rule, at, "error", sarifMessage(f.message()), []sarifLocation{location}})
}

func (s *sarifFormat) end(w io.Writer, failures []string) {
	notifications := []sarifNotification{}
	for _, failure := range failures {
		notifications = append(notifications, sarifNotification{"error", sarifMessage(failure)})
	}
	fmt.Fprintf(w, "\n"+`],"tool":{"driver":{"name":"logalias","version":%s,"rules":%s}},`,
		asJSON(version()), asJSON(append([]sarifRule{}, s.rules...)))
	fmt.Fprintf(w, `"invocations":[{"executionSuccessful":%t,"toolExecutionNotifications":%s}]}]}`+"\n",
		len(failures) == 0, asJSON(notifications))
}

// sarifMessage keeps a file name from being read as a placeholder or a link.
func sarifMessage(text string) sarifText {
	for _, escape := range [][2]string{{"{", "{{"}, {"}", "}}"}, {"[", `\[`}, {"]", `\]`}} {
		text = strings.ReplaceAll(text, escape[0], escape[1])
	}
	return sarifText{text}
}

func fileURI(slashed string) string {
	if filepath.IsAbs(filepath.FromSlash(slashed)) {
		return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(slashed, "/")}).String()
	}
	return (&url.URL{Path: slashed}).String()
}
