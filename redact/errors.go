package redact

import (
	"errors"

	"github.com/logalias/logalias/redact/internal/names"
)

// The errors of this package. Compare them with [errors.Is].
var (
	// ErrBadKey is for a key that is damaged, empty or too short.
	ErrBadKey = errors.New("bad key")
	// ErrTooManyNames is for an input that reveals more names than fit in memory. A live log forgets some instead.
	ErrTooManyNames = names.ErrTooMany
	// ErrShrank is for a file that got shorter between the two passes.
	ErrShrank = errors.New("the file shrank while it was being read")
	// ErrRecord is for a record whose fields are nested too deep, or whose structure a replacement would break.
	ErrRecord = errors.New("the record can't be cleaned")
)
