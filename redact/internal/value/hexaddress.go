package value

import (
	"bytes"
	"net/netip"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

// The sizes of addresses in hex digits.
const hexIPv4, hexIPv6 = 8, 32

var upperHex = chars.Digit.With("ABCDEF")

// isSocket reports whether text is an address and a port as /proc/net/tcp has them.
func isSocket(text []byte) bool {
	size := len(text) - len(":0016")
	return (size == hexIPv4 || size == hexIPv6) && text[size] == ':' && upperHex.All(text[:size]) && upperHex.All(text[size+1:])
}

// cueHexAddress notes an atom that may be an address in one of the tables of /proc/net.
func cueHexAddress(f *Found, t []byte, s shape) {
	atom, before, after := t[1:len(t)-1], t[0], t[len(t)-1]
	if s.colons == 1 && isSocket(atom) || len(atom) == hexIPv4 && before == '\t' && after == '\t' && upperHex.All(atom) ||
		len(atom) == hexIPv6 && chars.Space[before] && after == ' ' && chars.Hex.All(atom) {
		for _, r := range f.With(match.HexAddress) {
			f.Cue(span.RecogniserCue, r, 1, len(t)-1)
		}
	}
}

// confirmHexAddress takes Text[start:end] for an address if its neighbours are those of a table of sockets or routes.
func confirmHexAddress(f *Found, page *record.Page, r *match.Rule, start, end int) {
	t, size := page.Text, end-start
	next := t[min(end+1, len(t)):min(end+1+size, len(t))]
	previous := t[max(0, start-1-size) : start-1]
	form, isAddress := span.ProcIP, false
	switch size {
	case hexIPv4:
		// The destination and the gateway come before four digits of flags.
		flags := t[min(end+1, len(t)):min(end+len("\t00000000\t0003\t"), len(t))]
		isAddress = bytes.IndexByte(flags, '\t') == 4 && upperHex.All(previous) || bytes.LastIndexByte(flags, '\t') == 13 && upperHex.All(next)
	case hexIPv6:
		// A prefix length or an index follows, or else this is the next hop, which follows one.
		form = span.HexIP
		isAddress = len(next) > 3 && chars.Hex.All(next[:2]) && next[2] == ' ' && chars.Hex[next[3]] ||
			bytes.HasSuffix(previous, []byte("0000 00"))
	default:
		isAddress, end = isSocket(next) || isSocket(previous), end-len(":0016")
	}
	if isAddress && f.takes(r, t, start, end) {
		if form == span.ProcIP && bytes.HasPrefix(t[start:end], []byte("0000000000000000FFFF0000")) {
			start = end - hexIPv4
		}
		address(f, ReadHexIP(t[start:end], form), start, end, form, r)
	}
}

// ReadHexIP returns the address of a HexIP or ProcIP span.
func ReadHexIP(text []byte, form span.Form) netip.Addr {
	var octets []byte
	for group := range bytes.SplitSeq(text, []byte(":")) {
		digits := append(bytes.Repeat([]byte("0"), max(0, 4-len(group))), group...)
		for at := 0; at+1 < len(digits); at += 2 {
			octets = append(octets, chars.HexValue(digits[at])<<4|chars.HexValue(digits[at+1]))
		}
	}
	if form == span.ProcIP {
		SwapGroups(octets)
	}
	address, _ := netip.AddrFromSlice(octets)
	return address
}

// SwapGroups turns each four bytes of an address round, between network order and that of /proc/net.
func SwapGroups(octets []byte) {
	for group := range slices.Chunk(octets, 4) {
		slices.Reverse(group)
	}
}

// embeddingPrefixes start the IPv6 addresses whose last two groups are an IPv4 address: mapped ones, and NAT64's.
var embeddingPrefixes = [...]string{"::ffff:", "64:ff9b::", "0:0:0:0:0:ffff:"}

// embeddedIPv4 finds an IPv4 address that is written as the last two groups of an IPv6 one.
func embeddedIPv4(f *Found, t []byte, start, end int, r *match.Rule) {
	for colon := chars.IndexIn(t, start, end, ':'); colon < end; colon = chars.IndexIn(t, colon+1, end, ':') {
		from := colon + 1
		if !slices.ContainsFunc(embeddingPrefixes[:], func(prefix string) bool { return chars.HasSuffixFold(t[start:from], prefix) }) {
			continue
		}
		middle := chars.Hex.Skip(t[:end], from)
		to := chars.Hex.Skip(t[:end], min(middle+1, end))
		if middle > from && middle <= from+4 && t[middle] == ':' && to > middle+1 && to <= middle+5 && !chars.Alnum[t[to]] &&
			!(t[to] == '.' && to+1 < end) && f.takes(r, t, from, to) {
			address(f, ReadHexIP(t[from:to], span.HexIP), from, to, span.HexIP, r)
		}
	}
}
