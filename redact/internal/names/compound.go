package names

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/redact/internal/value"
)

// This file finds the words that are private only in names: short and ordinary ones, and names made of them.

var (
	compoundByte = chars.Alnum.With("-_").WithNonASCII()
	sentenceEnd  = chars.Blank.With(".:")
)

// compound replaces the private words of the name, joined by dashes or underscores, that holds the word t[start:end].
// One survivor would give its alias away. It returns the name's end.
func (x *Search) compound(t []byte, start, end int) int {
	from := max(1, start-maxName)
	from += compoundByte.SkipBack(t[from:], start-from)
	to := compoundByte.Skip(t[:min(len(t)-1, end+maxName)], end)
	name, words := t[from:to], x.Found.Words
	if name[0] == '-' && t[from-1] <= ' ' || words.IsWellKnown(name) {
		return to // a flag
	}
	var sure, slight, others int
	var machine Evidence
	isDashed := bytes.IndexByte(name, '_') < 0 // or else it may be an identifier
	for a, b := chars.NextWord(t[:to], from); a < b; a, b = chars.NextWord(t[:to], b) {
		switch e := x.evidence(t[a:b]); {
		case e.Verdict() >= BesidePrivateWords && e.Kind == span.HostKind && words.Rarity(t[a:b]).IsUncommon():
			sure, machine = sure+1, e
		case e.Verdict() == Everywhere:
			sure++
		case isDashed && (e.Verdict() == InNames || isAbbreviation(e, t[a:b], words)):
			slight += 2
		case e.Verdict() >= BesidePrivateWords:
			slight++
		case words.Rarity(t[a:b]) > vocab.Generic && !vocab.IsGenerated(t[a:b]):
			others++
		}
	}
	// Without a word that is private by itself, the name must be all private or generic, and stand where no key does.
	if sure == 0 && (slight < 2 || others > 0 || t[to] == '=' || t[to] == '(' || bytes.IndexByte(name, '-') < 0 ||
		words.IsPublicPath(t[max(1, from-maxName):from])) {
		return to
	}
	for a, b := chars.NextWord(t[:to], from); a < b; a, b = chars.NextWord(t[:to], b) {
		e := x.evidence(t[a:b])
		if e.Verdict() >= BesidePrivateWords && sure+slight > 1 || isDashed && others == 0 && isAbbreviation(e, t[a:b], words) {
			x.emit(a, b, e)
		} else if machine.Lesson != span.NoLesson && e.Lesson == span.NoLesson && isMachineNumber(t[a:b], words) {
			x.emit(a, b, machine)
		}
	}
	return to
}

// isAbbreviation reports whether a part of a private name is too short to go everywhere, but enough among generic words.
func isAbbreviation(e Evidence, word []byte, words *vocab.Vocabulary) bool {
	return e.Verdict() == BesidePrivateWords && len(word) > 2 && words.Rarity(word).IsUncommon()
}

// isMachineNumber reports whether a word tells a host from its siblings, as s05 does in rack1-s05.
func isMachineNumber(word []byte, words *vocab.Vocabulary) bool {
	return len(word) < value.MinSpreading && chars.Letter[word[0]] && chars.Digit[word[len(word)-1]] && words.Rarity(word).IsUncommon()
}

// wholeName replaces an ordinary word that is a whole segment of a path or a side of a login, or leaves a cue if it may
// be a whole value.
func (x *Search) wholeName(t []byte, start, end int, e Evidence) {
	last := len(t) - 1
	if start == 1 && end == last {
		x.cue(span.WholeNameCue, start, end)
		return
	}
	segmentEnd := end
	for segmentEnd < last && segmentEnd < end+16 && !chars.Slash[t[segmentEnd]] && t[segmentEnd] != ':' {
		segmentEnd++
	}
	segmentEnd = end + sentenceEnd.SkipBack(t[end:segmentEnd], segmentEnd-end)
	isSegment := (chars.Slash[t[start-1]] || start == 1 && chars.Slash[t[segmentEnd]]) &&
		len(x.Found.Words.Stem(t[start:segmentEnd])) == end-start && !x.Found.Words.IsPublicPath(t[max(1, start-maxName):start])
	isHost := e.Kind == span.HostKind && !chars.NameByte[t[start-1]] &&
		(t[start-1] == '@' && !compoundByte[t[end]] || start == 1 && t[end] == ':' && end+1 < last || t[end] == '.' && chars.Letter[t[end+1]] &&
			x.Found.Words.IsHostName(t[start:chars.NameByte.Skip(t[:last], end)]))
	isUser := e.Kind == span.UserKind && t[end] == '@' && !chars.NameByte[t[start-1]]
	if isSegment || e.Grade >= span.Certain && (isHost || isUser) {
		x.emit(start, end, e)
	}
}

// isWholeValue reports whether the word t[start:end] is all of a string, of a field's value or of an element.
func isWholeValue(t []byte, start, end int) bool {
	before, after := start, end
	isQuoted := chars.Quote[t[start-1]] && t[end] == t[start-1]
	if isQuoted {
		before, after = start-1, end+1
	}
	separator := t[max(0, chars.Blank.SkipBack(t, before)-1)]
	next := t[min(chars.Blank.Skip(t, after), len(t)-1)]
	isKey := next == '=' || next == ':' && isQuoted && separator != ':'
	return isQuoted && !isKey || separator == '=' && t[after] != '=' && t[after] != '(' ||
		separator == ':' && chars.LineEnd[next] || t[start-1] == '>' && t[end] == '<'
}

var clockByte = chars.Digit.With(":.Z+-")

// isHostColumn reports whether the word t[start:end] stands after a time and before a tag, as in a syslog line.
func isHostColumn(t []byte, start, end int) bool {
	clock := t[clockByte.SkipBack(t, start-1) : start-1]
	tag := chars.NameByte.Skip(t, min(end+1, len(t)-1))
	return t[start-1] == ' ' && t[end] == ' ' && bytes.Count(clock, []byte(":")) >= 2 && (t[tag] == ':' || t[tag] == '[')
}

// phrases replaces the known names of several words that start with t[start:end]. It reports whether t was long
// enough to tell.
func (x *Search) phrases(t []byte, start, end int) (isSettled bool) {
	var buffer [2 * maxName]byte
	key, known := appendWord(buffer[:0], t[start:end]), &x.store.words
	t = t[:min(len(t), start+2*maxName)]
	for end < len(t) && known.get(appendSeparator(key, t[end:end+1])).Marks&startsPhrase != 0 {
		from, to := chars.NextWord(t, end)
		if to == len(t) {
			return false
		}
		key, end = appendWord(appendSeparator(key, t[end:from]), t[from:to]), to
		// The end of a longer snake_case name is part of a type or a key.
		isInIdentifier := t[start-1] == '_' && bytes.IndexByte(t[start:end], '_') >= 0
		switch e := known.get(key); {
		case e.Grade == span.Forced:
			value.Forced(x.Found, t, start, end)
		case e.Marks&Kept != 0:
			x.Found.Keep(start, end)
		case e.Lesson != span.NoLesson && x.Found.All[e.Rule].IsOn && !isInIdentifier:
			value.Phrase(x.Found, t, start, end, &x.Found.All[e.Rule], e.Kind, e.Grade)
		}
	}
	return true
}
