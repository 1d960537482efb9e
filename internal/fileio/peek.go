package fileio

import (
	"bytes"
	"io"
)

// HeadSize is how much of a file decides its class.
const HeadSize = 32 << 10

// Peek returns the start of content, and a reader of the whole, which can seek if content could.
func Peek(content io.Reader) (head []byte, whole io.Reader, err error) {
	if head, err = io.ReadAll(io.LimitReader(content, HeadSize)); err != nil || len(head) < HeadSize {
		return head, bytes.NewReader(head), err
	}
	if seeker, ok := content.(io.Seeker); ok {
		if _, err := seeker.Seek(-HeadSize, io.SeekCurrent); err == nil {
			return head, content, nil
		}
	}
	return head, io.MultiReader(bytes.NewReader(head), content), nil
}

// PeekAtOnce is [Peek] for a live stream: it waits for no more than the first write.
func PeekAtOnce(stream io.Reader) (head []byte, whole io.Reader, err error) {
	head = make([]byte, HeadSize)
	n, err := stream.Read(head)
	if head = head[:n]; err == io.EOF {
		return head, bytes.NewReader(head), nil
	}
	return head, io.MultiReader(bytes.NewReader(head), stream), err
}
