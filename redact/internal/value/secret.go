package value

import (
	"bytes"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/record"
	"github.com/logalias/logalias/redact/internal/span"
)

var (
	maskByte     = chars.Blank.With("*xX#.-_?|").WithNonASCII()
	wrapperByte  = chars.Blank.With("<>()[]{}*_.-!,:")
	codeByte     = chars.Space.With(`\[]{}|<>`)
	typeByte     = chars.Alnum.With("_.*[]&")
	domainByte   = podNameByte.With(".")
	filePathByte = chars.NameByte.With(`/\: ~@+$%{}()*`)
)

// LongValue is the size beyond which a value in a secret's position is hidden unseen.
const LongValue = 1024

// mayBeSecret tells a secret from what else stands in its place: a placeholder, an expression, a path or a name.
func mayBeSecret(f *Found, value []byte, r *match.Rule) bool {
	if !f.IsSource && (len(value) > LongValue || record.IsScrambled(f.Words, value) && !isVariable(value)) {
		return true
	}
	if isPlaceholder(f, value) || isReference(f, value) || isFilePath(f, value) {
		return false
	}
	rarest, count := f.Words.Rarest(value)
	if vocab.IsHash(value) || record.IsByteList(value) || chars.Digit.All(value) && len(value) >= 4 && !isRound(value) {
		rarest = vocab.Rare
	}
	switch isWeak := r.Grade == span.Weak; {
	case rarest <= vocab.Ordinary && count > 1 && chars.VariableByte.All(value):
		return false
	case isWeak && (rarest <= vocab.Technical || rarest == vocab.Ordinary && count == 1) && !hasOddSymbol(value):
		return false
	case isWeak && !rarest.IsUncommon() && count > 3 && value[len(value)-1] == '.':
		return false
	case r.Grade == span.Likely && !rarest.IsUncommon() && chars.Blank.Any(value) &&
		!oddSymbol.Any(value[:len(value)-1]) &&
		!isPassphrase(f, value):
		return false
	case r.Grade < span.Certain && (isQuantity(value) || f.Words.LooksLikeHost(value)):
		return false
	case f.IsSource:
		return rarest.IsUncommon() && len(value) >= 8 && !codeByte.Any(value) && vocab.Entropy(value) >= 3 &&
			!f.Words.SampleMarks.Within(value) &&
			(vocab.IsRandom(value) || chars.Digit.Any(value) && chars.Lower.Any(value) &&
				bytes.IndexByte(value, '.') < 0)
	}
	return !(bytes.IndexByte(value, '.') > 0 && r.Recogniser == match.NoRecogniser && isDomainName(f, value))
}

// isVariable reports whether a value is ${name} and nothing else.
func isVariable(value []byte) bool {
	name, isOpened := bytes.CutPrefix(value, []byte("${"))
	name, isClosed := bytes.CutSuffix(name, []byte("}"))
	return isOpened && isClosed && chars.NameByte.All(name)
}

// isPassphrase tells several words from a message, which has a word such as "for" or "failed", or many generic ones.
func isPassphrase(f *Found, value []byte) bool {
	count, generic := 0, 0
	for start, end := chars.NextWord(value, 0); start < end; start, end = chars.NextWord(value, end) {
		word := value[start:end]
		isGeneric := chars.Letter[word[0]] && f.Words.Rarity(word) <= vocab.Technical
		if f.Words.FailureWords.Has(word) || f.Words.StatusWords.Has(word) || f.Words.FrequentWords.Has(word) ||
			isGeneric && len(word) <= len("the") {
			return false
		}
		if count++; isGeneric {
			generic++
		}
	}
	return count >= 3 && 2*generic < count
}

// isDomainName reports whether a value is plainly a host's name, which no one takes for a secret.
func isDomainName(f *Found, value []byte) bool {
	return bytes.Count(value, []byte(".")) >= 2 && domainByte.All(value) && f.Words.LooksLikeHost(value) &&
		!vocab.IsRandom(value)
}

var oddSymbol = chars.NewSet("!#$%^&*?~|+;`")

func hasOddSymbol(value []byte) bool {
	return oddSymbol.Any(value) && !chars.Blank.Any(value) && len(value) >= 8
}

// isQuantity reports whether a value is a count, a duration, a size or a time.
func isQuantity(value []byte) bool {
	return chars.Digit[value[0]] && quantityByte.All(value) &&
		(len(value) <= len("1h30m0s") || bytes.ContainsAny(value, ":."))
}

var quantityByte = chars.Digit.With(".:-+ TZdhmnsuKMGiB%")

// isPlaceholder reports whether a value stands for a secret that someone has left out.
func isPlaceholder(f *Found, value []byte) bool {
	start, end := wrapperByte.Trim(value, 0, len(value))
	core := value[start:end]
	isTooShort := len(core) == 0 || len(core) < 2 && len(value) < 4
	return isTooShort || isMask(value) || f.Words.Placeholders.Has(core) ||
		bytes.Contains(value, []byte("-----BEGIN")) || isBracketedName(f, value, core)
}

// isMask reports whether a value has been blanked out, wholly or in part.
func isMask(value []byte) bool {
	// Beyond ASCII, only repetition tells bullets from a password in another script.
	isBlanked := maskByte.All(value) && (value[0] < utf8.RuneSelf || isRepeated(value))
	return isBlanked || bytes.Contains(value, []byte("***"))
}

// isBracketedName reports whether a value is the like of <your key> or [REDACTED]. core is what the brackets hold.
func isBracketedName(f *Found, value, core []byte) bool {
	if record.Closer(value[0]) != value[len(value)-1] || hasOddSymbol(core) {
		return false
	}
	return value[0] == '<' || value[0] == '(' || f.Words.IsIdentifier(core) || chars.Upper.All(core)
}

