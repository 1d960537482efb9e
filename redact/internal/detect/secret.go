package detect

import (
	"bytes"
	"slices"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
)

var (
	maskByte     = chars.Blank.With("*xX#.-_?|").WithNonASCII()
	wrapperByte  = chars.Blank.With("<>()[]{}*_.-!,:")
	variableByte = chars.Upper.With("0123456789_")
)

func isAuthScheme(word []byte) bool {
	return chars.EqualsAny(word, "bearer", "basic", "token", "negotiate", "ntlm", "apikey", "sharedkey",
		"sharedaccesssignature", "ssws",
		"digest", "oauth", "aws4-hmac-sha256", "aws")
}

// mayBeSecret tells a secret from what else stands in its place: a placeholder, an expression, a path or a name.
func (d *Detector) mayBeSecret(value []byte, r *rule) bool {
	start, end := trim(wrapperByte, value, 0, len(value))
	core, last := value[start:end], value[len(value)-1]
	switch {
	case len(core) < 2 && len(value) < 4, len(core) == 0, maskByte.All(value) && (value[0] < 0x80 || isRepeated(value)),
		d.in(d.placeholders, core), bytes.Contains(value, []byte("***")), bytes.Contains(value, []byte("-----BEGIN")):
		return false
	case closers[value[0]] == last && (value[0] != '{' && value[0] != '[' || d.isIdentifier(core)):
		return false
	case isReference(value) || d.isPath(value):
		return false
	}
	rarest, words := d.rarest(value)
	if isHash(value) {
		rarest = uncommon
	}
	switch {
	case rarest <= common && words > 1 && variableByte.All(value),
		r.Weak && (rarest == generic || rarest == common && words == 1), r.Weak && rarest < uncommon && words > 3 &&
			last == '.':
		return false
	case d.source:
		return rarest == uncommon && len(value) >= 8 && !codeByte.Any(value) && entropy(value) >= 3 && !isSample(value) &&
			(isRandom(value) || chars.Digit.Any(value) && chars.Lower.Any(value) && bytes.IndexByte(value, '.') < 0)
	}
	return true
}

var codeByte = chars.Space.With(`\[]{}|<>`)

func isSample(value []byte) bool {
	lower := bytes.ToLower(value)
	return slices.ContainsFunc([]string{"example", "sample", "dummy", "fake", "test", "12345", "xxxx"},
		func(mark string) bool {
			return bytes.Contains(lower, []byte(mark))
		})
}

// isRandom reports whether the case and digits of a text change as often as in a key, and more than in an identifier.
func isRandom(text []byte) bool {
	parts, size := 0, 0
	for start, end := chars.NextWord(text, 0); start < end; start, end = chars.NextWord(text, end) {
		size += end - start
		for at := start; at < end; at = chars.PartEnd(text[:end], at) {
			parts++
		}
		parts--
	}
	return size >= 10 && 10*parts >= 3*(size-3) || size >= 24 && chars.Hex.All(text)
}

// isRepeated reports whether value is one character over and over, such as a row of bullets.
func isRepeated(value []byte) bool {
	_, size := chars.Rune(value)
	return bytes.Count(value, value[:size])*size == len(value)
}

// isReference reports whether value stands for a secret that is kept elsewhere.
func isReference(value []byte) bool {
	switch rest := value[1:]; {
	case len(rest) == 0:
		return false
	case value[0] == '$':
		return rest[0] == '{' || rest[0] == '(' || variableByte.All(rest) && !chars.Digit[rest[0]] ||
			chars.Lower[rest[0]] && resourceTypeByte.All(rest) && !chars.Digit.Any(rest)
	case value[0] == '%':
		return len(rest) <= 2 || rest[0] == '(' || rest[0] == '!' || rest[len(rest)-1] == '%'
	case value[0] == '0' && rest[0] == 'x':
		return len(value) <= 18 && chars.Hex.All(rest[1:])
	case value[0] == '*' || value[0] == '&':
		return bytes.IndexByte(rest, '.') > 0 && typeByte.All(rest) || chars.EqualsAny(rest, "string", "nil")
	case bytes.HasPrefix(value, []byte("{{")), bytes.HasPrefix(value, []byte("arn:")),
		bytes.HasPrefix(value, []byte("projects/")),
		bytes.HasPrefix(value, []byte("http")) && bytes.Contains(value, []byte("://")), bytes.HasPrefix(value,
			[]byte("file:")):
		return true
	}
	return chars.Letter[value[0]] && isExpression(value)
}

// isPath reports whether value is a file's path. Base64 may start with a slash too, but not with a word after it.
func (d *Detector) isPath(value []byte) bool {
	if len(value) > 2 && (value[1] == ':' && isSeparator[value[2]] ||
		(value[0] == '~' || value[0] == '.') && isSeparator.Any(value[1:3])) {
		return true
	}
	if value[0] != '/' {
		return false
	}
	first := value[1:indexIn(value, 1, len(value), '/')]
	return len(first) > 2 && d.isIdentifier(first)
}

// secret hides and learns t[start:end].
func (d *Detector) secret(t []byte, start, end int, r *rule) {
	if blank := indexIn(t, start, end, ' '); blank+1 < end && isAuthScheme(t[start:blank]) {
		start = blank + 1
		// Signed requests have fields, which have rules of their own.
		if rest := t[start:end]; bytes.Contains(rest, []byte(", ")) && bytes.IndexByte(rest, '=') > 0 ||
			!d.mayBeSecret(rest, r) {
			return
		}
	}
	value := bytes.TrimRight(t[start:end], "=")
	if holdsAlias(value) {
		d.emit(start, end, Passed, kindSecret, r)
		return
	}
	if !d.emit(start, end, Secret, kindSecret, r) || d.harvest == nil || r.Local {
		return
	}
	// A weak password would take an ordinary word with it.
	if rarest, words := d.rarest(value); (rarest > familiar ||
		rarest > generic && (words > 1 || chars.Digit.Any(value)) && !chars.Blank.Any(value) ||
		isHash(value)) && !isRound(value) && !alias.IsAccount(value) {
		d.harvest.addSecret(value, r.index)
	}
}

// paddingEnd returns the end of the base64 padding at t[at], which lies outside the atom that it belongs to.
func paddingEnd(t []byte, at int) int {
	end := at
	for end < at+2 && t[end] == '=' {
		end++
	}
	if nameByte[t[end]] && t[end] != '.' || t[end] == '=' || opener[t[end]] && t[end] != '<' || t[end] == '>' {
		return at
	}
	return end
}
