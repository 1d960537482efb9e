// Package alias derives aliases, each a pure function of a key and a value. The derivation is a stored format, set out
// in docs/aliases-and-keys.md and pinned by test vectors: no change here may alter an alias.
package alias

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"unicode"

	"github.com/dchest/siphash"

	"github.com/logalias/logalias/internal/text/chars"
)

// The marks by which aliases are recognised.
const (
	wordMark    = "anon"
	secretMark  = "REDACTED"
	accountMark = "99900"
	// DomainSuffix goes after a private domain, so that no alias is someone's real host.
	DomainSuffix = ".example"
)

const (
	tailLength = 8
	// minAccount leaves six free characters behind the mark.
	minAccount = 11
	base36     = "0123456789abcdefghijklmnopqrstuvwxyz"
	base62     = base36 + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// prf is SipHash-2-4 under the key of one purpose.
type prf struct{ k0, k1 uint64 }

func newPRF(key [32]byte, purpose string) prf {
	mac := hmac.New(sha256.New, key[:])
	mac.Write([]byte("logalias v1 " + purpose))
	sum := mac.Sum(nil)
	return prf{binary.LittleEndian.Uint64(sum), binary.LittleEndian.Uint64(sum[8:])}
}

func (p prf) sum(message []byte) uint64 { return siphash.Hash(p.k0, p.k1, message) }

// draw takes a number below n from the top of x, and returns the rest of x.
func draw(x uint64, n int) (int, uint64) {
	high, low := bits.Mul64(x, uint64(n))
	return int(high), low
}

// Maker makes the aliases of one key. A copy serves another goroutine.
type Maker struct {
	word, readable, secret, account, uuid, mac, ip prf

	// message is a field, since a local buffer would escape to the heap.
	message [64]byte
}

// New returns the Maker of a key.
func New(key [32]byte) Maker {
	return Maker{
		word: newPRF(key, "word"), secret: newPRF(key, "secret"), account: newPRF(key, "account"),
		readable: newPRF(key, "readable"), uuid: newPRF(key, "uuid"), mac: newPRF(key, "mac"), ip: newPRF(key, "ip"),
	}
}

// Word appends the alias of a word, in its case. A number stays a number.
func (m *Maker) Word(dst, word []byte) []byte {
	if chars.Digit.All(word) {
		return m.Account(dst, word)
	}
	start := len(dst)
	digit, x := draw(m.word.sum(chars.AppendFold(m.message[:0], word)), 10)
	dst = appendDrawn(append(append(dst, wordMark...), base36[digit]), x, base36, tailLength-1)
	takeCase(dst[start:], word)
	return dst
}

// takeCase puts an alias in capitals, or gives it a first one, if its word is so.
func takeCase(alias, word []byte) {
	switch upper, lower, first := countCases(word); {
	case upper > 1 && lower == 0:
		toUpper(alias)
	case upper == 1 && first:
		toUpper(alias[:1])
	}
}

func appendDrawn(dst []byte, x uint64, alphabet string, count int) []byte {
	for range count {
		var i int
		i, x = draw(x, len(alphabet))
		dst = append(dst, alphabet[i])
	}
	return dst
}

func countCases(word []byte) (upper, lower int, firstIsUpper bool) {
	for i := 0; i < len(word); {
		r, size := chars.Rune(word[i:])
		if unicode.IsUpper(r) {
			upper, firstIsUpper = upper+1, firstIsUpper || i == 0
		} else if unicode.IsLower(r) {
			lower++
		}
		i += size
	}
	return upper, lower, firstIsUpper
}

func toUpper(b []byte) {
	for i, c := range b {
		if chars.Lower[c] {
			b[i] = c - 'a' + 'A'
		}
	}
}

func isUpper(value []byte) bool { return chars.Upper.Any(value) && !chars.Lower.Any(value) }

// IsWord reports whether word has the form of an alias of a word, a number, an account or a secret.
func IsWord(word []byte) bool {
	switch {
	case len(word) == len(wordMark)+tailLength && chars.HasPrefixFold(word, wordMark):
		return chars.Digit[word[len(wordMark)]] && chars.Alnum.All(word)
	case isReadable(word):
		return true
	case len(word) == len(secretMark)+tailLength && bytes.HasPrefix(word, []byte(secretMark)):
		return chars.Alnum.All(word)
	}
	return len(word) >= minAccount && bytes.HasPrefix(word, []byte(accountMark)) && chars.Alnum.All(word)
}

// Secret appends the alias of a secret. A number stays a number.
func (m *Maker) Secret(dst, secret []byte) []byte {
	x := m.secret.sum(chars.AppendFold(m.message[:0], secret))
	if chars.Digit.All(secret) {
		return appendDrawn(append(dst, accountMark...), x, base36[:10], tailLength+2)
	}
	return appendDrawn(append(dst, secretMark...), x, base62, tailLength)
}

// Tag fills tag with digits that stand for value.
func (m *Maker) Tag(tag, value []byte) {
	appendDrawn(tag[:0], m.secret.sum(chars.AppendFold(m.message[:0], value)), base36[:10], len(tag))
}

// Account appends the alias of an id or number, in its alphabet and case, and with its separators.
func (m *Maker) Account(dst, id []byte) []byte {
	plain := m.message[:0]
	for _, b := range id {
		if chars.Alnum[b] {
			plain = append(plain, chars.ToLower(b))
		}
	}
	alphabet, last := base36, base36[16:]
	if chars.Digit.All(plain) {
		alphabet, last = base36[:10], base36[:10]
	} else if chars.Hex.All(plain) {
		alphabet, last = base36[:16], base36[10:14]
	}
	length, start, at := max(len(plain), minAccount), len(dst), 0
	var x uint64
	for i := range length {
		for ; at < len(id) && !chars.Alnum[id[at]]; at++ {
			dst = append(dst, id[at])
		}
		at = min(at+1, len(id))
		free := i - len(accountMark)
		if free < 0 {
			dst = append(dst, accountMark[i])
			continue
		}
		if free%8 == 0 {
			x = m.account.sum(append(plain, byte(free/8)))
		}
		// The last character shows the alphabet, so that no id turns into a number by chance.
		if i == length-1 {
			alphabet = last
		}
		var drawn int
		drawn, x = draw(x, len(alphabet))
		dst = append(dst, alphabet[drawn])
	}
	if isUpper(id) {
		toUpper(dst[start:])
	}
	return append(dst, id[at:]...)
}

// IsAccount reports whether id, without its separators, has the form of an account's alias.
func IsAccount(id []byte) bool {
	n := 0
	for _, b := range id {
		if !chars.Alnum[b] {
			continue
		}
		if n < len(accountMark) && b != accountMark[n] {
			return false
		}
		n++
	}
	return n >= minAccount
}
