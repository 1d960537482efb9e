package redact

import (
	"crypto/hmac"
	"crypto/sha256"
)

// Derive returns a key of its own for each label, such as a customer's number. Without k, nobody can link the aliases
// of two such keys, or get from one of them to another.
func (k Key) Derive(label string) Key {
	mac := hmac.New(sha256.New, k.secret[:])
	mac.Write([]byte("logalias v1 derived key " + label))
	return Key{[32]byte(mac.Sum(nil))}
}
