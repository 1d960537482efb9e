package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/internal/vocab/lexicon"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/span"
)

// MinSpreading is the fewest letters of a word that is replaced everywhere for having been a part of a name.
const MinSpreading = 4

// arnPrefix starts an ARN, which Terraform also joins to a name with a slash.
const arnPrefix = "arn:aws"

// nameOrPath reads each part of namespace/pod and the like as a name of its own.
func nameOrPath(f *Found, t []byte, start, end int, n naming) {
	if isLocation(f, t[start:end]) {
		return
	}
	for each := n; start < end; {
		stop := chars.IndexIn(t, start, end, '/')
		part := t[start:stop]
		if bytes.HasPrefix(part, []byte(arnPrefix)) {
			return // it has a rule of its own
		}
		if stem := f.Words.Stem(part); len(stem) < len(part) && f.Words.ProviderStart(part) < 0 {
			part = stem
		}
		if !isBase64Text(part) && !(stop < end && isCollection(f, part)) {
			name(f, t, start, start+len(part), each)
		}
		start, each = stop+1, memberOf(f, part, n)
	}
}

// name replaces and teaches the private words of the name t[start:end].
func name(f *Found, t []byte, start, end int, n naming) {
	if start >= end || f.Words.IsWellKnown(t[start:end]) {
		return
	}
	mark := len(f.Spans)
	if s := shapeOf(t[start:end]); s.dots+s.colons+s.ats > 0 || s.digits >= 4 {
		structured(f, t, start, end, s)
	}
	if len(f.Spans) > mark {
		wordsAround(f, t, start, end, mark, n)
		return
	}
	if at := chars.IndexIn(t, start, end, '@'); at > start && at < end && f.Words.BuiltinRealms.Has(t[at+1:end]) {
		end = at
	}
	// Each side of user@cluster is a name of its own.
	for ; start < end; start = chars.IndexIn(t, start, end, '@') + 1 {
		words(f, t, start, chars.IndexIn(t, start, end, '@'), n)
	}
}

// wordsAround treats as words of a name what the spans from mark on leave of t[start:end].
func wordsAround(f *Found, t []byte, start, end, mark int, n naming) {
	n.isPart, n.isUnique = true, false // what made it unique is gone
	taken := len(f.Spans)
	span.Sort(f.Spans[mark:taken])
	for i := mark; i < taken; i++ {
		s := f.Spans[i]
		words(f, t, start, max(start, min(end, int(s.Start))), n)
		start = max(start, int(s.End))
	}
	words(f, t, min(start, end), end, n)
}

// words is name for a text that holds no address, id or host name.
func words(f *Found, t []byte, start, end int, n naming) {
	if holdsAlias(t[start:end]) {
		n = n.atMost(span.Weak) // it may have been a well-known name before one of its words was replaced
	}
	if !n.isUnique { // or else its suffix is what makes it so
		end = start + len(vocab.WithoutGenerated(t[start:end]))
	}
	if n.kind == span.NameKind && n.grade == span.Likely && isProgramsName(f, t[start:end]) {
		n.least = max(n.least, vocab.Obscure)
	}
	count, last, hasPart := 0, -1, false
	for from, to := chars.NextWord(t[:end], start); from < to; from, to = chars.NextWord(t[:end], to) {
		if isRegionTown(f, t, from, to) {
			n.isPart = true // learned as a whole, the name would lose its town too
			continue
		}
		if isInnerSuffix(t, from, to) || endsTime(t, from, to) {
			continue
		}
		count++
		if lesson, isHidden := nameWord(f, t, from, to, to-from == end-start, n); isHidden {
			last, hasPart = len(f.Spans)-1, hasPart || lesson == span.NamePart
			if lesson >= span.ObscureWord {
				teachVariants(f, t, from, to, n)
			}
		}
	}
	if last < 0 && count > 1 && n.isUnique && n.grade > span.Weak && n.least <= vocab.Ordinary && telltale(f, t, start, end, n) {
		last, hasPart = len(f.Spans)-1, true
	}
	switch {
	case last < 0 && count > 0:
		f.spare(t, start, end, n)
	case last < 0 || n.isPart || n.isLocal:
	case count > 1 && (hasPart && n.grade > span.Weak || n.kind == span.UserKind):
		f.teach(start, end, span.WholeName, n)
	case count == 1 && hasPart:
		s := &f.Spans[last]
		word := t[s.Start:s.End]
		// A short name that is no word is itself wherever it stands.
		if s.Lesson = span.WholeName; f.Words.RarityInName(word).IsUncommon() &&
			(chars.LetterCount(word) > 2 || n.kind == span.UserKind) {
			s.Lesson = span.ObscureWord
		}
	}
}

