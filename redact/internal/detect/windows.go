package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

// findDomainUsers finds DOMAIN\user and \\server\share in an atom.
func (d *Detector) findDomainUsers(t []byte, s shape) {
	r := d.recognisers[findDomainUser]
	if r == nil || s.backslashes == 0 {
		return
	}
	end := 1 + sentenceEnd.SkipBack(t[1:], len(t)-2)
	slash := indexIn(t, 1, end, '\\')
	if slash+2 >= end {
		return
	}
	if t[slash+1] == '\\' && !chars.Alnum[t[slash-1]] && (t[slash-1] != ':' || slash > 3) {
		server := nameByte.Skip(t[:end], slash+2)
		if server > slash+3 && server+1 < end && t[server] == '\\' &&
			!chars.EqualsAny(t[slash+2:server], "wsl.localhost", "tsclient") {
			d.hostValue(t, slash+2, server, r)
			d.path(t, server+1, end, namingOf(r, kindPath))
		}
		return
	}
	const maxNetBIOSName = 15
	start := max(1, nameByte.SkipBack(t, slash))
	domain, user := t[start:slash], bytes.TrimSuffix(t[slash+1:end], []byte("$"))
	isDomain := len(domain) >= 2 && len(domain) <= maxNetBIOSName && headingByte.All(domain) && chars.Upper[domain[0]] &&
		!isBuiltinDomain(domain) && !bytes.HasPrefix(domain, []byte("HK")) &&
		!chars.EqualsAny(domain, "root", "acpi", "pci", "usb", "hid", "swd", "scsi", "software", "system", "global",
			"local")
	if s.backslashes == 1 && (isDomain || string(domain) == "AzureAD") && len(user) >= 2 && nameByte.All(user) &&
		!isSeparator[t[start-1]] &&
		d.beforeExtension(user, 0, len(user)) == len(user) {
		d.user(t, start, slash+1+len(user), namingOf(r, kindUser))
	}
}
