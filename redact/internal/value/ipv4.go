package value

import (
	"bytes"
	"net/netip"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/rules"
)

// quad is a run of numbers with one separator, whose first four may be an address.
type quad struct {
	octets [4]byte
	// end is the end of the fourth number, and runEnd that of the last.
	end, runEnd, numbers int
	separator            byte
	valid                bool
	// large counts the numbers that are too large for most versions.
	large int
}

var quadSeparator = chars.Joiner.With(".")

func readQuad(t []byte, start, end int) (q quad) {
	t = t[:end]
	padded, short := false, false
	q.valid = true
	for at := start; ; at = q.runEnd + 1 {
		q.runEnd = chars.Digit.Skip(t, at)
		if size := q.runEnd - at; q.numbers < len(q.octets) {
			value := numberOf(t[at:min(q.runEnd, at+4)])
			q.octets[q.numbers], q.end = byte(value), q.runEnd
			q.valid = q.valid && size <= 3 && value <= 255
			padded, short = padded || size > 1 && t[at] == '0', short || size < 3
			if value >= 32 {
				q.large++
			}
		}
		q.numbers++
		if q.runEnd+1 >= end || !quadSeparator[t[q.runEnd]] || !chars.Digit[t[q.runEnd+1]] ||
			q.numbers > 1 && t[q.runEnd] != q.separator {
			q.valid = q.valid && q.numbers >= len(q.octets) && !(padded && short && q.large < 3)
			return q
		}
		q.separator = t[q.runEnd]
	}
}

func numberOf(digits []byte) (n int) {
	for _, b := range digits {
		n = 10*n + int(b-'0')
	}
	return n
}

func (q *quad) address() netip.Addr { return netip.AddrFrom4(q.octets) }

// reversed is the address that the quad stands for in a reverse DNS name.
func (q *quad) reversed() netip.Addr {
	return netip.AddrFrom4([4]byte{q.octets[3], q.octets[2], q.octets[1], q.octets[0]})
}

// isPrivate is true of an alias too, which must be known wherever the address was that it stands for.
func (q *quad) isPrivate() bool { return alias.IsPrivateIPv4(q.address()) || alias.IsIP(q.address()) }

// passesForVersion reports whether the numbers are small, and those of no private network.
func (q *quad) passesForVersion() bool { return q.large < 2 && !q.isPrivate() }

// ipv4s finds the IPv4 addresses in t[start:end], in every spelling.
func ipv4s(f *Found, t []byte, start, end int) {
	for _, r := range f.With(match.IPv4) {
		ipv4sOfRule(f, t, start, end, r)
	}
}

func ipv4sOfRule(f *Found, t []byte, start, end int, r *match.Rule) {
	for at := start; at < end; at++ {
		if !chars.Digit[t[at]] {
			continue
		}
		q, glued := readQuad(t, at, end), chars.Letter[t[at-1]]
		switch {
		case glued && (q.numbers != 4 || !q.valid):
			q.runEnd = chars.Digit.Skip(t, at) // the 2 of ec2-1-2-3-4 is no part of the address
		case !q.valid:
			// The last number may start a run with another separator, as in 1-10.0.0.1.
			if last := chars.Digit.SkipBack(t, q.runEnd); last > at {
				q.runEnd = last - 1
			}
		case !f.Accepts(r, t[at:q.end]):
		case q.numbers == 4 && chars.HasPrefixFold(t[q.end:end], ".in-addr.arpa"):
			address(f, q.reversed(), at, q.end, span.ReverseIP, r)
		case q.separator != '.':
			if isDashedAddress(t, at, &q) {
				address(f, q.address(), at, q.end, span.IPv4, r)
			}
		case isVersion(f, t[start:at], &q, t[q.end:end]):
		case q.large >= 3 && q.octets[0] >= 32 || q.isPrivate() && q.large >= 1:
			network(f, t, q.address(), at, q.end, r)
		case identifies(f, q.address()):
			f.Cue(span.RecogniserCue, r, at, q.end)
		}
		at = q.runEnd
	}
}

// isDashedAddress tells the address in a host's name from a date or a list of numbers.
func isDashedAddress(t []byte, at int, q *quad) bool {
	before := t[:at-1]
	if chars.Joiner[t[at-1]] && (chars.HasSuffixFold(before, "ip") || chars.HasSuffixFold(before, "ec2")) {
		return true
	}
	inName := chars.Joiner[t[at-1]] || chars.Letter[t[at-1]] ||
		q.end+1 < len(t) && quadSeparator[t[q.end]] && chars.Letter[t[q.end+1]]
	if q.numbers != 4 || chars.Letter[t[q.end]] {
		return false
	}
	if q.isPrivate() {
		return inName || q.large > 0
	}
	return inName && q.separator == '-' && q.large >= 2
}