// endsTime reports whether t[start:end] is the seconds, or their fraction, of a time such as 10:20:30.123Z.
func endsTime(t []byte, start, end int) bool {
	return t[end-1] == 'Z' && start > 1 && (t[start-1] == '.' || t[start-1] == ':') && chars.Digit[t[start-2]] &&
		chars.Digit.All(t[start:end-1])
}

// isRegionTown reports whether t[start:end] is the town in a region's name, such as uk-london-1.
func isRegionTown(f *Found, t []byte, start, end int) bool {
	prefix := start - len("uk-")
	return prefix > 0 && t[start-1] == '-' && !chars.Alnum[t[prefix-1]] && f.Words.RegionPrefixes.Has(t[prefix:start-1]) &&
		f.Words.RegionTowns.Has(t[start:end])
}

// isRegion reports whether a name is like us-east-1.
func isRegion(f *Found, name []byte) bool {
	prefix, _, _ := bytes.Cut(name, []byte("-"))
	return f.Words.RegionPrefixes.Has(prefix) && bytes.Count(name, []byte("-")) == 2 && chars.Digit[name[len(name)-1]]
}

// telltale replaces the one word that best tells a unique name of generic words from others, and reports whether it did.
func telltale(f *Found, t []byte, start, end int, n naming) bool {
	const none, generic, number, technical = 0, 1, 2, 3
	best, bestFrom, bestTo := none, 0, 0
	for from, to := chars.NextWord(t[:end], start); from < to; from, to = chars.NextWord(t[:end], to) {
		text, weight := t[from:to], generic
		switch {
		case len(text) < len("100") || f.Words.IsKept(text) || f.Words.Neutral.Has(text):
			weight = none
		case f.Words.RarityInName(text) == vocab.Technical:
			weight = technical
		case chars.Digit.Any(text):
			weight = number
		}
		if weight > best {
			best, bestFrom, bestTo = weight, from, to
		}
	}
	return best != none && word(f, t, bestFrom, bestTo, n)
}

// isProgramsName reports whether a name of three words or more starts with an operating system's or a program's and
// has a version, as images and packages are named: centos-8-stream-free. Its ordinary words are the vendor's.
func isProgramsName(f *Found, name []byte) bool {
	first := chars.Lower.Skip(name, 0)
	version := chars.Digit.Skip(name, min(first+1, len(name)))
	if first < 4 || version <= first+1 || version == len(name) {
		return false
	}
	return !vocab.Known(name[:first]).English && version < len(name)-2 && f.Words.Rarity(name[:first]) <= vocab.Technical
}

// nameWord replaces one word of a name if it is rare enough for its position, and returns what that teaches.
func nameWord(f *Found, t []byte, start, end int, isWhole bool, n naming) (lesson span.Lesson, isHidden bool) {
	text := t[start:end]
	if alias.IsWord(text) {
		f.Emit(start, end, span.Passed, n.kind, n.rule)
		return span.NoLesson, false
	}
	rarity, isShort := f.Words.RarityInName(vocab.WithoutDigest(text)), chars.LetterCount(text) < MinSpreading
	if n.isUnique && rarity == vocab.Technical && vocab.Known(text).Use < lexicon.Widespread && !f.Words.Programs.Has(text) {
		rarity = vocab.Obscure // a little-known program's name is as likely to be the owner's choice
	}
	if n.kind == span.HostKind && !isWhole && isMAC(text) && chars.Letter.Any(text) {
		rarity = vocab.Rare // devices name themselves after their hardware address, which would pass for a hash
	}
	isCompound := rarity == vocab.Rare && n.grade < span.Certain && f.Words.IsCompound(text)
	if rarity < n.least || isShort && (n.isLenient || n.grade == span.Weak && !isWhole) || n.isLenient && isCompound ||
		!word(f, t, start, end, n) {
		return span.NoLesson, false
	}
	switch {
	case n.isLocal || len(text) > maxName:
	case isWhole && !isShort && rarity == vocab.Ordinary && n.grade > span.Weak && isProperNoun(text):
		lesson = span.ObscureWord
	case isShort || rarity <= vocab.Ordinary:
		lesson = span.NamePart
	case rarity < vocab.Rare || isCompound:
		lesson = span.ObscureWord
	default:
		lesson = span.RareWord
	}
	f.last().Lesson = lesson
	return lesson, true
}

