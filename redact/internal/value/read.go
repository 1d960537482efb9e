package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
	"github.com/logalias/logalias/rules"
)

var kindReadings = [span.KindCount]match.Reading{
	span.UserKind: match.AsUser, span.NameKind: match.AsName, span.HostKind: match.AsHost, span.PathKind: match.AsPath,
	span.EmailKind: match.AsUser, span.IPKind: match.AsIP, span.UUIDKind: match.AsUUID, span.MACKind: match.AsMAC,
	span.AccountKind: match.AsAccount, span.SecretKind: match.AsSecret,
}

var (
	sentenceEnd = chars.Blank.With(".:")
	idByte      = chars.Alnum.With("-_.: ")
)

// Read adds the spans of a value that stands in a rule's position.
func Read(f *Found, t []byte, c match.Candidate) {
	r, start, end, as := c.Rule, c.Start, c.End, c.As
	if as == match.AsUndecided {
		if !r.IsPublic {
			words(f, t, start, end, namingOf(r, r.Kind).forPrograms())
		}
		return
	}
	isMatch := as == match.AsMatch
	if r.Recogniser == match.Image {
		as, isMatch = match.AsImage, false
	} else if as == match.AsKind || isMatch {
		as = kindReadings[r.Kind]
	}
	if !isMatch && isProgress(f, t[start:end]) {
		return
	}
	if as != match.AsSecret && !isMatch {
		end = start + sentenceEnd.SkipBack(t[start:end], end-start)
	}
	switch value := t[start:end]; {
	case start == end || !f.takes(r, t, start, end):
	case r.IsPublic:
		publicWords(f, t, start, end, r)
	case r.Action == rules.Replace && bytes.HasPrefix([]byte(r.Text), value):
	case as == match.AsSecret:
		if isMatch && (r.Recogniser != match.SecretData || !isPlaceholder(f, value) && !isReference(f, value)) || mayBeSecret(f, value, r) {
			secret(f, t, start, end, r)
		}
	case isMatch:
		readMatch(f, t, start, end, r, as)
	case r.Grade < span.Certain && f.Words.UnitEndings.Ending(value) > 0:
	case !isExpression(f, value) && !bytes.Contains(value, []byte("***")) && !f.Words.Placeholders.Has(value):
		mark := len(f.Spans)
		readAs(f, t, start, end, r, as)
		// A fixed text stands for a whole name, not for each of its words.
		if r.Action == rules.Replace && f.hidesSince(mark) && (as == match.AsUser || as == match.AsName || as == match.AsHost) {
			f.Emit(start, end, span.Fixed, r.Kind, r)
		}
	}
}

// readMatch reads a value that is private whatever it looks like.
func readMatch(f *Found, t []byte, start, end int, r *match.Rule, as match.Reading) {
	mark := len(f.Spans)
	if as == match.AsAccount && idByte.All(t[start:end]) {
		id(f, t, start, end, namingOf(r, span.AccountKind))
	} else {
		readAs(f, t, start, end, r, as)
	}
	switch isName := r.Pattern != nil && r.Pattern.Name; {
	case r.Action == rules.Replace:
		f.Emit(start, end, span.Fixed, r.Kind, r)
	case !isName && (r.Kind.IsWords() || len(f.Spans) == mark):
		everyWord(f, t, start, end, namingOf(r, r.Kind))
	}
}

func readAs(f *Found, t []byte, start, end int, r *match.Rule, as match.Reading) {
	switch value, n := t[start:end], namingOf(r, span.NameKind); as {
	case match.AsUser:
		if n.kind = span.UserKind; r.Kind == span.EmailKind {
			n.kind = span.EmailKind
		}
		if !isLocation(f, value) || bytes.Count(value, []byte(`\`)) == 1 {
			user(f, t, start, end, n.within(value))
		}
	case match.AsName:
		n.isUnique = r.Recogniser == match.UniqueName
		nameOrPath(f, t, start, end, n.within(value))
	case match.AsHost:
		hostValue(f, t, start, end, r)
	case match.AsAccount:
		account(f, t, start, end, r)
	case match.AsPath:
		path(f, t, start, end, namingOf(r, span.PathKind))
	case match.AsHome:
		home(f, t, start, end, r)
	case match.AsRepository:
		repository(f, t, start, end, n)
	case match.AsImage:
		image(f, t, start, end, n)
	case match.AsAddress:
		terraformAddress(f, t, start, end, r, true)
	case match.AsARN:
		arnResource(f, t, start, end, n)
	case match.AsAzure:
		azureResource(f, t, start, end, n)
	case match.AsGoogle:
		googleResource(f, t, start, end, n)
	case match.AsUUID:
		if isUUID(value) || FormOf(value) == span.UUID {
			uuid(f, t, start, end, r)
		}
	case match.AsMAC:
		if isMAC(value) {
			mac(f, t, start, end, r)
		}
	case match.AsIP:
		ipValue(f, t, start, end, r)
	}
}

// Named adds the spans of a name that the user gave as one of a kind.
func Named(f *Found, t []byte, kind span.Kind) {
	if kind == span.SecretKind {
		secret(f, t, 1, len(t)-1, f.Learned)
	} else {
		readAs(f, t, 1, len(t)-1, f.Learned, kindReadings[kind])
	}
}

// isProgress reports whether a value is the like of "Creating...", which Terraform prints after a resource's name.
func isProgress(f *Found, value []byte) bool {
	word, isOpen := bytes.CutSuffix(value, []byte("..."))
	return isOpen && bytes.HasSuffix(word, []byte("ing")) && isTitle(word) && f.Words.Rarity(word) <= vocab.Ordinary
}

// isExpression reports whether a value is code or a remark that stands for one. A phone number may start with a bracket.
func isExpression(f *Found, value []byte) bool {
	return f.Words.ExpressionPrefixes.Starts(value) || len(value) > 1 && value[0] == '(' && !chars.Digit[value[1]] ||
		bytes.Contains(value, []byte("::")) && chars.Letter[value[len(value)-1]] && !ipv6Byte.All(value) &&
			!bytes.Contains(value, []byte("/"+arnPrefix))
}

// isLocation reports whether a value is a URL, a file's path or a cloud resource's, which have rules of their own.
func isLocation(f *Found, value []byte) bool {
	return bytes.Contains(value, []byte("://")) || value[0] == '/' || bytes.IndexByte(value, '\\') >= 0 ||
		f.Words.LocationPrefixes.Starts(value)
}

// publicWords notes that the words of t[start:end] are a program's own.
func publicWords(f *Found, t []byte, start, end int, r *match.Rule) {
	for from, to := chars.NextWord(t[:end], start); from < to; from, to = chars.NextWord(t[:end], to) {
		if chars.Letter[t[from]] && to-from <= maxPublicWord && (chars.Upper.Any(t[from+1:to]) ||
			f.Words.Rarity(t[from:to]) > vocab.Technical) {
			f.teach(from, to, span.PublicUse, naming{rule: r, kind: span.NameKind})
		}
	}
}

// maxPublicWord keeps encoded text from being noted as a word.
const maxPublicWord = 48
