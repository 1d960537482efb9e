package redact

import (
	"bytes"
	"encoding/base64"
	"net/netip"
	"strconv"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/detect"
)

// spelling writes an alias in the form that its value had.
type spelling struct {
	job      *job
	maker    *alias.Maker
	detector *detect.Detector
}

func (p spelling) append(dst, text []byte, s detect.Span) []byte {
	switch value := text[s.Start:s.End]; s.Form {
	case detect.Word:
		return p.maker.Word(dst, value)
	case detect.Domain:
		word := s.WordLength()
		return append(append(p.maker.Word(dst, value[:word]), value[word:]...), alias.DomainSuffix...)
	case detect.Account:
		return p.maker.Account(dst, value)
	case detect.MAC:
		return p.maker.MAC(dst, value)
	case detect.UUID:
		return p.maker.UUID(dst, value)
	case detect.IPv4, detect.IPv6:
		return p.appendIP(dst, value)
	case detect.ReverseIP:
		address, _ := detect.ReadReverseIP(value)
		return appendReverseIP(dst, p.maker.IP(address))
	case detect.Base64:
		return p.appendBase64(dst, value, text[s.Start-1] == '/')
	case detect.HexBytes, detect.DecimalBytes:
		return p.appendBlankedNumbers(dst, value, s.Form)
	case detect.TextBytes:
		return append(dst, p.blanked(value)...)
	case detect.Fixed:
		_, fixed := p.job.config.Rule(s.Rule)
		return append(dst, fixed...)
	default:
		return p.maker.Secret(dst, bytes.TrimRight(value, "="))
	}
}

func (p spelling) appendIP(dst, value []byte) []byte {
	address, bits := detect.ReadIP(value)
	value, _, _ = bytes.Cut(value, []byte("/"))
	if address = p.maker.IP(address); bits >= 0 {
		address = netip.PrefixFrom(address, bits).Masked().Addr()
	}
	if address.Is4() {
		dst = appendIPv4Like(dst, address, value)
	} else {
		dst = appendIPv6Like(dst, address, value)
	}
	if bits >= 0 {
		dst = strconv.AppendInt(append(dst, '/'), int64(bits), 10)
	}
	return dst
}

func appendIPv4Like(dst []byte, address netip.Addr, value []byte) []byte {
	separator := value[chars.Digit.Skip(value, 0)]
	padded := len(value) == len("000.000.000.000") && (value[0] == '0' || value[4] == '0' || value[8] == '0' ||
		value[12] == '0')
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

func appendIPv6Like(dst []byte, address netip.Addr, value []byte) []byte {
	start := len(dst)
	if len(value) == 8*len("0000:")-1 && bytes.Contains(value, []byte(":0")) {
		dst = append(dst, address.StringExpanded()...)
	} else {
		dst = address.AppendTo(dst)
	}
	matchCase(dst[start:], value)
	return dst
}

// matchCase puts hex digits in capitals if those of value are.
func matchCase(made, value []byte) {
	if chars.Upper.Any(value) && !chars.Lower.Any(value) {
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

// appendBase64 rewrites the text that a run stands for, and encodes it again. One in a path must not gain a slash.
func (p spelling) appendBase64(dst, value []byte, inPath bool) []byte {
	run := bytes.TrimRight(value, "=")
	encoding := codec.Base64(run)
	decoded, _ := encoding.AppendDecode(nil, run)
	if inPath {
		encoding = base64.RawURLEncoding
	}
	if len(run) < len(value) || len(run)%4 == 0 && encoding == base64.RawStdEncoding {
		encoding = encoding.WithPadding(base64.StdPadding)
	}
	p.detector = p.detector.Inner()
	spans := p.detector.Find(p.job.config, p.job.names, decoded, nil)
	flat := p.detector.Flat()
	var rewritten []byte
	cursor, copied := flat.Cursor(), 0
	for _, s := range spans {
		if start, end := cursor.Raw(int(s.Start), int(s.End)); s.Form != detect.Passed && start >= copied {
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
func (p spelling) appendBlankedNumbers(dst, value []byte, form detect.Form) []byte {
	type place struct{ start, end int }
	var places []place
	var original []byte
	base := 16
	if form == detect.DecimalBytes {
		base = 10
	}
	for start, end := chars.NextWord(value, 0); start < end; start, end = chars.NextWord(value, end) {
		if bytes.HasPrefix(value[start:end], []byte("0x")) {
			start += len("0x")
		}
		for stop := end; start < end; start = stop {
			if base == 16 {
				stop = min(start+2, end)
			}
			n, _ := strconv.ParseUint(string(value[start:stop]), base, 8)
			places, original = append(places, place{start, stop}), append(original, byte(n))
		}
	}
	copied, start := 0, len(dst)
	for i, b := range p.blanked(original) {
		dst, copied = strconv.AppendInt(append(dst, value[copied:places[i].start]...), int64(b), base), places[i].end
	}
	matchCase(dst[start:], value)
	return dst
}
