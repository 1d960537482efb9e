package redact

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/netip"
	"strconv"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/detect"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/redact/internal/value"
)

// spelling writes an alias in the form that its value had.
type spelling struct {
	job      *job
	maker    *alias.Maker
	detector *detect.Detector
}

func (p spelling) append(dst, text []byte, s span.Span) []byte {
	switch original := text[s.Start:s.End]; s.Form {
	case span.Word:
		return p.appendWord(dst, original)
	case span.Domain:
		word := s.Arg
		return append(append(p.appendWord(dst, original[:word]), original[word:]...), alias.DomainSuffix...)
	case span.Account:
		return p.maker.Account(dst, original)
	case span.MAC:
		return p.maker.MAC(dst, original)
	case span.UUID:
		return p.maker.UUID(dst, original)
	case span.IPv4, span.IPv6:
		return p.appendIP(dst, original)
	case span.ReverseIP:
		address, _ := value.ReadReverseIP(original)
		return appendReverseIP(dst, p.maker.IP(address))
	case span.HexIP, span.ProcIP:
		return appendHexIP(dst, p.maker.IP(value.ReadHexIP(original, s.Form)), original, s.Form)
	case span.Coordinate:
		return p.maker.Account(append(dst, "0."...), bytes.Replace(original, []byte("."), nil, 1))
	case span.Base64:
		return p.appendBase64(dst, original, text[s.Start-1] == '/')
	case span.HexBytes, span.DecimalBytes:
		return p.appendBlankedNumbers(dst, original, s.Form)
	case span.TextBytes:
		return append(dst, p.blanked(original)...)
	case span.Fixed:
		return append(dst, p.job.config.Rules.All[s.Rule].Text...)
	default:
		return p.maker.Secret(dst, bytes.TrimRight(original, "="))
	}
}

func (p spelling) appendWord(dst, word []byte) []byte {
	if p.job.rules.Readable() {
		return p.maker.ReadableWord(dst, word)
	}
	return p.maker.Word(dst, word)
}

func (p spelling) appendIP(dst, original []byte) []byte {
	address, bits := value.ReadIP(original)
	original, _, _ = bytes.Cut(original, []byte("/"))
	if address = p.maker.IP(address); bits >= 0 {
		address = netip.PrefixFrom(address, bits).Masked().Addr()
	}
	if address.Is4() {
		dst = appendIPv4Like(dst, address, original)
	} else {
		dst = appendIPv6Like(dst, address, original)
	}
	if bits >= 0 {
		dst = strconv.AppendInt(append(dst, '/'), int64(bits), 10)
	}
	return dst
}

func appendIPv4Like(dst []byte, address netip.Addr, original []byte) []byte {
	separator := original[chars.Digit.Skip(original, 0)]
	padded := len(original) == len("000.000.000.000") && (original[0] == '0' || original[4] == '0' || original[8] == '0' ||
		original[12] == '0')
	for i, octet := range address.As4() {
		if i > 0 {
			dst = append(dst, separator)
		}
		if octet >= 100 || padded {
			dst = append(dst, '0'+octet/100)
		}
		if octet >= 10 || padded {
			dst = append(dst, '0'+octet/10%10)
		}
		dst = append(dst, '0'+octet%10)
	}
	return dst
}

func appendIPv6Like(dst []byte, address netip.Addr, original []byte) []byte {
	start := len(dst)
	if len(original) == 8*len("0000:")-1 && bytes.Contains(original, []byte(":0")) {
		dst = append(dst, address.StringExpanded()...)
	} else {
		dst = address.AppendTo(dst)
	}
	matchCase(dst[start:], original)
	return dst
}

// matchCase puts hex digits in capitals if those of original are.
func matchCase(made, original []byte) {
	if chars.Upper.Any(original) && !chars.Lower.Any(original) {
		copy(made, bytes.ToUpper(made))
	}
}

