package main

import (
	"bytes"
	"strings"

	"golang.org/x/net/publicsuffix"
)

// plainEndings are those under which a dotted name without a scheme is a host, and not a file or a member.
var plainEndings = bytes.Fields([]byte("com org net io"))

// addDomainAt adds the domain of the host that starts at line[start], if one does.
func (u usage) addDomainAt(line []byte, start int) {
	if start > 0 && strings.IndexByte(".-_@", line[start-1]) >= 0 {
		return
	}
	end := start
	for end < len(line) && (isLower(line[end]) || isDigit(line[end]) || line[end] == '.' || line[end] == '-') {
		end++
	}
	host := bytes.TrimRight(line[start:end], ".-")
	dot := bytes.LastIndexByte(host, '.')
	if dot < 0 || end < len(line) && (isUpper(line[end]) || line[end] == '_' || line[end] == '(') {
		return
	}
	isHost := bytes.HasSuffix(line[:start], []byte("://"))
	for _, ending := range plainEndings {
		isHost = isHost || bytes.Equal(host[dot+1:], ending)
	}
	if !isHost {
		return
	}
	if domain := registrableDomain(string(host)); domain != "" {
		u.of([]byte(domain)).plain++
	}
}

// registrableDomain returns the domain that a host's owner has from a registry, or "" if there is none. A customer of
// a hosting service has no such domain: for "tolvane.github.io" it is "github.io".
func registrableDomain(host string) string {
	suffix, ofRegistry := publicsuffix.PublicSuffix(host)
	for !ofRegistry {
		_, parent, hasParent := strings.Cut(suffix, ".")
		if !hasParent {
			return ""
		}
		suffix, ofRegistry = publicsuffix.PublicSuffix(parent)
	}
	labels, found := strings.CutSuffix(host, "."+suffix)
	if !found || labels == "" || strings.HasSuffix(labels, ".") {
		return ""
	}
	return host[strings.LastIndexByte(labels, '.')+1:]
}
