package check

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/logalias/logalias/internal/formats"
	"github.com/logalias/logalias/internal/git"
	"github.com/logalias/logalias/redact"

	"github.com/logalias/logalias/internal/fileio"
	"github.com/logalias/logalias/redact/bundle"
)

// text is what check reads as one: a file, or a member of an archive.
type text struct {
	// name is what per-path rules see. member is the path inside the archive, if there is one.
	name, member string
	class        class
	// head is the start of content.
	head    []byte
	content io.Reader
}

func (x text) input() redact.Input {
	return redact.Input{Reader: x.content, Name: x.name, SourceCode: x.class == sourceFile, HonourAllow: true}
}

// eachText visits the file itself, or else the members of the archive that it is. An error names the file.
func (c *checker) eachText(ctx context.Context, t *target, visit func(text) error) error {
	if t.stream != nil {
		return c.eachTextOfStream(ctx, t, visit)
	}
	file, err := t.open()
	if err != nil {
		return t.Named(err)
	}
	defer file.Close()
	head, content, err := fileio.Peek(file)
	if err != nil {
		return t.Named(err)
	}
	if object, isPointer := git.LFSObject(head); isPointer {
		t.isPointer = t.blob == ""
		stored, err := c.openInLFS(object)
		if err != nil && slices.Contains(known().BinaryExtensions, extensionOf(t.name)) {
			return t.Named(visit(text{name: t.name, class: binaryFile}))
		} else if err != nil {
			return t.Named(err)
		}
		defer stored.Close()
		if head, content, err = fileio.Peek(stored); err != nil {
			return t.Named(err)
		}
	}
	if t.isArchive = bundle.Sniff(head) == bundle.Archive; !t.isArchive {
		return t.Named(visit(text{t.name, "", classify(c.Rules, t.name, head), head, content}))
	}
	archive, err := bundle.Read(ctx, content, t.String(), c.Bundles)
	if err != nil {
		return err
	}
	defer archive.Close()
	return c.eachMember(ctx, t, archive, visit)
}

var errNotFetched = errors.New("it is in Git LFS and isn't here; 'git lfs pull' fetches it, --exclude skips it")

func (c *checker) openInLFS(object string) (*os.File, error) {
	store, err := c.lfsStore()
	if err != nil || !fileio.MayExist(store.Path(object)) {
		return nil, errNotFetched
	}
	return os.Open(store.Path(object))
}

func (c *checker) eachMember(ctx context.Context, t *target, archive *bundle.Bundle, visit func(text) error) error {
	top := path.Clean(filepath.ToSlash(t.String()))
	return archive.Walk(ctx, func(m bundle.Member) error {
		x := text{member: strings.TrimPrefix(strings.TrimPrefix(m.Name, top), "/"), class: binaryFile}
		x.name = path.Join(t.name, x.member)
		switch {
		case m.Reason == bundle.Excluded || c.isExcluded(x.name):
			return nil
		case m.Reason == bundle.Encrypted || m.Reason == bundle.Unreadable:
			return fmt.Errorf("it is %s; --exclude passes over it", m.Reason)
		case m.Format == string(formats.TerraformPlan):
			x.class = savedPlan
		case m.Reader != nil:
			var err error
			if x.head, x.content, err = fileio.Peek(m.Reader); err != nil {
				return err
			}
			x.class = classify(c.Rules, x.name, x.head)
		}
		if x.class == sourceFile && x.member == "" && t.stream != nil {
			x.class = logFile
		}
		return visit(x)
	})
}

// openStream is standard input or a pipe, which can be read only once.
type openStream struct {
	head    []byte
	content io.Reader
	// held is set once an archive in the stream has been read to its end.
	held *bundle.Bundle
}

// readOnce reports whether the target is standard input, or a pipe.
func (t *target) readOnce() bool {
	return t.Path == fileio.StdinPath || t.Info != nil && t.Info.Mode()&fs.ModeType != 0
}

// isStreamed reports whether the target is a text that is learned from and checked in one go.
func (t *target) isStreamed() bool { return t.stream != nil && !t.isArchive }

func (t *target) close() {
	if t.stream != nil && t.stream.held != nil {
		t.stream.held.Close()
	}
}

// startStream reads the head of a target that can be read only once, unless that has been done.
func (t *target) startStream() error {
	if !t.readOnce() || t.stream != nil {
		return nil
	}
	file, err := t.open()
	if err != nil {
		return err
	}
	t.stream = &openStream{}
	t.stream.head, t.stream.content, err = fileio.Peek(file)
	t.isArchive = bundle.Sniff(t.stream.head) == bundle.Archive
	return t.Named(err)
}

// eachTextOfStream takes whatever isn't an archive, a key or a plan for a log.
func (c *checker) eachTextOfStream(ctx context.Context, t *target, visit func(text) error) (err error) {
	s := t.stream
	if !t.isArchive {
		x := text{t.name, "", logFile, s.head, s.content}
		if class := classify(c.Rules, x.name, x.head); class == privateFile || class == savedPlan {
			x.class = class
		}
		return t.Named(visit(x))
	}
	if s.held == nil {
		if s.held, err = bundle.Read(ctx, s.content, t.String(), c.Bundles); err != nil {
			return err
		}
	}
	return c.eachMember(ctx, t, s.held, visit)
}
