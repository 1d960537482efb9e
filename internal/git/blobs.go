package git

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"sync"
)

// Blobs reads the contents of files. One git process serves them all.
type Blobs struct {
	process  *exec.Cmd
	requests io.WriteCloser
	replies  *bufio.Reader
	// turn is held from a request until its reply has been read.
	turn sync.Mutex
}

// Blobs starts the process, which Close ends.
func (r Repository) Blobs(ctx context.Context) (_ *Blobs, err error) {
	b := &Blobs{process: r.command(ctx, "cat-file", "--batch")}
	if b.requests, err = b.process.StdinPipe(); err != nil {
		return nil, err
	}
	replies, err := b.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	b.replies = bufio.NewReader(replies)
	return b, b.process.Start()
}

// Close ends the process.
func (b *Blobs) Close() {
	b.requests.Close()
	b.process.Wait()
}

// smallBlobSize is the size up to which a blob is read whole, so that the next one needn't wait for its check.
const smallBlobSize = 4 << 20

// Open returns the content of a blob, which must be closed before another is opened by the same goroutine.
func (b *Blobs) Open(id string) (io.ReadCloser, error) {
	b.turn.Lock()
	blob := &blobReader{blobs: b}
	// A failed write shows as a failed read.
	fmt.Fprintln(b.requests, id)
	header, _ := b.replies.ReadString('\n')
	if _, err := fmt.Sscanf(header, id+" blob %d", &blob.left); err != nil {
		b.turn.Unlock()
		return nil, errors.New("git can't read its content")
	}
	if blob.left > smallBlobSize {
		return blob, nil
	}
	defer blob.Close()
	content := make([]byte, blob.left)
	_, err := io.ReadFull(blob, content)
	return smallBlob{bytes.NewReader(content)}, err
}

type smallBlob struct{ *bytes.Reader }

func (smallBlob) Close() error { return nil }

type blobReader struct {
	blobs *Blobs
	left  int64
}

func (b *blobReader) Read(p []byte) (int, error) {
	if b.left == 0 {
		return 0, io.EOF
	}
	n, err := b.blobs.replies.Read(p[:min(int64(len(p)), b.left)])
	if b.left -= int64(n); err == io.EOF {
		err = errors.New("git stopped in the middle of its content")
	}
	return n, err
}

// Close skips the rest of the reply, which ends in a newline.
func (b *blobReader) Close() error {
	defer b.blobs.turn.Unlock()
	_, err := io.CopyN(io.Discard, b.blobs.replies, b.left+1)
	return err
}
