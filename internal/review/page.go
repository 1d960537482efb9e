package review

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"io"
	"strings"

	"github.com/logalias/logalias/rules"
)

// The most values and leftovers that a page holds unless all are asked for.
const pageValues, pageLeftovers = 10_000, 5_000

// pageOpening marks a file as a review page.
const pageOpening = "<!DOCTYPE html>\n<!-- logalias-review."

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

// Page is a report as one web page, which loads nothing and sends nothing.
type Page struct {
	Title  string
	Report Report
	// All lifts the limits on what the page holds.
	All bool
	// Quote makes text one word of a shell command.
	Quote func(text string) string
}

// pageData is all that the page's script knows. No text from a log gets into the page in any other way.
type pageData struct {
	Title        string         `json:"title"`
	RulesVersion int            `json:"rulesVersion"`
	Values       []*Value       `json:"values"`
	Leftovers    []pageLeftover `json:"leftovers"`
	// The totals include what the page doesn't hold.
	TotalValues    int  `json:"totalValues"`
	TotalLeftovers int  `json:"totalLeftovers"`
	Crowded        bool `json:"crowded"`
}

type pageLeftover struct {
	*Leftover
	Quoted string `json:"quoted"`
}

// IsPage reports whether a file that starts with head is a review page.
func IsPage(head []byte) bool { return bytes.HasPrefix(head, []byte(pageOpening)) }

// Write writes the page.
func (p Page) Write(w io.Writer) error {
	// Marshal escapes <, > and &, so no text can end the element that holds the data.
	data, err := json.Marshal(p.data())
	if err != nil {
		return err
	}
	// A checkout on Windows may have CRLF, which a browser drops before it takes a digest.
	unix := strings.NewReplacer("\r\n", "\n").Replace
	style, script := unix(pageStyle), unix(pageScript)
	_, err = strings.NewReplacer(
		"{{style-digest}}", digest(style), "{{script-digest}}", digest(script),
		"{{style}}", style, "{{script}}", script, "{{data}}", string(data),
	).WriteString(w, unix(pageHTML))
	return err
}

func (p Page) data() pageData {
	r := p.Report
	data := pageData{
		Title: p.Title, RulesVersion: rules.Version, Values: r.Values,
		TotalValues: len(r.Values), TotalLeftovers: len(r.Leftovers), Crowded: r.Crowded || r.Unlisted > 0,
	}
	if !p.All {
		data.Values, r.Leftovers = r.Foremost(pageValues), r.Leftovers[:min(len(r.Leftovers), pageLeftovers)]
	}
	for _, left := range r.Leftovers {
		data.Leftovers = append(data.Leftovers, pageLeftover{left, p.Quote(left.Text)})
	}
	return data
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
