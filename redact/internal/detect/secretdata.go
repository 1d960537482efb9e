package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

// confirmSecretData hides every value of the data of a Kubernetes Secret or a Vault reply.
func (d *Detector) confirmSecretData(r *rule, f field) {
	t := d.text
	isJSON := t[f.value] == '{'
	if !isJSON && (f.syntax != spacedColon || !d.atLineEnd(f.value)) || f.keyStart < int(d.done[r.index]) {
		return
	}
	var values [][2]int
	end := f.value
	if isJSON {
		end = d.eachJSONString(f.value, func(start, end int) { values = append(values, [2]int{start, end}) })
	} else {
		entries := -1
		d.eachLineBelow(r, f, false, func(start, stop int) bool {
			column := start - d.lineStart(start, Reach)
			if entries < 0 {
				entries = column
			}
			if end = stop; column <= entries {
				start, stop = trim(blankOrQuote, t, min(stop, indexIn(t, start, stop, ':')+1), stop)
			}
			if stop-start > 2 || start < stop && t[start] != '|' && t[start] != '>' && t[start] != '{' {
				values = append(values, [2]int{start, stop})
			}
			return true
		})
	}
	d.done[r.index] = int32(end)
	if len(values) > 0 && d.isSecretObject(f.keyStart, end) {
		for _, value := range values {
			d.secretLine(r, value[0], value[1])
		}
	}
}

var blankOrQuote = chars.Blank.With(`"'`)

// eachJSONString calls visit with each string of the object at open that isn't a key, and returns the object's end.
func (d *Detector) eachJSONString(open int, visit func(start, end int)) int {
	t, depth := d.text, 0
	for at := open; at < len(t)-1; at++ {
		switch t[at] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return at
			}
		case '"':
			end, closed := d.quotedEnd(at)
			if !closed || d.flat.Level(at) < d.flat.Level(open-2) {
				return end
			}
			if t[chars.Blank.Skip(t, end+1)] != ':' {
				visit(at+1, end)
			}
			at = end
		}
		if at > open+Reach {
			return at
		}
	}
	return len(t) - 1
}

// isSecretObject reports whether the object whose data is text[start:end] is a secret. kubectl sorts its fields, so
// that the kind follows the data; people write the kind first.
func (d *Detector) isSecretObject(start, end int) bool {
	const near, far = 256, 4096
	t := d.text
	if bytes.Contains(t[max(0, start-near):start], []byte("lease_duration")) {
		return true
	}
	after := t[end:min(len(t), end+near)]
	if cut := bytes.Index(after, []byte("apiVersion")); cut >= 0 {
		after = after[:cut]
	}
	if cut := bytes.Index(after, []byte("---")); cut >= 0 {
		after = after[:cut]
	}
	at, from := bytes.Index(after, []byte("kind")), max(0, start-d.reach(far))
	d.spend(from, start)
	if at >= 0 {
		at += end
	} else if at = bytes.LastIndex(t[from:start], []byte("kind")); at >= 0 {
		at += from
	}
	if at > 0 {
		if f := d.fieldAt(at, at+len("kind")); f.syntax != noField {
			from := blankOrQuote.Skip(t, f.value)
			if kind := t[from:chars.Alnum.Skip(t, from)]; string(kind) == "Secret" || string(kind) == "SecretList" {
				return true
			}
		}
	}
	return bytes.Contains(after, []byte("Opaque"))
}
