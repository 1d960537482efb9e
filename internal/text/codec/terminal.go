package codec

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

var (
	escapeSpellings = []string{"u001b", "x1b", "033", "e"}
	colourParameter = chars.Digit.With(";:?")
)

// colourCodes returns the size of the run of terminal control sequences that t starts with, raw or escaped.
func colourCodes(t []byte) int {
	for size := 0; ; {
		rest, i := t[size:], 0
		for i < len(rest) && i < 8 && rest[i] == '\\' {
			i++
		}
		escape := 0
		if i == 0 && len(rest) > 0 && rest[0] == 0x1b {
			escape = 1
		} else if i == 0 && bytes.HasPrefix(rest, []byte("#033")) {
			escape = len("#033") // as rsyslog writes it
		} else if i > 0 && i < len(rest) && (rest[i] == 'u' || rest[i] == 'x' || rest[i] == '0' || rest[i] == 'e') {
			for _, spelling := range escapeSpellings {
				if chars.HasPrefixFold(rest[i:], spelling) {
					escape = i + len(spelling)
				}
			}
		}
		if escape == 0 || escape >= len(rest) || rest[escape] != '[' {
			return size
		}
		end := colourParameter.Skip(rest, escape+1)
		if end == len(rest) || !chars.Letter[rest[end]] {
			return size
		}
		size += end + 1
	}
}

// movesCursor holds the last letters of the sequences that go on writing somewhere else.
var movesCursor = chars.NewSet("ABDEFGHdf")

// readControls returns what the control sequences raw[start:end] stand for: a line end if they move the cursor, a blank
// if they part two words, or nothing.
func readControls(raw []byte, start, end int, buffer []byte) ([]byte, Level) {
	level, isGap := Level(0), false
	if raw[start] != 0x1b {
		level = backslashLevel
	}
	for at := chars.IndexIn(raw, start, end, '['); at < end; at = chars.IndexIn(raw, at, end, '[') {
		if at = colourParameter.Skip(raw, at+1); movesCursor[raw[at]] {
			return append(buffer, '\n'), level
		}
		isGap = isGap || raw[at] == 'C'
	}
	if isGap {
		return append(buffer, ' '), 0
	}
	if start > 0 && end < len(raw) && chars.Alnum[raw[start-1]] && chars.Alnum[raw[end]] {
		return append(buffer, ' '), Coded
	}
	return nil, 0
}
