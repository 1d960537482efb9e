package check

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/logalias/logalias/rules"
)

const (
	sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
	// maxSARIFResults is the most that GitHub takes. It refuses a file with more.
	maxSARIFResults = 25_000
)

// SARIF returns a format that writes SARIF 2.1.0, with the descriptions of the rules in set.
func SARIF(set *rules.Set, version string) Format {
	return &sarifFormat{set: set, version: version, chosen: NewSelection(maxSARIFResults)}
}

type sarifFormat struct {
	set     *rules.Set
	version string
	chosen  *Selection
}

type sarifText struct {
	Text string `json:"text"`
}

type sarifRule struct {
	ID    string    `json:"id"`
	Short sarifText `json:"shortDescription"`
	Full  sarifText `json:"fullDescription"`
	Help  sarifText `json:"help"`
}

type sarifResult struct {
	RuleID       string          `json:"ruleId"`
	RuleIndex    int             `json:"ruleIndex"`
	Level        string          `json:"level"`
	Message      sarifText       `json:"message"`
	Locations    []sarifLocation `json:"locations"`
	Fingerprints struct {
		// GitHub reads this one alone. Without it, the upload puts a hash of the line's text there.
		Line string `json:"primaryLocationLineHash"`
	} `json:"partialFingerprints"`
}

type sarifLocation struct {
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region sarifRegion `json:"region"`
	} `json:"physicalLocation"`
}

type sarifRegion struct {
	StartLine   int64 `json:"startLine"`
	StartColumn int64 `json:"startColumn"`
	EndLine     int64 `json:"endLine"`
	EndColumn   int64 `json:"endColumn"`
}

type sarifNotification struct {
	Level   string    `json:"level"`
	Message sarifText `json:"message"`
}

func (s *sarifFormat) Add(_ io.Writer, f Finding) { s.chosen.Add(f) }

func (s *sarifFormat) End(w io.Writer, failures []string) (warning string) {
	results := jsonList{opening: fmt.Sprintf(
		`{"$schema":%q,"version":"2.1.0","runs":[{"columnKind":"unicodeCodePoints","results":`, sarifSchema)}
	described := []sarifRule{}
	kept, cut := s.chosen.Kept()
	for _, f := range kept {
		at := slices.IndexFunc(described, func(rule sarifRule) bool { return rule.ID == f.Rule })
		if at < 0 {
			at, described = len(described), append(described, s.describe(f))
		}
		results.put(w, asJSON(newSARIFResult(f, at)))
	}
	results.end(w)
	notifications := []sarifNotification{}
	for _, failure := range failures {
		notifications = append(notifications, sarifNotification{"error", sarifMessage(failure)})
	}
	if cut > 0 {
		warning = fmt.Sprintf("left out %d findings, since GitHub takes at most %d: each of the %d results is "+
			"the first of a distinct value in its file; --format json lists all", cut, maxSARIFResults, len(kept))
		notifications = append(notifications, sarifNotification{"warning", sarifMessage(warning)})
	}
	fmt.Fprintf(w, `,"tool":{"driver":{"name":"logalias","version":%s,"rules":%s}},`,
		asJSON(s.version), asJSON(described))
	fmt.Fprintf(w, `"invocations":[{"executionSuccessful":%t,"toolExecutionNotifications":%s}]}]}`+"\n",
		len(failures) == 0, asJSON(notifications))
	return warning
}

func newSARIFResult(f Finding, ruleIndex int) sarifResult {
	var location sarifLocation
	location.Physical.Artifact.URI = fileURI(f.FromRoot)
	location.Physical.Region = sarifRegion{f.Start.Line, f.Start.Column, f.End.Line, f.End.Column}
	if f.Member != "" {
		// GitHub wants a region even in an archive.
		location.Physical.Region = sarifRegion{1, 1, 1, 1}
	}
	result := sarifResult{RuleID: f.Rule, RuleIndex: ruleIndex, Level: "error", Message: sarifMessage(f.Message()),
		Locations: []sarifLocation{location}}
	// A hash of the value or its line could be matched against guesses. Its rank in the file can't, and still stays the
	// same when lines move.
	rank := sha256.Sum256(fmt.Appendf(nil, "%s\x00%s\x00%d", f.FromRoot, f.Commit, f.Value))
	result.Fingerprints.Line = fmt.Sprintf("%x:%d", rank[:8], f.Repeat+1)
	return result
}

func (s *sarifFormat) describe(f Finding) sarifRule {
	short := "A private value of the kind " + string(f.Kind)
	full := short + "."
	help := `Run "logalias check" on the file to see how to mend it, or put "logalias:allow" on a line that may stay.`
	if rule, err := s.set.Rule(f.Rule); err == nil {
		full = cmp.Or(rule.Description, full)
	} else if f.Rule == nameRule {
		short, full = "A private value in a file's name", "The file's path holds a private value."
		help = "Rename the file."
	}
	if f.Kind == rules.Secret {
		help += " A secret that has been pushed has to be revoked too."
	}
	return sarifRule{f.Rule, sarifText{short}, sarifText{full}, sarifText{help}}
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
