package redact

import (
	"crypto/hmac"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/logalias/logalias/internal/errclass"
	"github.com/logalias/logalias/internal/text/codec"
)

// Key decides the aliases. The zero Key is not usable.
type Key struct{ secret [32]byte }

// KeyPrefix starts an encoded key; the format's version, a colon and 64 hex digits follow.
const KeyPrefix = "logalias-key-v"

const (
	keyVersion    = "1"
	minPassphrase = 16
	// stretchRounds is as many as take under 20 ms on a processor without SHA instructions.
	stretchRounds = 32768
	stretchSalt   = "logalias v1 passphrase"
)

// NewKey returns a random key.
func NewKey() (k Key) {
	rand.Read(k.secret[:])
	return k
}

// ParseKey reads what [Key.Encode] wrote, or stretches a passphrase of 16 characters or more. It takes a whole key
// file: a byte order mark, surrounding white space and comment lines are ignored. Its error is an [ErrBadKey].
func ParseKey(text string) (Key, error) {
	key, err := parseKey(text)
	return key, errclass.Of(err, ErrBadKey)
}

func parseKey(text string) (k Key, err error) {
	line, err := keyLine(text)
	if err != nil {
		return Key{}, err
	}
	if rest, isEncoded := strings.CutPrefix(line, KeyPrefix); isEncoded {
		version, digits, _ := strings.Cut(rest, ":")
		secret, err := hex.DecodeString(digits)
		switch {
		case version != keyVersion && len(version) <= 3 && digits != "":
			return Key{}, fmt.Errorf("the key has version %q; this logalias reads version %s", version, keyVersion)
		case err != nil || len(secret) != len(k.secret):
			return Key{}, fmt.Errorf("the key is damaged: %s%s: must be followed by 64 hex digits", KeyPrefix, keyVersion)
		}
		if k.secret = [32]byte(secret); k == (Key{}) {
			return Key{}, errors.New("the key is all zeros")
		}
		return k, nil
	}
	if utf8.RuneCountInString(line) < minPassphrase {
		return Key{}, fmt.Errorf("the key is too short: a passphrase needs %d characters or more", minPassphrase)
	}
	secret, err := pbkdf2.Key(sha256.New, line, []byte(stretchSalt), stretchRounds, len(k.secret))
	if err != nil {
		return Key{}, err
	}
	return Key{[32]byte(secret)}, nil
}

// keyLine returns the one line of a key file that is neither blank nor a comment.
func keyLine(text string) (string, error) {
	var lines, comments []string
	for line := range strings.FieldsFuncSeq(string(codec.Decode([]byte(text))),
		func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") {
			comments = append(comments, line)
		} else if line != "" {
			lines = append(lines, line)
		}
	}
	switch {
	case len(lines) == 1:
		return lines[0], nil
	case len(lines) > 1:
		return "", fmt.Errorf("a key is one line, but there are %d", len(lines))
	case len(comments) == 1 && !strings.ContainsAny(text, "\r\n"):
		return comments[0], nil // a passphrase that starts with #
	}
	return "", errors.New("the key is empty")
}

// Encode returns the key as one line of text, without a line end.
func (k Key) Encode() string { return KeyPrefix + keyVersion + ":" + hex.EncodeToString(k.secret[:]) }

// ID identifies the key without revealing it.
func (k Key) ID() string {
	mac := hmac.New(sha256.New, k.secret[:])
	mac.Write([]byte("logalias v1 key id"))
	return hex.EncodeToString(mac.Sum(nil)[:8])
}

// Format prints the key's ID, so that a key in a structure that is logged stays secret.
func (k Key) Format(f fmt.State, _ rune) { fmt.Fprintf(f, "key %s", k.ID()) }
