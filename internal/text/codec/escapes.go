package codec

import (
	"bytes"
	"math/bits"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
)

// decode reads the escape at raw[at]. It returns its size, which is 1 or less if there is none, and what it stands for.
func (f *Flat) decode(at int, buffer []byte) (size int, with []byte, level Level) {
	switch f.raw[at] {
	case '\\':
		return f.backslash(at, buffer)
	case '%':
		return percentCode(f.raw[at:], buffer, isAmongCodes(f.raw, at))
	case '&':
		return entity(f.raw[at:], buffer)
	case '#':
		return syslogEscape(f.raw[at:], buffer)
	}
	return typographic(f.raw[at:], buffer)
}

// syslogEscape decodes what rsyslog writes for a tab or a line end.
func syslogEscape(t, buffer []byte) (int, []byte, Level) {
	const size = len("#012")
	if len(t) < size || t[1] != '0' || t[2] != '1' || t[3] != '1' && t[3] != '2' && t[3] != '5' {
		return 0, nil, 0
	}
	return size, append(buffer, 8+t[3]-'0'), backslashLevel
}

func hexByte(t []byte) (byte, bool) {
	if len(t) < 2 || !chars.Hex[t[0]] || !chars.Hex[t[1]] {
		return 0, false
	}
	return chars.HexValue(t[0])<<4 | chars.HexValue(t[1]), true
}

// isAmongCodes reports whether the percent sign at raw[at] starts one of three codes in a row.
func isAmongCodes(raw []byte, at int) bool {
	isCode := func(i int) bool {
		return i >= 0 && i+2 < len(raw) && raw[i] == '%' && chars.Hex[raw[i+1]] && chars.Hex[raw[i+2]]
	}
	return isCode(at+3) && (isCode(at+6) || isCode(at-3)) || isCode(at-3) && isCode(at-6)
}

// percentCode decodes a letter or digit only among other codes. Alone, %41 is more often a zone or a remainder.
func percentCode(t, buffer []byte, amongCodes bool) (int, []byte, Level) {
	size, level := 1, Coded
	for level < 3*Coded && bytes.HasPrefix(t[size:], []byte("25")) {
		if _, nested := hexByte(t[size+2:]); !nested {
			break
		}
		size, level = size+2, level+Coded
	}
	b, ok := hexByte(t[size:])
	if !ok || chars.Alnum[b] && !amongCodes || b < ' ' && !chars.Space[b] {
		return 0, nil, 0
	}
	lead := t[:size]
	size, buffer = size+2, append(buffer, b)
	for !utf8.FullRune(buffer) && bytes.HasPrefix(t[size:], lead) {
		if b, ok = hexByte(t[size+len(lead):]); !ok {
			break
		}
		size, buffer = size+len(lead)+2, append(buffer, b)
	}
	if !utf8.Valid(buffer) {
		return 0, nil, 0
	}
	return size, buffer, level
}

var namedEntities = map[string]rune{"quot": '"', "apos": '\'', "amp": '&', "lt": '<', "gt": '>', "nbsp": ' '}

func entity(t, buffer []byte) (int, []byte, Level) {
	end := bytes.IndexByte(t[:min(len(t), 11)], ';')
	if end < 3 {
		return 0, nil, 0
	}
	r := namedEntities[string(t[1:end])]
	if t[1] == '#' {
		digits, base := t[2:end], 10
		if t[2] == 'x' || t[2] == 'X' {
			digits, base = t[3:end], 16
		}
		if n, err := strconv.ParseUint(string(digits), base, 21); err == nil {
			r = rune(n)
		}
	}
	if r == 0 || !utf8.ValidRune(r) {
		return 0, nil, 0
	}
	return end + 1, utf8.AppendRune(buffer, r), Coded
}

// lineState is what is known of the current line, to tell C:\new from a line end.
type lineState struct {
	// Up to pathEnd, runs of pathRun backslashes separate the parts of a Windows path.
	pathEnd, pathRun int
	// Up to scanned, quoted says whether the line has had a double quote.
	scanned int
	quoted  bool
}

func (l *lineState) inPath(at int) bool { return at < l.pathEnd }

// passOver lets a path go on after a joint.
func (l *lineState) passOver(raw []byte, j joint) {
	if l.pathEnd >= j.start {
		l.pathEnd = pathTokenByte.Skip(raw[:min(len(raw), j.end+maxPath)], j.end)
	}
}

