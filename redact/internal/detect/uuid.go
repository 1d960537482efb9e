package detect

import (
	"github.com/google/uuid"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
)

const uuidLength, bareUUIDLength = 36, 32

// joiner holds the bytes that join the words of a name. Control groups spell a UUID with either.
var joiner = chars.NewSet("-_")

func isUUID(b []byte) bool {
	return len(b) == uuidLength && joiner[b[8]] && b[13] == b[8] && b[18] == b[8] && b[23] == b[8] &&
		chars.Hex.All(b[:8]) && chars.Hex.All(b[9:13]) && chars.Hex.All(b[14:18]) && chars.Hex.All(b[19:23]) &&
		chars.Hex.All(b[24:])
}

// uuids finds the UUIDs in t[start:end], whatever adjoins them.
func (d *Detector) uuids(t []byte, start, end int) {
	r := d.recognisers[findUUID]
	for i := start; r != nil && i+uuidLength <= end; i++ {
		if joiner[t[i+8]] && isUUID(t[i:i+uuidLength]) {
			d.uuid(t, i, i+uuidLength, r)
			i += uuidLength - 1
		}
	}
}

// bareUUIDs finds random UUIDs without dashes, which their version and variant tell from all but 1 in 64 MD5 sums.
func (d *Detector) bareUUIDs(t []byte, start, end int) {
	r := d.recognisers[findUUID]
	for from, to := chars.NextWord(t[:end], start); r != nil && from < to; from, to = chars.NextWord(t[:end], to) {
		word := t[from:to]
		if len(word) != bareUUIDLength || !chars.Hex.All(word) {
			continue
		}
		if id := alias.ReadUUID(word); id.Version() == 4 && id.Variant() == uuid.RFC4122 || alias.IsUUID(id) {
			d.uuid(t, from, to, r)
		}
	}
}

func (d *Detector) uuid(t []byte, start, end int, r *rule) {
	id := alias.ReadUUID(t[start:end])
	if d.scratch = alias.AppendUUID(d.scratch[:0], id); id == uuid.Nil || id == uuid.Max ||
		has(d.publicValues, d.scratch) ||
		d.listed != nil && d.listed.get(d.scratch).roles&(isKept|isForced) == isKept {
		d.cover(start, end)
		return
	}
	// A number that a UUID's alias stood for would no longer be one.
	form := UUID
	if chars.Digit.All(t[start:end]) {
		form = Account
	}
	isAlias := alias.IsUUID(id) || alias.IsWord(t[start:end])
	if d.emitUnless(isAlias, start, end, form, kindUUID, r) && r.recogniser != findUUID && end-start == bareUUIDLength {
		d.learn(t[start:end], isWord, form, namingOf(r, kindUUID))
	}
}
