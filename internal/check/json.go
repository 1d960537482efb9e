package check

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/logalias/logalias/rules"
)

// Format writes findings for a reader. It leaves write errors to the writer, which has to keep them.
type Format interface {
	Add(w io.Writer, f Finding)
	// End takes the messages for the paths that couldn't be checked. It returns a warning if it left findings out.
	End(w io.Writer, failures []string) (warning string)
}

// jsonList writes the elements of a JSON array, one a line, behind an opening.
type jsonList struct {
	opening string
	started bool
}

func (l *jsonList) put(w io.Writer, element []byte) {
	lead := ","
	if !l.started {
		lead, l.started = l.opening+"[", true
	}
	fmt.Fprintf(w, "%s\n%s", lead, element)
}

func (l *jsonList) end(w io.Writer) {
	if !l.started {
		io.WriteString(w, l.opening+"[")
	}
	io.WriteString(w, "\n]")
}

// asJSON is for plain structs and strings, whose encoding can't fail.
func asJSON[T any](value T) []byte {
	text, _ := json.Marshal(value)
	return text
}

// JSON returns a format that writes findings as they come, since a large log has millions.
func JSON() Format { return &jsonFormat{jsonList{opening: `{"version":1,"findings":`}} }

type jsonFormat struct{ findings jsonList }

func (j *jsonFormat) Add(w io.Writer, f Finding) {
	j.findings.put(w, asJSON(struct {
		File   string     `json:"file"`
		Member string     `json:"member,omitempty"`
		Commit string     `json:"commit,omitempty"`
		Line   int64      `json:"line"`
		Column int64      `json:"column"`
		Kind   rules.Kind `json:"kind"`
		Rule   string     `json:"rule"`
	}{f.Path, f.Member, f.Commit, f.Start.Line, f.Start.Column, f.Kind, f.Rule}))
}

func (j *jsonFormat) End(w io.Writer, failures []string) string {
	j.findings.end(w)
	fmt.Fprintf(w, ",\"errors\":%s}\n", asJSON(append([]string{}, failures...)))
	return ""
}