// isProperNoun reports whether an English word has a capital and is unlikely in a program's own text, as Walrus is. If that
// is all of a name, it means the same all over the log. In small letters it is too often a part of a platform.
func isProperNoun(word []byte) bool {
	if !isTitle(word) {
		return false
	}
	known := vocab.Known(word)
	return known.English && known.Use < lexicon.Widespread
}

const awsAccountLength = 12

// word replaces one word, and reports whether its span, which is then the last, hides it as a word.
func word(f *Found, t []byte, start, end int, n naming) bool {
	text := t[start:end]
	if FormOf(text) == span.UUID || len(text) == awsAccountLength && f.Words.PublicValues.Has(text) {
		id(f, t, start, end, n)
		return false
	}
	isHidden := f.Emit(start, end, FormOf(text), n.kind, n.rule)
	f.last().Grade = n.grade
	return isHidden
}

// wordWithLesson replaces a word whatever its rarity, and teaches it unless the naming is local.
func wordWithLesson(f *Found, t []byte, start, end int, lesson span.Lesson, n naming) {
	if word(f, t, start, end, n) && !n.isLocal {
		f.last().Lesson = lesson
	}
}

// cutWidths has the widths at which columns cut names short: last and w for users, and NetBIOS for hosts.
var cutWidths = [span.KindCount][]int{span.UserKind: {8}, span.HostKind: {15}}

// teachVariants teaches the other forms in which an uncommon word is likely to stand.
func teachVariants(f *Found, t []byte, start, end int, n naming) {
	word := t[start:end]
	if chars.Hex.All(word) {
		return
	}
	for _, width := range cutWidths[n.kind] {
		if cut := word[:min(width, len(word))]; len(word) > width && chars.Alnum.All(cut) &&
			f.Words.RarityInName(cut) == vocab.Rare && !f.Words.IsCompound(cut) {
			f.teach(start, start+width, span.CutWord, n)
		}
	}
	if (n.kind == span.UserKind || n.kind == span.EmailKind) && n.grade > span.Weak {
		teachJoinedNames(f, t, start, end, n)
	}
	// The one unknown part of AllowMiraVpn or mira2 is the name in it. A random id has more than one.
	from, to := 0, 0
	for at, next := 0, chars.PartEnd(word, 0); next-at < len(word) && at < len(word); at = next {
		if next = chars.PartEnd(word, at); f.Words.RarityInName(word[at:next]).IsUncommon() {
			if to > 0 {
				return
			}
			from, to = at, next
		}
	}
	if part := word[from:to]; len(part) >= MinSpreading && !chars.Digit[part[0]] && !f.Words.IsCompound(part) {
		f.teach(start+from, start+to, span.RareWord, n)
	}
}

// everyWord replaces even the generic words of t[start:end].
func everyWord(f *Found, t []byte, start, end int, n naming) {
	n.grade = max(n.grade, span.Certain)
	for from, to := chars.NextWord(t[:end], start); from < to; from, to = chars.NextWord(t[:end], to) {
		if !alias.IsWord(t[from:to]) && !f.Words.IsKept(t[from:to]) {
			word(f, t, from, to, n)
		}
	}
}

// FormOf returns the form of a word's alias, which doesn't depend on where the word was found.
func FormOf(word []byte) span.Form {
	const longResourceID = 17
	switch {
	case len(word) == bareUUIDLength && chars.Hex.All(word):
		return span.UUID
	case len(word) == longResourceID && chars.Hex.All(word):
		return span.Account
	}
	return span.Word
}
