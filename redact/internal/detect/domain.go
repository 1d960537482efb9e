package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
)

// lastLabel returns the start of the last label of name.
func lastLabel(name []byte) int { return bytes.LastIndexByte(name, '.') + 1 }

func firstLabel(name []byte) []byte { return name[:indexIn(name, 0, len(name), '.')] }

func isPrivateTLD(label []byte) bool {
	return chars.EqualsAny(label, "local", "internal", "lan", "corp", "home", "localdomain", "intranet", "intra", "svc",
		"consul",
		"test", "example", "invalid", "private", "localhost", "loc", "priv")
}

// isHostName reports whether name has several labels, and a last one that a host's name can have.
func (d *Detector) isHostName(name []byte) bool {
	last := lastLabel(name)
	return last > 1 && len(name) <= maxName && (isPrivateTLD(name[last:]) || d.in(d.topLevelDomains, name[last:]))
}

// isFileName reports whether what could be a host's name is rather that of a file or a systemd unit.
func (d *Detector) isFileName(name []byte) bool {
	last := lastLabel(name)
	return d.in(d.extensions, name[last:]) && (len(name)-last > 2 || !chars.Letter.Any(name[:last]) ||
		chars.Digit[name[0]])
}

// suffixStart returns where the public suffix of a host's name starts. It leaves at least one label before it. A
// suffix that names a town or an institution counts as private.
func (d *Detector) suffixStart(name []byte) int {
	start := lastLabel(name)
	if chars.HasSuffixFold(name, alias.DomainSuffix) && d.isHostName(name[:start-1]) {
		name = name[:start-1]
		start = lastLabel(name)
	}
	if longer := lastLabel(name[:max(0, start-1)]); longer > 0 && len(name)-start == len("uk") &&
		isCategory(name[longer:start-1]) {
		return longer
	}
	return start
}

// isCategory reports whether countries use label for a sort of owner, as in co.uk.
func isCategory(label []byte) bool {
	return chars.EqualsAny(label, "co", "com", "org", "net", "ac", "edu", "gov", "gob", "gouv", "go", "or", "ne", "mil",
		"ltd", "biz")
}

// domainStart returns where the registrable domain of a host's name starts.
func (d *Detector) domainStart(name []byte) int {
	return lastLabel(name[:max(0, d.suffixStart(name)-1)])
}

// isPublicHost reports whether name lies in the domain of a public service.
func (d *Detector) isPublicHost(name []byte) bool {
	if !d.isHostName(name) {
		return false
	}
	domain := name[d.domainStart(name):]
	if d.in(d.publicDomains, domain) {
		return true
	}
	d.scratch = append(chars.AppendFold(d.scratch[:0], firstLabel(domain)), ".*"...)
	return has(d.publicDomains, d.scratch) && !isPrivateTLD(name[lastLabel(name):])
}

// providerStart returns where the longest suffix starts below which a provider gives out names, or -1.
func (d *Detector) providerStart(name []byte) int {
	var buffer [2 * maxName]byte
	plain, found := len(buffer), -1
	name = bytes.TrimSuffix(name, []byte(".cn"))
	for end := len(name); end > 0; {
		start := lastLabel(name[:end])
		if label := name[start:end]; !isRegion(label) {
			if plain < len(buffer) {
				plain--
				buffer[plain] = '.'
			}
			plain -= len(label)
			copy(buffer[plain:], label)
			// The public suffix list also has domains below which only their owner has names, such as googleapis.com.
			if suffix := buffer[plain:]; d.in(d.providerDomains, suffix) ||
				has(d.hostingSuffixes, d.scratch) && !has(d.publicDomains, d.scratch) {
				found = start
			}
		}
		end = start - 1
	}
	return found
}

// isRegion reports whether a label is like us-east-1.
func isRegion(label []byte) bool {
	n := len(label)
	return n >= len("us-west-1") && label[2] == '-' && label[n-2] == '-' && chars.Digit[label[n-1]] &&
		!chars.Digit.Any(label[:n-1]) &&
		chars.EqualsAny(label[:2], "us", "eu", "ap", "ca", "sa", "me", "af", "cn", "il", "mx")
}