// isRepeated reports whether value is one character over and over, such as a row of bullets.
func isRepeated(value []byte) bool {
	_, size := chars.Rune(value)
	return bytes.Count(value, value[:size])*size == len(value)
}

// isReference reports whether value stands for a secret that is kept elsewhere.
func isReference(f *Found, value []byte) bool {
	first, rest := value[0], value[1:]
	switch {
	case len(rest) == 0:
		return false
	case opensTemplate(first, rest[0]):
		// A blank may have cut it short.
		name := rest[1:chars.IndexIn(rest, 1, len(rest), record.Closer(rest[0]))]
		return referenceByte.All(name) && (len(name) < len(rest)-1 || !f.Words.HasUncommon(name)) ||
			chars.Blank.Any(value)
	case first == '$':
		return chars.VariableByte.All(rest) && (!chars.Digit[rest[0]] || len(rest) <= 2) ||
			chars.Lower[rest[0]] && typeByte.All(rest) && f.Words.IsIdentifier(rest) ||
			resourceTypeByte.All(rest) && !chars.Digit.Any(rest) || chars.HasPrefixFold(rest, "env:")
	case first == '%':
		return len(rest) <= 2 || rest[0] == '!' && bytes.IndexByte(rest, '(') == 2 ||
			rest[len(rest)-1] == '%' && chars.VariableByte.All(rest[:len(rest)-1])
	case first == '0' && rest[0] == 'x':
		return len(value) <= len("0x0000000000000000") && chars.Hex.All(rest[1:])
	case first == '*' || first == '&':
		return typeByte.All(rest) && (bytes.IndexByte(rest, '.') > 0 || chars.EqualsAny(rest, "string", "nil"))
	case bytes.HasPrefix(value, []byte("http")) && bytes.Contains(value, []byte("://")):
		return true
	}
	return (chars.Letter[first] || first == '@') && (f.Words.LocationPrefixes.Starts(value) ||
		f.Words.ExpressionPrefixes.Starts(value) && !hasOddSymbol(value))
}

// opensTemplate reports whether two bytes are the start of ${TOKEN}, $(cat file), %(name)s, {{ token }} or the like.
func opensTemplate(first, second byte) bool {
	return (first == '$' || first == '%') && record.Closer(second) != 0 || first == '{' && second == '{'
}

var referenceByte = chars.NameByte.With(`{ /:@|"'(),=?$`)

// isFilePath reports whether value is a file's path. Base64 may start with a slash too, but not with a word after it.
func isFilePath(f *Found, value []byte) bool {
	if len(value) <= 2 || !filePathByte.All(value) {
		return false
	}
	if value[1] == ':' && chars.Slash[value[2]] || (value[0] == '~' || value[0] == '.') && chars.Slash.Any(value[1:3]) {
		return true
	}
	first := value[1:chars.IndexIn(value, 1, len(value), '/')]
	return value[0] == '/' && len(first) > 2 && chars.NameByte.All(first) && f.Words.IsIdentifier(first)
}

// minStrongSecret is the shortest secret that is looked for inside other text.
const minStrongSecret = 6

// secret hides and teaches t[start:end].
func secret(f *Found, t []byte, start, end int, r *match.Rule) {
	if blank := chars.IndexIn(t, start, min(end, start+32), ' '); blank+1 < end &&
		f.Words.AuthSchemes.Has(t[start:blank]) {
		start = blank + 1
		// Signed requests have fields, which have rules of their own.
		if rest := t[start:end]; bytes.Contains(rest, []byte(", ")) && bytes.IndexByte(rest, '=') > 0 ||
			!mayBeSecret(f, rest, r) {
			return
		}
	}
	value := bytes.TrimRight(t[start:end], "=")
	switch {
	case len(value) == 0:
	case holdsAlias(value) || len(value) == bareUUIDLength && IsAlias(value):
		f.Emit(start, end, span.Passed, span.SecretKind, r)
	case record.IsByteList(value):
		byteList(f, t, start, end, r)
	case f.Emit(start, end, span.Secret, span.SecretKind, r) && !r.Local:
		f.last().Lesson = secretLesson(f, value, r)
	}
}

func secretLesson(f *Found, value []byte, r *match.Rule) span.Lesson {
	rarest, count := f.Words.Rarest(value)
	isMixed := (count > 1 || chars.Digit.Any(value)) && !chars.Blank.Any(value)
	switch {
	case isRound(value) || alias.IsAccount(value):
		return span.NoLesson
	case len(value) >= minStrongSecret && (rarest.IsUncommon() || vocab.IsHash(value) ||
		isMixed && (rarest > vocab.Technical || hasOddSymbol(value))):
		return span.StrongSecret
	case r.Grade < span.Certain || r.Pattern == nil && r.Recogniser != match.NoRecogniser &&
		r.Recogniser != match.URLPassword,
		rarest <= vocab.Technical, len(value) < 4, f.Words.StatusWords.Has(value), chars.Blank.Any(value):
		return span.NoLesson
	}
	return span.WeakSecret
}

// byteList blanks a key that is written as a list of numbers, which stays one.
func byteList(f *Found, t []byte, start, end int, r *match.Rule) {
	form := span.DecimalBytes
	if bytes.HasPrefix(t[start:end], []byte("0x")) {
		form = span.HexBytes
	}
	// Blanked bytes are asterisks, but for three.
	isBlank := bytes.Count(t[start:end], []byte("42"))+bytes.Count(t[start:end],
		[]byte("x2a")) >= bytes.Count(t[start:end], []byte(","))/2+2
	f.emitUnless(isBlank, start, end, form, span.SecretKind, r)
}