func appendReverseIP(dst []byte, address netip.Addr) []byte {
	octets := address.AsSlice()
	for i := len(octets) - 1; i >= 0; i-- {
		if address.Is4() {
			dst = append(strconv.AppendInt(dst, int64(octets[i]), 10), '.')
			continue
		}
		dst = append(strconv.AppendInt(dst, int64(octets[i]&15), 16), '.')
		dst = append(strconv.AppendInt(dst, int64(octets[i]>>4), 16), '.')
	}
	return dst[:len(dst)-1]
}

// appendHexIP appends an address in hex digits, with the colon of the original, or in the order and case of /proc/net.
func appendHexIP(dst []byte, address netip.Addr, original []byte, form span.Form) []byte {
	octets := address.AsSlice()
	if form == span.ProcIP {
		value.SwapGroups(octets)
		return fmt.Appendf(dst, "%X", octets)
	}
	start := len(dst)
	if bytes.IndexByte(original, ':') >= 0 {
		dst = fmt.Appendf(dst, "%x:%x", octets[:2], octets[2:])
	} else {
		dst = hex.AppendEncode(dst, octets)
	}
	matchCase(dst[start:], original)
	return dst
}

// appendBase64 rewrites the text that a run stands for, and encodes it again. One in a path must not gain a slash.
func (p spelling) appendBase64(dst, original []byte, inPath bool) []byte {
	run := bytes.TrimRight(original, "=")
	encoding := codec.Base64(run)
	decoded, _ := encoding.AppendDecode(nil, run)
	if inPath {
		encoding = base64.RawURLEncoding
	}
	if len(run) < len(original) || len(run)%4 == 0 && encoding == base64.RawStdEncoding {
		encoding = encoding.WithPadding(base64.StdPadding)
	}
	p.detector = p.detector.Inner()
	spans := p.detector.Find(p.job.config, p.job.names, decoded)
	flat := p.detector.Flat()
	var rewritten []byte
	cursor, copied := flat.Cursor(), 0
	for _, s := range spans {
		if start, end := cursor.Raw(int(s.Start), int(s.End)); s.Form != span.Passed && start >= copied {
			rewritten = cursor.AppendRespelled(append(rewritten, decoded[copied:start]...), p.append(nil, flat.Text, s))
			copied = end
		}
	}
	return encoding.AppendEncode(dst, append(rewritten, decoded[copied:]...))
}

// blanked returns what stands for bytes of a dump, which keep their number: asterisks, around three digits of the
// alias if there is room, so that equal values can still be told.
func (p spelling) blanked(original []byte) []byte {
	const lead, tag = 3, 3
	blank := bytes.Repeat([]byte("*"), len(original))
	if len(original) >= lead+tag {
		p.maker.Tag(blank[lead:lead+tag], original)
	}
	return blank
}

// appendBlankedNumbers blanks bytes that are written as decimal numbers, or as hex digits in groups of any size.
func (p spelling) appendBlankedNumbers(dst, original []byte, form span.Form) []byte {
	type place struct{ start, end int }
	var places []place
	var octets []byte
	base := 16
	if form == span.DecimalBytes {
		base = 10
	}
	for start, end := chars.NextWord(original, 0); start < end; start, end = chars.NextWord(original, end) {
		if bytes.HasPrefix(original[start:end], []byte("0x")) {
			start += len("0x")
		}
		for stop := end; start < end; start = stop {
			if base == 16 {
				stop = min(start+2, end)
			}
			n, _ := strconv.ParseUint(string(original[start:stop]), base, 8)
			places, octets = append(places, place{start, stop}), append(octets, byte(n))
		}
	}
	copied, start := 0, len(dst)
	for i, b := range p.blanked(octets) {
		dst, copied = strconv.AppendInt(append(dst, original[copied:places[i].start]...), int64(b), base), places[i].end
	}
	matchCase(dst[start:], original)
	return dst
}
