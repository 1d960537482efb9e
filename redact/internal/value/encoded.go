package value

import (
	"encoding/hex"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/codec"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

// minEncoded is the shortest run that is decoded.
const minEncoded = 16

// encodedRuns finds the runs of base64 and hex in an atom. Those that stand for text are to be decoded, and the others
// may be opaque ids.
func encodedRuns(f *Found, t []byte, s shape) {
	end := len(t) - 1
	for at := 1; s.letters+s.digits >= minEncoded && at+minEncoded <= end; at++ {
		stop := codec.Base64Byte.Skip(t[:end], at)
		if stop-at >= minEncoded && !encodedRun(f, t, at, stop) {
			// The run may be a path, with a segment that is encoded.
			for from := at; from < stop; from++ {
				to := chars.IndexIn(t, from, stop, '/')
				if to-from >= minEncoded && to-from < stop-at {
					encodedRun(f, t, from, to)
				}
				from = to
			}
			drawnIDs(f, t, at, stop)
		}
		at = stop
	}
}

// encodedRun reports whether t[start:end] is one encoded value.
func encodedRun(f *Found, t []byte, start, end int) bool {
	form, recogniser := span.EncodedBase64, match.Base64
	if run := t[start:end]; isHexText(run) {
		form, recogniser = span.EncodedHex, match.Dump
	} else if !isBase64Text(run) {
		return opaque(f, t, start, end)
	}
	for _, r := range f.With(recogniser) {
		if f.takes(r, t, start, end) {
			f.Spans = append(f.Spans, span.Span{Start: int32(start), End: int32(end), Rule: r.Index, Form: form})
		}
	}
	return true
}

func isBase64Text(run []byte) bool {
	var buffer [192]byte
	if len(run) < minEncoded || !chars.Upper.Any(run) {
		return false
	}
	_, isText := codec.AppendBase64Text(buffer[:0], run[:min(len(run), len(buffer)/3*4)])
	return isText
}

// isHexText reports whether run stands for ASCII text, in which NULs may separate arguments as in an audit record.
func isHexText(run []byte) bool {
	if len(run)%2 == 1 || run[0] < '2' || run[0] > '7' {
		return false
	}
	for at := 0; at < len(run); at += 2 {
		var b [1]byte
		if _, err := hex.Decode(b[:], run[at:at+2]); err != nil || b[0] > '~' || b[0] < ' ' && b[0] != 0 && !chars.Space[b[0]] {
			return false
		}
	}
	return chars.Letter.Any(run)
}
