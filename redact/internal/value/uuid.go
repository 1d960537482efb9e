package value

import (
	"bytes"

	uuidlib "github.com/google/uuid"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

const uuidLength, bareUUIDLength = 36, 32

// isUUID takes underscores for dashes too, as control groups spell a UUID.
func isUUID(b []byte) bool {
	return len(b) == uuidLength && chars.Joiner[b[8]] && b[13] == b[8] && b[18] == b[8] && b[23] == b[8] &&
		chars.Hex.All(b[:8]) && chars.Hex.All(b[9:13]) && chars.Hex.All(b[14:18]) && chars.Hex.All(b[19:23]) &&
		chars.Hex.All(b[24:])
}

// uuids finds the UUIDs in t[start:end], whatever adjoins them.
func uuids(f *Found, t []byte, start, end int) {
	for i := start; i+uuidLength <= end; i++ {
		if chars.Joiner[t[i+8]] && isUUID(t[i:i+uuidLength]) {
			recognisedUUID(f, t, i, i+uuidLength)
			i += uuidLength - 1
		}
	}
}

// bareUUIDs finds random UUIDs without dashes, which their version and variant tell from all but 1 in 64 MD5 sums.
func bareUUIDs(f *Found, t []byte, start, end int) {
	for from, to := chars.NextWord(t[:end], start); from < to; from, to = chars.NextWord(t[:end], to) {
		if word := t[from:to]; FormOf(word) == span.UUID {
			if id := alias.ReadUUID(word); id.Version() == 4 && id.Variant() == uuidlib.RFC4122 || alias.IsUUID(id) {
				recognisedUUID(f, t, from, to)
			} else if chars.Letter.Any(word) && !chars.Slash[t[from-1]] && !chars.NameByte[t[from-1]] && !chars.Slash[t[to]] {
				for _, r := range f.With(match.HexID) {
					f.Cue(span.RecogniserCue, r, from, to)
				}
			}
		}
	}
}

// confirmHexID takes 32 hex digits that stand as a value for an id, unless the text before them says what they are.
func confirmHexID(f *Found, page *record.Page, r *match.Rule, start, end int) {
	t := page.Text
	before := t[page.LineStart(start, 48):start]
	before = before[:chars.NotAlnum.SkipBack(before, len(before))]
	isListed := bytes.HasPrefix(t[end:], []byte("  ")) || len(before) == 0 && !chars.Quote[t[start-1]] // as by md5sum
	if !isListed && f.Words.DigestWords.Ending(before) == 0 && vocab.Entropy(t[start:end]) > 3 && f.takes(r, t, start, end) {
		uuid(f, t, start, end, r)
	}
}

func recognisedUUID(f *Found, t []byte, start, end int) {
	for _, r := range f.With(match.UUID) {
		if f.takes(r, t, start, end) {
			uuid(f, t, start, end, r)
		}
	}
}

func uuid(f *Found, t []byte, start, end int, r *match.Rule) {
	var buffer [uuidLength]byte
	id := alias.ReadUUID(t[start:end])
	if usual := alias.AppendUUID(buffer[:0], id); id == uuidlib.Nil || id == uuidlib.Max ||
		f.Words.PublicValues.HasLower(usual) || f.KeptIDs[string(usual)] {
		f.cover(start, end)
		return
	}
	// A number that a UUID's alias stood for would no longer be one.
	form := span.UUID
	if chars.Digit.All(t[start:end]) {
		form = span.Account
	}
	isAlias := alias.IsUUID(id) || alias.IsWord(t[start:end])
	if f.emitUnless(isAlias, start, end, form, span.UUIDKind, r) && r.Recogniser != match.UUID && end-start == bareUUIDLength && !r.Local {
		f.last().Lesson = span.RareWord
	}
}
