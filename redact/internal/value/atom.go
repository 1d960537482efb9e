package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

// Atom adds the spans and cues that the atom t[1:len(t)-1] has by itself.
func Atom(f *Found, t []byte) {
	start, end := 1, len(t)-1
	if wholeID(f, t) {
		return
	}
	s := shapeOf(t[start:end])
	isAddress := structured(f, t, start, end, s)
	mark := len(f.Candidates)
	f.FindKeywords(t)
	for _, c := range f.Candidates[mark:] {
		Read(f, t, c)
	}
	f.Candidates = f.Candidates[:mark]
	if s.letters > 0 {
		if !isAddress {
			f.CueKeys(t, s.colons)
		}
		encodedRuns(f, t, s)
		windowsNames(f, t, s)
		pods(f, t, s)
		dashedName(f, t, s)
		bareMACs(f, t, s)
		cuePerson(f, t)
		joinedNames(f, t, s)
		pathRoots(f, t, s)
		cueStatement(f, t, s)
		cueCommand(f, t)
	}
	cueNumber(f, t, s)
	cueHexAddress(f, t, s)
	cueSyslogHost(f, t)
	cueDump(f, t, s)
}

// Confirm settles the cue of a recogniser in the text around it. It returns the place up to which other cues of the
// same rule would show nothing new, or 0.
func Confirm(f *Found, page *record.Page, cue span.Span) (done int) {
	r, start, end := &f.All[cue.Rule], int(cue.Start), int(cue.End)
	switch r.Recogniser {
	case match.IPv4:
		confirmIPv4(f, page, r, start, end)
	case match.HexAddress:
		confirmHexAddress(f, page, r, start, end)
	case match.Card, match.IBAN, match.Phone:
		confirmNumber(f, page.Text, r, start)
	case match.URLPassword:
		confirmURLUser(f, page, r, start)
	case match.TerraformAddress:
		confirmInstanceKey(f, page, r, end)
	case match.SyslogHost:
		return confirmSyslogHost(f, page.Text, r, start, end)
	case match.HexID:
		confirmHexID(f, page, r, start, end)
	case match.Person:
		confirmPerson(f, page, r, start, end)
	case match.Statement:
		return confirmStatement(f, page, r, start)
	case match.Transcript:
		confirmCommand(f, page, start)
	case match.Dump:
		return confirmDump(f, page, r, start)
	}
	return 0
}

var dottedNumberByte = chars.Digit.With(".")

// wholeID deals with an atom that is one UUID or IPv4 address, since logs hold millions of them.
func wholeID(f *Found, t []byte) bool {
	switch atom, end := t[1:len(t)-1], len(t)-1; {
	case isUUID(atom):
		uuids(f, t, 1, end)
	case len(atom) >= len("1.1.1.1") && len(atom) <= len("255.255.255.255") && dottedNumberByte.All(atom) && bytes.Count(atom, []byte(".")) == 3 &&
		!bytes.HasPrefix(atom, []byte("127.")): // a template may start with this
		ipv4s(f, t, 1, end)
	default:
		return false
	}
	return true
}

// structured finds the values in t[start:end] that their syntax gives away. It reports whether the text ends with
// the address of a Terraform resource.
func structured(f *Found, t []byte, start, end int, s shape) (isAddress bool) {
	if s.digits > 0 {
		if s.joiners >= 4 && end-start >= uuidLength {
			uuids(f, t, start, end)
		}
		if s.digits >= 4 && (s.dots >= 3 || s.joiners >= 3) {
			ipv4s(f, t, start, end)
		}
		if s.colons >= 2 || s.dots >= 33 {
			ipv6s(f, t, start, end)
		}
	}
	if s.colons >= 5 || s.joiners >= 5 || s.dots >= 2 && s.digits > 0 {
		macs(f, t, start, end)
	}
	if s.letters == 0 {
		return false
	}
	if s.digits > 0 && s.digits+s.letters >= bareUUIDLength {
		bareUUIDs(f, t, start, end)
	}
	return (s.dots > 0 || s.ats > 0 || s.colons > 0 && s.slashes >= 2) && dottedNames(f, t, start, end)
}
