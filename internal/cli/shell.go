package cli

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf16"
)

// shell is the language of a command that is suggested for pasting.
type shell struct{ isPowerShell bool }

var localShell = shell{isPowerShell: runtime.GOOS == "windows"}

// powerShellQuotes holds the typographic quotes too, which PowerShell takes for plain ones.
const powerShellQuotes = "'‘’‚‛\"“”„"

// quote makes text one word. Wherever it can, it spells it so that sh and PowerShell 5.1 read it alike, since a hook
// can't know in which of them its user sits.
func (sh shell) quote(text string) string {
	switch plain := printable(text) == text; {
	case shellQuote(text) == text && !strings.ContainsAny(text, ",@"):
		return text
	case plain && !strings.ContainsAny(text, "'‘’‚‛"):
		return "'" + text + "'"
	case plain && !strings.ContainsAny(text, "\"“”„$`\\!"):
		return `"` + text + `"`
	case !sh.isPowerShell:
		return shellQuote(text)
	}
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune(powerShellQuotes+"$`", r):
			quoted.WriteString("`" + string(r))
		case unicode.IsGraphic(r):
			quoted.WriteRune(r)
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&quoted, "$([char]%d)", unit)
			}
		}
	}
	return `"` + quoted.String() + `"`
}

func (sh shell) paths(paths []string) string {
	words := make([]string, len(paths))
	for i, path := range paths {
		if strings.HasPrefix(path, "-") {
			path = "./" + path
		}
		words[i] = sh.quote(filepath.ToSlash(path))
	}
	return strings.Join(words, " ")
}

func (sh shell) git(verb string, paths []string) string {
	if strings.ContainsAny(strings.Join(paths, ""), "*?[:") {
		verb = "--literal-pathspecs " + verb
	}
	return "git " + verb + " " + sh.paths(paths)
}
