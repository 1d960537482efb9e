package match

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

// keyIndex finds the rules for a field's name. It is a trie of the names' letters and digits, read backwards.
type keyIndex struct {
	nodes []keyNode
	// last has the node of each byte that a key ends with.
	last [256]int32
}

type keyNode struct {
	// child and sibling are indexes into keyIndex.nodes, or 0.
	child, sibling int32
	letter         byte
	ends           []keyEnd
}

type keyEnd struct {
	rule *Rule
	// hasLead and hasTail say that other words may stand before and after the key.
	hasLead, hasTail bool
	// isException marks one of a rule's not_keys.
	isException bool
}

// keySeparator holds the bytes that may part the words of a key, or not, as the writer likes.
var keySeparator = chars.Joiner.With(". ")

func (x *keyIndex) next(node int32, letter byte) int32 {
	if node == 0 {
		return x.last[letter]
	}
	at := x.nodes[node].child
	for at != 0 && x.nodes[at].letter != letter {
		at = x.nodes[at].sibling
	}
	return at
}

func (x *keyIndex) add(r *Rule) error {
	if x.nodes == nil {
		x.nodes = make([]keyNode, 1, 8192)
	}
	for i, key := range slices.Concat(r.Keys, r.NotKeys) {
		end := keyEnd{rule: r, isException: i >= len(r.Keys)}
		name, hasLead := strings.CutPrefix(key, "*")
		name, end.hasTail = strings.CutSuffix(name, "*")
		end.hasLead = hasLead
		node := int32(0)
		for at := len(name) - 1; at >= 0; at-- {
			letter := chars.ToLower(name[at])
			if !chars.NameByte[letter] && letter != '/' && letter < utf8.RuneSelf {
				return fmt.Errorf("key %q may only hold letters, digits, and any of _ - . / with a * at either end", key)
			}
			if !keySeparator[letter] {
				node = x.grow(node, letter)
			}
		}
		if node == 0 {
			return fmt.Errorf("key %q has no letter", key)
		}
		if r.Recogniser != SecretData {
			x.nodes[node].ends = append(x.nodes[node].ends, end)
		}
	}
	return nil
}

// grow returns the child of a node for a letter, and adds it if it is new.
func (x *keyIndex) grow(parent int32, letter byte) int32 {
	if node := x.next(parent, letter); node != 0 {
		return node
	}
	node := int32(len(x.nodes))
	x.nodes = append(x.nodes, keyNode{sibling: x.nodes[parent].child, letter: letter})
	if x.nodes[parent].child = node; parent == 0 {
		x.last[letter] = node
	}
	return node
}

// minGlued is the fewest letters of a key that is found at the end of a longer word, as in PGPASSWORD.
const minGlued = 6

// ending appends the rules with a key that name ends with. With inner, other words came after name.
func (c *Rules) ending(found, excepted []*Rule, name []byte, inner bool) (_, _ []*Rule) {
	x, node, letters := &c.keys, int32(0), 0
	for at := len(name) - 1; at >= 0; at-- {
		if keySeparator[name[at]] && letters > 0 {
			continue
		}
		if node, letters = x.next(node, chars.ToLower(name[at])), letters+1; node == 0 {
			break
		}
		for _, end := range x.nodes[node].ends {
			lead := leadByte.SkipBack(name, at)
			isWhole := lead == 0 || !chars.Alnum[name[lead-1]]
			switch fits := isWhole || end.hasLead && (lead < at || startsPart(name, at) || letters >= minGlued); {
			case !fits || inner && !end.hasTail:
			case !isWhole && c.words.IsAlias(name[chars.Alnum.SkipBack(name, at):chars.Alnum.Skip(name, at)]):
				// An alias may end like a key by chance, as ANON5RNIW2PW does.
			case end.isException:
				excepted = append(excepted, end.rule)
			case !slices.Contains(found, end.rule):
				found = append(found, end.rule)
			}
		}
	}
	return found, excepted
}

var leadByte = chars.Joiner.With(" ")

// startsPart reports whether a digit or a change of case parts name[at] from the letter before it.
func startsPart(name []byte, at int) bool {
	return at > 0 && (chars.Digit[name[at-1]] != chars.Digit[name[at]] ||
		chars.Upper[name[at]] && (chars.Lower[name[at-1]] || at+1 < len(name) && chars.Lower[name[at+1]]))
}

var indexByte = chars.Digit.With("._")

// maxKey is the longest name of a field.
const maxKey = 256

// ForKey appends to found, which is empty, the rules for the name of a field.
func (c *Rules) ForKey(found []*Rule, name []byte) []*Rule {
	if name = name[max(0, len(name)-maxKey):]; len(c.keys.nodes) == 0 || len(name) == 0 {
		return found
	}
	var buffer [8]*Rule
	found, excepted := c.ending(found, buffer[:0], name, false)
	if stem := indexByte.SkipBack(name, len(name)); len(found)+len(excepted) == 0 && chars.Digit[name[len(name)-1]] {
		// A list's items are numbered: Names.member.1. So are passwords, but host0 is a device.
		isGlued := chars.Digit[name[stem]]
		found, excepted = c.ending(found, excepted, bytes.TrimSuffix(name[:stem], []byte(".member")), false)
		found = slices.DeleteFunc(found, func(r *Rule) bool { return isGlued && r.Kind != span.SecretKind })
	}
	// The words of the last dotted part are taken off one by one, as far as one that makes the field a setting.
	for end, words := len(name), 0; words < 4; words++ {
		start := end - 1
		for start > 0 && chars.Alnum[name[start-1]] && !startsPart(name, start) {
			start--
		}
		if c.words.SettingWords.Has(name[start:end]) {
			break
		}
		if end = leadByte.SkipBack(name, start); end == 0 || !chars.Alnum[name[end-1]] {
			break
		}
		found, excepted = c.ending(found, excepted, name[:end], true)
	}
	return slices.DeleteFunc(found, func(r *Rule) bool { return slices.Contains(excepted, r) })
}