// afterQuote reports whether a double quote stands before raw[at] on its line. If not, this is no JSON string, and
// reading a backslash as a separator can't break one.
func (l *lineState) afterQuote(raw []byte, at int) bool {
	for i := at - 1; i >= l.scanned; i-- {
		if raw[i] == '"' || chars.LineEnd[raw[i]] {
			l.quoted = raw[i] == '"'
			break
		}
	}
	l.scanned = at
	return l.quoted
}

var (
	backslashes   = chars.NewSet(`\`)
	validEscape   = chars.NewSet("\"\\/bfnrtu' xe0123$")
	pathByte      = chars.NewSet("\"<>|\r\n\t;,=").Inverse()
	pathTokenByte = chars.NewSet("\"<>|\r\n\t;,= ").Inverse()
	domainByte    = chars.Upper.With("0123456789-")
)

// maxPath is the longest Windows path whose separators are told from escapes.
const maxPath = 1024

// startsPath reports whether the run of backslashes at raw[at] is a Windows path's separator.
func (f *Flat) startsPath(at, run int) bool {
	raw, next := f.raw, at+run
	if next == len(raw) || raw[next] == '"' {
		return false
	}
	ambiguous := validEscape[raw[next]]
	if run == 1 && !ambiguous {
		return chars.Alnum[raw[next]] || raw[next] >= utf8.RuneSelf ||
			raw[next] == '.' && at > 0 && chars.Alnum[raw[at-1]]
	}
	if run%2 == 1 && f.line.afterQuote(raw, at) {
		return run == 1 && hasInvalidEscape(raw[next:min(next+128, len(raw))])
	}
	drive := at >= 2 && raw[at-1] == ':' && chars.Letter[raw[at-2]] && (at == 2 || !chars.Alnum[raw[at-3]])
	before := raw[max(0, at-16):at]
	before = before[domainByte.SkipBack(before, len(before)):]
	domain := len(before) >= 2 && chars.Upper[before[0]] && next+1 < len(raw) && chars.Lower[raw[next]] &&
		chars.Lower[raw[next+1]]
	return drive || domain || run > 1 && !ambiguous && chars.Alnum[raw[next]] ||
		run == 1 && hasInvalidEscape(raw[next:min(next+128, len(raw))])
}

// hasInvalidEscape reports whether the token that t starts with has a backslash that no syntax reads as an escape.
func hasInvalidEscape(t []byte) bool {
	for i := 0; i+1 < len(t) && pathTokenByte[t[i]]; i++ {
		if t[i] == '\\' {
			if i++; !validEscape[t[i]] && chars.Alnum[t[i]] {
				return true
			}
		}
	}
	return false
}

// enterPath notes how far the path goes: over blanks as long as the next word or two hold another separator.
func (f *Flat) enterPath(at, run int) {
	raw := f.raw[:min(len(f.raw), at+maxPath)]
	end := pathTokenByte.Skip(raw, at)
	for probe, blanks := end, 0; blanks < 3 && probe < len(raw) && pathByte[raw[probe]]; {
		start := probe + 1
		probe = pathTokenByte.Skip(raw, start)
		if blanks++; bytes.IndexByte(raw[start:probe], '\\') > 0 {
			end, blanks = probe, 0
		}
	}
	f.line.pathEnd, f.line.pathRun = end, run
	// The two backslashes that open \\server\share are two separators.
	if first := at + run; run%2 == 0 && (at == 0 || !chars.Alnum[raw[at-1]] && raw[at-1] != ':') && first < end {
		if i := bytes.IndexByte(raw[first:end], '\\'); i >= 0 && backslashes.Skip(raw, first+i)-first-i == run/2 {
			if run > 2 || !f.line.afterQuote(f.raw, at) || hasInvalidEscape(raw[first:end]) {
				f.line.pathRun = run / 2
			}
		}
	}
}

// maxRun is the most backslashes that are read as one escape: four layers of JSON inside JSON.
const maxRun = 16

func (f *Flat) backslash(at int, buffer []byte) (int, []byte, Level) {
	raw := f.raw
	run := backslashes.Skip(raw[:min(len(raw), at+maxRun)], at) - at
	next, rest := byte(0), raw[at+run:]
	if len(rest) > 0 {
		next = rest[0]
	}
	separator := func(size int) (int, []byte, Level) {
		return size, append(buffer, '\\'), Level(bits.Len(uint(size)) - 1)
	}
	if next == '"' {
		// 1, 3 or 7 backslashes escape a quote; the ones before them are an escaped backslash.
		depth := bits.TrailingZeros(uint(run + 1))
		if own := 1<<depth - 1; own < run {
			return separator(run - own)
		}
		return run + 1, append(buffer, '"'), Level(depth)
	}
	if !f.line.inPath(at) && f.startsPath(at, run) {
		f.enterPath(at, run)
	}
	if f.line.inPath(at) && run >= f.line.pathRun {
		if f.line.pathRun > 1 || !f.line.afterQuote(raw, at) || run == 1 {
			return separator(f.line.pathRun)
		}
	}
	own := run & -run
	if own < run {
		return separator(run - own)
	}
	level := backslashLevel * Level(bits.Len(uint(own)))
	if isEscapedSign(raw[max(0, at-maxSignReach):at], rest) {
		return run + 1, append(buffer, next), level
	}
	if size, with := escaped(rest, own, buffer); size > 0 {
		if chars.LineEnd[next] || next == 'n' {
			f.line.pathEnd = 0
		}
		return run + size, with, level
	}
	return separator(run)
}

// maxSignReach is how far before an escaped sign its key or its URL may start.
const maxSignReach = 256

// isEscapedSign reports whether the backslashes between two texts escape the sign after them: Xcode's export KEY\=value
// and -DKEY\=value, or a colon in a URL of a Java properties file. Elsewhere they may be a password's own, whose alias
// mustn't change.
func isEscapedSign(before, after []byte) bool {
	switch {
	case bytes.HasPrefix(after, []byte("=")):
		key := chars.NameByte.SkipBack(before, len(before))
		isVariable := len(before)-key >= len("USER") && chars.VariableByte.All(before[key:]) &&
			(bytes.HasSuffix(before[:key], []byte(`\ `)) || bytes.HasSuffix(before[:key], []byte(`\=`)))
		return isVariable || bytes.HasSuffix(before[:key], []byte("export ")) || bytes.HasPrefix(before[key:], []byte("-D"))
	case bytes.HasPrefix(after, []byte(":")):
		return bytes.HasPrefix(after, []byte("://")) || bytes.Contains(before[chars.NotSpace.SkipBack(before, len(before)):], []byte(`\://`))
	}
	return false
}

