package codec

import (
	"bytes"
	"encoding/base64"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
)

// Base64Byte holds the bytes of both base64 alphabets.
var Base64Byte = chars.Alnum.With("+/-_")

// Base64 returns the unpadded encoding whose alphabet run is in.
func Base64(run []byte) *base64.Encoding {
	if bytes.IndexByte(run, '-') >= 0 || bytes.IndexByte(run, '_') >= 0 {
		return base64.RawURLEncoding
	}
	return base64.RawStdEncoding
}

// AppendBase64Text appends what an unpadded base64 run stands for, if that is text.
func AppendBase64Text(dst, run []byte) ([]byte, bool) {
	encoding := Base64(run)
	// Nearly every run is a hash or an identifier, which its first bytes give away.
	var start [12]byte
	if len(run) >= 16 {
		if _, err := encoding.Decode(start[:], run[:16]); err != nil || !IsText(start[:]) {
			return dst, false
		}
	}
	decoded, err := encoding.AppendDecode(dst, run)
	return decoded, err == nil && IsText(decoded[len(dst):])
}

// IsText reports whether b is UTF-8, or ASCII as UTF-16, without control characters other than white space and colour
// codes. Its last character may be cut short.
func IsText(b []byte) bool {
	wide := len(b) > 3 && b[1] == 0 && b[3] == 0
	for i := 0; i < len(b); {
		r, size := utf8.DecodeRune(b[i:])
		switch {
		case r == utf8.RuneError && size == 1:
			return !utf8.FullRune(b[i:])
		case r < ' ' && !chars.Space[r] && r != 0x1b && !(wide && r == 0 && i%2 == 1), r == 0x7f:
			return false
		}
		i += size
	}
	return true
}
