package record

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

// notation is a way to write a field with more than a sign between its key and its value.
type notation struct {
	// before stands right before the key, and bridge between it and the value. In a bridge, a blank stands for any white
	// space or none, # for a number, * for the visibility of a PHP property if it has one, and a line feed for a line end.
	before, bridge string
	syntax         syntax
}

var notations = [...]notation{
	// PHP's print_r, var_dump, Xdebug and serialize
	{"[", "*] => ", spacedColon},
	{`["`, `"*]=> string(#) "`, assigned},
	{"'", "' => string '", assigned},
	{`:"`, `";s:#:"`, assigned},
	// Erlang's pairs and maps
	{"{", `, "`, assigned},
	{"{", `, <<"`, assigned},
	{`<<"`, `">>, <<"`, assigned},
	{`<<"`, `">> => <<"`, assigned},
	{"{", ` => <<"`, assigned},
	{",", ` => <<"`, assigned},
	{" ", ` => <<"`, assigned},
	// Scala's maps and pairs, which prose and SQL have too
	{"(", " -> ", adjacent},
	{", ", " -> ", adjacent},
	{"(", ",", adjacent},
	// XML
	{"<key>", "</key> <string>", tagged},
	{"<name>", "</name> <value> <string>", tagged},
	{`<entry key="`, `">`, tagged},
	{`<meta name="`, `" content="`, assigned},

	{`"`, `" : { "S" : "`, assigned},             // DynamoDB
	{"[", "]: [", glued},                         // Android's getprop
	{"  ", " REG_SZ ", spacedColon},              // reg query
	{`form-data; name="`, "\"\n\n", spacedColon}, // a multipart form
	{"set-output name=", "::", glued},            // GitHub Actions
}

// notationsAfter has the notations by the byte before their key, since every key of a log is tried.
var notationsAfter = func() (table [256][]*notation) {
	for i, n := range notations {
		last := n.before[len(n.before)-1]
		table[last] = append(table[last], &notations[i])
	}
	return table
}()

// opensValue holds the last bytes of a bridge that belong to the value.
var opensValue = chars.Quote.With("[")

// EnclosesKey reports whether a word between two bytes may be the key of a pair or the text of a tag such as <key>.
func EnclosesKey(before, after byte) bool {
	return after == ',' && (before == '{' || before == '(') || after == '<' && before == '>'
}

// readNotation reads a field that is written in one of the notations, and reports whether it is.
func readNotation(p *Page, f *Field) bool {
	t := p.Text
	for _, n := range notationsAfter[t[f.keyStart-1]] {
		if !bytes.HasSuffix(t[:f.keyStart], []byte(n.before)) {
			continue
		}
		end := bridgeEnd(t[:p.ahead(f.keyEnd, maxName)], f.keyEnd, n.bridge)
		if end == 0 {
			continue
		}
		if opensValue[n.bridge[len(n.bridge)-1]] {
			end--
		}
		if n.before == "[" {
			f.keyStart-- // so that the field can start its line, and have all the rest of it as its value
		}
		// The end tag of a property's value doesn't repeat its key, as that of a key in quotes doesn't.
		f.syntax, f.separator, f.value, f.quotedKey = n.syntax, end-1, end, n.syntax == tagged
		return true
	}
	return false
}

// bridgeEnd returns the end of the bridge that starts at t[at], or 0 if none does. White space at its end stays within
// the line, since the value may be empty.
func bridgeEnd(t []byte, at int, bridge string) int {
	for i := range len(bridge) {
		switch want := bridge[i]; {
		case want == ' ' && i == len(bridge)-1:
			at = chars.Blank.Skip(t, at)
		case want == ' ':
			at = chars.Space.Skip(t, at)
		case want == '#':
			at = chars.Digit.Skip(t, at)
		case want == '*':
			at = visibilityEnd(t, at)
		case want == '\n' && bytes.HasPrefix(t[at:], []byte("\r\n")):
			at += len("\r\n")
		case at < len(t) && t[at] == want:
			at++
		default:
			return 0
		}
	}
	return at
}

var visibilityByte = chars.Alnum.With(`:_\"`)

// visibilityEnd returns the end of the :protected or :Class:private that starts at t[at], or else at.
func visibilityEnd(t []byte, at int) int {
	end := visibilityByte.Skip(t, at)
	if bytes.HasSuffix(t[at:end], []byte(":protected")) || bytes.HasSuffix(t[at:end], []byte(":private")) {
		return end
	}
	return at
}
