package bundle

import (
	"net/netip"
	"path"
	"strconv"
	"strings"

	"github.com/logalias/logalias/rules"
)

type lineReader func(l *labeller, line string)

// lineReaders holds a reader for each form of the files in which a machine lists its names. Each checks the form of the
// line, since pam.d/passwd and an Ansible hosts file are something else.
var lineReaders = map[string]lineReader{
	"hostname": learnHostname, "uname": learnUname, "hosts": learnHosts, "passwd": learnPasswd, "group": learnGroup,
}

// maxIdentityFile is how much of such a file is read for its names: 100,000 accounts or more.
const maxIdentityFile = 16 << 20

// identityReader returns nil for any other file.
func (p *pass) identityReader(at place) lineReader {
	return knownLayouts().identities[path.Base(uncompressedName(p.fullPath(at)))]
}

func (l *labeller) learnIdentity(learn lineReader, text string) {
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			learn(l, line)
		}
	}
}

func learnHostname(l *labeller, line string) {
	if len(line) <= 253 && !strings.ContainsAny(line, " \t/=:(){}$\"'") {
		l.learnHost(line)
	}
}

// learnHost also learns the short name, by which logs and prompts call the machine.
func (l *labeller) learnHost(name string) {
	short, _, _ := strings.Cut(name, ".")
	if !strings.HasPrefix(short, "localhost") && !strings.HasPrefix(short, "ip6-") {
		l.learnName(rules.Host, name)
		l.learnName(rules.Host, short)
	}
}

func learnUname(l *labeller, line string) {
	if fields := strings.Fields(line); len(fields) > 2 && fields[0] == "Linux" {
		l.learnHost(fields[1])
	}
}

func learnHosts(l *labeller, line string) {
	line, _, _ = strings.Cut(line, "#")
	fields := strings.Fields(line)
	// A block list points other people's hosts at 0.0.0.0, and the multicast and broadcast names are the same
	// everywhere.
	address, err := netip.ParseAddr(fields[0])
	if err == nil && !address.IsUnspecified() && !address.IsMulticast() && fields[0] != "255.255.255.255" {
		for _, name := range fields[1:] {
			l.learnHost(name)
		}
	}
}

func learnPasswd(l *labeller, line string) {
	if fields := strings.Split(line, ":"); len(fields) == 7 && isPersonal(fields[2], fields[5]) {
		realName, _, _ := strings.Cut(fields[4], ",")
		l.learnName(rules.User, fields[0])
		l.learnName(rules.User, realName)
	}
}

func learnGroup(l *labeller, line string) {
	fields := strings.Split(line, ":")
	if len(fields) != 4 || strings.Trim(fields[2], "0123456789") != "" || fields[2] == "" {
		return
	}
	if isPersonal(fields[2], "") {
		l.learnName(rules.User, fields[0])
	}
	// An account from a directory service stands here, but not in passwd.
	for name := range strings.SplitSeq(fields[3], ",") {
		l.learnName(rules.User, name)
	}
}

// isPersonal tells a person's account or group from those of packages, which have ids below 1000, and from nobody.
func isPersonal(id, home string) bool {
	number, err := strconv.ParseUint(id, 10, 32)
	atHome := strings.HasPrefix(home, "/home/") || strings.HasPrefix(home, "/Users/")
	return err == nil && (number >= 1000 && number != 65534 || number >= 500 && atHome)
}
