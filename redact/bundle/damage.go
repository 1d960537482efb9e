package bundle

import (
	"context"
	"errors"
	"io"
	"io/fs"

	"github.com/logalias/logalias/internal/errclass"
)

// The errors that a bundle itself may cause. Compare them with [errors.Is].
var (
	// ErrBinary is for a bundle that is one binary file, unless the policy is Keep.
	ErrBinary = errors.New("holds binary data that can't be cleaned")
	// ErrDamaged is for an archive or compressed file that is cut short or corrupt.
	ErrDamaged = errors.New("damaged")
	// ErrLimit is for a bundle beyond MaxDepth, MaxMembers or MaxSize.
	ErrLimit = errors.New("beyond a limit")
	// ErrChanged is for a file that was replaced or rewritten between the passes.
	ErrChanged = errors.New("the file changed while it was being read")
)

var errTruncated = errclass.Of(errors.New("truncated: the data ends too soon"), ErrDamaged)

// asDamage blames the data for the error of a decoder, unless that only hands on a failure of what it reads from.
func asDamage(err error) error {
	if err == nil || err == io.EOF {
		return err
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		// Callers of io.ReadFull would take this one for a normal end.
		return errTruncated
	}
	_, handedOn := errors.AsType[*fs.PathError](err)
	for _, other := range []error{ErrDamaged, ErrLimit, ErrChanged, context.Canceled, context.DeadlineExceeded} {
		handedOn = handedOn || errors.Is(err, other)
	}
	if handedOn {
		return err
	}
	return errclass.Of(err, ErrDamaged)
}

// salvages reports whether err only says that the data ends too soon, and what came before it is to be cleaned. That
// doesn't go for corrupt data, which decodes to garbled text in which no rule would know a secret.
func (p *pass) salvages(err error) bool {
	return p.bundle.options.Salvage && errors.Is(err, errTruncated)
}

// reasonFor returns why a member whose reading ended with err is left out, or "" if err fails the bundle.
func (p *pass) reasonFor(err error) Reason {
	switch {
	case err == errDenied:
		return Unreadable
	case p.bundle.options.Salvage && errors.Is(err, ErrDamaged):
		return Damaged
	}
	return ""
}
