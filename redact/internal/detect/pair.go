package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
)

// pairReach is how far apart the name and the value of a pair may stand. A line between them may have a long prefix.
const pairReach = 512

// confirmPair deals with a field called value, whose real name is the value of a field beside it: in lists of
// environment variables, headers, cookies, parameters and tags.
func (d *Detector) confirmPair(r *rule, f field) {
	if value := d.text[f.value]; f.syntax == directive || value == '{' || value == '(' || chars.LineEnd[value] {
		return
	}
	start, end := d.siblings(f)
	if d.isMarkedSecret(start, end) || f.quotedKey && d.text[start-1] == '{' && d.inCookies(start) {
		d.fieldValue(r, f)
		return
	}
	name, taken := d.pairName(start, f.keyStart)
	opens := d.text[start-1]
	if name == nil && !taken && (opens == '{' || opens == '-') {
		name, _ = d.pairName(f.value, end)
	}
	if name == nil && !taken && opens == '{' {
		name = d.objectName(start - 1)
	}
	if string(name) == "Name" {
		name = []byte("name_tag") // unlike other fields called name, a cloud's Name tag is always somebody's choice
	}
	var buffer [4]*rule
	for _, named := range d.keys.rulesFor(buffer[:0], name) {
		if named.recogniser != findPair && named.recogniser != findSecretData {
			d.fieldValue(named, f)
		}
	}
}

var (
	boundByte    = chars.NewSet("{}-<")
	notBoundByte = boundByte.Inverse()
)

// siblings returns the range around a field that belongs to the same object.
func (d *Detector) siblings(f field) (start, end int) {
	t := d.text
	isBound := func(i int) bool {
		return boundByte[t[i]] && (t[i] == '{' || t[i] == '}' || t[i] == '-' && t[i+1] == ' ' && chars.Space[t[i-1]] ||
			bytes.HasPrefix(t[i:], []byte("<item>")) || bytes.HasPrefix(t[i:], []byte("<member>")))
	}
	first := max(1, f.keyStart-d.reach(pairReach))
	for start = f.keyStart; start > first && !isBound(start-1); {
		start = first + notBoundByte.SkipBack(t[first:], start-1-first)
	}
	if end = f.value; chars.Quote[t[end]] {
		end, _ = d.quotedEnd(end)
	}
	for stop := d.ahead(end, pairReach); end < stop && !isBound(end); {
		end = notBoundByte.Skip(t[:stop], end+1)
	}
	return start, d.spend(start, end)
}

// pairName returns the value of the last field called name or key in text[start:end], unless it has its value already.
func (d *Detector) pairName(start, end int) (name []byte, taken bool) {
	t := d.text
	for at := end - 1; at >= start+len("key"); at-- {
		if !afterKey[t[at]] || !chars.Letter[t[at-1]] {
			continue
		}
		key := t[max(start, chars.Letter.SkipBack(t[:at], at)):at]
		isValue := chars.EqualsAny(key, "value")
		if !isValue && !chars.EqualsAny(key, "name", "key", "parameterkey", "tagkey", "optionname", "variable") {
			continue
		}
		if f := d.fieldAt(at-len(key), at); f.syntax != noField && f.value < end {
			if isValue {
				return nil, true
			}
			from := blankOrQuote.Skip(t, f.value)
			if open, _ := d.openingQuote(f); open > 0 {
				from = open + 1
			}
			return t[from:bareNameByte.Skip(t[:max(from, end)], from)], false
		}
	}
	return nil, false
}

// objectName returns the quoted key or label of the object that opens at open.
func (d *Detector) objectName(open int) []byte {
	before := bytes.TrimRight(d.text[max(0, open-maxName):open], " :=")
	if end := len(before) - 1; end > 0 && before[end] == '"' {
		return before[nameByte.SkipBack(before, end):end]
	}
	return nil
}

// isMarkedSecret reports whether a field in text[start:end] says that the value beside it is secret.
func (d *Detector) isMarkedSecret(start, end int) bool {
	text := d.text[start:end]
	for _, mark := range [...]string{"SecureString", `"httpOnly"`, `"keyName"`, `"min_special"`,
		"vault.azure.net/secrets/"} {
		if bytes.Contains(text, []byte(mark)) {
			return true
		}
	}
	for at := 0; ; {
		next := bytes.Index(text[at:], []byte("true"))
		if next < 0 {
			return false
		}
		if word := d.wordBefore(start + at + next); chars.EqualsAny(word, "sensitive", "masked", "secret",
			"issecret", "secured") {
			return true
		}
		at += next + len("true")
	}
}
