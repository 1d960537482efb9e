package names

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/redact/internal/value"
	"github.com/logalias/logalias/rules"
)

// cutMark ends a word that is only the start of a name.
const cutMark = "..."

// group is what the names of one entry of a learned file have in common.
type group struct {
	kind      span.Kind
	rule      int
	grade     span.Grade
	isObscure bool
}

// publicGroup holds the words in public use, which are no rule's.
var publicGroup = group{kind: span.NameKind, rule: -1}

// Export returns s as it stands in a rules file, sorted.
func (s *Store) Export(all *match.Rules) []rules.Learned {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	groups := map[group]*rules.Learned{}
	into := func(g group) *rules.Learned {
		if groups[g] == nil {
			groups[g] = &rules.Learned{Kind: g.kind.Name(), Grade: g.grade.Name(), Obscure: g.isObscure}
			if g != publicGroup {
				groups[g].Rule = all.All[g.rule].ID
			}
		}
		return groups[g]
	}
	secret := s.secretNames()
	for key, e := range s.words.each() {
		name := string(key)
		if e.Marks&InPublicUse != 0 && !secret[name] {
			into(publicGroup).Public = append(into(publicGroup).Public, name)
		}
		if e.Lesson != span.NoLesson && !secret[name] {
			addName(into(group{e.Kind, int(e.Rule), e.Grade, e.Lesson == span.ObscureWord}), name, e.Lesson)
		}
	}
	given := map[[16]byte]bool{}
	for _, secret := range s.secrets.entries.each() {
		if secret.gram&isGiven != 0 {
			given[secret.digest] = true
		}
	}
	for _, secret := range s.secrets.entries.each() {
		if !given[secret.digest] {
			addDigest(into(group{kind: span.SecretKind, rule: int(secret.rule)}), *secret)
		}
	}
	var learned []rules.Learned
	for _, g := range slices.SortedFunc(maps.Keys(groups), compareGroups) {
		l := groups[g]
		for _, list := range []*rules.Lines{&l.Words, &l.Names, &l.Parts, &l.Public, &l.Digests, &l.WeakDigests} {
			slices.Sort(*list)
			*list = slices.Compact(*list)
		}
		learned = append(learned, *l)
	}
	return learned
}

func compareGroups(a, b group) int {
	order := cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.rule, b.rule), cmp.Compare(b.grade, a.grade))
	if order == 0 && a.isObscure != b.isObscure {
		if order = -1; a.isObscure {
			order = 1
		}
	}
	return order
}

func addName(l *rules.Learned, name string, lesson span.Lesson) {
	switch lesson {
	case span.NamePart:
		l.Parts = append(l.Parts, name)
	case span.WholeName:
		l.Names = append(l.Names, name)
	case span.CutWord:
		l.Words = append(l.Words, name+cutMark)
	default:
		l.Words = append(l.Words, name)
	}
}

func addDigest(l *rules.Learned, s secret) {
	list := &l.Digests
	if s.gram&isWeak != 0 {
		list = &l.WeakDigests
	}
	*list = append(*list, fmt.Sprintf("%05x:%d:%d:%x", uint32(s.gram.stored()), s.offset, s.length, s.digest))
}

// secretNames returns the names that would give a strong secret away, since it also stood where a name belongs: itself,
// its words, and their starts.
func (s *Store) secretNames() map[string]bool {
	hashes, names := map[uint32]bool{}, map[string]bool{}
	for _, secret := range s.secrets.entries.each() {
		if secret.gram&isWeak == 0 || secret.gram&isGiven != 0 {
			hashes[secret.name] = true
		}
	}
	for key, e := range s.words.each() {
		if e.Lesson == span.NoLesson || !hashes[nameHash(key)] {
			continue
		}
		names[string(key)] = true
		for start, end := chars.NextWord(key, 0); start < end; start, end = chars.NextWord(key, end) {
			for cut := end; cut > start; cut-- {
				if chars.Digit.All(key[cut:end]) || s.words.get(key[start:cut]).Lesson == span.CutWord {
					names[string(key[start:cut])] = true
				}
			}
		}
	}
	return names
}

// Import adds what Export gave. Names of a rule that no longer exists are kept.
func (s *Store) Import(all *match.Rules, learned []rules.Learned) error {
	var h Harvest
	for _, l := range learned {
		e := Evidence{Kind: span.KindOf(l.Kind), Rule: all.Learned.Index, Grade: span.GradeOf(l.Grade, span.Stored)}
		if e.Kind == span.KindCount {
			return fmt.Errorf("learned: unknown kind %q", l.Kind)
		}
		if r := all.ByID(l.Rule); r != nil && r != all.Hide {
			e.Rule = r.Index
		}
		if err := cmp.Or(h.importNames(l, e), h.importDigests(l.Digests, 0, l.Rule, e.Rule),
			h.importDigests(l.WeakDigests, isWeak, l.Rule, e.Rule)); err != nil {
			return err
		}
	}
	h.Pin()
	return s.Absorb(&h)
}

func (h *Harvest) importNames(l rules.Learned, e Evidence) error {
	wordLesson := span.RareWord
	if l.Obscure {
		wordLesson = span.ObscureWord
	}
	for lesson, list := range map[span.Lesson]rules.Lines{
		wordLesson: l.Words, span.WholeName: l.Names, span.NamePart: l.Parts, span.PublicUse: l.Public,
	} {
		for _, text := range list {
			text, isCut := strings.CutSuffix(text, cutMark)
			name := []byte(text)
			_, end := chars.NextWord(name, 0)
			switch e.Form, e.Lesson = span.Word, lesson; {
			case len(name) > 2*maxName:
				return fmt.Errorf("learned: a name is longer than %d bytes", 2*maxName)
			case lesson == span.PublicUse:
				h.addName(name, Evidence{Marks: InPublicUse})
				continue
			case end < len(name):
				e.Lesson = span.WholeName
			case lesson != wordLesson:
			case isCut:
				e.Lesson = span.CutWord
			case e.Kind == span.AccountKind && value.FormOf(name) != span.UUID:
				e.Form = span.Account
			default:
				e.Form = value.FormOf(name)
			}
			h.addName(name, e)
		}
	}
	return nil
}

func (h *Harvest) importDigests(digests rules.Lines, flags gram, ruleID string, rule uint16) error {
	size := strongGram
	if flags&isWeak != 0 {
		size = weakGram
	}
	for i, text := range digests {
		s, digest := secret{rule: rule}, ""
		_, err := fmt.Sscanf(text, "%x:%d:%d:%s", &s.gram, &s.offset, &s.length, &digest)
		raw, _ := hex.DecodeString(digest)
		if err != nil || len(raw) != len(s.digest) || s.gram != s.gram.stored() || int(s.offset)+size > int(s.length) {
			return fmt.Errorf("learned: digest %d of rule %q is damaged", i+1, ruleID)
		}
		s.digest, s.gram = [16]byte(raw), s.gram|flags
		h.secrets = append(h.secrets, s)
	}
	return nil
}
