package value

import (
	"bytes"
	"net/netip"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

var siteLocal = netip.MustParsePrefix("fec0::/10")

// identifies reports whether an address says anything about a network. Masks, loopback and multicast don't.
func identifies(f *Found, address netip.Addr) bool {
	if address.Is4() {
		if first := address.As4()[0]; first == 0 || first == 127 || first == 255 || address.IsMulticast() {
			return false
		}
	} else if b := address.As16(); b[0]>>5 != 1 && !address.IsPrivate() && !address.IsLinkLocalUnicast() && !siteLocal.Contains(address) ||
		[14]byte(b[2:]) == [14]byte{} {
		return false
	}
	var buffer [maxIPv6]byte
	return !f.Words.PublicValues.HasLower(address.AppendTo(buffer[:0]))
}

func address(f *Found, address netip.Addr, start, end int, form span.Form, r *match.Rule) {
	switch {
	case !identifies(f, address):
		f.cover(start, end)
	case slices.ContainsFunc(f.KeptNetworks, func(network netip.Prefix) bool { return network.Contains(address) }):
		f.mark(span.Shield, start, end)
	default:
		f.emitUnless(alias.IsIP(address), start, end, form, span.IPKind, r)
	}
}

// prefixEnd returns the end of the prefix length that follows an address, or else the end of the address.
func prefixEnd(t []byte, end, most int) int {
	if t[end] != '/' {
		return end
	}
	stop := chars.Digit.Skip(t, end+1)
	if stop == end+1 || stop > end+4 || stop == len(t) || chars.Letter[t[stop]] || numberOf(t[end+1:stop]) > most ||
		t[stop] == '.' && stop+1 < len(t) && chars.Digit[t[stop+1]] {
		return end
	}
	return stop
}

// network is address for one that may be followed by a prefix length.
func network(f *Found, t []byte, ip netip.Addr, start, end int, r *match.Rule) {
	// The alias of a wider network would not lie in the range of aliases.
	form, widest := span.IPv4, 8
	if ip.Is6() {
		form, widest = span.IPv6, 20
	}
	if stop := prefixEnd(t, end, ip.BitLen()); stop > end {
		if prefix := netip.PrefixFrom(ip, numberOf(t[end+1:stop])); prefix.Masked() == prefix {
			if end = stop; prefix.Bits() < widest {
				f.cover(start, end)
				return
			}
		}
	}
	address(f, ip, start, end, form, r)
}

var ipv6Byte = chars.Hex.With(":.")

// maxIPv6 is the length of the longest IPv6 address, with a port.
const maxIPv6 = len("ffff:ffff:ffff:ffff:ffff:ffff:255.255.255.255:65535")

// ipv6s finds the IPv6 addresses in t[start:end], in every spelling.
func ipv6s(f *Found, t []byte, start, end int) {
	for _, r := range f.With(match.IPv6) {
		plainIPv6s(f, t, start, end, r)
		reverseIPv6(f, t, start, end, r)
		if chars.IndexIn(t, start, end, 'f') < end || chars.IndexIn(t, start, end, 'F') < end {
			embeddedIPv4(f, t, start, end, r)
		}
	}
}

// plainIPv6s finds those in the usual spelling. All that identify anything start with a group of four digits.
func plainIPv6s(f *Found, t []byte, start, end int, r *match.Rule) {
	for at := start; at+6 < end; at++ {
		if first := chars.ToLower(t[at]); t[at+4] != ':' || chars.Alnum[t[at-1]] ||
			first != '2' && first != '3' && first != 'f' {
			continue
		}
		// What follows may be a port, a full stop or a colon.
		for stop, tries := ipv6Byte.Skip(t[:min(end, at+maxIPv6)], at), 0; stop > at+6 && tries < 4; tries++ {
			if text := t[at:stop]; !chars.Alnum[t[stop]] &&
				(bytes.Count(text, []byte(":")) >= 6 || bytes.Contains(text, []byte("::"))) {
				if address, ok := parseIP(text); ok {
					if f.takes(r, t, at, stop) {
						network(f, t, address, at, stop, r)
					}
					at = stop
					break
				}
			}
			stop = at + bytes.LastIndexAny(t[at:stop], ":.")
		}
	}
}

func reverseIPv6(f *Found, t []byte, start, end int, r *match.Rule) {
	const size = 2*32 - 1
	if at := bytes.Index(t[start:end], []byte(".ip6.arpa")); at >= size {
		if ip, ok := ReadReverseIP(t[start+at-size : start+at]); ok && f.takes(r, t, start+at-size, start+at) {
			address(f, ip, start+at-size, start+at, span.ReverseIP, r)
		}
	}
}

// ReadReverseIP returns the address that the labels before in-addr.arpa or ip6.arpa stand for.
func ReadReverseIP(text []byte) (netip.Addr, bool) {
	var b [16]byte
	if len(text) != 4*len(b)-1 {
		q := readQuad(text, 0, len(text))
		return q.reversed(), q.valid
	}
	for i := range 2 * len(b) {
		at := len(text) - 1 - 2*i
		if !chars.Hex[text[at]] || at > 0 && text[at-1] != '.' {
			return netip.Addr{}, false
		}
		b[i/2] = b[i/2]<<4 | chars.HexValue(text[at])
	}
	return netip.AddrFrom16(b), true
}

// ReadIP returns the address of an IPv4 or IPv6 span, and its prefix length if it has one, or else -1.
func ReadIP(text []byte) (address netip.Addr, bits int) {
	text, length, isNetwork := bytes.Cut(text, []byte("/"))
	if address, _ = parseIP(text); !isNetwork {
		return address, -1
	}
	return address, numberOf(length)
}

// parseIP reads a whole text as an address, in any spelling.
func parseIP(text []byte) (netip.Addr, bool) {
	if len(text) == 0 || len(text) > maxIPv6 {
		return netip.Addr{}, false
	}
	if q := readQuad(text, 0, len(text)); q.valid && q.end == len(text) && chars.Digit[text[0]] {
		return q.address(), true
	}
	if bytes.IndexByte(text, ':') < 0 || !ipv6Byte.All(text) {
		return netip.Addr{}, false
	}
	address, err := netip.ParseAddr(string(text))
	return address, err == nil
}

// ipValue reports whether t[start:end] is an address, which its position spares from looking like one.
func ipValue(f *Found, t []byte, start, end int, r *match.Rule) bool {
	address, ok := parseIP(t[start:end])
	if ok {
		network(f, t, address, start, end, r)
		teachVersionLike(f, t, start, end, r)
	}
	return ok
}
