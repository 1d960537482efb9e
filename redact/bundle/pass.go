package bundle

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/logalias/logalias/internal/mask"
	"github.com/logalias/logalias/internal/queue"
	"github.com/logalias/logalias/redact"
)

const (
	// smallMember is the size up to which members are worked on side by side. The engine splits a bigger one itself.
	smallMember = 1 << 20
	// roomPerJob is how far the reading of an archive may be ahead of the work on its members, in bytes. It is enough that
	// the other jobs have work while one is busy with a large member. A member takes memberRoom besides its content.
	roomPerJob, memberRoom = 2 * smallMember, 8 << 10
	// defaultMaxJobs bounds memory on a machine with many cores.
	defaultMaxJobs = 8
)

// pass is one trip through a bundle. Walking, learning and rewriting share it, so they agree on what the bundle holds.
type pass struct {
	ctx    context.Context
	bundle *Bundle
	// redactor is nil for a walk.
	redactor *redact.Redactor
	limits   *limits
	jobs     int
	tempDir  string
	read     atomic.Int64
}

// place is where in a bundle something lies.
type place struct {
	// path leads from the top through all nested archives, with the original names. It is empty at the top.
	path  string
	depth int
	// busy says that this is the work of one of several jobs already, and starts no more.
	busy bool
}

func (b *Bundle) newPass(ctx context.Context, r *redact.Redactor) *pass {
	jobs := cmp.Or(max(b.options.Jobs, 0), min(runtime.GOMAXPROCS(0), defaultMaxJobs))
	return &pass{ctx: ctx, bundle: b, redactor: r, limits: newLimits(b.options, b.size), jobs: jobs}
}

// run hands the whole bundle to visit.
func (p *pass) run(visit func(*content, place) error) error {
	b := p.bundle
	err := queue.Guarded(func() error {
		if b.tree != nil {
			return visit(&content{archive: &treeArchive{b.tree.root, b.tree.members, p.progress}}, place{})
		}
		return b.withFile(func(file io.ReaderAt) error {
			in := &input{file: file, size: b.size, progress: p.progress}
			return p.unwrap(in.section(), b.size, place{}, visit)
		})
	})
	p.progress(b.size - p.read.Load())
	if named, ok := errors.AsType[*memberError](err); ok {
		named.secrets = mask.Secrets(p.redactor, named.path)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", b.path, err)
	}
	return nil
}

func (p *pass) progress(n int64) {
	if p.read.Add(n); p.bundle.options.Progress != nil {
		p.bundle.options.Progress(n)
	}
}

// fullPath is a place's path behind that of the bundle.
func (p *pass) fullPath(at place) string { return path.Join(filepath.ToSlash(p.bundle.path), at.path) }

// ruleName is what per-path rules see of a place.
func (p *pass) ruleName(at place) string {
	return path.Join(cmp.Or(p.bundle.options.Name, filepath.ToSlash(p.bundle.path)), at.path)
}

// each has plan make a task of every member, and carries the tasks out.
func (p *pass) each(in *content, parent place, plan func(*member, place) (queue.Task, error)) error {
	q := queue.New(p.jobs, p.jobs*roomPerJob)
	defer q.Abandon()
	last := parent
	for {
		m, err := in.archive.next()
		if in.cut = m == nil && p.salvages(err); in.cut || err == io.EOF {
			return q.Finish()
		}
		if m == nil {
			if last != parent {
				err = &memberError{where: "in or after", path: last.path, err: err}
			}
			return cmp.Or(q.Finish(), err)
		}
		at := parent
		at.path = path.Join(parent.path, cleanPath(m.name))
		if err = cmp.Or(err, p.admit(m)); err == nil {
			err = p.start(q, m, at, plan)
		}
		if err != nil {
			return at.blame(err)
		}
		last = at
	}
}

func (p *pass) admit(m *member) error {
	if max(len(m.name), len(m.link)) > maxPathLength {
		return fmt.Errorf("a name or link target is longer than %d bytes", maxPathLength)
	}
	return cmp.Or(p.ctx.Err(), p.limits.addMember())
}

func (p *pass) start(q *queue.Queue, m *member, at place, plan func(*member, place) (queue.Task, error)) error {
	parallel := !at.busy && p.jobs > 1 && m.size <= smallMember
	at.busy = at.busy || parallel
	t, err := plan(m, at)
	if err != nil {
		return err
	}
	if work := t.Work; work != nil {
		t.Work = func() error { return at.blame(queue.Guarded(work)) }
	}
	if commit := t.Commit; commit != nil {
		t.Commit = func() error { return at.blame(commit()) }
	}
	if !parallel {
		return q.RunAlone(t)
	}
	if m.streamed && t.Work != nil {
		if err := m.detach(); err != nil {
			return err
		}
	}
	t.Size = int(m.size) + memberRoom
	return q.Add(t)
}

// detach reads a streamed member into memory, so that the archive can go on to the next.
func (m *member) detach() error {
	file, err := m.open()
	if err != nil {
		return err
	}
	defer file.Close()
	data := make([]byte, m.size)
	if n, err := io.ReadFull(file, data); err != nil {
		// The error is met where it would have been, behind what could be read.
		m.open = func() (io.ReadCloser, error) {
			return io.NopCloser(io.MultiReader(bytes.NewReader(data[:n]), failing{err})), nil
		}
		return nil
	}
	m.open = func() (io.ReadCloser, error) {
		return section{io.NewSectionReader(bytes.NewReader(data), 0, m.size), func() error { return nil }}, nil
	}
	return nil
}

// memberError names the innermost member in which something went wrong.
type memberError struct {
	where, path string
	err         error
	// secrets masks a token that stands in the path, and so perhaps in err.
	secrets *strings.Replacer
}

func (e *memberError) Error() string {
	path, cause := e.path, e.err.Error()
	if e.secrets != nil {
		path, cause = e.secrets.Replace(path), e.secrets.Replace(cause)
	}
	return fmt.Sprintf("%s member %.300q: %s", e.where, path, cause)
}

func (e *memberError) Unwrap() error { return e.err }

func (at place) blame(err error) error {
	if _, named := errors.AsType[*memberError](err); named || err == nil {
		return err
	}
	return &memberError{where: "in", path: at.path, err: err}
}
