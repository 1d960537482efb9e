package review

import (
	"bytes"
	"crypto/sha256"
	"embed"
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

// scripts are the parts of the page's one script, in order.
var scripts = []string{"text.js", "choices.js", "log.js", "lists.js", "main.js"}

//go:embed page
var pageFiles embed.FS

// Page is a report as one web page, which loads nothing and sends nothing.
type Page struct {
	Title  string
	Report Report
	// All lifts the limits on what the page's lists hold.
	All bool
	// Quote makes text one word of a shell command.
	Quote   func(text string) string
	Choices Choices
}

// pageData is all that the page's script knows. No text from a log gets into the page in any other way.
type pageData struct {
	Title        string  `json:"title"`
	RulesVersion int     `json:"rulesVersion"`
	MaxHideSize  int     `json:"maxHideSize"`
	Choices      Choices `json:"choices"`
	// Files holds the names to which places refer by number.
	Files     []string       `json:"files"`
	Values    []pageValue    `json:"values"`
	Leftovers []pageLeftover `json:"leftovers"`
	Unread    []Unread       `json:"unread"`
	Shapes    []*Shape       `json:"shapes"`
	Lines     []pageLine     `json:"lines"`
	// The totals include what the page doesn't hold.
	TotalValues    int   `json:"totalValues"`
	TotalLeftovers int   `json:"totalLeftovers"`
	TotalLines     int64 `json:"totalLines"`
	UnseenLines    int64 `json:"unseenLines"`
	Slight         int   `json:"slight"`
	Crowded        bool  `json:"crowded"`

	fileNumbers map[string]int64
}

// pageTally is a file's number, the first line there, and a count.
type pageTally [3]int64

type pageValue struct {
	*Value
	Files []pageTally `json:"files"`
}

type pageLeftover struct {
	*Leftover
	Quoted string      `json:"quoted"`
	Files  []pageTally `json:"files"`
}

// pageLine has short keys, since there are so many.
type pageLine struct {
	File   int64    `json:"f"`
	Number int64    `json:"n"`
	Shape  int      `json:"s"`
	Pieces []string `json:"p"`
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
	style, script := readPageFiles("page.css"), readPageFiles(scripts...)
	_, err = strings.NewReplacer(
		"{{style-digest}}", digest(style), "{{script-digest}}", digest(script),
		"{{style}}", style, "{{script}}", script, "{{data}}", string(data),
	).WriteString(w, readPageFiles("page.html"))
	return err
}

func readPageFiles(names ...string) string {
	var text []byte
	for _, name := range names {
		content, _ := pageFiles.ReadFile("page/" + name) // it is built in
		text = append(text, content...)
	}
	// A checkout on Windows may have CRLF, which a browser drops before it takes a digest.
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func (p Page) data() *pageData {
	r := p.Report
	data := &pageData{
		Title: p.Title, RulesVersion: rules.Version, MaxHideSize: maxHideSize, Choices: p.Choices, Unread: r.Unread,
		TotalValues: len(r.Values), TotalLeftovers: len(r.Leftovers), Crowded: r.Crowded || r.Unlisted > 0,
		Slight: r.Slight, fileNumbers: map[string]int64{},
	}
	if !p.All {
		r.Values, r.Leftovers = r.Foremost(pageValues), r.Leftovers[:min(len(r.Leftovers), pageLeftovers)]
	}
	for _, value := range r.Values {
		data.Values = append(data.Values, pageValue{value, data.tallies(value.files)})
	}
	for _, left := range r.Leftovers {
		data.Leftovers = append(data.Leftovers, pageLeftover{left, p.Quote(left.Text), data.tallies(left.files)})
	}
	if log := r.Log; log != nil {
		data.Shapes, data.TotalLines, data.UnseenLines = log.Shapes, log.Total, log.Unseen
		for _, l := range log.Lines {
			data.Lines = append(data.Lines, pageLine{data.numberOf(l.Place.File), l.Place.Line, l.Shape, l.Pieces})
		}
	}
	return data
}

func (d *pageData) tallies(files tallies) []pageTally {
	converted := make([]pageTally, len(files))
	for i, t := range files {
		converted[i] = pageTally{d.numberOf(t.first.File), t.first.Line, t.count}
	}
	return converted
}

func (d *pageData) numberOf(file string) int64 {
	number, known := d.fileNumbers[file]
	if !known {
		number = int64(len(d.Files))
		d.fileNumbers[file], d.Files = number, append(d.Files, file)
	}
	return number
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
