package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

var resourceTypeByte = chars.Lower.With("0123456789_-")

// terraformAddress replaces the labels of the address that t[start:end] starts with. Unless it is sure that one stands
// here, a resource's type must be of a known provider. It reports whether the text ends with a label.
func (d *Detector) terraformAddress(t []byte, start, end int, r *rule, sure bool) (endsWithLabel bool) {
	if r == nil || t[start] == '.' && t[start-1] != ']' || isSeparator[t[start-1]] && !sure {
		return false
	}
	mark, at := len(d.spans), dot.Skip(t[:end], start)
	for at < end {
		stop := indexIn(t, at, end, '.')
		word := t[at:stop]
		if stop+1 >= end {
			break
		}
		from, to := stop+1, indexIn(t, stop+1, end, '.')
		n, label := namingOf(r, kindName), t[from:to]
		switch kind := string(word); {
		case kind == "data" || kind == "ephemeral" || kind == "root":
			at = from
			continue
		case kind == "var" || kind == "local" || kind == "output":
			if variable := d.recognisers[findVariable]; variable != nil {
				d.words(t, from, to, namingOf(variable, kindName).leniently())
			}
			to = end
		case kind == "provider" && to < end && d.in(d.terraformProviders, label):
			d.words(t, to+1, indexIn(t, to+1, end, '.'), n)
			to = end
		case !sure && to == end && d.in(d.extensions, label) && d.rarityOf(label) > generic, len(label) == 0:
			to = end
		case kind == "module" && (sure || string(label) != "exports" && t[to] != '('):
			d.label(t, from, to, n)
			endsWithLabel, sure = to == end, true
		case d.isResourceType(word, sure):
			d.label(t, from, to, n)
			endsWithLabel, to = to == end, end
		default:
			to = end
		}
		at = to + 1
	}
	if len(d.spans) > mark {
		d.cover(start, end)
	}
	return endsWithLabel
}

func (d *Detector) isResourceType(word []byte, sure bool) bool {
	provider, _, found := bytes.Cut(word, []byte("_"))
	return found && resourceTypeByte.All(word) && (sure || d.in(d.terraformProviders, provider) ||
		d.in(d.terraformProviders, word))
}

func (d *Detector) label(t []byte, start, end int, n naming) {
	d.cover(start-1, start)
	if !d.isWellKnown(t[start:end]) {
		d.words(t, start, end, n)
	}
	if r := d.recognisers[findAddress]; r != nil && t[end] == '[' {
		d.cue(cueRecogniser, r, end, end)
	}
}

// confirmInstanceKey finds the for_each key in the brackets that open at at.
func (d *Detector) confirmInstanceKey(r *rule, at int) {
	if d.text[at+1] == '"' {
		if end, closed := d.quotedEnd(at + 1); closed {
			d.confirmed(r, asName, at+2, end)
		}
	}
}
