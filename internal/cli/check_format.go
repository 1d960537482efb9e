package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/logalias/logalias/rules"
)

// finding is where a private value stands. It never holds the value.
type finding struct {
	// path is relative to the working directory or as given; fromRoot is relative to the repository's root.
	path, fromRoot string
	// member is the path inside an archive, if the file is one.
	member       string
	line, column int64
	kind         rules.Kind
	rule         string
}

func (f finding) message() string {
	message := fmt.Sprintf("%s (%s)", f.kind, f.rule)
	if f.member != "" {
		message += fmt.Sprintf(" at %s:%d:%d", f.member, f.line, f.column)
	}
	return message
}

func withMember(file, member string) string {
	if member == "" {
		return file
	}
	return file + "!" + member
}

// findingFormat writes findings as they come, since a large log has millions.
type findingFormat interface {
	begin(w io.Writer, out stream)
	add(w io.Writer, f finding)
	end(w io.Writer, failures []string)
}

func findingFormats() map[string]findingFormat {
	return map[string]findingFormat{
		"text": &textFormat{}, "json": &jsonFormat{}, "sarif": &sarifFormat{}, "github": githubFormat{},
	}
}

func formatNames() []string { return slices.Sorted(maps.Keys(findingFormats())) }

// findingWriter keeps the first write error until close.
type findingWriter struct {
	buffer *bufio.Writer
	format findingFormat
}

func newFindingWriter(out stream, format findingFormat) *findingWriter {
	w := &findingWriter{bufio.NewWriterSize(out, 64<<10), format}
	format.begin(w.buffer, out)
	return w
}

func (w *findingWriter) add(f finding) { w.format.add(w.buffer, f) }

func (w *findingWriter) close(failures []string) error {
	w.format.end(w.buffer, failures)
	return w.buffer.Flush()
}

type textFormat struct{ out stream }

func (t *textFormat) begin(_ io.Writer, out stream) { t.out = out }

func (t *textFormat) add(w io.Writer, f finding) {
	fmt.Fprintf(w, "%s:%d:%d: %s (%s)\n", t.out.paint(bold, printable(withMember(f.path, f.member))), f.line, f.column,
		t.out.paint(red, string(f.kind)), printable(f.rule))
}

func (*textFormat) end(io.Writer, []string) {}

// githubFormat writes the workflow commands that GitHub Actions turns into annotations.
type githubFormat struct{}

func (githubFormat) begin(io.Writer, stream) {}

func (githubFormat) add(w io.Writer, f finding) {
	where := "file=" + githubEscape(f.fromRoot, ":,")
	if f.member == "" {
		where += fmt.Sprintf(",line=%d,col=%d", f.line, f.column)
	}
	fmt.Fprintf(w, "::error %s,title=logalias::%s\n", where, githubEscape(f.message(), ""))
}

func (githubFormat) end(w io.Writer, failures []string) {
	for _, failure := range failures {
		fmt.Fprintf(w, "::error title=logalias::%s\n", githubEscape(failure, ""))
	}
}

func githubEscape(text, separators string) string {
	for _, c := range "%\r\n" + separators {
		text = strings.ReplaceAll(text, string(c), fmt.Sprintf("%%%02X", c))
	}
	return printable(text)
}

// jsonList writes the elements of a JSON array, one a line.
type jsonList struct{ started bool }

func (l *jsonList) put(w io.Writer, element any) {
	if l.started {
		io.WriteString(w, ",")
	}
	l.started = true
	fmt.Fprintf(w, "\n%s", asJSON(element))
}

// asJSON is for plain structs and strings, whose encoding can't fail.
func asJSON(value any) []byte {
	text, _ := json.Marshal(value)
	return text
}

type jsonFormat struct{ findings jsonList }

func (*jsonFormat) begin(w io.Writer, _ stream) { io.WriteString(w, `{"version":1,"findings":[`) }

func (j *jsonFormat) add(w io.Writer, f finding) {
	j.findings.put(w, struct {
		File   string     `json:"file"`
		Member string     `json:"member,omitempty"`
		Line   int64      `json:"line"`
		Column int64      `json:"column"`
		Kind   rules.Kind `json:"kind"`
		Rule   string     `json:"rule"`
	}{f.path, f.member, f.line, f.column, f.kind, f.rule})
}

func (*jsonFormat) end(w io.Writer, failures []string) {
	fmt.Fprintf(w, "\n],\"errors\":%s}\n", asJSON(append([]string{}, failures...)))
}
