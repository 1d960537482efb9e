package detect

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/rules"
)

// cutMark ends a word that is only the start of a name.
const cutMark = "..."

// Export returns n as it stands in a rules file, sorted.
func (n *Names) Export(c *Config) []rules.Learned {
	n.mutex.RLock()
	defer n.mutex.RUnlock()
	type source struct {
		kind Kind
		rule uint16
	}
	groups := map[source]*rules.Learned{}
	group := func(kind Kind, rule uint16) *rules.Learned {
		if groups[source{kind, rule}] == nil {
			groups[source{kind, rule}] = &rules.Learned{Kind: kind.Name(), Rule: c.rules[rule].ID}
		}
		return groups[source{kind, rule}]
	}
	for i := range n.entries {
		e := &n.entries[i]
		if e.roles&^startsPhrase == 0 {
			continue
		}
		into, name := group(e.kind, e.rule), string(n.key(e))
		switch {
		case e.roles&isCut != 0:
			into.Words = append(into.Words, name+cutMark)
		case e.roles&isWord != 0:
			into.Words = append(into.Words, name)
		default:
			into.Names = append(into.Names, name)
		}
	}
	for s, rule := range n.secrets.rules {
		into := group(kindSecret, rule)
		into.Digests = append(into.Digests, fmt.Sprintf("%05x:%d:%d:%x", s.gram, s.place.offset, s.place.length,
			s.digest))
	}
	var all []rules.Learned
	for _, key := range slices.SortedFunc(maps.Keys(groups), func(a, b source) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.rule, b.rule))
	}) {
		learned := groups[key]
		slices.Sort(learned.Words)
		slices.Sort(learned.Names)
		slices.Sort(learned.Digests)
		all = append(all, *learned)
	}
	return all
}

// Import adds what Export gave. Names of a rule that no longer exists are kept.
func (n *Names) Import(c *Config, all []rules.Learned) error {
	var h harvest
	for _, learned := range all {
		e := entry{kind: KindOf(learned.Kind), rule: c.learned.index}
		if e.kind == KindCount {
			return fmt.Errorf("learned: unknown kind %q", learned.Kind)
		}
		if at := slices.IndexFunc(c.rules, func(r rule) bool { return r.ID == learned.Rule }); at >= 0 &&
			learned.Rule != hideRuleID {
			e.rule = uint16(at)
		}
		for i, text := range slices.Concat(learned.Words, learned.Names) {
			text, cut := strings.CutSuffix(text, cutMark)
			name := []byte(text)
			_, end := chars.NextWord(name, 0)
			switch e.form = Word; {
			case len(name) > 2*maxName:
				return fmt.Errorf("learned: a name is longer than %d bytes", 2*maxName)
			case end < len(name):
				e.roles = isPhrase
			case i >= len(learned.Words):
				e.roles = isWholeName
			case cut:
				e.roles = isWord | isCut
			case e.kind == kindAccount && formOf(name) != UUID:
				e.roles, e.form = isWord, Account
			default:
				e.roles, e.form = isWord, formOf(name)
			}
			h.addName(name, e)
		}
		for i, text := range learned.Digests {
			s, digest := learnedSecret{rule: e.rule}, ""
			_, err := fmt.Sscanf(text, "%x:%d:%d:%s", &s.gram, &s.place.offset, &s.place.length, &digest)
			raw, _ := hex.DecodeString(digest)
			if err != nil || len(raw) != len(s.digest) || s.gram>>secretGramBits != 0 ||
				int(s.place.offset)+secretGram > int(s.place.length) {
				return fmt.Errorf("learned: digest %d of rule %q is damaged", i+1, learned.Rule)
			}
			s.digest = [16]byte(raw)
			h.secrets = append(h.secrets, s)
		}
	}
	return n.absorb(&h)
}

// LearnName adds name to names as if it had stood in a position of the given kind.
func (d *Detector) LearnName(config *Config, names *Names, kind Kind, name string) error {
	d.startLearning(config, names)
	d.spans = d.spans[:0]
	if t := []byte("\n" + name + "\n"); kindReadings[kind] == asSecret {
		d.secret(t, 1, len(t)-1, config.learned)
	} else if name != "" {
		d.read(t, 1, len(t)-1, config.learned, kindReadings[kind])
	}
	return names.absorb(d.harvest)
}
