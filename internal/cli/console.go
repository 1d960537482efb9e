package cli

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/logalias/logalias/internal/fileio"
)

// console is the process's standard streams. Data goes to out, and everything else to err.
type console struct {
	in       *fileio.Stdin
	out, err stream
	// quiet drops the summary, hints and progress, but not warnings and errors.
	quiet bool
	// diverted, while it is set, takes the signals that would end the run.
	diverted atomic.Pointer[chan os.Signal]
}

type stream struct {
	*os.File
	isTerminal, hasColour bool
}

func newConsole() *console {
	return &console{in: &fileio.Stdin{File: os.Stdin}, out: newStream(os.Stdout), err: newStream(os.Stderr)}
}

func newStream(file *os.File) stream {
	terminal := isTerminal(file)
	wanted := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return stream{file, terminal, terminal && wanted && enableColour(file)}
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// style is the parameter of a terminal's colour sequence.
type style string

const (
	bold   style = "1"
	dim    style = "2"
	red    style = "31"
	green  style = "32"
	yellow style = "33"
)

// paint styles text if the stream takes colour. Text from outside must go through [printable] first.
func (s stream) paint(look style, text string) string {
	if !s.hasColour {
		return text
	}
	return "\x1b[" + string(look) + "m" + text + "\x1b[0m"
}

// note prints a line that --quiet drops.
func (c *console) note(format string, args ...any) {
	if !c.quiet {
		fmt.Fprintln(c.err, "logalias:", printable(fmt.Sprintf(format, args...)))
	}
}

// warn prints a line that matters even under --quiet.
func (c *console) warn(format string, args ...any) {
	fmt.Fprintln(c.err, c.err.paint(yellow, "logalias:"), printable(fmt.Sprintf(format, args...)))
}

// suggest prints advice and, on a line of its own for pasting, a command made of [shellQuote]'s words.
func (c *console) suggest(advice, command string) {
	if !c.quiet {
		fmt.Fprintf(c.err, "logalias: %s:\n  %s\n", advice, c.err.paint(bold, command))
	}
}

func (c *console) fail(err error) {
	for line := range strings.SplitSeq(explain(err), "\n") {
		fmt.Fprintln(c.err, c.err.paint(red, "logalias:"), printable(line))
	}
}

// printable escapes whatever a terminal would obey instead of show: control characters, direction marks and bytes
// that aren't UTF-8.
func printable(text string) string {
	var shown strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if unicode.IsGraphic(r) && (r != utf8.RuneError || size > 1) {
			shown.WriteString(text[:size])
		} else {
			quoted := strconv.QuoteToASCII(text[:size])
			shown.WriteString(quoted[1 : len(quoted)-1])
		}
		text = text[size:]
	}
	return shown.String()
}

// shellQuote makes text one word of a shell command that is safe both to show and to paste.
func shellQuote(text string) string {
	needsQuotes := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-./:,+@", r)
	}
	switch {
	case text != "" && !strings.ContainsFunc(text, needsQuotes):
		return text
	case printable(text) == text:
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	var quoted strings.Builder
	for _, b := range []byte(text) {
		if b >= utf8.RuneSelf || needsQuotes(rune(b)) {
			fmt.Fprintf(&quoted, `\x%02x`, b)
		} else {
			quoted.WriteByte(b)
		}
	}
	return "$'" + quoted.String() + "'"
}

// counted gives "1 file" or "1,200 files".
func counted(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return withCommas(n) + " " + noun
}

func withCommas(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}
