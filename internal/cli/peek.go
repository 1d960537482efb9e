package cli

import (
	"bytes"
	"io"
)

// headSize is how much of a file decides its class.
const headSize = 32 << 10

// peek returns the start of content, and a reader of the whole, which can seek if content could.
func peek(content io.Reader) (head []byte, whole io.Reader, err error) {
	if head, err = io.ReadAll(io.LimitReader(content, headSize)); err != nil || len(head) < headSize {
		return head, bytes.NewReader(head), err
	}
	if seeker, ok := content.(io.Seeker); ok {
		if _, err := seeker.Seek(-headSize, io.SeekCurrent); err == nil {
			return head, content, nil
		}
	}
	return head, io.MultiReader(bytes.NewReader(head), content), nil
}