// isVersion reports whether the rest of its atom shows a dotted quad to be a version or an OID.
func isVersion(f *Found, before []byte, q *quad, after []byte) bool {
	private := q.isPrivate()
	if q.numbers > 4 {
		// tcpdump and BSD's netstat write the port as a fifth number.
		return q.numbers > 5 || q.passesForVersion()
	}
	if len(after) > 1 && after[0] == '-' && f.Words.KernelFlavours.Starts(after[1:]) {
		return true
	}
	if len(after) > 1 && after[0] == '-' && chars.Digit[after[1]] {
		// A package's release, as in -14.el9, unless it is the end of a range.
		rest := after[chars.Digit.Skip(after, 1):]
		if len(rest) > 1 && (chars.Letter[rest[0]] || rest[0] == '+' || rest[0] == '.' && chars.Letter[rest[1]]) &&
			(!private || bytes.HasPrefix(rest, []byte(".el"))) {
			return true
		}
	}
	hasPort := len(after) > 1 && after[0] == ':' && chars.Digit[after[1]]
	if len(before) == 0 || hasPort {
		return len(after) > 0 && chars.Letter[after[0]] && !private
	}
	switch last := before[len(before)-1]; {
	case last == 'v' || last == 'V' || chars.HasSuffixFold(before, "rv:"):
		return true
	case private:
		return false
	case last == '/':
		isProduct := chars.Upper[before[0]] && bytes.IndexByte(before, '/') == len(before)-1
		return isProduct && q.large < 3
	default:
		return (chars.Letter[last] || chars.Joiner[last] || last == '~' || last == '.') && q.large < 3
	}
}

// confirmIPv4 decides on a dotted quad that could as well be a version.
func confirmIPv4(f *Found, page *record.Page, r *match.Rule, start, end int) {
	t := page.Text
	q := readQuad(t, start, end)
	word := page.WordBefore(start)
	networked := t[end] == ':' && chars.Digit[t[end+1]] || prefixEnd(t, end, 32) > end ||
		bytes.HasSuffix(t[:start], []byte("//")) ||
		bytes.HasPrefix(t[end:], []byte(" - ")) && chars.LineEnd[t[start-1]] || isNetworkWord(f, word) ||
		bytes.HasPrefix(t[end:], []byte(" port "))
	isWholeString := t[start-1] == '"' && t[end] == '"'
	switch {
	case networked:
		teachVersionLike(f, t, start, end, r)
	case chars.HasSuffixFold(word, "version"), f.Words.VersionWords.Has(word),
		!q.isPrivate() && (q.large == 0 || q.large == 1 &&
			(q.octets[3] == 0 || q.octets[1] == 0 || q.octets[3] >= 32 && q.octets[0] < 10 &&
				!f.Words.DirectionWords.Has(word) && !isWholeString)),
		t[start-1] == '=' && t[start-2] == '=', q.passesForVersion() && followsBound(t[:start]):
		return
	}
	network(f, t, q.address(), start, end, r)
}

// followsBound reports whether text ends with an operator that bounds a package's version.
func followsBound(text []byte) bool {
	text = bytes.TrimSuffix(text, []byte(" "))
	return bytes.HasSuffix(text, []byte(">=")) || bytes.HasSuffix(text, []byte("<="))
}

// teachVersionLike teaches the address t[start:end] if its numbers are so small that it would pass for a version elsewhere.
func teachVersionLike(f *Found, t []byte, start, end int, r *match.Rule) {
	q := readQuad(t, start, end)
	if q.valid && q.separator == '.' && q.end == end && q.passesForVersion() && identifies(f, q.address()) &&
		r.Action != rules.Keep {
		f.teach(start, end, span.WholeName, naming{rule: r, kind: span.IPKind, grade: span.Certain, isLocal: r.Local})
	}
}

// isNetworkWord reports whether an address is what follows a word. A short ending must be a part of its own: clientIP.
func isNetworkWord(f *Found, word []byte) bool {
	size := f.Words.NetworkWordEndings.Ending(word)
	return size > 3 || size > 0 && (size == len(word) || !chars.Lower[word[len(word)-size]]) || f.Words.NetworkWords.Has(word)
}
