package names

import (
	"math/bits"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/text/scan"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/redact/internal/value"
)

// Search finds the words of one Store wherever their verdict reaches. It serves one goroutine, and adds its spans and
// cues to Found.
type Search struct {
	Found *value.Found
	store *Store
	key   []byte
}

// Open readies x for a Store, which doesn't change until Close. It returns a number that stands for the contents.
func (x *Search) Open(found *value.Found, store *Store) (version uint64) {
	if x.Found, x.store = found, store; store == nil {
		return 0
	}
	store.mutex.RLock()
	return store.version
}

// Share readies x for the Store that another Search has open.
func (x *Search) Share(found *value.Found, other *Search) { x.Found, x.store = found, other.store }

// Close lets the Store change again.
func (x *Search) Close() {
	if x.store != nil {
		x.store.mutex.RUnlock()
	}
}

// IsEmpty reports whether there is nothing to look for.
func (x *Search) IsEmpty() bool {
	return x.store == nil || x.store.words.entries.count+x.store.secrets.entries.count == 0
}

func (x *Search) evidence(word []byte) Evidence {
	if len(word) == 0 || x.store.words.lacks(word) && scan.IsASCII(word) {
		return Evidence{}
	}
	x.key = appendWord(x.key[:0], word)
	return x.store.words.get(x.key)
}

// Spares reports whether the word that a rule has found in its position is public after all.
func (x *Search) Spares(t []byte, s span.Span) bool {
	if s.Grade >= span.Certain || s.Form != span.Word && s.Form != span.Domain || x.IsEmpty() {
		return false
	}
	e := x.evidence(TextOf(t, s))
	if e.Lesson == span.NoLesson {
		e.Grade, e.Lesson = s.Grade, max(s.Lesson, span.NamePart) // it was found in a position that teaches nothing
	}
	return e.Marks&InPublicUse != 0 && e.Verdict() < InItsPositions
}

// Atom finds what is known in the atom t[1:len(t)-1]. In source code only secrets are looked for, since a name there is
// as likely to be part of an identifier.
func (x *Search) Atom(t []byte, secretsOnly bool) {
	if x.IsEmpty() {
		return
	}
	if x.store.secrets.entries.count > 0 {
		x.secretsIn(t)
	}
	if x.store.words.entries.count == 0 || secretsOnly {
		return
	}
	atom, compoundEnd := t[:len(t)-1], 0
	for start, end := chars.NextWord(atom, 1); start < end; start, end = chars.NextWord(atom, end) {
		e := x.evidence(t[start:end])
		verdict := e.Verdict()
		if verdict < Everywhere && end-start > value.MinSpreading {
			x.inside(t, start, end)
		}
		switch {
		case e.Marks&Kept != 0 && e.Grade != span.Forced:
			x.Found.Keep(start, end)
		case verdict == Everywhere && !isFraction(t, start, end):
			x.emit(start, end, e)
		case verdict == InNames:
			x.wholeName(t, start, end, e)
		}
		if verdict >= BesidePrivateWords && start >= compoundEnd && (chars.Joiner[t[start-1]] || chars.Joiner[t[end]]) {
			compoundEnd = x.compound(t, start, end)
		}
		if verdict >= BesidePrivateWords && t[end] == '.' && end+1 < len(atom) {
			x.dotted(t, start, end, e)
		}
		if end-start == cutBeforePlus && t[end] == '+' && verdict < Everywhere {
			x.beforePlus(t, start, end)
		}
		if start == 1 && escapeLetters[t[0]] != "" && verdict < Everywhere {
			x.afterEscape(t, end)
		}
		if e.Marks&startsPhrase != 0 && !x.phrases(t, start, end) {
			x.cue(span.PhraseCue, start, end)
		}
		if e.mayStartName() && chars.Upper[t[start]] && t[end] == ' ' {
			x.cue(span.TitleCue, start, end)
		}
	}
}

// cutBeforePlus is the number of letters that ps shows of a long user name, before a plus sign.
const cutBeforePlus = 7

// beforePlus replaces the word t[start:end] if it is all but the last letter of a name that a column has cut short.
func (x *Search) beforePlus(t []byte, start, end int) {
	for _, last := range []byte("abcdefghijklmnopqrstuvwxyz0123456789") {
		x.key = append(appendWord(x.key[:0], t[start:end]), last)
		if e := x.store.words.get(x.key); e.Kind == span.UserKind && e.Verdict() == Everywhere {
			x.emit(start, end, e)
			return
		}
	}
}

// escapeLetters has the letters whose escapes stand for a control character.
var escapeLetters = [256]string{'\t': "t", '\n': "n", '\r': "r", '\f': "bf"}

// afterEscape replaces the first word of an atom if it is a known one but for its first letter, which a backslash may
// have turned into an escape, as in \tolvane.
func (x *Search) afterEscape(t []byte, end int) {
	for _, letter := range []byte(escapeLetters[t[0]]) {
		x.key = appendWord(append(x.key[:0], letter), t[1:end])
		if e := x.store.words.get(x.key); e.Lesson == span.RareWord && e.Verdict() == Everywhere &&
			x.Found.Words.Rarity(t[1:end]).IsUncommon() {
			x.emit(1, end, e)
		}
	}
}

func (x *Search) cue(form span.Form, start, end int) {
	x.Found.Cues = append(x.Found.Cues, span.Span{Start: int32(start), End: int32(end), Form: form})
}

