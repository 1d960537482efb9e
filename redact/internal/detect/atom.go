package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

// shape counts the bytes that decide which recognisers an atom needs.
type shape struct {
	digits, letters, dots, colons, joiners, ats, backslashes, others int
}

const (
	isDigit = iota
	isLetter
	isDot
	isColon
	isJoiner
	isAt
	isBackslash
	isOther
)

// shapeCounters has, for each byte, a one in the eight-bit counter of its class.
var shapeCounters = func() (counters [256]uint64) {
	for b := range counters {
		class := isOther
		switch {
		case chars.Digit[b]:
			class = isDigit
		case chars.Letter[b] || b >= 0x80:
			class = isLetter
		case b == '.':
			class = isDot
		case b == ':':
			class = isColon
		case b == '-' || b == '_':
			class = isJoiner
		case b == '@':
			class = isAt
		case b == '\\':
			class = isBackslash
		}
		counters[b] = 1 << (8 * class)
	}
	return counters
}()

func shapeOf(text []byte) (s shape) {
	for len(text) > 0 {
		var sum uint64
		part := text[:min(len(text), 255)]
		for _, b := range part {
			sum += shapeCounters[b]
		}
		count := func(class int) int { return int(uint8(sum >> (8 * class))) }
		s = shape{
			s.digits + count(isDigit), s.letters + count(isLetter), s.dots + count(isDot), s.colons + count(isColon),
			s.joiners + count(isJoiner), s.ats + count(isAt), s.backslashes + count(isBackslash), s.others + count(isOther),
		}
		text = text[len(part):]
	}
	return s
}

// analyse adds the spans and cues that the atom t[1:len(t)-1] has, whatever names are known.
func (d *Detector) analyse(t []byte) {
	start, end := 1, len(t)-1
	s := shapeOf(t[start:end])
	isAddress := d.structured(t, start, end, s)
	d.findKeywords(t)
	if s.letters > 0 {
		if !isAddress {
			d.findKeys(t, s)
		}
		d.findHeading(t)
		d.findEncoded(t, s)
		d.findDomainUsers(t, s)
		d.findPods(t, s)
	}
	d.findNumber(t, s)
	d.cueLineFormats(t, s)
}

var dottedNumberByte = chars.Digit.With(".")

// wholeID deals with an atom that is one UUID or IPv4 address, since logs hold millions of them.
func (d *Detector) wholeID(t []byte) bool {
	switch atom, end := t[1:len(t)-1], len(t)-1; {
	case isUUID(atom):
		if r := d.recognisers[findUUID]; r != nil {
			d.uuid(t, 1, end, r)
		}
	case len(atom) <= len("255.255.255.255") && dottedNumberByte.All(atom) && bytes.Count(atom, []byte(".")) == 3 &&
		!bytes.HasPrefix(atom, []byte("127.")): // a template may start with this
		d.ipv4s(t, 1, end)
	default:
		return false
	}
	return true
}

// structured finds the values in t[start:end] that their syntax gives away. It reports whether the text ends with
// the address of a Terraform resource.
func (d *Detector) structured(t []byte, start, end int, s shape) (isAddress bool) {
	if s.digits > 0 {
		if s.joiners >= 4 && end-start >= uuidLength {
			d.uuids(t, start, end)
		}
		if s.digits >= 4 && (s.dots >= 3 || s.joiners >= 3) {
			d.ipv4s(t, start, end)
		}
		if s.colons >= 2 || s.dots >= 33 {
			d.ipv6s(t, start, end)
		}
	}
	if s.colons >= 5 || s.joiners >= 5 || s.dots >= 2 && s.digits > 0 {
		d.macs(t, start, end)
	}
	if s.letters == 0 {
		return false
	}
	if s.digits > 0 && s.digits+s.letters >= bareUUIDLength {
		d.bareUUIDs(t, start, end)
	}
	if s.dots > 0 || s.ats > 0 || s.colons > 0 && s.others >= 2 {
		return d.dottedNames(t, start, end)
	}
	return false
}

// cueLineFormats notes the atoms by which a syslog line or a dump is known.
func (d *Detector) cueLineFormats(t []byte, s shape) {
	atom, before, after := t[1:len(t)-1], t[0], t[len(t)-1]
	if r := d.recognisers[findSyslogHost]; r != nil && after == ' ' {
		if isMonth(atom) || string(atom) == ":" && before == ']' || string(atom) == "kernel:" {
			d.cue(cueRecogniser, r, 1, len(t)-1)
		}
	}
	if r := d.recognisers[findDump]; r != nil && d.depth < maxDepth && opensDump(t, s) {
		d.cue(cueDump, r, 1, len(t)-1)
	}
}