// escaped decodes what follows a run of own backslashes.
func escaped(t []byte, own int, buffer []byte) (int, []byte) {
	if len(t) == 0 {
		return 0, nil
	}
	switch t[0] {
	case 'n':
		return 1, append(buffer, '\n')
	case 'r':
		return 1, append(buffer, '\r')
	case 't':
		return 1, append(buffer, '\t')
	case 'b', 'f':
		return 1, append(buffer, '\f')
	case '/', '\'', ' ', '$', '!', '(', ')', '&':
		return 1, append(buffer, t[0])
	case 'x':
		if b, ok := hexByte(t[1:]); ok {
			return 3, append(buffer, b)
		}
	case '0', '1', '2', '3':
		if len(t) >= 3 && t[1]-'0' < 8 && t[2]-'0' < 8 {
			return 3, append(buffer, (t[0]-'0')<<6|(t[1]-'0')<<3|(t[2]-'0'))
		}
	case 'u':
		r, ok := codeUnit(t)
		if low := 5 + own; ok && utf16.IsSurrogate(r) && len(t) > low && backslashes.All(t[5:low]) {
			if second, ok := codeUnit(t[low:]); ok && utf16.DecodeRune(r, second) != utf8.RuneError {
				return low + 5, utf8.AppendRune(buffer, utf16.DecodeRune(r, second))
			}
		}
		if ok {
			return 5, utf8.AppendRune(buffer, r)
		}
	}
	return 0, nil
}

func codeUnit(t []byte) (rune, bool) {
	if len(t) < 5 || t[0] != 'u' {
		return 0, false
	}
	high, okHigh := hexByte(t[1:])
	low, okLow := hexByte(t[3:])
	return rune(high)<<8 | rune(low), okHigh && okLow
}
