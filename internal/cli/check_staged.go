package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/logalias/logalias/internal/fileio"
)

func git(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "git", append([]string{"--literal-pathspecs", "--no-replace-objects"}, args...)...)
	// A partial clone would otherwise go to the network for a missing blob.
	cmd.Env = append(os.Environ(), "GIT_NO_LAZY_FETCH=1")
	return cmd
}

func gitOutput(ctx context.Context, args ...string) (string, error) {
	output, err := git(ctx, args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		cause, _, _ := strings.Cut(string(exit.Stderr), "\n")
		err = errors.New("git: " + strings.TrimPrefix(cause, "fatal: "))
	}
	return string(output), err
}

// index reads the staged files. One git process serves every blob.
type index struct {
	blobs    []stagedBlob
	process  *exec.Cmd
	requests io.WriteCloser
	replies  *bufio.Reader
	// turn is held from a request until its reply has been read.
	turn sync.Mutex
}

type stagedBlob struct{ id, path string }

func openIndex(ctx context.Context, paths []string) (*index, error) {
	// Unlike diff-index, diff copes with a first commit. Without rename detection, a renamed file is a new one.
	listing, err := gitOutput(ctx, append([]string{"-c", "diff.relative=false", "diff", "--cached", "--raw", "-z",
		"--no-abbrev", "--no-renames", "--no-color", "--"}, paths...)...)
	if err != nil {
		// Outside a repository, diff only complains about its options.
		if _, cause := gitOutput(ctx, "rev-parse", "--git-dir"); cause != nil {
			return nil, fmt.Errorf("--staged needs a git repository (%w)", cause)
		}
		return nil, err
	}
	x := &index{process: git(ctx, "cat-file", "--batch")}
	if x.blobs, err = parseRawDiff(listing); err != nil {
		return nil, err
	}
	if x.requests, err = x.process.StdinPipe(); err != nil {
		return nil, err
	}
	replies, err := x.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	x.replies = bufio.NewReader(replies)
	return x, x.process.Start()
}

// parseRawDiff keeps the regular files: a deletion, a submodule and a symbolic link have no text to check.
func parseRawDiff(listing string) ([]stagedBlob, error) {
	var blobs []stagedBlob
	for records := strings.Split(listing, "\x00"); len(records) > 1; records = records[2:] {
		var oldMode, mode, oldID, id, status string
		if _, err := fmt.Sscan(records[0], &oldMode, &mode, &oldID, &id, &status); err != nil {
			return nil, fmt.Errorf("can't read git's list of staged files: %w", err)
		}
		if status == "U" {
			return nil, fmt.Errorf("%s is unmerged; resolve and stage it first", records[1])
		}
		if strings.HasPrefix(mode, "100") {
			blobs = append(blobs, stagedBlob{id, records[1]})
		}
	}
	return blobs, nil
}

func (x *index) close() {
	x.requests.Close()
	x.process.Wait()
}

func (x *index) targets(here fileio.Place) []*target {
	targets := make([]*target, len(x.blobs))
	for i, blob := range x.blobs {
		path := here.FromWorkDir(filepath.Join(here.Root, blob.path))
		open := func() (io.ReadCloser, error) { return x.open(blob.id) }
		targets[i] = &target{Source: fileio.Source{Path: notStdin(path)}, open: open}
	}
	return targets
}

// smallBlobSize is the size up to which a blob is read whole, so that the next one needn't wait for its check.
const smallBlobSize = 4 << 20

func (x *index) open(id string) (io.ReadCloser, error) {
	x.turn.Lock()
	blob := &blobReader{index: x}
	// A failed write shows as a failed read.
	fmt.Fprintln(x.requests, id)
	header, _ := x.replies.ReadString('\n')
	if _, err := fmt.Sscanf(header, id+" blob %d", &blob.left); err != nil {
		x.turn.Unlock()
		return nil, errors.New("git can't read its staged content")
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
	*index
	left int64
}

func (b *blobReader) Read(p []byte) (int, error) {
	if b.left == 0 {
		return 0, io.EOF
	}
	n, err := b.replies.Read(p[:min(int64(len(p)), b.left)])
	if b.left -= int64(n); err == io.EOF {
		err = errors.New("git stopped in the middle of its staged content")
	}
	return n, err
}

// Close skips the rest of the reply, which ends in a newline.
func (b *blobReader) Close() error {
	defer b.turn.Unlock()
	_, err := io.CopyN(io.Discard, b.replies, b.left+1)
	return err
}