// ForList is ForKey for the name of a list, which may be the plural of a key.
func (c *Rules) ForList(found []*Rule, name []byte) []*Rule {
	if found = c.ForKey(found, name); len(name) > 3 && chars.ToLower(name[len(name)-1]) == 's' {
		var buffer [4]*Rule
		for _, r := range c.ForKey(buffer[:0], name[:len(name)-1]) {
			// Lists called secrets, tokens or keys mostly hold names.
			if !slices.Contains(found, r) && (r.Kind != span.SecretKind || r.Grade != span.Weak) {
				found = append(found, r)
			}
		}
	}
	return found
}

// ForLabel is ForKey for two words with a blank between them. It leaves out the rules that the last word has by itself.
func (c *Rules) ForLabel(found []*Rule, label []byte, lastWord int) []*Rule {
	if found = c.ForKey(found, label); len(found) == 0 {
		return found
	}
	var buffer [8]*Rule
	own := c.ForKey(buffer[:0], label[len(label)-lastWord:])
	return slices.DeleteFunc(found, func(r *Rule) bool {
		return slices.Contains(own, r) || needsOwnKey(r) || r.Grade == span.Likely && r.Kind == span.SecretKind
	})
}

// ForPair is ForKey for the name that a field called value gets from its neighbour.
func (c *Rules) ForPair(found []*Rule, name []byte) []*Rule {
	if string(name) == "Name" {
		name = []byte("name_tag") // unlike other fields called name, a cloud's Name tag is always somebody's choice
	}
	return slices.DeleteFunc(c.ForKey(found, name), needsOwnKey)
}

// needsOwnKey reports whether a rule applies only to a field that has its key right before it.
func needsOwnKey(r *Rule) bool { return r.Recogniser == Pair || r.IsPublic }

// ForColumn is ForKey for the heading of a table's column.
func (c *Rules) ForColumn(found []*Rule, heading []byte) []*Rule {
	if named := c.columns[string(heading)]; len(named) > 0 {
		return append(found, named...)
	}
	return slices.DeleteFunc(c.ForKey(found, heading), needsOwnKey)
}

// CueKeys notes the names of fields in the atom t[1:len(t)-1]: the one at its end, and one that a colon joins to its
// value.
func (m *Matcher) CueKeys(t []byte, colons int) {
	end := len(t) - 1
	if wide := bytes.Index(t, record.WideColon); wide > 0 {
		m.cueKey(t, max(1, chars.NameByte.SkipBack(t, wide)), wide)
	}
	switch {
	case colons == 1 && t[1] == ':':
		m.cueKey(t, 2, end) // a Ruby symbol
	case colons > 0:
		colon := chars.IndexIn(t, 1, end, ':')
		// With a slash it is an image and its tag, unless it is a switch such as /user:x.
		isSwitch := t[0] == ' ' && t[1] == '/' && chars.Letter.All(t[2:colon])
		if !chars.Slash.Any(t[1:colon]) || colon == end-1 || isSwitch {
			m.cueKey(t, 1, colon)
		}
		// A prefix may be glued to the key, as in INFO:password:"x" or env:TOKEN=x.
		if last := max(1, chars.NameByte.SkipBack(t, end-1)); t[end-1] == ':' && last > colon {
			m.cueKey(t, last, end-1)
		} else if t[end-1] != ':' && record.AfterKey[t[end]] {
			m.cueKey(t, max(1, chars.NameByte.SkipBack(t, end)), end)
		}
	case record.AfterKey[t[end]] || record.OpensEnclosed(t[end]) || record.EnclosesKey(t[0], t[end]):
		m.cueKey(t, 1, end)
	}
}

var emphasis, dot = chars.NewSet("*"), chars.NewSet(".")

func (m *Matcher) cueKey(t []byte, start, end int) {
	if start < end && t[start] == '*' {
		start, end = emphasis.Trim(t, start, end) // Markdown's
	}
	if t[end-1] == '.' && end > start+1 && t[end-2] == '.' {
		end = dot.SkipBack(t, end) // a row of dots leads to the value
	}
	if start >= end {
		return
	}
	// Terraform's messages about an attribute start with its path, as in ".password: was null".
	isAttributePath := t[start] == '.' && t[end] == ':' && t[start-1] != '"' && !chars.HasPrefixFold(t[start:], ".docker")
	// The end of a path is a file's name, but that of a label such as kubernetes.io/hostname is a key.
	isFile := (chars.Slash[t[start]] || t[start] == '~') && t[end] != '=' && chars.Slash.Any(t[start+1:end])
	if isAttributePath || isFile {
		return
	}
	var buffer [8]*Rule
	for _, r := range m.ForKey(buffer[:0], t[start:end]) {
		m.Cue(span.KeyCue, r, start, end)
	}
}
