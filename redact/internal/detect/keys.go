package detect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/logalias/logalias/internal/text/chars"
)

// keyIndex finds the rules for a field's name. It is a trie of the names' letters and digits, read backwards.
type keyIndex struct {
	nodes []keyNode
}

type keyNode struct {
	// child and sibling are indexes into keyIndex.nodes, or 0.
	child, sibling int32
	letter         byte
	ends           []keyEnd
}

type keyEnd struct {
	rule *rule
	// open says that other words may stand before the key, and except that it is one of a rule's not_keys.
	open, except bool
}

func (x *keyIndex) next(node int32, letter byte) int32 {
	at := x.nodes[node].child
	for at != 0 && x.nodes[at].letter != letter {
		at = x.nodes[at].sibling
	}
	return at
}

func (x *keyIndex) add(r *rule) error {
	if x.nodes == nil {
		x.nodes = make([]keyNode, 1, 4096)
	}
	for i, key := range slices.Concat(r.Keys, r.NotKeys) {
		name, open := strings.CutPrefix(key, "*")
		node := int32(0)
		for at := len(name) - 1; at >= 0; at-- {
			letter := chars.ToLower(name[at])
			if !nameByte[letter] && letter != '/' {
				return fmt.Errorf("key %q may only hold letters, digits, and any of _ - . / after a leading *", key)
			}
			if quadSeparator[letter] {
				continue
			}
			parent := node
			if node = x.next(parent, letter); node == 0 {
				node = int32(len(x.nodes))
				x.nodes = append(x.nodes, keyNode{sibling: x.nodes[parent].child, letter: letter})
				x.nodes[parent].child = node
			}
		}
		if node == 0 {
			return fmt.Errorf("key %q has no letter", key)
		}
		x.nodes[node].ends = append(x.nodes[node].ends, keyEnd{r, open, i >= len(r.Keys)})
	}
	return nil
}

var (
	afterKey  = chars.NewSet("=:\"' \t>]")
	indexByte = chars.Digit.With("._")
)

// minGlued is the fewest letters of a key that is found at the end of a longer word, as in PGPASSWORD.
const minGlued = 6

// rulesFor appends the rules whose key the name ends with.
func (x *keyIndex) rulesFor(found []*rule, name []byte) []*rule {
	if x.nodes == nil {
		return found
	}
	if found = x.match(found, name); len(found) == 0 && len(name) > 0 && chars.Digit[name[len(name)-1]] {
		// A list's items are numbered: Names.member.1. So are passwords, but host0 is a device.
		stem := indexByte.SkipBack(name, len(name))
		isGlued := chars.Digit[name[stem]]
		name = name[:stem]
		if chars.HasSuffixFold(name, ".member") {
			name = name[:len(name)-len(".member")]
		}
		found = slices.DeleteFunc(x.match(found, name), func(r *rule) bool { return isGlued && r.kind != kindSecret })
	}
	return found
}

func (x *keyIndex) match(found []*rule, name []byte) []*rule {
	var buffer [4]*rule
	excepted, node, letters := buffer[:0], int32(0), 0
	for at := len(name) - 1; at >= 0; at-- {
		if quadSeparator[name[at]] && letters > 0 {
			continue
		}
		if node, letters = x.next(node, chars.ToLower(name[at])), letters+1; node == 0 {
			break
		}
		for _, end := range x.nodes[node].ends {
			lead := joiner.SkipBack(name, at)
			whole := lead == 0 || !chars.Alnum[name[lead-1]]
			startsWord := lead < at || chars.Digit[name[max(0, at-1)]] ||
				chars.Upper[name[at]] && at > 0 && (chars.Lower[name[at-1]] ||
					at+1 < len(name) && chars.Lower[name[at+1]])
			switch {
			case !whole && !(end.open && (startsWord || letters >= minGlued)):
			case end.except:
				excepted = append(excepted, end.rule)
			case !slices.Contains(found, end.rule):
				found = append(found, end.rule)
			}
		}
	}
	return slices.DeleteFunc(found, func(r *rule) bool { return slices.Contains(excepted, r) })
}

// findKeys notes the names of fields in an atom: the one at its end, and one that a colon joins to its value.
func (d *Detector) findKeys(t []byte, s shape) {
	end := len(t) - 1
	if s.colons == 1 && t[1] == ':' {
		d.cueKey(t, 2, end) // a Ruby symbol
	} else if s.colons > 0 {
		colon := indexIn(t, 1, end, ':')
		d.cueKey(t, 1, colon)
		// A prefix may be glued to the key, as in INFO:password:"x" or env:TOKEN=x.
		if last := max(1, nameByte.SkipBack(t, end-1)); t[end-1] == ':' && last > colon {
			d.cueKey(t, last, end-1)
		} else if t[end-1] != ':' && afterKey[t[end]] {
			d.cueKey(t, max(1, nameByte.SkipBack(t, end)), end)
		}
	} else if afterKey[t[end]] || t[end] == ',' || t[0] == ',' && chars.LineEnd[t[end]] {
		d.cueKey(t, 1, end)
	}
}

func (d *Detector) cueKey(t []byte, start, end int) {
	// The end of a path is a file's name, but that of a label such as kubernetes.io/hostname is a key.
	// Terraform's messages about an attribute start with its path, as in ".password: was null".
	if start >= end || t[start] == '.' && t[end] == ':' && t[start-1] != '"' &&
		!chars.HasPrefixFold(t[start:], ".docker") || (isSeparator[t[start]] || t[start] == '~') && t[end] != '=' &&
		isSeparator.Any(t[start+1:end]) {
		return
	}
	var buffer [4]*rule
	for _, r := range d.keys.rulesFor(buffer[:0], t[start:end]) {
		d.cue(cueKey, r, start, end)
	}
}
