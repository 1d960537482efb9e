package detect

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/redact/internal/alias"
	"github.com/logalias/logalias/rules"
)

// reading says what a value that a rule found is taken for.
type reading uint8

const (
	asNothing reading = iota
	// asKind is a value of its rule's kind.
	asKind
	// asMatch is the same, but a pattern matched it, so it is private whatever it looks like.
	asMatch
	asUser
	asName
	asHost
	asAccount
	asSecret
	asPath
	asHome
	asRepository
	asImage
	asAddress
	asARN
	asAzure
	asGoogle
	asUUID
	asMAC
	asIP
)

var kindReadings = [KindCount]reading{
	kindUser: asUser, kindName: asName, kindHost: asHost, kindPath: asPath, kindEmail: asUser, kindIP: asIP,
	kindUUID: asUUID, kindMAC: asMAC, kindAccount: asAccount, kindSecret: asSecret,
}

var (
	sentenceEnd = chars.Blank.With(".:")
	idByte      = chars.Alnum.With("-_.: ")
)

// value adds the spans of t[start:end], which stands in a position of r.
func (d *Detector) value(t []byte, start, end int, r *rule, as reading) {
	matched := as == asMatch
	if r.recogniser == findImage {
		as, matched = asImage, false
	} else if as == asKind || matched {
		as = kindReadings[r.kind]
	}
	if as != asSecret && !matched {
		end = start + sentenceEnd.SkipBack(t[start:end], end-start)
	}
	value := t[start:end]
	switch {
	case start == end || !d.accepts(r, value):
	case r.Action == rules.Keep:
		d.emit(start, end, kept, r.kind, r)
	case r.Action == rules.Replace && bytes.HasPrefix([]byte(r.Text), value):
	case as == asSecret:
		if matched || d.mayBeSecret(value, r) {
			d.secret(t, start, end, r)
		}
	default:
		mark := len(d.spans)
		if matched && as == asAccount && idByte.All(value) {
			d.id(t, start, end, namingOf(r, kindAccount))
		} else if matched || !isExpression(value) && !bytes.Contains(value, []byte("***")) &&
			!d.in(d.placeholders, value) {
			d.read(t, start, end, r, as)
		}
		hides := false
		for _, s := range d.spans[mark:] {
			hides = hides || s.Form < covered && s.Form != Passed
		}
		if r.Action == rules.Replace && (hides || matched) && (as == asUser || as == asName || as == asHost || matched) {
			d.emit(start, end, Fixed, r.kind, r)
		} else if matched && !r.Pattern.Name && (r.kind <= kindEmail || len(d.spans) == mark) {
			d.everyWord(t, start, end, namingOf(r, r.kind))
		}
	}
}

func (d *Detector) read(t []byte, start, end int, r *rule, as reading) {
	switch as {
	case asUser:
		if value := t[start:end]; isLocation(value) && bytes.Count(value, []byte(`\`)) != 1 {
			return
		}
		kind := kindUser
		if r.kind == kindEmail {
			kind = kindEmail
		}
		d.user(t, start, end, d.namingIn(t[start:end], r, kind))
	case asName:
		d.nameOrPath(t, start, end, d.namingIn(t[start:end], r, kindName))
	case asHost:
		d.hostValue(t, start, end, r)
	case asAccount:
		d.account(t, start, end, r)
	case asPath:
		d.path(t, start, end, namingOf(r, kindPath))
	case asHome:
		d.home(t, start, end, r)
	case asRepository:
		d.repository(t, start, end, namingOf(r, kindName))
	case asImage:
		d.image(t, start, end, namingOf(r, kindName))
	case asAddress:
		d.terraformAddress(t, start, end, r, true)
	case asARN:
		d.arnResource(t, start, end, namingOf(r, kindName))
	case asAzure:
		d.azureResource(t, start, end, namingOf(r, kindName))
	case asGoogle:
		d.googleResource(t, start, end, namingOf(r, kindName))
	case asUUID:
		if value := t[start:end]; isUUID(value) || formOf(value) == UUID {
			d.uuid(t, start, end, r)
		}
	case asMAC:
		if s := shapeOf(t[start:end]); s.digits+s.letters == 12 && macByte.All(t[start:end]) {
			d.mac(t, start, end, r)
		}
	case asIP:
		d.ipValue(t, start, end, r)
	}
}

// namingIn returns the naming for a value. Of a sentence, only the uncommon words are replaced.
func (d *Detector) namingIn(value []byte, r *rule, kind Kind) naming {
	n := namingOf(r, kind)
	blanks := bytes.Count(value, []byte(" "))
	if blank := bytes.LastIndexByte(value, ' '); blanks > 3 ||
		blank >= 0 && chars.Lower[value[min(blank+1, len(value)-1)]] {
		n.from, n.partial = uncommon, true
	}
	return n
}

// nameOrPath reads each part of namespace/pod and the like as a name of its own.
func (d *Detector) nameOrPath(t []byte, start, end int, n naming) {
	if isLocation(t[start:end]) {
		return
	}
	for start < end {
		stop := indexIn(t, start, end, '/')
		if part := t[start:stop]; !d.isEncoded(part) {
			d.name(t, start, d.beforeExtension(t, start, stop), n)
		}
		start = stop + 1
	}
}

// isLocation reports whether a value is a URL, a file's path or a cloud resource's, which have rules of their own.
func isLocation(value []byte) bool {
	return bytes.Contains(value, []byte("://")) || value[0] == '/' || bytes.IndexByte(value, '\\') >= 0 ||
		bytes.HasPrefix(value, []byte("arn:")) || bytes.HasPrefix(value, []byte("projects/"))
}

// isExpression reports whether a value is code that stands for one.
func isExpression(value []byte) bool {
	for _, prefix := range []string{
		"$", "%", "{{", "<", "*", "0x", "var.", "local.", "data.", "module.", "each.", "cty.", "tftypes.", "self.", "this.",
		"os.", "process.env", "(",
	} {
		if bytes.HasPrefix(value, []byte(prefix)) {
			return true
		}
	}
	return false
}

// everyWord replaces even the generic words of t[start:end].
func (d *Detector) everyWord(t []byte, start, end int, n naming) {
	for from, to := chars.NextWord(t[:end], start); from < to; from, to = chars.NextWord(t[:end], to) {
		if !alias.IsWord(t[from:to]) && !d.keptWords[string(chars.AppendFold(d.scratch[:0], t[from:to]))] {
			d.word(t, from, to, n)
		}
	}
}