// Confirm settles a cue in the whole text.
func (x *Search) Confirm(t []byte, cue span.Span) {
	switch start, end := int(cue.Start), int(cue.End); cue.Form {
	case span.WholeNameCue:
		if e := x.evidence(t[start:end]); isWholeValue(t, start, end) || e.Kind == span.HostKind && isHostColumn(t, start, end) {
			x.emit(start, end, e)
		}
	case span.PhraseCue:
		x.phrases(t, start, end)
	case span.TitleCue:
		x.title(t, start, end)
	case span.SecretCue:
		if start+strongGram < len(t) {
			x.secretAt(t, start, strongGramOf(t[start:]))
		}
		x.secretAt(t, start, weakGramOf(t[start:]))
	}
}

// isFraction reports whether t[start:end] is the digits after a decimal point.
func isFraction(t []byte, start, end int) bool {
	return value.IsInDottedNumber(t, start) && chars.Digit.All(t[start:end])
}

func (x *Search) emit(start, end int, e Evidence) {
	if r := &x.Found.All[e.Rule]; r.IsOn {
		x.Found.Emit(start, end, e.Form, e.Kind, r)
	}
}

// inside replaces the word t[start:end] if it holds a known word.
func (x *Search) inside(t []byte, start, end int) {
	word, words := t[start:end], x.Found.Words
	if chars.Digit.All(word) || vocab.IsHash(word) {
		return
	}
	x.key = appendWord(x.key[:0], word)
	e, length := x.store.words.within(word, x.key)
	if length == 0 {
		var isPrivate bool
		if e, isPrivate = x.joinedName(word); !isPrivate {
			return
		}
		x.key = appendWord(x.key[:0], word)
	}
	if alias.IsWord(word) || words.Common.HasLower(x.key) || words.IsKept(word) {
		return
	}
	// Short words turn up by chance in hashes and base64, and any word in the name of a public thing.
	isRandom := chars.Hex.All(word) || len(word) >= 24 && chars.Digit.Any(word) && vocab.Entropy(word) > 4.2
	isPublic := e.Grade < span.Stored && (words.Rarity(word) <= vocab.Ordinary ||
		e.Grade < span.Certain && x.store.words.get(x.key).Marks&InPublicUse != 0)
	if (!isRandom || length >= 8) && !isPublic {
		e.Form = value.FormOf(word)
		x.emit(start, end, e)
	}
}

// within returns the evidence and the length of a known word that stands within word, whose key is given.
func (t *table) within(word, key []byte) (Evidence, int) {
	goesEverywhere := func(e Evidence) bool { return e.Lesson >= span.ObscureWord && e.Verdict() == Everywhere }
	for i := 0; i+minInside <= len(key); i++ {
		for lengths := *t.insideSlot(key[i:]); lengths != 0; lengths &= lengths - 1 {
			if end := i + minInside + bits.TrailingZeros32(lengths); end <= len(key) && end-i < len(key) {
				if e := t.get(key[i:end]); goesEverywhere(e) && mayGoInside(key[i:end]) {
					return e, end - i
				}
			}
		}
	}
	if len(word) != len(key) || len(word) > maxName {
		return Evidence{}, 0
	}
	// A shorter word counts where the case changes. It may itself be two parts, as in backupMira2Db.
	for previous, start, end := -1, 0, 0; end < len(word); previous, start = start, end {
		end = chars.PartEnd(word, start)
		for _, from := range [...]int{start, previous} {
			if from >= 0 && end-from >= value.MinSpreading && end-from < len(word) {
				if e := t.get(key[from:end]); goesEverywhere(e) {
					return e, end - from
				}
			}
		}
	}
	return Evidence{}, 0
}

// secretsIn finds the learned secrets in an atom.
func (x *Search) secretsIn(t []byte) {
	known := &x.store.secrets
	for i := 1; i+strongGram < len(t); i++ {
		if g := strongGramOf(t[i:]); known.mayHave(g) && !x.secretAt(t, i, g) {
			x.cue(span.SecretCue, i, i)
		}
	}
	for i := 1; known.hasWeak && i+1 < len(t); i++ {
		if g := weakGramOf(t[i:]); !chars.Alnum[t[i-1]] && known.mayHave(g) && !x.secretAt(t, i, g) {
			x.cue(span.SecretCue, i, i)
		}
	}
}

// secretAt finds the secrets whose gram g is at t[at]. It reports whether t was long enough to tell.
func (x *Search) secretAt(t []byte, at int, g gram) (isSettled bool) {
	isSettled = true
	x.store.secrets.eachPlace(g, func(p *secret) {
		start := at - int(p.offset)
		end := start + int(p.length)
		if start < 1 || end >= len(t) {
			isSettled = isSettled && p.gram&isOneAtom != 0
			return
		}
		text := t[start:end]
		// A number or a weak secret is only itself where no letter or digit adjoins it.
		if (g&isWeak != 0 || chars.Digit.All(text)) && (chars.Alnum[t[start-1]] || chars.Alnum[t[end]] || isFraction(t, start, end)) {
			return
		}
		s := x.store.secrets.at(p, text)
		if s == nil || s.gram&(isWeak|isGiven) == isWeak && x.evidence(text).Marks&InPublicUse != 0 {
			return
		}
		x.emit(start, end, Evidence{Rule: s.rule, Kind: span.SecretKind, Form: span.Secret})
	})
	return isSettled
}
