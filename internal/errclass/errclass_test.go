package errclass

import (
	"errors"
	"io"
	"io/fs"
	"testing"
)

func TestOf(t *testing.T) {
	err := Of(io.EOF, fs.ErrInvalid)
	if err.Error() != "EOF" || !errors.Is(err, io.EOF) || !errors.Is(err, fs.ErrInvalid) || Of(nil, io.EOF) != nil {
		t.Errorf("got %v", err)
	}
}
